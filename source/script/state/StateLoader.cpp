#include "script/state/StateLoader.h"

#include "script/heap/Changes.h"
#include "script/heap/Closures.h"
#include "script/heap/Scopes.h"

#include <js/Symbol.h>

namespace maniple
{
namespace
{

const StateValue* FindRoot(const StateGraph& graph, std::string_view name)
{
	const StateGraph::Section* section = graph.FindSection(name);
	return section && !section->components.empty() ? &section->components.front().value : nullptr;
}

std::span<const StateValue> ItemsIn(const StateGraph& graph, const StateValue* list)
{
	return list && list->IsObject() ? graph.ItemsOf(graph.ObjectOf(*list)) : std::span<const StateValue>();
}

std::string TextOf(const StateValue& value)
{
	if (!value.IsString())
		throw DamagedData("a path is no string");
	return value.ToUtf8();
}

} // namespace

bool StateLoader::IsIn(const StateGraph& graph)
{
	return FindRoot(graph, LinksSection) != nullptr;
}

StateLoader::StateLoader(
	const RealmScope& entered, ScriptState& target, const StateGraph& source, bool changed, GetValue getter) :
	scope(entered),
	cx(scope.cx), owner(target), state(target.GetInternals()), heap(state.heap), graph(source),
	links(*FindRoot(graph, LinksSection)), get(std::move(getter))
{
	const StateValue* version = graph.FindProperty(links, "setUp");
	setUpChanged = (version ? TextOf(*version) : "") != state.setUpVersion;
	filesChanged = changed || setUpChanged;
	for (const StateValue& path : setUpChanged ? ListOf("untouched") : std::span<const StateValue>())
		untouched.insert(TextOf(path));
}

std::span<const StateValue> StateLoader::ListOf(std::string_view key) const
{
	return ItemsIn(graph, graph.FindProperty(links, key));
}

JS::Value StateLoader::Resolve(const std::string& path)
{
	if (const std::optional<HeapPaths::Target> target = state.paths.Resolve(scope, path))
		return heap[target->place];
	return state.constants.Resolve(scope, path, owner.findConstant);
}

void StateLoader::ForEachShared(const std::function<void(std::size_t, JS::HandleObject)>& visit)
{
	const std::span<const StateValue> list = ListOf("shared");
	for (std::size_t i = 0; i + 1 < list.size(); i += 2)
		if (const JS::Value now = Resolve(TextOf(list[i + 1])); list[i].tag == Tag::Object && now.isObject())
			visit(list[i].Index(), JS::RootedObject(cx, &now.toObject()));
}

std::map<std::size_t, std::size_t> StateLoader::ListStandIns() const
{
	std::map<std::size_t, std::size_t> pairs;
	const std::span<const StateValue> list = ListOf("standIns");
	for (std::size_t i = 0; i + 1 < list.size(); i += 2)
		if (list[i].IsObject() && list[i + 1].IsObject())
			pairs[list[i].Index()] = list[i + 1].Index();
	return pairs;
}

bool StateLoader::IsPlaceholder(JS::HandleValue value) const
{
	return !owner.keepsOrphans && std::ranges::any_of(state.placeholders, [&](const auto& each) {
		return RealmScope::Unwrap(each.second) == value;
	});
}

void StateLoader::CheckClosure(JS::HandleValueVector items)
{
	const std::string file = scope.ToUtf8(items[closures::File].toString());
	const std::string source = scope.ToUtf8(items[closures::Source].toString());
	if (!filesChanged || owner.keepsOrphans || !checkedClosures.insert(Digest::Of(source).low).second)
		return;
	const auto loaded = scope.internals.modules.find(file);
	const SourceForm form =
		loaded == scope.internals.modules.end() || loaded->second.isClassic ? SourceForm::Function : SourceForm::Module;
	if (const std::optional<std::string> text = state.readFile(file);
		text && PrepareSource(scope, file, *text, form).find(source) == std::string::npos)
		state.log.Warn({file, static_cast<std::uint32_t>(items[closures::Line].toInt32())},
			"a variable holds a function that was made here before the edit, and it keeps its old text; to see the "
			"edit, make it anew in OnHotloaded");
}

JS::Value StateLoader::Make(std::string_view name, JS::HandleValueVector items)
{
	if (items.empty())
		throw DamagedData("an object has no description");
	const JS::RootedString text(cx, items[0].isString() ? items[0].toString() : nullptr);
	if (name == "Path" && text)
	{
		const std::string path = scope.ToUtf8(text);
		if (const JS::Value found = Resolve(path); found.isObject() || found.isSymbol())
			return found;
		if (!owner.keepsOrphans)
			state.log.Warn({state.FindScript(path)},
				fmt::format("the saved state refers to {}, which the scripts no longer have", path));
		return RealmScope::Unwrap(state.placeholders.emplace_back(path, scope.realm.NewObject()).second);
	}
	if (name == "Symbol" || (name == "Symbol.for" && text))
		return JS::SymbolValue(scope.Check((name == "Symbol" ? &JS::NewSymbol : &JS::GetSymbolFor)(cx, text)));
	JS::RootedValueVector parts(cx);
	scope.Check(parts.append(items.begin(), items.length() - 1));
	if (name == "Closure")
	{
		const JS::RootedObject closure(cx, closures::Make(scope, parts));
		CheckClosure(parts);
		return JS::ObjectValue(*closure);
	}
	if (name == "Bound" && !parts.empty())
		return CallPrelude(scope, "bind", {JS::ObjectValue(*ToArray(scope, parts))});
	const JS::Value blank = CallPrelude(scope, "makeBlank", {JS::StringValue(scope.NewString(name))});
	if (!blank.isObject())
		throw DamagedData("an object is of no known kind");
	return blank;
}

void StateLoader::Fill(std::string_view name, JS::HandleObject object, const StateValue& lastItem)
{
	if (const JS::Value changes = get(lastItem); name != "Path" && changes.isObject())
		ApplyChanges(scope, object, JS::RootedObject(cx, &changes.toObject()));
}

void StateLoader::ApplyPairs(std::string_view key)
{
	const std::span<const StateValue> list = ListOf(key);
	for (std::size_t i = 0; i + 1 < list.size(); i += 2)
	{
		const JS::RootedValue target(cx, get(list[i]));
		const JS::RootedValue changes(cx, get(list[i + 1]));
		if (target.isObject() && changes.isObject())
			ApplyChanges(scope, JS::RootedObject(cx, &target.toObject()), JS::RootedObject(cx, &changes.toObject()),
				[&](JS::HandleValue value) { return IsPlaceholder(value); });
	}
}

void StateLoader::RestoreReads()
{
	const std::span<const StateValue> list = ListOf("reads");
	for (std::size_t i = 0; i + 2 < list.size(); i += 3)
	{
		const std::string file = TextOf(list[i + 1]);
		if (filesChanged && Digest::Of(state.readFile(file).value_or("")).ToHex() != TextOf(list[i + 2]))
			staleScripts.insert(TextOf(list[i]));
		else
			state.reads[{TextOf(list[i]), file}] = TextOf(list[i + 2]);
	}
}

bool StateLoader::IsStaleCache(const std::string& path) const
{
	if (staleScripts.empty() || !staleScripts.contains(state.FindScript(path)))
		return false;
	state.log.Note(fmt::format("{} starts afresh, because its script has read a file that has changed", path));
	return true;
}

/// Removes from `changes` those that only fill a cache of a script whose data file has changed.
void StateLoader::DropStaleCaches(const std::string& path, std::uint32_t number, JS::HandleObject changes)
{
	const LoadTimeHeap::Node& node = heap.GetNodes()[number];
	const bool isTable = node.kind == SnapshotKind::Map || node.kind == SnapshotKind::Ordinary;
	if (isTable && node.Properties() == node.image)
	{
		for (const char* key : IsStaleCache(path) ? std::vector{"values", "entries"} : std::vector<const char*>())
			scope.Check(JS_DeleteProperty(cx, changes, key));
		return;
	}
	const ScriptValue values = scope.Wrap(JS::ObjectValue(*changes)).Get("values");
	if (!values.IsObject() || values.IsArray())
		return;
	const JS::RootedObject target(cx, &heap[node.self].toObject());
	for (const std::string& key : values.Keys())
		if (scopes::GetVariable(scope, target, key.c_str()).isNullOrUndefined() &&
			IsStaleCache(fmt::format("{}.{}", path, key)))
			scope.Check(JS_DeleteProperty(cx, JS::RootedObject(cx, scope.ObjectOf(values)), key.c_str()));
}

void StateLoader::RevertNode(std::uint32_t number)
{
	const LoadTimeHeap::Node& node = heap.GetNodes()[number];
	if (node.kind == SnapshotKind::Opaque || !heap.MayHaveChanged(node))
		return;
	ObjectSnapshot before(cx);
	ObjectSnapshot now(cx);
	heap.LoadSnapshot(scope, node, before);
	const JS::RootedObject object(cx, &heap[node.self].toObject());
	state.ReadNow(scope, node, now);
	Revert(scope, object, now, before);
}

void StateLoader::KeepNewFunctions(std::uint32_t number)
{
	const std::uint32_t twin = setUpChanged ? heap.FindAfterSetUp(number) : LoadTimeHeap::None;
	if (twin == LoadTimeHeap::None)
		return;
	ObjectSnapshot defined(cx);
	heap.LoadSnapshot(scope, heap.GetNodes()[twin], defined);
	JS::RootedValueVector functions(cx);
	for (std::size_t at = 0; at < defined.properties.length(); at += property::Size)
		if (const std::uint32_t node = heap.Find(defined.properties[at + property::Value]);
			node != LoadTimeHeap::None && heap.GetNodes()[node].role == LoadTimeHeap::Role::SetUpCode)
			scope.Check(functions.append(defined.properties.begin() + at, property::Size));
	DefineProperties(scope, JS::RootedObject(cx, &heap[heap.GetNodes()[number].self].toObject()), functions);
}

bool StateLoader::RestoreVariable(const std::string& path, JS::HandleValue value)
{
	const std::optional<HeapPaths::Target> target = state.paths.Resolve(scope, path);
	if (!target || target->owner == LoadTimeHeap::None)
		return false;
	const LoadTimeHeap::Node& node = heap.GetNodes()[target->owner];
	if (target->place < node.Properties() || target->place >= node.parts ||
		(target->place - node.Properties()) % property::Size != property::Value)
		return false;
	const std::uint32_t keyPlace = target->place - property::Value;
	// Compiled code trusts what SpiderMonkey keeps in its own variables.
	if (scopes::IsInternalName(heap[keyPlace]))
		throw DamagedData("a variable is none of a script");
	// An edit has made it a constant.
	if (!(heap[keyPlace + property::Flags].toInt32() & property::Writable) && node.role == LoadTimeHeap::Role::Loaded)
		return false;
	if (IsPlaceholder(value) || untouched.contains(path) ||
		(heap[target->place].isNullOrUndefined() && IsStaleCache(path)))
		return true;
	const JS::RootedObject holder(cx, &heap[node.self].toObject());
	const JS::RootedValue key(cx, heap[keyPlace]);
	if (node.kind == SnapshotKind::Scope)
		scopes::OverwriteVariable(scope, holder, key, value);
	return node.kind == SnapshotKind::Scope;
}

bool StateLoader::RestoreObject(const std::string& path, JS::HandleValue changes)
{
	const std::optional<HeapPaths::Target> target = state.paths.Resolve(scope, path);
	const std::uint32_t number = target ? heap.Find(heap[target->place]) : LoadTimeHeap::None;
	if (number == LoadTimeHeap::None || !changes.isObject())
		return false;
	const LoadTimeHeap::Node& node = heap.GetNodes()[number];
	if (node.kind == SnapshotKind::Symbol || node.kind == SnapshotKind::Scope || node.kind == SnapshotKind::Opaque)
		return false;
	const JS::RootedObject list(cx, &changes.toObject());
	if (filesChanged)
		RevertNode(number);
	if (!staleScripts.empty())
		DropStaleCaches(path, number, list);
	ApplyChanges(scope, JS::RootedObject(cx, &heap[node.self].toObject()), list,
		[&](JS::HandleValue value) { return IsPlaceholder(value); });
	KeepNewFunctions(number);
	return true;
}

void StateLoader::ForEachEntry(
	const char* table, const std::function<bool(const std::string&, JS::HandleValue)>& restore)
{
	const StateValue* root = FindRoot(graph, ScriptsSection);
	const StateValue* entries = root ? graph.FindProperty(*root, table) : nullptr;
	if (!entries || !entries->IsObject())
		return;
	const StateGraph::Object& object = graph.ObjectOf(*entries);
	for (std::size_t i = 0; i < graph.ShapeOf(object).keys.size(); ++i)
	{
		const std::string path = graph.ShapeOf(object).keys[i].name.ToUtf8();
		const JS::RootedValue value(cx, get(graph.PropertiesOf(object)[i]));
		if (restore(path, value))
			continue;
		if (owner.keepsOrphans)
			state.orphans[{table, path}] = scope.Wrap(value);
		else
			state.log.Note(fmt::format("the scripts no longer change {}; its state is dropped", path));
	}
}

void StateLoader::RestoreWeakEntries()
{
	std::map<std::size_t, std::vector<StateValue>> byCollection;
	for (unsigned round = 1; const StateValue* root = FindRoot(graph, fmt::format("{}{}", WeakSection, round)); ++round)
	{
		const std::span<const StateValue> list = ItemsIn(graph, root);
		for (std::size_t i = 0; i + 2 < list.size() && list[i].IsObject(); i += 3)
			std::ranges::copy(list.subspan(i + 1, 2), std::back_inserter(byCollection[list[i].Index()]));
	}
	ObjectSnapshot snapshot(cx);
	for (const auto& [index, saved] : byCollection)
	{
		const JS::RootedValue collection(cx, get({Tag::Object, 0, {static_cast<std::int64_t>(index)}}));
		if (!collection.isObject())
			continue;
		const JS::RootedObject object(cx, &collection.toObject());
		snapshot.Read(scope, object);
		snapshot.parts.clear();
		for (const StateValue& each : saved)
			scope.Check(snapshot.parts.append(get(each)));
		if (snapshot.kind == SnapshotKind::Weak)
			SetWeakEntries(scope, object, snapshot.parts);
	}
}

void StateLoader::Restore()
{
	state.reads.clear();
	RestoreReads();
	// Undoes what the components' constructors have changed. After an edit that is kept, because it may build new
	// state.
	for (const std::uint32_t number : filesChanged ? std::vector<std::uint32_t>() : heap.ListChangeable())
		RevertNode(number);
	ForEachEntry(
		"variables", [&](const std::string& path, JS::HandleValue value) { return RestoreVariable(path, value); });
	ForEachEntry("objects", [&](const std::string& path, JS::HandleValue value) { return RestoreObject(path, value); });
	RestoreWeakEntries();
}

void StateLoader::Protect()
{
	state.journal.Begin(scope, heap.ListChangeable(), false);
}

void StateLoader::Finish()
{
	state.journal.End(scope, filesChanged);
	if (!std::exchange(hasFinished, true))
		ApplyPairs("fields");
}

} // namespace maniple
