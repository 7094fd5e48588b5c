#include "script/heap/Changes.h"

#include "script/heap/Scopes.h"

#include <js/Array.h>
#include <js/ArrayBuffer.h>
#include <js/MapAndSet.h>
#include <js/PropertyDescriptor.h>

namespace maniple
{
namespace
{

class ChangeFinder
{
public:
	ChangeFinder(
		const RealmScope& entered, ObjectSnapshot& before, ObjectSnapshot& after, JS::HandleValueVector forcedKeys) :
		scope(entered),
		cx(scope.cx), from(before), to(after), forced(forcedKeys), changes(cx), gone(cx), fresh(cx)
	{
	}

	JSObject* Find()
	{
		if (from.kind == SnapshotKind::DenseArray && to.kind == SnapshotKind::DenseArray)
			CompareElements();
		else
		{
			from.ElementsToProperties(scope);
			to.ElementsToProperties(scope);
			CompareProperties();
		}
		if (to.kind == SnapshotKind::Map || to.kind == SnapshotKind::Set)
			CompareEntries(to.kind == SnapshotKind::Map);
		else if (to.kind == SnapshotKind::Date && !AreSame(scope, from.parts[0], to.parts[0]))
			Note("time", to.parts[0]);
		else if (to.kind == SnapshotKind::Buffer && from.bytes != to.bytes)
		{
			JSObject* copy = scope.Check(JS::NewArrayBuffer(cx, to.bytes.size()));
			std::ranges::copy(to.bytes, const_cast<char*>(BytesOfBuffer(copy).data()));
			Note("bytes", JS::ObjectValue(*copy));
		}
		if (from.prototype.get() != to.prototype.get())
			Note("prototype", to.prototype);
		if (from.extensible && !to.extensible)
			Note("closed", JS::TrueValue());
		return changes;
	}

private:
	void Note(const char* name, JS::Value unrooted)
	{
		const JS::RootedValue value(cx, unrooted);
		if (!changes)
			changes = scope.Check(JS_NewPlainObject(cx));
		scope.Check(JS_DefineProperty(cx, changes, name, value, JSPROP_ENUMERATE));
	}

	void NoteList(const char* name, JS::RootedValueVector& list)
	{
		if (!list.empty())
			Note(name, JS::ObjectValue(*ToArray(scope, list)));
		list.clear();
	}

	void CompareElements()
	{
		JS::RootedObject values(cx);
		for (std::uint32_t i = 0; i < std::max(from.parts.length(), to.parts.length()) && i < to.length; ++i)
		{
			const bool had = i < from.parts.length() && !from.parts[i].isMagic();
			if (i >= to.parts.length() || to.parts[i].isMagic())
				scope.Check(!had || gone.append(JS::NumberValue(i)));
			else if (!had || !AreSame(scope, from.parts[i], to.parts[i]))
			{
				values = values ? values.get() : scope.Check(JS::NewArrayObject(cx, 0));
				scope.Check(JS_DefineElement(cx, values, i, to.parts[i], JSPROP_ENUMERATE));
			}
		}
		NoteList("deleted", gone);
		if (values)
			Note("values", JS::ObjectValue(*values));
		if (from.length != to.length)
			Note("length", JS::NumberValue(to.length));
	}

	/// Pairs the keys of two lists that keep their order of insertion. Those of `after` that were added, or deleted and
	/// added again, are all at its end. `visit` gets where each is in `after`, and in `before` if it has stayed.
	template<class Visit>
	void Pair(JS::HandleValueVector before, std::size_t next, std::size_t end, JS::HandleValueVector after,
		std::size_t first, std::size_t last, std::size_t stride, const Visit& visit)
	{
		const auto dropUntil = [&](std::size_t limit) {
			for (; next < limit; next += stride)
				scope.Check(gone.append(before[next]));
		};
		for (std::size_t at = first; at < last; at += stride)
		{
			// An index has its place by its value, and not by when it was added.
			const bool isIndex = stride == property::Size && after[at].isInt32();
			std::size_t match = next;
			while (match < end &&
				(isIndex ? before[match].toInt32() < after[at].toInt32() : !AreSame(scope, before[match], after[at])))
				match += stride;
			dropUntil(match);
			const bool stayed = match < end && (!isIndex || before[match].get() == after[at].get());
			visit(at, stayed ? std::optional(match) : std::nullopt);
			next += stayed ? stride : 0;
		}
		dropUntil(end);
	}

	void CompareProperties()
	{
		bool areUsual = true;
		const auto visit = [&](std::size_t at, std::optional<std::size_t> old) {
			const auto isSame = [&](std::size_t field) {
				return old && AreSame(scope, from.properties[*old + field], to.properties[at + field]);
			};
			if (isSame(property::Flags) && isSame(property::Value) && isSame(property::Setter) &&
				std::find(forced.begin(), forced.end(), to.properties[at].get()) == forced.end())
				return;
			const std::int32_t flags = to.properties[at + property::Flags].toInt32();
			areUsual = areUsual && !to.properties[at].isSymbol() &&
				(old ? isSame(property::Flags) && (flags & property::Writable) : flags == property::Usual);
			scope.Check(fresh.append(to.properties.begin() + at, property::Size));
		};
		// Indices come first, then strings, then symbols.
		std::size_t inFrom = 0;
		std::size_t inTo = 0;
		for (const JS::ValueType type : {JS::ValueType::Int32, JS::ValueType::String, JS::ValueType::Symbol})
		{
			const auto skip = [&](JS::HandleValueVector list, std::size_t& at) {
				while (at < list.length() && list[at].type() == type)
					at += property::Size;
			};
			const std::size_t fromStart = inFrom;
			const std::size_t toStart = inTo;
			skip(from.properties, inFrom);
			skip(to.properties, inTo);
			Pair(from.properties, fromStart, inFrom, to.properties, toStart, inTo, property::Size, visit);
		}
		NoteList("deleted", gone);
		if (!areUsual || fresh.empty())
			return NoteList("properties", fresh);
		const JS::RootedObject values(cx, scope.Check(JS_NewPlainObject(cx)));
		for (std::size_t i = 0; i < fresh.length(); i += property::Size)
			fresh[i + property::Flags].setInt32(property::Usual);
		DefineProperties(scope, values, fresh);
		Note("values", JS::ObjectValue(*values));
	}

	void CompareEntries(bool isMap)
	{
		JS::RootedObject entries(cx);
		Pair(from.parts, 0, from.parts.length(), to.parts, 0, to.parts.length(), isMap ? 2 : 1,
			[&](std::size_t at, std::optional<std::size_t> old) {
				if (old && (!isMap || AreSame(scope, from.parts[*old + 1], to.parts[at + 1])))
					return;
				if (!entries)
					entries = scope.Check(isMap ? JS::NewMapObject(cx) : JS::NewSetObject(cx));
				scope.Check(isMap ? JS::MapSet(cx, entries, to.parts[at], to.parts[at + 1])
								  : JS::SetAdd(cx, entries, to.parts[at]));
			});
		NoteList("removed", gone);
		if (entries)
			Note("entries", JS::ObjectValue(*entries));
	}

	const RealmScope& scope;
	JSContext* const cx;
	ObjectSnapshot& from;
	ObjectSnapshot& to;
	const JS::HandleValueVector forced;
	JS::RootedObject changes;
	JS::RootedValueVector gone;
	JS::RootedValueVector fresh;
};

/// Applies changes to an object. It checks every type: the object may be of another kind than when the changes were
/// found, and a damaged save may hold anything.
class ChangeApplier
{
public:
	ChangeApplier(const RealmScope& entered, JS::HandleObject object, const ValueFilter& filter) :
		scope(entered), cx(scope.cx), target(object), skip(filter), now(cx)
	{
		now.Read(scope, target);
	}

	void Apply(const std::string& what, JS::HandleValue value)
	{
		JS::ObjectOpResult ignored;
		ObjectSnapshot given(cx);
		if (value.isObject() && what != ".prototype")
			given.Read(scope, JS::RootedObject(cx, &value.toObject()));
		if (what == ".deleted" || what == ".removed")
			Delete(value, what == ".removed");
		else if (what == ".values")
			SetValues(given);
		else if (what == ".properties")
			SetProperties(value);
		else if (what == ".entries" && given.kind == now.kind)
			SetEntries(given);
		else if (what == ".length" && now.kind == SnapshotKind::DenseArray && value.isNumber())
			scope.Check(JS_SetProperty(cx, target, "length", value));
		else if (what == ".time" && now.kind == SnapshotKind::Date)
			CallPrelude(scope, "setTime", {JS::ObjectValue(*target), value});
		else if (what == ".bytes" && now.kind == SnapshotKind::Buffer)
			given.bytes.copy(const_cast<char*>(BytesOfBuffer(target).data()), now.bytes.size());
		else if (what == ".prototype" && value.isObjectOrNull() && !skip(value))
			CallPrelude(scope, "setPrototypeOf", {JS::ObjectValue(*target), value});
		else if (what == ".closed")
			scope.Check(JS_PreventExtensions(cx, target, ignored));
	}

private:
	void Delete(JS::HandleValue array, bool areEntries) const
	{
		JS::RootedValueVector keys(cx);
		AppendElements(scope, array, &keys);
		bool ignored = false;
		for (std::size_t i = 0; i < keys.length(); ++i)
			if (!areEntries && !keys[i].isObject())
				DeleteProperty(scope, target, keys[i]);
			else if (areEntries && (now.kind == SnapshotKind::Map || now.kind == SnapshotKind::Set))
				scope.Check(
					(now.kind == SnapshotKind::Map ? &JS::MapDelete : &JS::SetDelete)(cx, target, keys[i], &ignored));
	}

	void SetValues(ObjectSnapshot& given) const
	{
		const bool isArray = given.kind == SnapshotKind::DenseArray ||
			(given.prototype.isObject() && JS::IdentifyStandardPrototype(&given.prototype.toObject()) == JSProto_Array);
		given.ElementsToProperties(scope);
		JS::RootedId key(cx);
		JS::Rooted<JS::PropertyDescriptor> descriptor(cx);
		for (std::size_t i = 0; i < given.properties.length(); i += property::Size)
		{
			if ((isArray && !given.properties[i].isInt32()) || skip(given.properties[i + property::Value]))
				continue;
			bool exists = false;
			scope.Check(JS_ValueToId(cx, given.properties[i], &key) && JS_HasOwnPropertyById(cx, target, key, &exists));
			descriptor = exists ? JS::PropertyDescriptor::Empty()
								: JS::PropertyDescriptor::Data(JS::UndefinedValue(), JSPROP_ENUMERATE);
			descriptor.setValue(given.properties[i + property::Value]);
			JS::ObjectOpResult ignored;
			scope.Check(JS_DefinePropertyById(cx, target, key, descriptor, ignored));
		}
	}

	void SetProperties(JS::HandleValue array) const
	{
		JS::RootedValueVector all(cx);
		JS::RootedValueVector kept(cx);
		AppendElements(scope, array, &all);
		for (std::size_t i = 0; i + property::Size <= all.length(); i += property::Size)
			if (!skip(all[i]) && !skip(all[i + property::Value]) && !skip(all[i + property::Setter]))
				scope.Check(kept.append(all.begin() + i, property::Size));
		DefineProperties(scope, target, kept);
	}

	void SetEntries(const ObjectSnapshot& given) const
	{
		for (std::size_t i = 0; now.kind == SnapshotKind::Map && i < given.parts.length(); i += 2)
			if (!skip(given.parts[i]) && !skip(given.parts[i + 1]))
				scope.Check(JS::MapSet(cx, target, given.parts[i], given.parts[i + 1]));
		for (std::size_t i = 0; now.kind == SnapshotKind::Set && i < given.parts.length(); ++i)
			if (!skip(given.parts[i]))
				scope.Check(JS::SetAdd(cx, target, given.parts[i]));
	}

	const RealmScope& scope;
	JSContext* const cx;
	const JS::HandleObject target;
	const ValueFilter& skip;
	ObjectSnapshot now;
};

} // namespace

JSObject* FindChanges(const RealmScope& scope, ObjectSnapshot& from, ObjectSnapshot& to, JS::HandleValueVector forced)
{
	return ChangeFinder(scope, from, to, forced).Find();
}

JSObject* FindChanges(const RealmScope& scope, ObjectSnapshot& from, ObjectSnapshot& to)
{
	return FindChanges(scope, from, to, JS::RootedValueVector(scope.cx));
}

std::optional<std::string> FindFirstChange(const RealmScope& scope, ObjectSnapshot& from, ObjectSnapshot& to)
{
	const auto findDifference = [&](JS::HandleValueVector a, JS::HandleValueVector b) -> std::optional<std::size_t> {
		std::size_t at = 0;
		while (at < std::min(a.length(), b.length()) && AreSame(scope, a[at], b[at]))
			++at;
		return at < std::max(a.length(), b.length()) ? std::optional(at) : std::nullopt;
	};
	if (from.kind != to.kind)
	{
		from.ElementsToProperties(scope);
		to.ElementsToProperties(scope);
	}
	if (const std::optional<std::size_t> at = findDifference(from.properties, to.properties))
	{
		const ObjectSnapshot& longer = from.properties.length() > to.properties.length() ? from : to;
		return ShowStep(scope, longer.properties[*at - *at % property::Size]);
	}
	if (const std::optional<std::size_t> at = findDifference(from.parts, to.parts))
		return to.kind == SnapshotKind::DenseArray ? fmt::format("[{}]", *at) : "";
	const bool isSame = from.prototype.get() == to.prototype.get() && from.extensible == to.extensible &&
		from.bytes == to.bytes && (to.kind != SnapshotKind::DenseArray || from.length == to.length);
	return isSame ? std::nullopt : std::optional("");
}

bool HasChangedSince(const RealmScope& scope, JSObject* object, ObjectSnapshot& earlier)
{
	ObjectSnapshot now(scope.cx);
	now.Read(scope, JS::RootedObject(scope.cx, object));
	return FindFirstChange(scope, earlier, now).has_value();
}

bool Revert(const RealmScope& scope, JS::HandleObject object, ObjectSnapshot& now, ObjectSnapshot& earlier)
{
	if (now.kind == SnapshotKind::Scope)
	{
		for (std::size_t i = 0; i < earlier.properties.length(); i += property::Size)
			if (i >= now.properties.length() ||
				now.properties[i + property::Value].get() != earlier.properties[i + property::Value].get())
				scopes::OverwriteVariable(
					scope, object, earlier.properties[i], earlier.properties[i + property::Value]);
		return true;
	}
	// Permanent, hidden constants such as a component's `entity` cannot be moved, and their order does not matter, so
	// they are left out.
	JS::RootedValueVector fixed(scope.cx);
	DropProperties(earlier, [&](JS::HandleValue key, std::int32_t flags) { return flags == 0 && fixed.append(key); });
	const auto isFixed = [&](JS::HandleValue key, std::int32_t) { return std::ranges::count(fixed, key.get()) > 0; };
	DropProperties(now, isFixed);
	if (const JS::RootedObject changes(scope.cx, FindChanges(scope, now, earlier)); changes)
		ApplyChanges(scope, object, changes);
	now.Read(scope, object);
	DropProperties(now, isFixed);
	if (now.kind == SnapshotKind::Opaque)
		return !FindFirstChange(scope, now, earlier);
	return now.extensible == earlier.extensible && !FindChanges(scope, now, earlier);
}

void ApplyChanges(const RealmScope& scope, JS::HandleObject target, JS::HandleObject changes, const ValueFilter& skip)
{
	ObjectSnapshot list(scope.cx);
	list.Read(scope, changes);
	ChangeApplier applier(scope, target, skip);
	for (std::size_t i = 0; i < list.properties.length(); i += property::Size)
		applier.Apply(ShowStep(scope, list.properties[i]), list.properties[i + property::Value]);
}

} // namespace maniple
