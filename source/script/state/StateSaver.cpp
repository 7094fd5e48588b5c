#include "script/state/StateSaver.h"

#include "script/heap/Changes.h"
#include "script/heap/Closures.h"
#include "script/heap/Scopes.h"

#include <js/Object.h>
#include <js/Proxy.h>
#include <js/Symbol.h>

namespace maniple
{
namespace
{

constexpr std::string_view KeepPlainData = "keep plain data there instead";

std::string NameKind(JSObject* object)
{
	if (js::IsProxy(object))
		return "a Proxy";
	if (JS::IsCallable(object))
		return "a class, a built-in function, or one that uses super or a private name,";
	return fmt::format("an object of the built-in class {}", JS::GetClass(object)->name);
}

/// An object's class, as `makeBlank` of js/Prelude.js names it; null if that cannot make one.
const char* NameBlank(const RealmScope& scope, JS::HandleObject object)
{
	js::ESClass builtIn = js::ESClass::Other;
	scope.Check(JS::GetBuiltinClass(scope.cx, object, &builtIn));
	const std::string_view name = builtIn == js::ESClass::Error ? "Error" : JS::GetClass(object)->name;
	for (const char* each : {"Object", "Array", "Map", "Set", "Date", "Error", "WeakMap", "WeakSet"})
		if (name == each)
			return each;
	return scopes::IsScope(object) ? "Object" : nullptr;
}

/// The changes that give a blank object of the same kind these properties.
JS::Value ListProperties(const RealmScope& scope, ObjectSnapshot& snapshot)
{
	snapshot.kind = SnapshotKind::Ordinary;
	ObjectSnapshot blank(scope.cx);
	blank.prototype = snapshot.prototype;
	blank.extensible = snapshot.extensible;
	return JS::ObjectOrNullValue(FindChanges(scope, blank, snapshot));
}

} // namespace

StateSaver::StateSaver(const RealmScope& entered, ScriptState& source, VisitedObjects& written,
	const boost::unordered_flat_set<JSObject*>& heldElsewhere) :
	scope(entered),
	cx(scope.cx), state(source.GetInternals()), heap(state.heap), visited(written), unwritten(heldElsewhere),
	firstOutside(visited.Count()), temporaryConstants(scope.realm), boxes(cx)
{
	state.ranksByNumber = false;
	for (const auto& [name, value] : source.listConstants ? source.listConstants() : ScriptState::Named())
		temporaryConstants.Add(name, RealmScope::Unwrap(value));
}

void StateSaver::Add(JS::RootedObject& table, const std::string& key, JS::Value value) const
{
	const JS::RootedValue rooted(cx, value);
	if (!table)
		table = scope.Check(JS_NewPlainObject(cx));
	scope.Check(JS_DefinePropertyById(cx, table, JS::RootedId(cx, scope.KeyOf(key)), rooted, JSPROP_ENUMERATE));
}

void StateSaver::Refuse(const std::string& path, const std::string& why) const
{
	throw Error({state.FindScript(path)}, "{} {}", path, why);
}

void StateSaver::ListVariables(
	std::uint32_t number, ObjectSnapshot& before, ObjectSnapshot& now, JS::HandleValueVector forced)
{
	const LoadTimeHeap::Node& node = heap.GetNodes()[number];
	std::size_t old = 0;
	for (std::size_t at = 0; at < now.properties.length(); at += property::Size)
	{
		// A variable that was declared after the capture is skipped: no load-time function can have used it.
		if (old >= before.properties.length() || before.properties[old].get() != now.properties[at].get())
			continue;
		const JS::HandleValue value = now.properties[at + property::Value];
		const auto place = static_cast<std::uint32_t>(node.Properties() + old + property::Value);
		const bool isSame = AreSame(scope, before.properties[old + property::Value], value);
		old += property::Size;
		if (scopes::IsInternalName(now.properties[at]) ||
			(isSame && std::find(forced.begin(), forced.end(), now.properties[at].get()) == forced.end()))
			continue;
		const std::string path = state.paths.OfPlace(scope, number, place);
		variableTable.Define(path, scope.Wrap(value));
		if (isSame && value.isPrimitive())
			untouched.push_back(scope.realm.NewString(path));
	}
}

JSObject* StateSaver::ListChanges()
{
	variableTable = scope.realm.NewObject();
	JS::RootedObject objects(cx);
	ObjectSnapshot before(cx);
	ObjectSnapshot now(cx);
	JS::RootedValueVector forced(cx);
	for (const std::uint32_t number : heap.ListChangeable())
	{
		const LoadTimeHeap::Node& node = heap.GetNodes()[number];
		forced.clear();
		if (node.role == LoadTimeHeap::Role::SetUpCode)
			heap.ListSetUpKeys(scope, node, &forced);
		if (forced.empty() && !heap.MayHaveChanged(node))
			continue;
		heap.LoadSnapshot(scope, node, before);
		state.ReadNow(scope, node, now);
		if (node.kind == SnapshotKind::Weak)
			weakCollections.push_back(scope.Wrap(heap[node.self]));
		if (node.kind == SnapshotKind::Scope)
			ListVariables(number, before, now, forced);
		else if (node.kind == SnapshotKind::Opaque && FindFirstChange(scope, before, now))
			Refuse(state.paths.OfNode(scope, number),
				fmt::format("is {} that has moved on since the scripts loaded, which cannot be saved; {}",
					NameKind(&heap[node.self].toObject()), KeepPlainData));
		else if (const JS::RootedObject changes(cx, FindChanges(scope, before, now, forced)); changes)
			Add(objects, state.paths.OfNode(scope, number), JS::ObjectValue(*changes));
	}
	for (const auto& [key, value] : state.orphans)
		key.first == "variables" ? variableTable.Define(key.second, value)
								 : Add(objects, key.second, RealmScope::Unwrap(value));
	JS::RootedObject all(cx);
	if (!variableTable.Keys().empty())
		Add(all, "variables", RealmScope::Unwrap(variableTable));
	if (objects)
		Add(all, "objects", JS::ObjectValue(*objects));
	return all;
}

void StateSaver::ListShared(JS::MutableHandleValueVector list)
{
	const auto isInComponent = [&](JSObject* object) {
		return visited.Find(object) < firstOutside || unwritten.contains(object);
	};
	// Sorted by their paths, which are the same on every machine.
	std::map<std::string, ScriptValue> found;
	const auto note = [&](JS::HandleValue object, const std::string& path) { found.emplace(path, scope.Wrap(object)); };
	const auto isShareable = [&](const LoadTimeHeap::Node& node) {
		return LoadTimeHeap::IsCompared(node) && node.kind != SnapshotKind::Symbol &&
			node.kind != SnapshotKind::Function;
	};
	std::vector<std::uint32_t> nodes;
	const auto addNodeOf = [&](JSObject* object) {
		if (const std::uint32_t node = heap.Find(JS::ObjectValue(*object));
			node != LoadTimeHeap::None && isShareable(heap.GetNodes()[node]))
			nodes.push_back(node);
	};
	if (firstOutside + unwritten.size() < heap.GetNodes().size())
	{
		for (std::uint32_t number = 0; number < firstOutside; ++number)
			addNodeOf(visited[number].object);
		std::ranges::for_each(unwritten, addNodeOf);
	}
	else
		for (std::uint32_t number = 0; number < heap.GetNodes().size(); ++number)
			if (const LoadTimeHeap::Node& node = heap.GetNodes()[number];
				isShareable(node) && isInComponent(&heap[node.self].toObject()))
				nodes.push_back(number);
	for (const std::uint32_t node : nodes)
	{
		const std::string path = state.paths.OfNode(scope, node);
		note(JS::RootedValue(cx, heap[heap.GetNodes()[node].self]), path);
	}
	const auto hasNoOtherPath = [&](JSObject* object) {
		if (!isInComponent(object))
			return false;
		const std::uint32_t node = heap.Find(JS::ObjectValue(*object));
		return node == LoadTimeHeap::None || !isShareable(heap.GetNodes()[node]);
	};
	state.constants.ForEach(scope, hasNoOtherPath, note);
	temporaryConstants.ForEach(scope, hasNoOtherPath, note);
	for (const auto& [path, object] : found)
		scope.Check(list.append(RealmScope::Unwrap(object)) && list.append(JS::StringValue(scope.NewString(path))));
}

void StateSaver::ListUnsavedFields(JS::HandleValue object, JS::HandleValue data, JS::MutableHandleValueVector list)
{
	ObjectSnapshot fields(cx);
	ObjectSnapshot assigned(cx);
	fields.Read(scope, JS::RootedObject(cx, &object.toObject()));
	if (data.isObject())
		assigned.Read(scope, JS::RootedObject(cx, &data.toObject()));
	assigned.ElementsToProperties(scope);
	assigned.kind = SnapshotKind::Ordinary;
	assigned.prototype = fields.prototype;
	assigned.extensible = fields.extensible;
	DropProperties(fields, [](JS::HandleValue, std::int32_t flags) { return !(flags & property::Configurable); });
	JS::RootedValueVector keys(cx);
	for (std::size_t at = 0; at < fields.properties.length(); at += property::Size)
		scope.Check(keys.append(fields.properties[at]));
	scope.Check(list.append(object) && list.append(JS::ObjectOrNullValue(FindChanges(scope, assigned, fields, keys))));
}

JSObject* StateSaver::ListLinks(
	JS::HandleValueVector hidden, JS::HandleValueVector lossy, JS::HandleValueVector standIns)
{
	JS::RootedObject links(cx, scope.Check(JS_NewPlainObject(cx)));
	JS::RootedValueVector list(cx);
	const auto addList = [&](const char* key) {
		if (!list.empty())
			Add(links, key, JS::ObjectValue(*ToArray(scope, list)));
		list.clear();
	};
	ListShared(&list);
	addList("shared");
	for (std::size_t i = 0; i < standIns.length(); ++i)
		scope.Check(list.append(standIns[i]) && list.append(JS::ObjectValue(*Box(standIns[i]))));
	addList("standIns");

	ObjectSnapshot snapshot(cx);
	for (std::size_t i = 0; i < hidden.length(); ++i)
	{
		snapshot.Read(scope, JS::RootedObject(cx, &hidden[i].toObject()));
		DropProperties(snapshot, [&](JS::HandleValue key, std::int32_t flags) {
			const std::string step = flags & property::Enumerable ? "" : ShowStep(scope, key);
			return step.empty() ||
				(key.isSymbol() &&
					JS::GetSymbolCode(JS::RootedSymbol(cx, key.toSymbol())) == JS::SymbolCode::PrivateNameSymbol) ||
				(!(flags & property::Configurable) && (step == ".entity" || step == ".template" || step == ".length"));
		});
		scope.Check(list.append(hidden[i]) && list.append(ListProperties(scope, snapshot)));
	}
	const ScriptValue unusual =
		state.components.IsObject() ? state.components.CallMethod("listUnusual") : ScriptValue();
	const auto forEachUnusual = [&](const char* kind, const auto& action) {
		const ScriptValue all = unusual.IsObject() ? unusual.Get(kind) : scope.realm.NewArray({});
		for (std::uint32_t i = 0; i < all.Length(); ++i)
			action(JS::RootedValue(cx, RealmScope::Unwrap(all.At(i))));
	};
	forEachUnusual("reshaped", [&](JS::HandleValue type) {
		Refuse(scope.Wrap(type).ToText(),
			"has had its prototype replaced, which cannot be saved; keep the name of its present behaviour in a field");
	});
	addList("hidden");
	forEachUnusual(
		"wrappers", [&](JS::HandleValue wrapper) { ListUnsavedFields(wrapper, JS::UndefinedHandleValue, &list); });
	for (std::size_t i = 0; i < lossy.length(); i += 2)
		ListUnsavedFields(lossy[i], lossy[i + 1], &list);
	addList("fields");

	for (const auto& [key, digest] : state.reads)
		for (const std::string& text : {key.first, key.second, digest})
			scope.Check(list.append(JS::StringValue(scope.NewString(text))));
	addList("reads");
	for (const ScriptValue& path : untouched)
		scope.Check(list.append(RealmScope::Unwrap(path)));
	addList("untouched");
	if (!state.setUpVersion.empty())
		Add(links, "setUp", JS::StringValue(scope.NewString(state.setUpVersion)));
	return links;
}

/// Something to sort by that is the same on every machine; nothing for a key that no save holds.
std::optional<std::string> StateSaver::RankKey(JS::HandleValue key)
{
	if (std::optional<std::string> path = FindPath(key))
		return path;
	const ScriptValue wrapped = scope.Wrap(key);
	if (const ScriptValue interface =
			state.components.IsObject() ? state.components.CallMethod("interfaceOf", {wrapped}) : ScriptValue();
		interface.IsString())
		return fmt::format("{} {}", wrapped.Get("entity").ToText(), interface.ToText());
	state.ranksByNumber = true;
	const std::uint32_t number = visited.Find(&key.toObject());
	return number == VisitedObjects::None ? std::nullopt : std::optional(fmt::format("#{}", number));
}

JSObject* StateSaver::ListWeakEntries()
{
	JS::RootedValueVector list(cx);
	JS::RootedValueVector entries(cx);
	for (std::size_t index = 0; index < weakCollections.size(); ++index)
	{
		const JS::RootedObject collection(cx, scope.ObjectOf(weakCollections[index]));
		entries.clear();
		maniple::ListWeakEntries(scope, collection, &entries);
		std::map<std::string, std::size_t> sorted;
		for (std::size_t at = 0; at < entries.length(); at += 2)
			if (const std::optional<std::string> rank = RankKey(entries[at]);
				rank && listedEntries.emplace(index, *rank).second)
				sorted.emplace(*rank, at);
		// An empty one is listed too, once, so that a load drops the entries that it had at load time.
		if (listedEntries.emplace(index, "").second)
			scope.Check(list.append(JS::ObjectValue(*collection)) && list.appendN(JS::UndefinedValue(), 2));
		for (const auto& [rank, at] : sorted)
			scope.Check(list.append(JS::ObjectValue(*collection)) && list.append(entries.begin() + at, 2));
	}
	return list.empty() ? nullptr : ToArray(scope, list);
}

JSObject* StateSaver::Box(const JS::Value& value)
{
	TracedValues& list = boxes.get();
	if (const std::uint32_t place = list.Find(value); place != TracedValues::None)
		return &list[place + 1].toObject();
	const std::uint32_t place = list.Add(value);
	list.Add(JS::ObjectValue(*scope.Check(JS_NewPlainObject(cx))));
	list.Index(place, place);
	list.Index(place + 1, place);
	return &list[place + 1].toObject();
}

std::optional<std::string> StateSaver::FindPath(JS::HandleValue value)
{
	if (const std::uint32_t node = heap.Find(value); node != LoadTimeHeap::None)
		return state.paths.OfNode(scope, node);
	if (!value.isObject())
		return std::nullopt;
	const JS::RootedObject object(cx, &value.toObject());
	for (Constants* each : {&state.constants, &temporaryConstants})
		if (const std::string* path = each->FindPath(scope, object))
			return *path;
	for (const auto& [path, standIn] : state.placeholders)
		if (RealmScope::Unwrap(standIn) == value)
			return path;
	if (JS::RootedObject original(cx); IsToolFunction(scope, value) && JS_GetPrototype(cx, object, &original) &&
		original && JS::IdentifyStandardPrototype(original) == JSProto_Null)
		return FindPath(JS::RootedValue(cx, JS::ObjectValue(*original)));
	// A standard prototype of a sibling realm is saved as this realm's.
	if (const JSProtoKey key = JS::IdentifyStandardPrototype(object); key != JSProto_Null)
	{
		JS::RootedObject own(cx);
		scope.Check(JS_GetClassPrototype(cx, key, &own));
		if (own != object)
			return FindPath(JS::RootedValue(cx, JS::ObjectValue(*own)));
	}
	return std::nullopt;
}

const char* StateSaver::DescribeSnapshot(JS::HandleObject object, JS::MutableHandleValueVector items)
{
	ObjectSnapshot snapshot(cx);
	snapshot.Read(scope, object);
	if (snapshot.kind == SnapshotKind::Function || snapshot.kind == SnapshotKind::BoundFunction)
	{
		const bool isBound = snapshot.kind == SnapshotKind::BoundFunction;
		if (isBound ? !items.appendAll(snapshot.parts) : !closures::Describe(scope, object, items))
			return nullptr;
		scope.Check(items.append(ListProperties(scope, snapshot)));
		return isBound ? "Bound" : "Closure";
	}
	const char* name =
		snapshot.kind == SnapshotKind::Opaque && js::IsProxy(object) ? nullptr : NameBlank(scope, object);
	if (!name)
		return nullptr;
	if (snapshot.kind == SnapshotKind::Weak)
		weakCollections.push_back(scope.Wrap(JS::ObjectValue(*object)));
	if (snapshot.kind == SnapshotKind::Scope)
	{
		snapshot.kind = SnapshotKind::Ordinary;
		snapshot.extensible = true;
		DropProperties(snapshot, [](JS::HandleValue key, std::int32_t) { return scopes::IsInternalName(key); });
	}
	const JS::RootedValue blank(cx, CallPrelude(scope, "makeBlank", {JS::StringValue(scope.NewString(name))}));
	ObjectSnapshot before(cx);
	before.Read(scope, JS::RootedObject(cx, &blank.toObject()));
	scope.Check(items.append(JS::ObjectOrNullValue(FindChanges(scope, before, snapshot))));
	return name;
}

const char* StateSaver::Describe(
	JS::HandleObject object, bool isPlain, std::uint32_t number, JS::MutableHandleValueVector items)
{
	const std::uint32_t box = boxes.get().Find(JS::ObjectValue(*object));
	const JS::RootedValue value(cx, box == TracedValues::None ? JS::ObjectValue(*object) : boxes.get()[box]);
	if (const std::optional<std::string> path = FindPath(value))
	{
		scope.Check(items.append(JS::StringValue(scope.NewString(*path))));
		return "Path";
	}
	if (value.isSymbol())
	{
		const JS::RootedSymbol symbol(cx, value.toSymbol());
		if (JS::GetSymbolCode(symbol) == JS::SymbolCode::PrivateNameSymbol)
			Refuse(ShowPathTo(number),
				"has a private member of a class that is made inside a function, which cannot be saved; declare the "
				"class at the top of its file, and pass it to Engine.RegisterGlobal");
		JSString* description = JS::GetSymbolDescription(symbol);
		scope.Check(items.append(description ? JS::StringValue(description) : JS::UndefinedValue()));
		return JS::GetSymbolCode(symbol) == JS::SymbolCode::InSymbolRegistry ? "Symbol.for" : "Symbol";
	}
	if (isPlain && box == TracedValues::None)
		return nullptr;
	const JS::RootedObject unboxed(cx, &value.toObject());
	const char* name = DescribeSnapshot(unboxed, items);
	if (!name)
		Refuse(box == TracedValues::None ? ShowPathTo(number) : "a value in a component",
			fmt::format("is {} and cannot be saved; {}", NameKind(unboxed), KeepPlainData));
	return name;
}

std::string StateSaver::ShowPathTo(std::uint32_t number)
{
	std::vector<std::uint32_t> chain;
	for (; number != VisitedObjects::None; number = visited[number].parent)
		chain.insert(chain.begin(), number);
	// The chain begins with the section, one of its tables or lists, and an entry of that.
	constexpr std::size_t Entry = 2;
	ObjectSnapshot holder(cx);
	const auto objectAt = [&](std::size_t depth) { return JS::ObjectValue(*visited[chain[depth]].object); };
	const auto read = [&](std::size_t depth) {
		holder.Read(scope, JS::RootedObject(cx, visited[chain[depth]].object));
	};
	std::string path = "the value in a WeakMap";
	read(0);
	const bool isWeak = holder.kind == SnapshotKind::DenseArray;
	if (!isWeak && chain.size() > Entry)
	{
		read(Entry - 1);
		const std::uint32_t position = visited[chain[Entry]].position;
		if (holder.kind != SnapshotKind::DenseArray)
			path = scope.Wrap(holder.properties[position * property::Size]).ToText();
		else if (const JS::RootedValue owner(cx, holder.parts[position & ~1U]); owner.isObject())
			path = scope.Wrap(owner).Get("constructor").Get("name").ToText();
	}
	else if (const std::uint32_t position = visited[chain[1]].position; isWeak)
		path = FindPath(holder.parts[position - position % 3]).value_or(path) + ".get(...)";
	std::string step;
	for (std::size_t depth = isWeak ? Entry : Entry + 1; depth < chain.size(); ++depth)
	{
		read(depth - 1);
		const std::size_t position = visited[chain[depth]].position;
		step = step == ".properties" && position < holder.parts.length()
			? ShowStep(scope, holder.parts[position - position % property::Size])
			: FindStep(scope, holder, objectAt(depth));
		// These are steps of the list of changes, and none of the script's objects.
		if (step != ".values" && step != ".properties" && step != ".entries")
			path += step;
	}
	return path;
}

} // namespace maniple
