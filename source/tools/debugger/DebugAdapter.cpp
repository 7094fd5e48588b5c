#include "tools/debugger/DebugAdapter.h"

#include "core/Text.h"
#include "serialization/StateText.h"
#include "simulation/World.h"
#include "tools/inspection/ComponentState.h"
#include "tools/inspection/SourceFiles.h"

namespace maniple
{

extern const char* const DebugSourcesScript;
extern const char* const DebugOriginalsScript;
extern const char* const DebugBreakpointsScript;
extern const char* const DebugValuesScript;
extern const char* const DebugScopesScript;
extern const char* const DebugControlScript;
extern const char* const DebugRequestsScript;

DebugAdapter::DebugAdapter(
	ScriptEngine& target, std::optional<std::uint16_t> port, std::optional<FileSystem> known, Launcher launcher) :
	engine(target),
	channel(port, Log::Console(), [&target] { InterruptScripts(target); }), files(std::move(known)),
	launch(std::move(launcher)), realm(engine, silent, random)
{
	DefineDebuggerApi(realm);
	const ScriptValue host = realm.NewObject();
	DefineChannelApi(host);
	DefineFileAccess(host);
	DefineSourceMapAccess(host);
	DefineWorldAccess(host);
	adapter = realm.RunInternal("debugger",
		Join({DebugSourcesScript, DebugOriginalsScript, DebugBreakpointsScript, DebugValuesScript, DebugScopesScript,
				 DebugControlScript, DebugRequestsScript},
			""),
		host);
	SetScriptWatcher(engine, this);
}

DebugAdapter::~DebugAdapter()
{
	SetScriptWatcher(engine, nullptr);
}

void DebugAdapter::DefineChannelApi(const ScriptValue& host)
{
	DefineFunction(realm, host, "send", [this](const std::string& message) { Send(message); });
	DefineFunction(realm, host, "take", [this](bool wait) {
		std::optional<std::string> message;
		if (wait)
			OutsideTimeLimit(engine, [&] { message = channel.Take(true); });
		else
			message = channel.Take(false);
		if (!message && channel.IsClosed())
			throw DebuggingEnded();
		return message;
	});
	DefineFunction(realm, host, "keepInterrupting", [this](bool wanted) { channel.keepsInterrupting = wanted; });
	DefineFunction(realm, host, "end", [this] {
		channel.Close();
		throw DebuggingEnded();
	});
	DefineFunction(realm, host, "launch", [this](const ScriptValue& arguments) -> std::optional<std::string> {
		try
		{
			OutsideTimeLimit(engine, [&] { files = launch(ParseJson(arguments.ToJson(), {}).as_object()); });
			return std::nullopt;
		}
		catch (const Error& error)
		{
			return error.GetDiagnostic().ToString();
		}
	});
}

void DebugAdapter::DefineFileAccess(const ScriptValue& host)
{
	DefineFunction(realm, host, "resolve", [](const std::string& path) {
		std::error_code problem;
		const std::filesystem::path real = std::filesystem::weakly_canonical(path, problem);
		return problem ? path : real.string();
	});
	DefineFunction(realm, host, "hasMods", [this] { return files.has_value(); });
	DefineFunction(realm, host, "findOwner", [this](const std::string& file) {
		const Mod* owner = files ? files->FindOwner(file) : nullptr;
		return owner ? std::optional(owner->name) : std::nullopt;
	});
	DefineFunction(realm, host, "locate", [this](const std::string& file) {
		const std::filesystem::path path = files ? FindOnDisk(*files, file) : "";
		return path.empty() ? std::nullopt : std::optional(path.string());
	});
	DefineFunction(
		realm, host, "read", [this](const std::string& file) { return files ? files->TryRead(file) : std::nullopt; });
	DefineFunction(realm, host, "preview", [this](const std::string& file, const std::string& text) {
		Realm scratch(engine, silent, random);
		if (files)
			scratch.FollowSourceMaps(std::make_shared<ModSourceMaps>(*files, silent));
		LoadWithoutRunning(scratch, file, text, ScriptScope::Function);
	});
}

void DebugAdapter::DefineSourceMapAccess(const ScriptValue& host)
{
	DefineFunction(realm, host, "listScripts",
		[this] { return files ? files->List("", ".js", true) : std::vector<std::string>(); });
	DefineFunction(realm, host, "listOriginals", [this](std::uint32_t number, const std::string& file) {
		std::vector<std::vector<std::string>> originals;
		if (const std::shared_ptr<const SourceMap> map = FindSourceMap(number, file))
			for (const SourceMap::Source& source : map->sources)
				originals.push_back(
					{source.name, source.onDisk.string(), source.text ? Digest::Of(*source.text).ToHex() : ""});
		return originals;
	});
	DefineFunction(
		realm, host, "readOriginal", [this](std::uint32_t number, const std::string& file, std::uint32_t index) {
			const std::shared_ptr<const SourceMap> map = FindSourceMap(number, file);
			return map && index < map->sources.size() ? map->sources[index].text : std::nullopt;
		});
	DefineFunction(realm, host, "findOriginal",
		[this](std::uint32_t number, const std::string& file, std::uint32_t line, std::uint32_t column) {
			const std::shared_ptr<const SourceMap> map = FindSourceMap(number, file);
			const SourceMap::Segment* segment = map ? map->FindSegment(line, column) : nullptr;
			return segment ? std::vector<std::int32_t>{segment->source, segment->sourceLine, segment->sourceColumn}
						   : std::vector<std::int32_t>();
		});
}

std::shared_ptr<const SourceMap> DebugAdapter::FindSourceMap(std::uint32_t realmNumber, const std::string& file)
{
	if (realmNumber == 0)
		return files ? ModSourceMaps(*files, silent).Find(file) : nullptr;
	const auto found = realms.find(realmNumber);
	ModSourceMaps* maps = found == realms.end() ? nullptr : found->second->GetSourceMaps();
	return maps ? maps->Find(file) : nullptr;
}

void DebugAdapter::DefineWorldAccess(const ScriptValue& host)
{
	DefineFunction(realm, host, "world",
		[this] { return worlds.empty() ? ScriptValue() : ShareValue(worlds.back()->GetRealm().Global(), realm); });
	DefineFunction(realm, host, "tick", [this] { return worlds.empty() ? 0 : worlds.back()->GetTick(); });
	DefineFunction(realm, host, "listEntities", [this] {
		const EntityStore& entities = RequireWorld().GetEntities();
		std::vector<EntityId> all;
		for (EntityId entity = entities.Next(InvalidEntity); entity != InvalidEntity; entity = entities.Next(entity))
			all.push_back(entity);
		return all;
	});
	DefineFunction(realm, host, "describeEntity",
		[this](EntityId entity) { return RequireWorld().GetEntities().Describe(entity); });
	DefineFunction(realm, host, "listComponents", [this](EntityId entity) {
		std::vector<std::string> names;
		if (const CompiledTemplate* compiled = RequireWorld().GetEntities().Find(entity))
			for (const CompiledTemplate::Part& part : compiled->parts)
				names.push_back(part.type->name);
		return names;
	});
	DefineFunction(realm, host, "findScriptComponent", [this](EntityId entity, const std::string& name) {
		const ComponentType* type = RequireWorld().GetComponentManager().GetRegistry().FindType(name);
		return type && !type->native
			? ShareValue(ReadScriptField(RequireWorld(), *type, entity).value_or(ScriptValue()), realm)
			: ScriptValue();
	});
	DefineFunction(realm, host, "listNativeFields", [this](EntityId entity, const std::string& name) {
		std::vector<std::vector<std::string>> fields;
		const ComponentType* type = RequireWorld().GetComponentManager().GetRegistry().FindType(name);
		const std::string bytes = type && type->native ? SaveNativeComponent(*type, entity) : "";
		if (bytes.empty())
			return fields;
		const DumpedComponent dumped = DumpState(StateGraph(bytes), {}, {}).front().components.front();
		for (const auto& [key, value] : dumped.fields)
			fields.push_back({key, value});
		if (!dumped.value.empty())
			fields.push_back({"value", dumped.value});
		return fields;
	});
}

World& DebugAdapter::RequireWorld() const
{
	if (worlds.empty())
		throw Error("there is no world now");
	return *worlds.back();
}

void DebugAdapter::Send(std::string_view message)
{
	channel.Send(fmt::format(R"({{"seq":{},{})", ++sent, message.substr(1)));
}

void DebugAdapter::SendOutput(const char* category, std::string_view text)
{
	if (!text.empty())
		Send(SerializeJson(json::object{
			{"type", "event"}, {"event", "output"}, {"body", {{"category", category}, {"output", text}}}}));
}

Log DebugAdapter::MakeLog()
{
	return Log(
		[this](const Diagnostic& diagnostic) {
			SendOutput(diagnostic.severity == Severity::Note ? "console" : "stderr", diagnostic.ToString() + "\n");
		},
		[this](std::string_view text) { SendOutput("stdout", text); });
}

void DebugAdapter::AwaitStart()
{
	adapter.CallMethod("awaitStart");
}

void DebugAdapter::Idle()
{
	adapter.CallMethod("idle");
}

void DebugAdapter::Finish(int status)
{
	adapter.CallMethod("finish", {ScriptValue::Number(status)});
}

void DebugAdapter::OnRealmMade(Realm& made)
{
	realms[++realmsMade] = &made;
	adapter.CallMethod("addRealm", {ShareValue(made.Global(), realm), ScriptValue::Number(realmsMade)});
}

void DebugAdapter::OnRealmEnding(Realm& ending) noexcept
{
	std::erase_if(realms, [&](const auto& each) { return each.second == &ending; });
	try
	{
		adapter.CallMethod("removeRealm", {ShareValue(ending.Global(), realm)});
	}
	catch (const std::exception&)
	{
		// Only `DebuggingEnded` is expected here, and the next call of the adapter throws it again.
		return;
	}
}

void DebugAdapter::OnInterrupt(Realm& running)
{
	if (&running != &realm)
		adapter.CallMethod("interrupt");
}

void DebugAdapter::OnUncatchable(const Diagnostic& diagnostic, bool endsMatch)
{
	adapter.CallMethod("fail", {realm.NewString(diagnostic.message), ScriptValue::Boolean(endsMatch)});
}

void DebugAdapter::Opened(World& world)
{
	worlds.push_back(&world);
}

void DebugAdapter::Closing(World& world) noexcept
{
	std::erase(worlds, &world);
}

} // namespace maniple
