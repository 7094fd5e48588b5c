#include "script/ValueReader.h"

#include "script/ValueWriter.h"
#include "script/engine/ObjectWrites.h"
#include "script/heap/Scopes.h"
#include "script/state/LoadedObjects.h"
#include "script/state/PropertyFiller.h"
#include "script/state/StateLoader.h"
#include "script/values/ObjectInspector.h"

#include <js/Array.h>
#include <js/ArrayBuffer.h>
#include <js/BigInt.h>
#include <js/Conversions.h>
#include <js/Date.h>
#include <js/MapAndSet.h>

namespace maniple
{

class ValueReader::Builder
{
public:
	Builder(Realm& realm, const StateGraph& source, ScriptValue componentLookup, ScriptState* target, bool changed) :
		scope(realm), cx(scope.cx), graph(source), components(std::move(componentLookup)), state(target),
		filesChanged(changed), rootedObjects(cx, LoadedObjects(source.GetObjects().size())),
		objects(rootedObjects.get()), keys(cx, Keys(cx)), filler(scope, graph), properties(cx),
		prototypes(graph.GetShapes().size()), count(graph.GetObjects().size())
	{
		if (state && StateLoader::IsIn(graph))
			loader.emplace(
				scope, *state, graph, filesChanged, [this](const StateValue& value) { return ToValue(value); });
		if (loader)
			standIns = loader->ListStandIns();
		for (const StateGraph::Section& section : graph.GetSections())
			if (!loader && section.type.starts_with(ScriptsSection))
				count = std::min(count, section.firstObject);
		JS::RootedString name(cx);
		JS::RootedId key(cx);
		for (const StateGraph::Shape& shape : graph.GetShapes())
		{
			firstKeys.push_back(keys.length());
			for (const StateGraph::Key& each : shape.keys)
			{
				name = ToValue(each.name).toString();
				scope.Check(JS_StringToId(cx, name, &key) && keys.append(key));
			}
		}
	}

	void AdoptAll(
		std::span<const StateValue* const> fields, const ScriptValue& list, std::span<const std::string> oldDefaults)
	{
		JS::RootedValueVector all(cx);
		const std::span<const JS::Value> dense =
			scope.ReadsDirectly() ? memory::ElementsOf(scope.ObjectOf(list)) : std::span<const JS::Value>();
		scope.Check(dense.size() == fields.size() ? all.append(dense.data(), dense.size())
												  : mozjs::AppendArray(cx, RealmScope::Unwrap(list), &all));
		// The shapes of the last component from which nothing had to be deleted, and of its saved fields.
		JS::RootedValue wholeShape(cx);
		std::uint32_t wholeSavedShape = 0;
		for (std::size_t i = 0; i < fields.size(); ++i)
		{
			if (!fields[i])
				continue;
			const JS::RootedObject object(cx, &all[i].toObject());
			objects.Set(fields[i]->Index(), object);
			const std::uint32_t savedShape = graph.ObjectOf(*fields[i]).shape;
			if (memory::ShapeValue(object) == wholeShape && savedShape == wholeSavedShape &&
				memory::ElementsOf(object).empty())
				continue;
			if (!DeleteUnsaved(object, savedShape, oldDefaults) && scope.ReadsDirectly() &&
				memory::HasPlainShape(object))
			{
				wholeShape = memory::ShapeValue(object);
				wholeSavedShape = savedShape;
			}
		}
	}

	/// Returns whether it deleted any.
	bool DeleteUnsaved(JS::HandleObject object, std::uint32_t savedShape, std::span<const std::string> oldDefaults)
	{
		const std::span<const JS::PropertyKey> savedKeys = KeysOf(savedShape);
		JS::RootedIdVector made(cx);
		scope.Check(js::GetPropertyKeys(cx, object, JSITER_OWNONLY, &made));
		// The constructor's properties keep their places only as far as they are the first saved ones, in order.
		auto at = static_cast<std::size_t>(std::ranges::mismatch(made, savedKeys).in1 - made.begin());
		const auto isOld = [&](JS::PropertyKey key) {
			return key.isString() && !oldDefaults.empty() &&
				std::ranges::count(oldDefaults, scope.ToUtf8(key.toString())) > 0;
		};
		bool keepsOrder = false;
		for (std::size_t i = at; filesChanged && i < made.length(); ++i)
			keepsOrder = keepsOrder || !isOld(made[i]);
		bool hasDeleted = false;
		for (JS::ObjectOpResult ignored; at < made.length(); ++at)
			if (!keepsOrder || (isOld(made[at]) && std::ranges::count(savedKeys, made[at].get()) == 0))
			{
				scope.Check(JS_DeletePropertyById(cx, object, made[at], ignored));
				hasDeleted = true;
			}
		return hasDeleted;
	}

	void Build()
	{
		const std::span<const StateGraph::Object> all = std::span(graph.GetObjects()).first(count);
		const auto kindAt = [&](std::size_t i) { return graph.ShapeOf(all[i]).kind; };
		std::vector<bool> isGiven(count);
		if (loader)
			loader->ForEachShared([&](std::size_t i, JS::HandleObject object) {
				// An edit may have put something else at that path.
				const ObjectClass type = ObjectInspector(scope, components, false).Classify(object);
				if (!all[i].native && type.refusal.empty() && type.kind == kindAt(i) &&
					type.name == graph.ShapeOf(all[i]).className)
				{
					objects.Set(i, object);
					isGiven[i] = true;
				}
			});
		const auto forEach = [&](const auto& action) {
			for (std::size_t i = 0; i < count; ++i)
				if (!all[i].native && !isGiven[i])
					action(i);
		};
		// Every object exists before any is filled, which lets them refer to each other. Some are made from others.
		std::vector<Batch> batches(graph.GetShapes().size());
		forEach([&](std::size_t i) { batches[all[i].shape].left += objects[i] ? 0 : 1; });
		forEach([&](std::size_t i) {
			if (!objects[i] && kindAt(i) != ObjectKind::View && kindAt(i) != ObjectKind::Described)
				objects.Set(i, MakeInBatch(all[i], batches[all[i].shape]));
		});
		forEach([&](std::size_t i) { objects[i] ? void() : MakeFromParts(i, 0); });
		std::vector<std::size_t> later;
		forEach([&](std::size_t i) {
			if (IsStandIn(graph.ShapeOf(all[i])))
				return;
			if (kindAt(i) != ObjectKind::Custom && kindAt(i) != ObjectKind::Described)
				Fill(objects.HandleOf(i), all[i]);
			if (kindAt(i) == ObjectKind::Custom || kindAt(i) == ObjectKind::Described ||
				graph.ShapeOf(all[i]).integrity != Integrity::Open)
				later.push_back(i);
		});
		if (loader)
			loader->AddHiddenProperties();
		for (const std::size_t i : later)
			if (kindAt(i) == ObjectKind::Described && objects[i])
				loader->Fill(graph.ShapeOf(all[i]).className, objects.HandleOf(i), graph.ItemsOf(all[i]).back());
			else if (kindAt(i) != ObjectKind::Custom)
				Close(objects.HandleOf(i), graph.ShapeOf(all[i]).integrity);
		std::erase_if(later, [&](std::size_t i) { return kindAt(i) != ObjectKind::Custom; });
		if (loader)
		{
			loader->Restore();
			for (const std::size_t i : later)
				state->GetInternals().journal.Ignore(objects[i]);
			loader->Protect();
		}
		// In reverse order, so that each `Deserialize` gets parts that are already restored.
		for (auto i = later.rbegin(); i != later.rend(); ++i)
		{
			Helper("restoreInstance", {scope.Wrap(JS::ObjectValue(*objects[*i])), Item(all[*i], 0)});
			Close(objects.HandleOf(*i), graph.ShapeOf(all[*i]).integrity);
		}
	}

	Realm& GetRealm() const { return scope.realm; }
	StateLoader* GetLoader() { return loader ? &*loader : nullptr; }

	ScriptValue Get(const StateValue& value) const { return scope.Wrap(ToValue(value)); }

private:
	using Keys = JS::GCVector<JS::PropertyKey>;

	/// The objects of one saved shape.
	struct Batch
	{
		std::size_t left = 0; ///< How many are yet to be taken.
		std::optional<ScriptValue> maker; ///< From `planObjects` in js/Prelude.js; `undefined` if that is of no use.
		ScriptValue made;
		std::size_t taken = 0; ///< Of `made`.
	};

	/// Short strings are mostly names, so one copy of each is shared.
	static constexpr std::size_t MaxAtomLength = 32;

	JSString* ToAtom(std::string_view text) const
	{
		if (!lastAtom || text != lastAtomText)
			lastAtom = scope.Check(JS_AtomizeStringN(cx, text.data(), text.size()));
		lastAtomText = text;
		return lastAtom;
	}

	JS::Value ToValue(const StateValue& value) const
	{
		switch (value.tag)
		{
		case Tag::Undefined:
			return JS::UndefinedValue();
		case Tag::Null:
			return JS::NullValue();
		case Tag::False:
		case Tag::True:
			return JS::BooleanValue(value.tag == Tag::True);
		case Tag::Int32:
			return JS::Int32Value(static_cast<std::int32_t>(value.integer));
		case Tag::Double:
			return JS::CanonicalizedDoubleValue(value.number);
		case Tag::Latin1:
			return JS::StringValue(value.size <= MaxAtomLength
					? ToAtom(value.Bytes())
					: scope.Check(JS_NewStringCopyN(cx, value.data, value.size)));
		case Tag::Utf16:
			return JS::StringValue(scope.Check(JS_NewUCStringCopyN(cx, value.ToUtf16().data(), value.size / 2)));
		case Tag::BigInt:
			return JS::BigIntValue(
				scope.Check(JS::SimpleStringToBigInt(cx, mozilla::Span(value.data, value.size), 10)));
		case Tag::Component:
			return RealmScope::Unwrap(components.CallMethod("find",
				{ScriptValue::Number(static_cast<double>(value.integer)),
					scope.realm.NewString(graph.InterfaceOf(value))}));
		default:
			if (value.IsObject() && objects[value.Index()])
				return JS::ObjectValue(*objects[value.Index()]);
			if (!value.IsObject() || !symbols.contains(value.Index()))
				throw DamagedData("a script's state holds a value that no script can have");
			return RealmScope::Unwrap(symbols.at(value.Index()));
		}
	}

	/// Makes an object after its items, because a view needs its buffer, and a bound function its target.
	void MakeFromParts(std::size_t index, unsigned depth)
	{
		constexpr unsigned MaxDepth = 200;
		const StateGraph::Object& object = graph.GetObjects()[index];
		if (objects[index] || object.native || symbols.contains(index))
			return;
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		if (depth > MaxDepth || index >= count || (shape.kind == ObjectKind::Described && !loader && !IsStandIn(shape)))
			throw DamagedData("an object is made from itself");
		if (IsStandIn(shape))
			return ResolveStandIn(index, depth);
		JS::RootedValueVector items(cx);
		for (const StateValue& item : graph.ItemsOf(object))
		{
			if (item.IsObject())
				MakeFromParts(item.Index(), depth + 1);
			scope.Check(items.append(ToValue(item)));
		}
		const JS::Value made =
			shape.kind == ObjectKind::Described ? loader->Make(shape.className, items) : JS::ObjectValue(*Make(object));
		if (made.isObject())
			objects.Set(index, &made.toObject());
		else
			symbols[index] = scope.Wrap(made);
	}

	static bool IsStandIn(const StateGraph::Shape& shape)
	{
		return shape.kind == ObjectKind::Described && shape.className == StandInClass;
	}

	void ResolveStandIn(std::size_t index, unsigned depth)
	{
		// With no script state, this is the copy of a world on which a map's scripts are yet to run. It is dropped.
		if (!loader)
		{
			JSObject* idle =
				scope.ObjectOf(scope.realm.NewFunction("standIn", [](const Arguments&) { return ScriptValue(); }));
			return objects.Set(index, idle);
		}
		const auto real = standIns.find(index);
		if (real != standIns.end())
			MakeFromParts(real->second, depth + 1);
		if (real == standIns.end() || !objects[real->second])
			throw DamagedData("a component's function is missing");
		objects.Set(index, objects[real->second]);
	}

	ScriptValue Item(const StateGraph::Object& object, std::size_t index) const
	{
		return Get(graph.ItemsOf(object)[index]);
	}

	ScriptValue Helper(const char* name, std::initializer_list<ScriptValue> arguments) const
	{
		return scope.internals.prelude.CallMethod(name, arguments);
	}

	JSObject* PrototypeOf(const StateGraph::Object& object)
	{
		ScriptValue& prototype = prototypes[object.shape];
		const std::string_view name = graph.ShapeOf(object).className;
		if (prototype.IsUndefined())
			prototype = Helper("findPrototype", {scope.realm.NewString(name)});
		const bool isOfModule = name.find(':') != std::string_view::npos;
		// With no script state, this is the copy of a world on which a map's modules are yet to run. It is dropped.
		if (!prototype.IsObject() && isOfModule && !state)
			prototype = scope.realm.NewObject();
		// The module may be one that failed to load. An empty class then carries plain fields on to the next save.
		if (!prototype.IsObject() && isOfModule && state->keepsOrphans &&
			graph.ShapeOf(object).kind != ObjectKind::Custom)
			prototype = Helper("addEmptyModuleClass", {scope.realm.NewString(name)});
		if (!prototype.IsObject() && isOfModule)
			throw Error("the state holds an instance of the class {}, which that ES module no longer has; keep the old "
						"name there too, as in const OldName = NewName",
				name);
		if (!prototype.IsObject())
			throw Error("the state holds an instance of the class {0}, which the mods do not register; add "
						"Engine.RegisterGlobal(\"{0}\", {0})",
				name);
		return scope.ObjectOf(prototype);
	}

	ScriptValue PlanBatch(const StateGraph::Object& object, std::size_t total)
	{
		constexpr std::size_t WorthCompiling = 16;
		constexpr std::size_t MaxKeys = 16;
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		if (shape.kind != ObjectKind::Plain || total < WorthCompiling || !scope.ReadsDirectly())
			return {};
		if (!shape.className.empty())
			return Helper("planObjects", {scope.Wrap(JS::ObjectValue(*PrototypeOf(object))), scope.realm.NewArray({})});
		std::vector<ScriptValue> names;
		for (const StateGraph::Key& key : shape.keys)
		{
			if (key.flags != 0 || key.name.ToUtf8() == "__proto__" || shape.keys.size() > MaxKeys)
				return {};
			names.push_back(Get(key.name));
		}
		return Helper("planObjects", {{}, scope.realm.NewArray(names)});
	}

	/// SpiderMonkey's functions make a plain object with no room for properties inside it. One that a script makes is
	/// smaller and quicker, and has the shape that the mod's own code expects.
	JSObject* MakeInBatch(const StateGraph::Object& object, Batch& batch)
	{
		constexpr std::size_t BatchSize = 256;
		if (!batch.maker)
			batch.maker = PlanBatch(object, batch.left);
		if (batch.maker->IsUndefined())
			return Make(object);
		if (batch.taken %= BatchSize; batch.taken == 0)
			batch.made = batch.maker->Call({ScriptValue::Number(static_cast<double>(std::min(batch.left, BatchSize)))});
		--batch.left;
		const std::span<const JS::Value> made = memory::ElementsOf(&RealmScope::Unwrap(batch.made).toObject());
		const std::size_t at = batch.taken++;
		// A mod may have given arrays a setter for some index.
		return at < made.size() && made[at].isObject() ? &made[at].toObject() : Make(object);
	}

	JSObject* Make(const StateGraph::Object& object)
	{
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		if (shape.kind == ObjectKind::Detached)
			return scope.ObjectOf(components.CallMethod("makeDetached", {scope.realm.NewString(shape.className)}));
		const JS::RootedObject prototype(cx, shape.className.empty() ? nullptr : PrototypeOf(object));
		if (shape.kind == ObjectKind::Plain && !prototype)
			return scope.Check(JS_NewPlainObject(cx));
		const bool isBuiltIn = HasItems(shape.kind) && shape.kind != ObjectKind::Custom;
		const JS::RootedObject made(cx,
			scope.Check(
				isBuiltIn ? MakeBuiltIn(object, shape.kind) : JS_NewObjectWithGivenProto(cx, nullptr, prototype)));
		if (prototype && isBuiltIn)
			scope.Check(JS_SetPrototype(cx, made, prototype));
		if (shape.kind == ObjectKind::Custom)
			scopes::AddPrivateMembers(scope, made);
		return made;
	}

	JSObject* MakeBuiltIn(const StateGraph::Object& object, ObjectKind kind) const
	{
		switch (kind)
		{
		case ObjectKind::Array:
			return JS::NewArrayObject(cx, 0);
		case ObjectKind::Map:
			return JS::NewMapObject(cx);
		case ObjectKind::Set:
			return JS::NewSetObject(cx);
		case ObjectKind::Date:
			return JS::NewDateObject(cx, JS::TimeClip(Item(object, 0).AsNumber()));
		case ObjectKind::RegExp:
			return scope.ObjectOf(Helper("makeRegExp", {Item(object, 0), Item(object, 1), Item(object, 2)}));
		case ObjectKind::View:
			return scope.ObjectOf(
				Helper("makeView", {Item(object, 0), Item(object, 1), Item(object, 2), Item(object, 3)}));
		case ObjectKind::Boxed:
			return JS::ToObject(cx, JS::RootedValue(cx, ToValue(graph.ItemsOf(object)[0])));
		default:
			return MakeBuffer(graph.ItemsOf(object)[0]);
		}
	}

	JSObject* MakeBuffer(const StateValue& bytes) const
	{
		if (bytes.tag != Tag::Bytes)
			throw DamagedData("a buffer holds no bytes");
		JSObject* buffer = scope.Check(JS::NewArrayBuffer(cx, bytes.size));
		bool shared = false;
		std::copy_n(bytes.data, bytes.size, JS::GetArrayBufferData(buffer, &shared, JS::AutoCheckCannotGC()));
		return buffer;
	}

	void Fill(JS::HandleObject target, const StateGraph::Object& object)
	{
		const StateGraph::Shape& shape = graph.ShapeOf(object);
		if (object.itemCount > 0)
			FillItems(target, shape.kind, graph.ItemsOf(object));
		if (shape.keys.empty())
			return;
		properties.clear();
		for (const StateValue& value : graph.PropertiesOf(object))
			scope.Check(properties.append(ToValue(value)));
		filler.Fill(target, object.shape, KeysOf(object.shape), properties);
	}

	std::span<const JS::PropertyKey> KeysOf(std::uint32_t shape) const
	{
		return {keys.get().begin() + firstKeys[shape], graph.GetShapes()[shape].keys.size()};
	}

	void FillItems(JS::HandleObject target, ObjectKind kind, std::span<const StateValue> items) const
	{
		if (kind != ObjectKind::Array && kind != ObjectKind::Map && kind != ObjectKind::Set &&
			kind != ObjectKind::Detached)
			return;
		JS::RootedValue value(cx);
		JS::RootedValue key(cx);
		std::uint32_t index = 0;
		for (const StateValue& item : items)
		{
			if (item.tag == Tag::Holes)
			{
				index += item.size;
				continue;
			}
			key = value;
			value = ToValue(item);
			if (kind == ObjectKind::Array)
				scope.Check(JS_DefineElement(cx, target, index, value, JSPROP_ENUMERATE));
			else if (kind == ObjectKind::Set)
				scope.Check(JS::SetAdd(cx, target, value));
			else if (kind == ObjectKind::Map && index % 2 == 1)
				scope.Check(JS::MapSet(cx, target, key, value));
			else if (kind == ObjectKind::Detached && !value.isUndefined())
				scope.Check(JS_DefineProperty(
					cx, target, index == 0 ? "entity" : "template", value, JSPROP_READONLY | JSPROP_PERMANENT));
			++index;
		}
		if (!items.empty() && items.back().tag == Tag::Holes)
			scope.Check(JS::SetArrayLength(cx, target, index));
	}

	void Close(JS::HandleObject target, Integrity integrity) const
	{
		JS::ObjectOpResult ignored;
		if (integrity == Integrity::NotExtensible)
			scope.Check(JS_PreventExtensions(cx, target, ignored));
		else if (integrity == Integrity::Sealed)
			Helper("seal", {scope.Wrap(JS::ObjectValue(*target))});
		else if (integrity == Integrity::Frozen)
			scope.Check(JS_FreezeObject(cx, target));
	}

	const RealmScope scope;
	JSContext* const cx;
	const StateGraph& graph;
	const ScriptValue components;
	ScriptState* const state;
	const bool filesChanged;
	JS::PersistentRooted<LoadedObjects> rootedObjects;
	LoadedObjects& objects; ///< Null for native records.
	JS::PersistentRooted<Keys> keys; ///< The keys of all shapes, joined.
	mutable JS::PersistentRootedString lastAtom{cx};
	mutable std::string_view lastAtomText;
	PropertyFiller filler;
	JS::PersistentRootedVector<JS::Value> properties; ///< Of the object that is being filled.
	std::vector<std::size_t> firstKeys; ///< By shape.
	std::vector<ScriptValue> prototypes; ///< By shape, once needed.
	std::size_t count; ///< How many objects to build. Those of the state outside components come last.
	std::map<std::size_t, ScriptValue> symbols; ///< By index in the graph.
	std::map<std::size_t, std::size_t> standIns; ///< From `StateLoader::ListStandIns`.
	std::optional<StateLoader> loader;
};

ValueReader::ValueReader(
	Realm& realm, const StateGraph& graph, const ScriptValue& components, ScriptState* state, bool filesChanged) :
	builder(std::make_unique<Builder>(realm, graph, components, state, filesChanged))
{
}

ValueReader::~ValueReader() = default;

void ValueReader::Adopt(
	const StateValue& fields, const ScriptValue& component, std::span<const std::string> oldDefaults)
{
	AdoptAll(std::array{&fields}, builder->GetRealm().NewArray({{component}}), oldDefaults);
}

void ValueReader::AdoptAll(
	std::span<const StateValue* const> fields, const ScriptValue& list, std::span<const std::string> oldDefaults)
{
	builder->AdoptAll(fields, list, oldDefaults);
}

void ValueReader::Protect()
{
	if (StateLoader* loader = builder->GetLoader())
		loader->Protect();
}

void ValueReader::Finish()
{
	if (StateLoader* loader = builder->GetLoader())
		loader->Finish();
}

void ValueReader::Build()
{
	builder->Build();
}

ScriptValue ValueReader::Get(const StateValue& value) const
{
	return builder->Get(value);
}

ScriptValue SaveAndLoad(Realm& realm, const ScriptValue& value)
{
	StateWriter writer(StateWriter::Purpose::Save);
	writer.BeginType("Value", 0);
	ValueWriter(realm, writer, {}, ObjectAccess::Direct).WriteValue(1, value);
	writer.EndType();
	const std::string bytes = writer.FinishSave();
	const StateGraph graph(bytes);
	ValueReader reader(realm, graph, {});
	reader.Build();
	return reader.Get(graph.GetSections().front().components.front().value);
}

} // namespace maniple
