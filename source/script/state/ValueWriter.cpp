#include "script/ValueWriter.h"

#include "script/engine/LayoutCheck.h"
#include "script/engine/ObjectMemory.h"
#include "script/state/SerializeCaller.h"
#include "script/state/StateSaver.h"
#include "script/values/ObjectInspector.h"
#include "script/values/ShapePlans.h"
#include "script/values/ValuePath.h"
#include "script/values/VisitedObjects.h"

#include <js/Array.h>
#include <js/ArrayBuffer.h>
#include <js/BigInt.h>
#include <js/experimental/TypedData.h>

namespace maniple
{
namespace
{

/// Whether 0 / 0 has its sign bit set depends on the CPU, and on whether the JIT has compiled the script yet.
template<class Bits>
std::string WithUnsignedNans(std::string_view original, Bits signedNan)
{
	std::string bytes(original);
	const Bits unsignedNan = signedNan << 1 >> 1;
	for (std::size_t at = 0; at + sizeof(Bits) <= bytes.size(); at += sizeof(Bits))
		if (std::memcmp(&bytes[at], &signedNan, sizeof(Bits)) == 0)
			std::memcpy(&bytes[at], &unsignedNan, sizeof(Bits));
	return bytes;
}

/// The parts of a walk that a garbage collection affects. Scripts run during a walk, so a collection can come at any
/// object.
struct TracedState
{
	VisitedObjects visited;
	PlansByShape plans;
	PlansByShape rootPlans;

	void trace(JSTracer* tracer) // NOLINT(readability-identifier-naming): SpiderMonkey calls it.
	{
		visited.Trace(tracer);
		// Only a full collection moves or frees shapes.
		if (!tracer->isTenuringTracer())
		{
			plans.Clear();
			rootPlans.Clear();
		}
	}
};

} // namespace

/// Writes values breadth first: a value that is an object only queues it. So no nesting is too deep, and the queue
/// numbers the objects.
class ValueWriter::Walk
{
public:
	Walk(Realm& realm, StateWriter& target, ScriptValue componentLookup, ObjectAccess access, ScriptState* outside) :
		direct(access == ObjectAccess::Direct && CanAccessObjectsDirectly(realm)), scope(realm),
		timed(realm.GetEngine()), cx(scope.cx), writer(target), out(target.Out()),
		components(std::move(componentLookup)), inspector(scope, components, direct), state(cx),
		visited(state.get().visited), plainArray(realm.NewArray({})), frozenArray(realm.NewArray({})),
		scriptState(outside), hidden(cx), standIns(cx), caller(scope, inspector, components, outside, writer.IsSave())
	{
		frozenArray.Freeze();
	}

	void WriteComponents(const ScriptValue& page, std::uint32_t firstEntity, std::uint32_t count)
	{
		WriteSlots({firstEntity, JS::RootedObject(cx, scope.ObjectOf(page))}, 0, count, true);
	}

	bool BeginIncrementalHash()
	{
		ScriptState::Internals& kept = scriptState->GetInternals();
		if (!direct || !std::exchange(kept.wasHashed, true))
			return false;
		if (!kept.hashCache)
			kept.hashCache = std::make_unique<HashCache>(scope);
		kept.hashCache->Begin(scope, inspector);
		return true;
	}

	std::vector<HashTree::Range> HashComponents(std::uint32_t type, const ScriptValue& pages, TaskPool* tasks)
	{
		JS::RootedObjectVector arrays(cx);
		return scriptState->GetInternals().hashCache->Hash(type, ListPages(pages, arrays), AsWalker(false), tasks);
	}

	bool BeginSharing()
	{
		const ScriptState::Internals& kept = scriptState->GetInternals();
		if (!direct || !kept.hashCache || kept.ranksByNumber)
			return false;
		MemoryWatch& watch = kept.hashCache->GetWatch();
		watch.CheckPrototypes(scope, inspector);
		sharedSince = {watch.GetEpoch() + watch.CountFullCollections(), watch.CountNurseryCollections()};
		return true;
	}

	std::vector<SharedRange> ShareComponents(std::uint32_t type, const ScriptValue& pages, TaskPool* tasks)
	{
		ScriptState::Internals& kept = scriptState->GetInternals();
		JS::RootedObjectVector arrays(cx);
		const std::vector<ComponentPage> given = ListPages(pages, arrays);
		const std::vector<HashCache::Still> still = kept.hashCache->FindStill(type, given, tasks);
		// First, because a `Serialize` that runs among the others could change these.
		for (std::size_t i = 0; i < given.size(); ++i)
			if (still[i].excerpt && still[i].excerpt->IsWorthRewriting(still[i].rows))
			{
				if (!excerpter)
					excerpter =
						std::make_unique<Walk>(scope.realm, excerptWriter, components, ObjectAccess::Direct, nullptr);
				excerpter->numbersApart = true;
				excerpter->firstNumber = 0;
				excerpter->visited.Clear();
				still[i].excerpt->Rewrite(given[i], still[i].rows, excerpter->AsWalker(true), excerptWriter, kept.heap);
			}
		std::vector<SharedRange> ranges;
		for (std::size_t i = 0; i < given.size(); ++i)
		{
			SharedRange range = still[i].excerpt ? still[i].excerpt->Share(heldByShared) : SharedRange();
			if (range.rows.IsEmpty())
			{
				WriteSlots(given[i], 0, HashTree::RangeSize, true);
				continue;
			}
			(~range.rows).ForEach([&](std::uint32_t row) { WriteSlots(given[i], row, row + 1, true); });
			ranges.push_back(std::move(range));
			sharesYoung = sharesYoung || still[i].excerpt->HoldsYoung();
		}
		return ranges;
	}

	std::optional<std::vector<std::uint64_t>> ListAddresses() const
	{
		if (const ScriptState::Internals& kept = scriptState->GetInternals(); sharedSince)
		{
			// After a collection, an address in an excerpt may be that of another object here.
			const MemoryWatch& watch = kept.hashCache->GetWatch();
			if (kept.ranksByNumber || sharedSince->ofAll != watch.GetEpoch() + watch.CountFullCollections() ||
				(sharesYoung && sharedSince->ofNursery != watch.CountNurseryCollections()))
				return std::nullopt;
		}
		std::vector<std::uint64_t> addresses(visited.Count());
		for (std::uint32_t number = 0; number < visited.Count(); ++number)
			addresses[number] = reinterpret_cast<std::uintptr_t>(visited[number].object);
		return addresses;
	}

	void WriteValue(std::uint32_t id, const ScriptValue& value)
	{
		writer.BeginComponent(id);
		Begin(id);
		Put(RealmScope::Unwrap(value), 0);
		WriteQueued();
	}

	void WriteScriptState()
	{
		saver.emplace(scope, *scriptState, visited, heldByShared);
		WriteSection(ScriptsSection, saver->ListChanges());
		WriteSection(LinksSection, saver->ListLinks(hidden, caller.GetLossy(), standIns));
		for (unsigned round = 1; JSObject* entries = saver->ListWeakEntries(); ++round)
			WriteSection(fmt::format("{}{}", WeakSection, round), entries);
	}

	SerializeCaller& GetCaller() { return caller; }

	std::uint32_t entity = 0;

private:
	/// Counts that rise with each collection.
	struct Collections
	{
		std::uint64_t ofAll = 0;
		std::uint64_t ofNursery = 0;
	};

	void WriteSection(std::string_view name, JSObject* value)
	{
		if (!value)
			return;
		writer.BeginType(name, 0);
		WriteValue(1, scope.Wrap(JS::ObjectValue(*value)));
		writer.EndType();
	}

	/// From a list in which each array follows its first entity. `arrays` keeps them.
	std::vector<ComponentPage> ListPages(const ScriptValue& pages, JS::RootedObjectVector& arrays) const
	{
		const JS::RootedObject list(cx, scope.ObjectOf(pages));
		const std::span<const JS::Value> items = memory::ElementsOf(list);
		scope.Check(arrays.reserve(items.size() / 2));
		std::vector<ComponentPage> listed;
		listed.reserve(items.size() / 2);
		for (std::size_t i = 0; i + 1 < items.size(); i += 2)
		{
			arrays.infallibleAppend(&items[i + 1].toObject());
			listed.push_back({static_cast<std::uint32_t>(items[i].toNumber()), arrays[i / 2]});
		}
		return listed;
	}

	PageWalker AsWalker(bool isInTree)
	{
		return {scope, inspector, out, visited,
			[this, isInTree](const ComponentPage& page, std::uint32_t begin, std::uint32_t end) {
				WriteSlots(page, begin, end, isInTree);
				return !dependsOnMore;
			}};
	}

	/// Unless `isInTree`, the bytes go to `out` without the writer's making ranges of them.
	void WriteSlots(const ComponentPage& page, std::uint32_t begin, std::uint32_t end, bool isInTree)
	{
		const auto [firstEntity, array] = page;
		JS::RootedValue element(cx);
		JS::RootedObject component(cx);
		dependsOnMore = false;
		std::uint32_t length = direct ? memory::LengthOfArray(array) : 0;
		scope.Check(direct || JS::GetArrayLength(cx, array, &length));
		// In a short array, each component follows its slot. Such an array is always written whole.
		const bool isShort = length < end;
		for (std::uint32_t i = isShort ? 1 : begin; i < std::min(end, length); i += isShort ? 2 : 1)
		{
			if (direct && i < memory::ElementsOf(array).size())
			{
				element = memory::ElementsOf(array)[i];
				memory::PrefetchAhead(memory::ElementsOf(array).subspan(i));
			}
			else
				scope.Check(JS_GetElement(cx, array, i, &element));
			if (!element.isObject())
				continue;
			component = &element.toObject();
			if (isShort)
				scope.Check(JS_GetElement(cx, array, i - 1, &element));
			const std::uint32_t id = firstEntity + (isShort ? static_cast<std::uint32_t>(element.toNumber()) : i);
			isInTree ? writer.BeginComponent(id) : out.Put(id);
			Begin(id);
			WriteComponent(component);
			WriteQueued();
		}
	}

	void Begin(std::uint32_t id)
	{
		entity = id;
		firstNumber += numbersApart ? visited.Count() : 0;
		if (!writer.IsSave() || numbersApart)
			visited.Clear();
		else if (visited.Count() >= 4096 && !std::exchange(expectsMany, true))
			visited.ExpectMany();
		next = visited.Count();
		current = VisitedObjects::None;
	}

	void WriteComponent(JS::HandleObject component)
	{
		const ShapePlan& plan = PlanOf(component, true);
		if (plan.direct && plan.savesNothing)
			return out.Put(Tag::Undefined);
		if (plan.direct && !plan.ownsSerialize ? plan.hasSerialize : !inspector.FindSerialize(component).isUndefined())
		{
			const JS::Value data = CallSerialize(component, true);
			if (data != JS::ObjectValue(*component))
				return Put(data, 0);
		}
		// A reference to a component is never a back-reference, so this entry only takes up its number.
		out.Put(Tag::Fields);
		visited.Add({component, VisitedObjects::None, 0});
		current = root = next++;
		WriteBody(component, plan, true);
	}

	JS::Value CallSerialize(JS::HandleObject object, bool isRoot)
	{
		dependsOnMore = true;
		JS::RootedValue data(cx);
		const std::string refusal = caller.Call(object, &data);
		if (!refusal.empty() && isRoot)
			throw UnsavableValue(".Serialize {}", refusal);
		if (!refusal.empty())
			Refuse(std::nullopt, ".Serialize", refusal);
		return data;
	}

	/// Writes an object outside components as a description from which it can be made again. Returns false for plain
	/// data, which the caller writes.
	[[gnu::noinline]] bool WriteDescribed(JS::HandleObject object)
	{
		const ShapePlan& plan = PlanOf(object, false);
		bool isPlain = plan.type.refusal.empty() && !plan.hasHidden;
		if (isPlain && plan.type.kind == ObjectKind::Custom)
			isPlain = scope.Wrap(JS::ObjectValue(*object)).Get("Deserialize").IsFunction();
		else if (isPlain && !plan.direct)
		{
			ObjectContents contents(cx);
			inspector.Inspect(object, plan.type, false, contents);
			isPlain = contents.refusal.empty() && !contents.hasHidden;
		}
		JS::RootedValueVector items(cx);
		const char* name = saver->Describe(object, isPlain, current, &items);
		if (!name)
			return false;
		writer.PutLayout(Layout(ObjectKind::Described, Integrity::Open, name, 0, ""));
		out.PutVarint(items.length());
		for (std::uint32_t i = 0; i < items.length(); ++i)
			Put(items[i], i);
		return true;
	}

	/// Writes what a component of a lenient realm holds, and is no plain data. The hash gets only a function's text.
	/// The object itself is saved with the state outside components, as is all that a function has captured.
	[[gnu::noinline]] void WriteStandIn(JS::HandleObject object)
	{
		dependsOnMore = true;
		writer.PutLayout(Layout(ObjectKind::Described, Integrity::Open, StandInClass, 0, ""));
		out.PutVarint(1);
		Put(JS::StringValue(DescribeStandIn(scope, object)), 0);
		if (writer.IsSave())
			scope.Check(standIns.append(JS::ObjectValue(*object)));
	}

	void NoteHidden(JS::HandleObject object)
	{
		dependsOnMore = true;
		if (scriptState && writer.IsSave() && !saver)
			scope.Check(hidden.append(JS::ObjectValue(*object)));
	}

	void WriteQueued()
	{
		JS::RootedObject object(cx);
		while (next < visited.Count())
		{
			current = next++;
			object = visited[current].object;
			if (saver && WriteDescribed(object))
				continue;
			if (const ShapePlan& plan = PlanOf(object, false); plan.type.refusal.empty()) [[likely]]
				WriteBody(object, plan, false);
			else
				WriteStandIn(object);
		}
		root = VisitedObjects::None;
	}

	[[gnu::always_inline]] const ShapePlan& PlanOf(JS::HandleObject object, bool isRoot)
	{
		PlansByShape& known = isRoot ? state.get().rootPlans : state.get().plans;
		if (const ShapePlan* plan = direct ? known.Find(memory::ShapeOf(object)) : nullptr) [[likely]]
			return *plan;
		return MakePlan(object, isRoot);
	}

	[[gnu::noinline]] const ShapePlan& MakePlan(JS::HandleObject object, bool isRoot)
	{
		ShapePlan& plan = plans.emplace_back();
		if (isRoot)
		{
			scope.Check(JS_HasOwnProperty(cx, object, "Serialize", &plan.ownsSerialize));
			const JS::Value method = inspector.FindSerialize(object);
			plan.hasSerialize = !method.isUndefined();
			plan.savesNothing = method.isNull() && !plan.ownsSerialize;
		}
		else
			plan.type = inspector.Classify(object);
		if (!direct || !plan.type.refusal.empty())
			return plan;
		if (plan.type.kind == ObjectKind::Array)
			PlanArray(object, plan);
		else if (!plan.type.isComponent && !memory::IsDictionary(object))
		{
			// The shape says nothing of elements, so an object that has some cannot stand for the others.
			if (!memory::ElementsOf(object).empty())
				return plan;
			PlanSlots(object, isRoot, plan);
		}
		(isRoot ? state.get().rootPlans : state.get().plans).Add(memory::ShapeOf(object), plan);
		return plan;
	}

	void PlanArray(JS::HandleObject array, ShapePlan& plan) const
	{
		const bool frozen = memory::ShapeOf(array) == memory::ShapeOf(scope.ObjectOf(frozenArray));
		plan.direct = frozen || memory::ShapeOf(array) == memory::ShapeOf(scope.ObjectOf(plainArray));
		plan.layout = Layout(ObjectKind::Array, frozen ? Integrity::Frozen : Integrity::Open, "", 0, "");
	}

	void PlanSlots(JS::HandleObject object, bool isRoot, ShapePlan& plan) const
	{
		ObjectContents contents(cx);
		inspector.Inspect(object, plan.type, isRoot, contents);
		const bool isPlain = JS::GetClass(object) == JS::GetClass(scope.ObjectOf(scope.internals.prelude));
		if (!contents.refusal.empty() || contents.hasIndexKeys || contents.hasSymbolKeys ||
			(!isPlain && !contents.keys.empty()))
			return;
		for (std::size_t i = 0; i < contents.ordinals.size(); ++i)
			if (memory::SlotOf(object, contents.ordinals[i]) != contents.values[i])
				return;
		plan.direct = true;
		plan.hasHidden = contents.hasHidden;
		plan.layout = std::move(contents.layout);
		plan.slots = std::move(contents.ordinals);
	}

	/// `position` is the value's place in the object being written.
	[[gnu::always_inline]] void Put(JS::Value value, std::uint32_t position)
	{
		char* at = out.Reserve(MaxNumberBytes);
		if (value.isInt32())
			out.Commit(EncodeInt32(at, value.toInt32()));
		else if (value.isDouble())
			out.Commit(EncodeNumber(at, value.toDouble()));
		else if (value.isBoolean())
			out.Commit(EncodePlain(at, value.toBoolean() ? Tag::True : Tag::False));
		else if (value.isNullOrUndefined())
			out.Commit(EncodePlain(at, value.isNull() ? Tag::Null : Tag::Undefined));
		else if (value.isString())
			PutString(cx, out, value.toString());
		else if (value.isObject())
			PutObject(&value.toObject(), position);
		else
			PutRare(value, position);
	}

	[[gnu::always_inline]] void PutObject(JSObject* object, std::uint32_t position)
	{
		const ShapePlan* plan = direct ? state.get().plans.Find(memory::ShapeOf(object)) : nullptr;
		if (plan && !plan->type.isComponent) [[likely]]
			PutVisited(object, position);
		else
			PutUnplanned(object, position);
	}

	[[gnu::noinline]] void PutUnplanned(JSObject* unrooted, std::uint32_t position)
	{
		const JS::RootedObject object(cx, unrooted);
		const ObjectClass& type = PlanOf(object, false).type;
		if (!type.refusal.empty() && !saver && !(scope.internals.lenientLog && components.IsObject())) [[unlikely]]
			Refuse(position, "", type.refusal);
		if (type.isComponent && PutComponentReference(object)) [[unlikely]]
			return;
		PutVisited(object, position);
	}

	void PutVisited(JSObject* object, std::uint32_t position)
	{
		const std::uint32_t number = visited.FindOrAdd({object, current, position});
		out.Put(number == VisitedObjects::None ? Tag::Object : Tag::Reference);
		if (number != VisitedObjects::None)
			out.PutVarint(firstNumber + number);
	}

	bool PutComponentReference(JS::HandleObject object)
	{
		dependsOnMore = true;
		const ScriptValue component = scope.Wrap(JS::ObjectValue(*object));
		const ScriptValue interface = components.CallMethod("interfaceOf", {component});
		if (!interface.IsString())
			return false;
		out.Put(Tag::Component);
		out.PutVarint(static_cast<std::uint32_t>(component.Get("entity").AsNumber()));
		out.PutText(interface.ToText());
		return true;
	}

	void PutRare(JS::Value value, std::uint32_t position)
	{
		if (!value.isBigInt() && saver)
			return PutVisited(saver->Box(value), position);
		if (!value.isBigInt())
			Refuse(position, "", "is a symbol and cannot be saved; store a string instead");
		PutTagged(out, Tag::BigInt, scope.Wrap(value).ToText());
	}

	void PutHoles(std::uint32_t count)
	{
		if (count == 0)
			return;
		out.Put(Tag::Holes);
		out.PutVarint(count);
	}

	void WriteBody(JS::HandleObject object, const ShapePlan& plan, bool isRoot)
	{
		const ObjectKind kind = plan.type.kind;
		if (!plan.direct || (kind != ObjectKind::Array && !memory::ElementsOf(object).empty())) [[unlikely]]
			return WriteGenerically(object, plan.type, isRoot);
		if (plan.hasHidden) [[unlikely]]
			NoteHidden(object);
		if (!writer.IsSave() || numbersApart)
			writer.PutLayout(plan.layout);
		else if (plan.layoutNumber)
			out.PutVarint(*plan.layoutNumber);
		else
		{
			const std::size_t start = out.View().size();
			writer.PutLayout(plan.layout);
			plan.layoutNumber = ByteReader(out.View().substr(start)).GetVarint32();
		}
		// Most fields are numbers. Writing them through a local pointer keeps it in a register.
		const std::span<const std::uint32_t> slots = plan.slots;
		char* at = out.Reserve(slots.size() * MaxNumberBytes);
		std::uint32_t position = 0;
		for (; position < slots.size(); ++position)
		{
			const JS::Value value = memory::SlotOf(object, slots[position]);
			if (value.isInt32())
				at = EncodeInt32(at, value.toInt32());
			else if (value.isDouble())
				at = EncodeNumber(at, value.toDouble());
			else
			{
				out.Commit(at);
				Put(value, position);
				at = out.Reserve(slots.size() * MaxNumberBytes);
			}
		}
		out.Commit(at);
		if (kind == ObjectKind::Array)
			WriteElementsDirectly(object, 0);
		else if (HasItems(kind))
			WriteItems(object, kind, position);
	}

	void WriteElementsDirectly(JS::HandleObject array, std::uint32_t position)
	{
		const std::uint32_t length = memory::LengthOfArray(array);
		out.PutVarint(length);
		std::uint32_t written = 0;
		// Writing an element can run scripts and move the array, so its storage is looked up each time.
		for (std::uint32_t i = 0; i < std::min<std::size_t>(length, memory::ElementsOf(array).size()); ++i)
			if (const JS::Value element = memory::ElementsOf(array)[i]; !element.isMagic())
			{
				PutHoles(i - written);
				Put(element, position + i);
				written = i + 1;
			}
		PutHoles(length - written);
	}

	[[gnu::noinline]] void WriteGenerically(JS::HandleObject object, const ObjectClass& type, bool isRoot)
	{
		ObjectContents contents(cx);
		inspector.Inspect(object, type, isRoot, contents);
		if (!contents.refusal.empty())
			Refuse(std::nullopt, contents.refusedStep, contents.refusal);
		if (contents.hasHidden)
			NoteHidden(object);
		writer.PutLayout(contents.layout);
		std::uint32_t position = 0;
		for (; position < contents.values.length(); ++position)
			Put(contents.values[position], position);
		if (type.kind != ObjectKind::Array)
			return HasItems(type.kind) ? WriteItems(object, type.kind, position) : void();

		std::uint32_t length = 0;
		scope.Check(JS::GetArrayLength(cx, object, &length));
		out.PutVarint(length);
		std::uint32_t written = 0;
		for (std::size_t i = 0; i < contents.indices.size(); ++i)
		{
			PutHoles(contents.indices[i] - written);
			Put(contents.elements[i], position + contents.indices[i]);
			written = contents.indices[i] + 1;
		}
		PutHoles(length - written);
	}

	[[gnu::noinline]] void WriteItems(JS::HandleObject object, ObjectKind kind, std::uint32_t position)
	{
		if (kind == ObjectKind::ArrayBuffer)
		{
			std::size_t size = 0;
			bool shared = false;
			std::uint8_t* data = nullptr;
			JS::GetArrayBufferLengthAndData(object, &size, &shared, &data);
			out.PutVarint(1);
			const std::string_view bytes(reinterpret_cast<const char*>(data), size);
			// A save keeps every bit, because another view may read the same bytes as integers.
			const std::uint32_t parent = writer.IsSave() ? VisitedObjects::None : visited[current].parent;
			JSObject* view = parent == VisitedObjects::None ? nullptr : visited[parent].object;
			const auto type = view && JS_IsTypedArrayObject(view) ? JS_GetArrayBufferViewType(view) : JS::Scalar::Uint8;
			if (type == JS::Scalar::Float32)
				return PutTagged(out, Tag::Bytes, WithUnsignedNans<std::uint32_t>(bytes, 0xFFC0'0000));
			if (type == JS::Scalar::Float64)
				return PutTagged(out, Tag::Bytes, WithUnsignedNans<std::uint64_t>(bytes, 0xFFF8'0000'0000'0000));
			return PutTagged(out, Tag::Bytes, bytes);
		}
		if (kind == ObjectKind::Custom)
		{
			const JS::Value data = CallSerialize(object, false);
			out.PutVarint(1);
			return Put(data, position);
		}
		const JS::RootedObject items(cx, inspector.ListItems(object, kind));
		if (direct && memory::ElementsOf(items).size() == memory::LengthOfArray(items))
			return WriteElementsDirectly(items, position);
		const ScriptValue list = scope.Wrap(JS::ObjectValue(*items));
		const std::uint32_t length = list.Length();
		out.PutVarint(length);
		for (std::uint32_t i = 0; i < length; ++i)
			Put(RealmScope::Unwrap(list.At(i)), position + i);
	}

	/// Throws for the value at `position` in the current object, or for that object itself.
	[[noreturn]] void Refuse(
		std::optional<std::uint32_t> position, const std::string& lastStep, const std::string& why) const
	{
		throw UnsavableValue(
			"{} {}", ValuePath{scope, inspector, visited, root}.Show(current, position, lastStep), why);
	}

	const bool direct;
	const RealmScope scope;
	const ScriptEngine::TimedScope timed;
	JSContext* const cx;
	StateWriter& writer;
	ByteWriter& out;
	const ScriptValue components;
	const ObjectInspector inspector;
	JS::PersistentRooted<TracedState> state;
	VisitedObjects& visited;
	bool expectsMany = false;
	bool dependsOnMore = false; ///< What `WriteSlots` has written does not follow from the visited objects alone.
	std::deque<ShapePlan> plans;
	const ScriptValue plainArray; ///< Samples of the two shapes that arrays with no other properties have.
	const ScriptValue frozenArray;
	ScriptState* const scriptState;
	JS::PersistentRootedVector<JS::Value> hidden; ///< The objects written so far that have hidden properties.
	JS::PersistentRootedVector<JS::Value> standIns; ///< The objects that `WriteStandIn` has written.
	SerializeCaller caller;
	std::optional<StateSaver> saver; ///< Set once the components are written.

	// For `ShareComponents`.
	std::optional<Collections> sharedSince;
	bool sharesYoung = false;
	boost::unordered_flat_set<JSObject*> heldByShared;
	StateWriter excerptWriter{StateWriter::Purpose::Save};
	std::unique_ptr<Walk> excerpter;
	bool numbersApart = false; ///< As in a hash, no component refers to the objects of another.
	std::uint32_t firstNumber = 0; ///< That of the first visited object.

	std::uint32_t next = 0; ///< The first visited object whose body is not yet written.
	std::uint32_t current = VisitedObjects::None;
	std::uint32_t root = VisitedObjects::None; ///< The component, if its own fields are being written.
};

ValueWriter::ValueWriter(
	Realm& realm, StateWriter& writer, const ScriptValue& components, ObjectAccess access, ScriptState* state) :
	walk(std::make_unique<Walk>(realm, writer, components, access, state))
{
}

ValueWriter::~ValueWriter() = default;

void ValueWriter::WriteComponents(const ScriptValue& page, std::uint32_t firstEntity, std::uint32_t count)
{
	walk->WriteComponents(page, firstEntity, count);
}

bool ValueWriter::BeginIncrementalHash()
{
	return walk->BeginIncrementalHash();
}

std::vector<HashTree::Range> ValueWriter::HashComponents(std::uint32_t type, const ScriptValue& pages, TaskPool* tasks)
{
	return walk->HashComponents(type, pages, tasks);
}

bool ValueWriter::BeginSharing()
{
	return walk->BeginSharing();
}

std::vector<SharedRange> ValueWriter::ShareComponents(std::uint32_t type, const ScriptValue& pages, TaskPool* tasks)
{
	return walk->ShareComponents(type, pages, tasks);
}

std::optional<std::vector<std::uint64_t>> ValueWriter::ListAddresses() const
{
	return walk->ListAddresses();
}

void ValueWriter::WriteValue(std::uint32_t entity, const ScriptValue& value)
{
	walk->WriteValue(entity, value);
}

void ValueWriter::WriteScriptState()
{
	walk->WriteScriptState();
}

void ValueWriter::BeforeSerialize(std::function<void()> action)
{
	walk->GetCaller().beforeFirst = std::move(action);
}

bool ValueWriter::HasUndone() const
{
	return walk->GetCaller().hasUndone;
}

std::uint32_t ValueWriter::GetEntity() const
{
	return walk->entity;
}

} // namespace maniple
