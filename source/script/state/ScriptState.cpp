#include "script/heap/Scopes.h"
#include "script/state/StateInternals.h"

#include <js/Proxy.h>
#include <regex>

namespace maniple
{

bool IsToolFunction(const RealmScope& scope, JS::HandleValue value)
{
	if (!value.isObject() || !mozjs::IsPlainFunction(&value.toObject()))
		return false;
	const std::string file = scopes::Locate(scope, JS::RootedObject(scope.cx, &value.toObject())).file;
	if (file.empty())
		return IsHostFunction(&value.toObject());
	return file.starts_with(InternalScriptPrefix) && file.find("manager") == std::string::npos;
}

JSString* DescribeStandIn(const RealmScope& scope, JS::HandleObject object)
{
	if (!JS::IsCallable(object))
		return scope.NewString("object");
	if (JS::RootedObject wrapped(scope.cx);
		IsToolFunction(scope, JS::RootedValue(scope.cx, JS::ObjectValue(*object))) &&
		JS_GetPrototype(scope.cx, object, &wrapped) && wrapped &&
		JS::IdentifyStandardPrototype(wrapped) == JSProto_Null)
		return DescribeStandIn(scope, wrapped);
	const std::string file =
		mozjs::IsPlainFunction(object) && !mozjs::IsBound(object) ? scopes::Locate(scope, object).file : "";
	if (file.empty() || file == "self-hosted" || file.starts_with(InternalScriptPrefix))
		return scope.NewString("function");
	return scope.Check(JS_DecompileFunction(scope.cx, JS::RootedFunction(scope.cx, JS_GetObjectFunction(object))));
}

void ScriptState::Internals::ReadNow(const RealmScope& scope, const LoadTimeHeap::Node& node, ObjectSnapshot& snapshot)
{
	const JS::RootedObject object(scope.cx, &heap[node.self].toObject());
	snapshot.Read(scope, object);
	const auto isOfTool = [&](JS::HandleValue value) {
		if (!value.isObject() || heap.Find(value) != LoadTimeHeap::None)
			return false;
		if (JS::IsCallable(&value.toObject()) || !JS_IsGlobalObject(object))
			return IsToolFunction(scope, value);
		// A global can also be an object that holds a tool's functions.
		ObjectSnapshot members(scope.cx);
		members.Read(scope, JS::RootedObject(scope.cx, &value.toObject()));
		const std::size_t size = members.properties.length();
		return size > 0 && IsToolFunction(scope, members.properties[size - property::Size + property::Value]);
	};
	for (std::size_t at = snapshot.properties.length(); node.kind != SnapshotKind::Scope && at > 0;)
	{
		if (!isOfTool(snapshot.properties[(at -= property::Size) + property::Value]))
			continue;
		std::uint32_t old = node.Properties();
		while (old < node.parts && heap[old] != snapshot.properties[at].get())
			old += property::Size;
		JS::Value* first = snapshot.properties.begin() + at;
		if (old < node.parts)
			std::copy_n(&heap[old], property::Size, first);
		else
			snapshot.properties.erase(first, first + property::Size);
	}
}

std::string ScriptState::Internals::FindScript(std::string_view path) const
{
	const std::vector<std::string>& files = realm.GetInternals().filesRun;
	if (const std::string_view file = path.substr(0, path.find(':')); std::ranges::count(files, file) > 0)
		return std::string(file);
	if (const std::string prefix = fmt::format("{}.", HeapPaths::GlobalObject); path.starts_with(prefix))
		path.remove_prefix(prefix.size());
	const std::string name(path.substr(0, path.find_first_of(".[<")));
	static const std::regex declares(R"((\b(var|let|const|class|function)\s+|RegisterGlobal\(.|\bglobal(This)?\.)$)");
	std::string mentioner;
	for (const std::string& file : files)
	{
		const std::string text = readFile(file).value_or("");
		for (std::size_t at = 0; !name.empty() && (at = text.find(name, at)) != std::string::npos; at += name.size())
		{
			if (const char next = text[at + name.size()]; std::isalnum(static_cast<unsigned char>(next)) || next == '_')
				continue;
			constexpr std::size_t Lead = 24;
			if (std::regex_search(text.substr(at - std::min(at, Lead), std::min(at, Lead)), declares))
				return file;
			mentioner = mentioner.empty() ? file : mentioner;
		}
	}
	return mentioner;
}

ScriptState::ScriptState(Realm& realm, Log log, ReadFile readFile) :
	internals(std::make_unique<Internals>(realm, std::move(log), std::move(readFile)))
{
}

ScriptState::~ScriptState() = default;

void ScriptState::Capture(const ScriptValue& components, const Named& savedApart)
{
	const RealmScope scope(internals->realm);
	if (!scope.internals.engine.hasCheckedScopes)
		scopes::CheckLayout(scope);
	scope.internals.engine.hasCheckedScopes = true;
	// A built-in is made on first use, which would later look like a change.
	JS::RootedId name(scope.cx);
	for (int key = JSProto_Object; key < JSProto_LIMIT; ++key)
	{
		bool ignored = false;
		JS::ProtoKeyToId(scope.cx, static_cast<JSProtoKey>(key), &name);
		scope.Check(JS_HasOwnPropertyById(scope.cx, scope.internals.global, name, &ignored));
	}
	for (const char* each : {"undefined", "globalThis"})
		internals->realm.Global().Get(each);

	internals->components = components;
	LoadTimeHeap& heap = internals->heap;
	for (const auto& [path, object] : savedApart)
		heap.AddRoot(scope, path, RealmScope::Unwrap(object), LoadTimeHeap::Role::Foreign);
	heap.AddRoot(scope, std::string(HeapPaths::GlobalScope),
		JS::ObjectValue(*JS_GlobalLexicalEnvironment(scope.internals.global)));
	heap.AddRoot(scope, std::string(HeapPaths::GlobalObject), JS::ObjectValue(*scope.internals.global));
	const ScriptValue natives =
		components.IsObject() ? components.CallMethod("listNativePrototypes") : internals->realm.NewObject();
	for (const std::string& type : natives.Keys())
		heap.AddRoot(scope, fmt::format("<prototype of {}>", type), RealmScope::Unwrap(natives.Get(type)));
	heap.AddModules(scope);
	heap.Walk(scope);
}

void ScriptState::RunSetUp(const Digest& version, const std::function<void()>& action)
{
	const std::vector<std::string>& files = internals->realm.GetInternals().filesRun;
	const std::ptrdiff_t first = std::ssize(files);
	action();
	const RealmScope scope(internals->realm);
	// More objects are about to get paths.
	internals->hashCache.reset();
	// The caller does not know which files its scripts import.
	std::string imported;
	for (const std::string& file : std::span(files.begin() + first, files.end()))
		if (const auto loaded = scope.internals.modules.find(file); loaded != scope.internals.modules.end())
			imported += loaded->second.source.ToHex();
	internals->setUpVersion = (imported.empty() ? version : Digest::Of(version.ToHex() + imported)).ToHex();
	internals->heap.AddSetUp(scope, {files.begin() + first, files.end()}, [&](JS::HandleObject object) {
		JS::RootedObject prototype(scope.cx);
		scope.Check(js::IsProxy(object) || JS_GetPrototype(scope.cx, object, &prototype));
		return internals->constants.FindPath(scope, object) ||
			(prototype && internals->components.IsObject() &&
				internals->components.CallMethod("typeOf", {scope.Wrap(JS::ObjectValue(*prototype))}).IsString());
	});
}

void ScriptState::AddConstant(const std::string& name, const ScriptValue& value)
{
	internals->constants.Add(name, RealmScope::Unwrap(value));
}

void ScriptState::NoteRead(const std::string& path, std::string_view text)
{
	// Reads by read-only code are left out: what it keeps is undone, and it runs on one machine only.
	if (!internals->heap.GetNodes().empty() && !internals->journal.IsOpen())
		internals->reads[{internals->realm.DescribeHere({}).where.file, path}] = Digest::Of(text).ToHex();
}

void ScriptState::ForgetLastMatch()
{
	// After JS::ClearRegExpStatics, reading `RegExp.$1` crashes.
	CallPrelude(RealmScope(internals->realm), "matchNothing", {});
}

void ScriptState::BeginJournal(Watch watch)
{
	const RealmScope scope(internals->realm);
	constexpr std::size_t FewNodes = 1500;
	LoadTimeHeap& heap = internals->heap;
	if (watch == Watch::All)
		heap.FindMoreData();
	static const std::vector<std::uint32_t> none;
	const bool isAll = watch == Watch::All || heap.ListChangeable().size() <= FewNodes;
	const std::vector<std::uint32_t>& nodes = isAll ? heap.ListChangeable()
		: watch == Watch::Data                      ? heap.ListChangeableData()
													: none;
	internals->journalSize = heap.ListChangeableData().size();
	internals->waitingJobs.swap(scope.internals.jobs);
	internals->journal.Begin(scope, nodes, true);
}

std::vector<ScriptState::Change> ScriptState::EndJournal()
{
	internals->journalSize += internals->journal.CountCopies();
	std::vector<Change> changes = internals->journal.End(RealmScope(internals->realm));
	CancelJournal();
	return changes;
}

void ScriptState::CancelJournal()
{
	internals->journal.Discard();
	internals->waitingJobs.swap(internals->realm.GetInternals().jobs);
	internals->waitingJobs.clear();
}

void ScriptState::Touch(const ScriptValue& component)
{
	if (!internals->journal.IsOpen())
		return;
	const RealmScope scope(internals->realm);
	internals->journal.Touch(scope, JS::RootedObject(scope.cx, scope.ObjectOf(component)));
}

bool ScriptState::HasJournal() const
{
	return internals->journal.IsOpen();
}

std::size_t ScriptState::GetJournalSize() const
{
	return internals->journalSize;
}

} // namespace maniple
