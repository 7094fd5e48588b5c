#include "script/state/Journal.h"

#include "script/ValueWriter.h"
#include "script/heap/Changes.h"
#include "script/heap/Scopes.h"

namespace maniple
{
namespace
{

/// How many objects of a component with a `Serialize` are copied. Its caches can be large, and the digest still detects
/// a change to the rest.
constexpr std::size_t MaxCopiesOfSerializer = 32;

constexpr std::size_t MaxShapes = 20'000;

/// The marks that `values.Find` gives for a visited object.
constexpr std::uint32_t Copied = 0;
constexpr std::uint32_t Seen = 1;

} // namespace

Journal::Journal(Realm& owner, LoadTimeHeap& loaded, HeapPaths& names, const ScriptValue& componentLookup) :
	heap(loaded), paths(names), components(componentLookup), rootedValues(owner.GetInternals().cx),
	rootedShapes(owner.GetInternals().cx), values(rootedValues.get()), shapeValues(rootedShapes.get())
{
}

std::uint32_t Journal::FindShape(const RealmScope& scope, JS::HandleObject object)
{
	if (const std::uint32_t known = shapeValues.Find(memory::ShapeValue(object)); known != None) [[likely]]
		return known;
	ObjectSnapshot snapshot(scope.cx);
	snapshot.Read(scope, object);
	Shape shape{.kind = snapshot.kind, .extensible = snapshot.extensible};
	const ScriptValue prototype = scope.Wrap(snapshot.prototype);
	if (components.IsObject() && components.CallMethod("typeOf", {prototype}).IsString())
	{
		const ScriptValue serialize = scope.Wrap(JS::ObjectValue(*object)).Get("Serialize");
		shape.saving = components.CallMethod("isNative", {prototype}).IsTruthy() ? Shape::Saving::Native
			: serialize.IsNull()                                                 ? Shape::Saving::Nothing
			: serialize.IsFunction()                                             ? Shape::Saving::Serialize
																				 : Shape::Saving::Fields;
	}
	const bool isPlain = JS::GetClass(object) == JS::GetClass(scope.ObjectOf(scope.internals.prelude));
	shape.isImageOnly = scope.ReadsDirectly() &&
		(shape.kind == SnapshotKind::DenseArray || (isPlain && !memory::IsDictionary(object) && shape.extensible));
	const std::uint32_t place = shapeValues.Add(memory::ShapeValue(object));
	shape.prototype = shapeValues.Add(snapshot.prototype);
	// The elements come first among the properties, and have no slots.
	std::size_t at = isPlain && shape.isImageOnly ? property::Size *
			static_cast<std::size_t>(std::ranges::count_if(
				memory::ElementsOf(object), [](const JS::Value& each) { return !each.isMagic(); }))
												  : 0;
	std::uint32_t slot = 0;
	for (; shape.isImageOnly && at < snapshot.properties.length(); at += property::Size, ++slot)
	{
		const JS::Value& key = snapshot.properties[at];
		shape.isImageOnly =
			key.isString() && !(snapshot.properties[at + property::Flags].toInt32() & property::Accessor);
		shapeValues.Add(key);
		shapeValues.Add(snapshot.properties[at + property::Flags]);
		const std::string step = shape.saving == Shape::Saving::Data ? "" : ShowStep(scope, key);
		shape.entitySlot = step == ".entity" ? slot : shape.entitySlot;
		shape.templateSlot = step == ".template" ? slot : shape.templateSlot;
	}
	shape.isImageOnly = shape.isImageOnly && memory::CountSlots(object) == slot;
	shapeValues.Index(place, static_cast<std::uint32_t>(shapes.size()));
	shapes.push_back(shape);
	return static_cast<std::uint32_t>(shapes.size() - 1);
}

Journal::Entry Journal::CopySnapshot(const RealmScope& scope, JS::HandleObject object, TracedValues& target)
{
	ObjectSnapshot snapshot(scope.cx);
	snapshot.Read(scope, object);
	if (snapshot.kind == SnapshotKind::Weak)
		ListWeakEntries(scope, object, &snapshot.parts);
	Entry entry;
	entry.Store(JS::RootedValue(scope.cx, JS::ObjectValue(*object)), snapshot, target, buffers);
	entry.AddImage(scope, target);
	return entry;
}

Journal::Entry Journal::Copy(const RealmScope& scope, JS::HandleObject object, std::uint32_t shape)
{
	if (shapes[shape].isImageOnly)
	{
		Entry entry{.shape = shape};
		entry.self = values.Add(JS::ObjectValue(*object));
		entry.parts = entry.image = values.Count();
		image::Add(object, 0, memory::CountSlots(object).value_or(0), values);
		entry.end = values.Count();
		return entry;
	}
	const std::uint32_t node = heap.Find(JS::ObjectValue(*object));
	if (node == None || shapes[shape].kind == SnapshotKind::Buffer)
		return CopySnapshot(scope, object, values);
	KeptCopy& kept = keptCopies[node];
	if (!kept.values.initialized())
		kept.values.init(scope.cx);
	TracedValues& list = kept.values.get();
	if (!image::Matches(object, list.Range(kept.entry.image, kept.entry.end)))
	{
		list.Clear();
		kept.entry = CopySnapshot(scope, object, list);
	}
	Entry entry = kept.entry;
	for (std::uint32_t* place : {&entry.self, &entry.parts, &entry.image, &entry.end})
		*place += values.Count();
	values.AddAll(list.Range(0, list.Count()));
	return entry;
}

void Journal::LoadSnapshot(const RealmScope& scope, const Entry& entry, ObjectSnapshot& snapshot) const
{
	if (entry.shape == None)
		return entry.Load(scope, values, buffers, snapshot);

	snapshot.properties.clear();
	snapshot.parts.clear();
	const Shape& shape = shapes[entry.shape];
	snapshot.kind = shape.kind;
	snapshot.extensible = true;
	snapshot.length = values[entry.image + 3].toPrivateUint32();
	snapshot.prototype = shapeValues[shape.prototype];
	snapshot.bytes.clear();
	const std::uint32_t slots = entry.image + image::HeaderSize;
	const std::uint32_t elements = slots + values[entry.image + 2].toPrivateUint32();
	if (shape.kind == SnapshotKind::DenseArray)
		return scope.Check(snapshot.parts.append(values.At(elements), values.At(entry.end)));
	const auto add = [&](const JS::Value& key, const JS::Value& flags, const JS::Value& value) {
		scope.Check(snapshot.properties.append(key) && snapshot.properties.append(flags) &&
			snapshot.properties.append(value) && snapshot.properties.append(JS::UndefinedValue()));
	};
	for (std::uint32_t at = elements; at < entry.end; ++at)
		if (!values[at].isMagic())
			add(JS::NumberValue(at - elements), JS::Int32Value(property::Usual), values[at]);
	for (std::uint32_t at = slots, key = shape.prototype + 1; at < elements; ++at, key += 2)
		add(shapeValues[key], shapeValues[key + 1], values[at]);
}

bool Journal::Visit(const JS::Value& value)
{
	if (!value.isObject() || values.Find(value) != None)
		return false;
	values.Index(values.Add(value), Copied);
	return true;
}

void Journal::Ignore(JSObject* object)
{
	Visit(JS::ObjectValue(*object));
}

void Journal::Walk(const RealmScope& scope, JS::HandleObject root, Depth depth, bool isComponent)
{
	const auto first = static_cast<Mark>(entries.size());
	entries.emplace_back(Copy(scope, root, FindShape(scope, root))).isComponent = isComponent;
	JS::RootedObject object(scope.cx);
	for (Mark number = first; number < entries.size(); ++number)
	{
		const Entry entry = entries[number];
		const bool isImageOnly = entry.shape != None;
		const std::uint32_t start = isImageOnly ? entry.image + image::HeaderSize : entry.Properties();
		const std::uint32_t frozenSlot = isImageOnly ? shapes[entry.shape].templateSlot : None;
		for (std::uint32_t at = start, end = isImageOnly ? entry.end : entry.image; at < end; ++at)
		{
			if (!values[at].isObject() || at - start == frozenSlot)
				continue;
			// An object that is only searched may be found again as saved state, and must then be copied, so it gets
			// another mark.
			const std::uint32_t mark = depth == Depth::SearchOnly ? Seen : Copied;
			if (heap.Find(values[at]) != None || values.Find(values[at]) <= mark)
				continue;
			if (depth == Depth::CopySome && entries.size() - first >= MaxCopiesOfSerializer)
				return;
			object = &values[at].toObject();
			if (const std::uint32_t shape = FindShape(scope, object); shapes[shape].saving != Shape::Saving::Data)
				found.push_back(at);
			else
			{
				values.Index(at, mark);
				entries.emplace_back(Copy(scope, object, shape)).parent = number;
			}
		}
	}
	if (depth == Depth::SearchOnly)
		entries.resize(first);
}

void Journal::TouchFound(const RealmScope& scope)
{
	JS::RootedObject component(scope.cx);
	while (touchesFound && !found.empty())
	{
		component = &values[found.back()].toObject();
		found.pop_back();
		const Shape shape = shapes[FindShape(scope, component)];
		if (shape.saving == Shape::Saving::Native || !Visit(JS::ObjectValue(*component)))
			continue;
		const JS::Value entity = shape.isImageOnly && shape.entitySlot != None
			? memory::SlotOf(component, shape.entitySlot)
			: RealmScope::Unwrap(scope.Wrap(JS::ObjectValue(*component)).Get("entity"));
		const auto first = static_cast<Mark>(entries.size());
		if (shape.saving == Shape::Saving::Nothing ||
			(entity.isNumber() && entity.toNumber() >= static_cast<double>(FirstUnsavedEntity)))
			Walk(scope, component, Depth::SearchOnly, true);
		else if (shape.saving != Shape::Saving::Serialize)
			Walk(scope, component, Depth::Copy, true);
		else
		{
			Walk(scope, component, Depth::CopySome, true);
			const auto end = static_cast<Mark>(entries.size());
			const Digest digest = DigestOf(scope, Entry(entries[first]));
			serializers.push_back({first, end, digest});
		}
	}
	found.clear();
}

Digest Journal::DigestOf(const RealmScope& scope, const Entry& component) const
{
	try
	{
		StateWriter writer(StateWriter::Purpose::Hash);
		writer.BeginType("Component", 0);
		ValueWriter(scope.realm, writer, components, ObjectAccess::Direct)
			.WriteComponents(scope.realm.NewArray({{scope.Wrap(values[component.self])}}), 1, 1);
		writer.EndType();
		return writer.FinishHash().hash;
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error&)
	{
		// Within a tick a component may hold values that cannot be saved. The next save reports them.
		return {};
	}
}

void Journal::Begin(const RealmScope& scope, const std::vector<std::uint32_t>& nodes, bool followsComponents)
{
	if (shapes.size() > MaxShapes)
	{
		shapes.clear();
		shapeValues.Clear();
	}
	watched = &nodes;
	touchesFound = followsComponents;
	// Nodes that still have their load-time values need no copy.
	for (const std::uint32_t number : nodes)
		if (const LoadTimeHeap::Node& node = heap.GetNodes()[number]; heap.MayHaveChanged(node))
		{
			copiedNodes.push_back(number);
			Walk(scope, JS::RootedObject(scope.cx, &heap[node.self].toObject()), Depth::Copy, false);
		}
	TouchFound(scope);
}

void Journal::Touch(const RealmScope& scope, JS::HandleObject component)
{
	if (values.Find(JS::ObjectValue(*component)) != None)
		return;
	found.push_back(values.Add(JS::ObjectValue(*component)));
	TouchFound(scope);
}

Journal::Mark Journal::Keep(const RealmScope& scope, JS::HandleObject object)
{
	const auto first = static_cast<Mark>(entries.size());
	Ignore(object);
	Walk(scope, object, Depth::Copy, shapes[FindShape(scope, object)].saving != Shape::Saving::Data);
	TouchFound(scope);
	return first;
}

bool Journal::HasChanged(const RealmScope& scope, Mark first)
{
	ObjectSnapshot before(scope.cx);
	return std::any_of(entries.begin() + first, entries.end(), [&](const Entry& entry) {
		if (!entry.MayHaveChanged(values, buffers) || entry.kind == SnapshotKind::Weak)
			return false;
		LoadSnapshot(scope, entry, before);
		return HasChangedSince(scope, &values[entry.self].toObject(), before);
	});
}

std::string Journal::PathInNode(const RealmScope& scope, std::uint32_t node, const std::string& step)
{
	const LoadTimeHeap::Node& owner = heap.GetNodes()[node];
	for (std::uint32_t key = owner.Properties(); key < owner.parts; key += property::Size)
		if (ShowStep(scope, heap[key]) == step)
			return paths.OfPlace(scope, node, key + property::Value);
	return paths.OfNode(scope, node) + step;
}

Journal::Change Journal::Describe(const RealmScope& scope, Mark number, std::string step)
{
	std::string rest;
	ObjectSnapshot holder(scope.cx);
	for (; entries[number].parent != None; number = entries[number].parent)
	{
		rest.insert(0, step);
		LoadSnapshot(scope, entries[entries[number].parent], holder);
		step = FindStep(scope, holder, values[entries[number].self]);
	}
	if (const std::uint32_t node = heap.Find(values[entries[number].self]); node != None)
		return {PathInNode(scope, node, step) + rest};
	if (!entries[number].isComponent)
		return {"this" + step + rest, true};
	LoadSnapshot(scope, entries[number], holder);
	return {fmt::format("{}{}{} of entity {}", components.CallMethod("typeOf", {scope.Wrap(holder.prototype)}).ToText(),
				step, rest, scope.Wrap(values[entries[number].self]).Get("entity").ToText()),
		true};
}

void Journal::UndoRange(
	const RealmScope& scope, Mark first, Mark end, bool keepsFirstChanges, std::vector<Change>& changes)
{
	constexpr std::size_t MaxDescribed = 4;
	ObjectSnapshot before(scope.cx);
	ObjectSnapshot now(scope.cx);
	JS::RootedObject object(scope.cx);
	for (Mark number = first; number < end; ++number)
	{
		if (!entries[number].MayHaveChanged(values, buffers))
			continue;
		object = &values[entries[number].self].toObject();
		LoadSnapshot(scope, entries[number], before);
		if (before.kind == SnapshotKind::Weak)
		{
			SetWeakEntries(scope, object, before.parts);
			continue;
		}
		now.Read(scope, object);
		if (const std::uint32_t node = heap.Find(values[entries[number].self]); keepsFirstChanges && node != None &&
			now.kind == SnapshotKind::Scope && now.properties.length() == before.properties.length())
			for (std::uint32_t i = property::Value, loaded = heap.GetNodes()[node].Properties();
				 i < before.properties.length() && loaded + i < heap.GetNodes()[node].parts; i += property::Size)
				if (before.properties[i].get() == heap[loaded + i])
					before.properties[i].set(now.properties[i]);
		if (const std::optional<std::string> step = FindFirstChange(scope, before, now))
			if (const bool isUndone = Revert(scope, object, now, before); !isUndone || changes.size() < MaxDescribed)
				changes.emplace_back(Describe(scope, number, *step)).isUndone = isUndone;
	}
}

std::vector<Journal::Change> Journal::Undo(const RealmScope& scope, Mark first)
{
	std::vector<Change> changes;
	UndoRange(scope, first, static_cast<Mark>(entries.size()), false, changes);
	return changes;
}

std::vector<Journal::Change> Journal::End(const RealmScope& scope, bool keepsFirstChanges)
{
	std::vector<Change> changes;
	std::ranges::sort(serializers, {}, &Serializer::first);
	Mark next = 0;
	for (const Serializer& each : serializers)
		UndoRange(scope, std::exchange(next, each.end), each.first, keepsFirstChanges, changes);
	UndoRange(scope, next, static_cast<Mark>(entries.size()), keepsFirstChanges, changes);

	ObjectSnapshot before(scope.cx);
	ObjectSnapshot now(scope.cx);
	auto copied = copiedNodes.begin();
	for (const std::uint32_t number : *watched)
		if (copied != copiedNodes.end() && *copied == number)
			++copied;
		else if (const LoadTimeHeap::Node& node = heap.GetNodes()[number];
				 !keepsFirstChanges && heap.MayHaveChanged(node))
		{
			const JS::RootedObject object(scope.cx, &heap[node.self].toObject());
			heap.LoadSnapshot(scope, node, before);
			now.Read(scope, object);
			if (const std::optional<std::string> step = FindFirstChange(scope, before, now))
				changes.push_back({PathInNode(scope, number, *step), false, Revert(scope, object, now, before)});
		}

	for (const Serializer& each : std::vector(serializers))
	{
		const Entry component = entries[each.first];
		if (DigestOf(scope, component) == each.digest)
			continue;
		UndoRange(scope, each.first, each.end, false, changes);
		if (DigestOf(scope, component) != each.digest)
			changes.emplace_back(Describe(scope, each.first, "")).isUndone = false;
	}
	Discard();
	return changes;
}

void Journal::Discard()
{
	watched = nullptr;
	values.Clear();
	entries.clear();
	serializers.clear();
	buffers.clear();
	found.clear();
	copiedNodes.clear();
}

} // namespace maniple
