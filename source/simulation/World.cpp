#include "simulation/World.h"

#include "simulation/DeveloperCommands.h"
#include "simulation/EngineApi.h"
#include "simulation/Migrations.h"
#include "simulation/WorldWatcher.h"
#include "simulation/packed/PackedApi.h"

namespace maniple
{

World::World(WorldSetup chosen, std::shared_ptr<Rules> source, PinnedNames pinned, const StateGraph* saved) :
	setup(std::move(chosen)), rules(std::move(source)),
	tickLength(Fixed::FromRatio(static_cast<std::int32_t>(rules->GetTickMs()), 1000)),
	scriptLog{[this](const Diagnostic& diagnostic) { isMuted ? void() : setup.log.report(diagnostic); },
		[this](std::string_view text) { isMuted ? void() : setup.log.print(text); }},
	realm(setup.engine, scriptLog, random),
	scriptState(realm, setup.log, [this](const std::string& path) { return rules->files.TryRead(path); }),
	readers(*this), registry(setup.natives, std::move(pinned), setup.firstNativesOnly), blueprints(*this),
	entities(*this), messenger(*this), engineObject(realm.NewObject()), scripts(*this, engineObject), scheduler(*this)
{
	realm.Global().Define("Engine", engineObject, ScriptValue::Access::ReadOnly);
	DefineConstants(realm, ScriptValue::Access::ReadOnly);
	DefineFileApi(realm, engineObject, rules->files, setup.log, false, &scriptState);
	DefineRegistrationApi(*this, engineObject);
	DefineEntityApi(*this, engineObject);
	DefinePackedApi(*this, engineObject);
	DescribeMigrationApi(realm, engineObject);
	Enter([&] { scriptState.keepsOrphans = !RunScripts(); });
	if (saved && scriptState.keepsOrphans)
		AddDormantTypes(*this, *saved);
	scripts.Seal();
	scripts.GetManager().CallMethod("defineAttributes");
	Enter([&] { scriptState.Capture(scripts.GetManager()); });
	scriptState.listConstants = [this] { return blueprints.ListAddedParams(); };
	scriptState.findConstant = [this](const std::string& name) { return blueprints.FindConstant(name); };
	messenger.Connect();
	if (setup.watcher)
		setup.watcher->Opened(*this);
}

World::~World()
{
	if (setup.watcher)
		setup.watcher->Closing(*this);
}

bool World::RunScripts()
{
	std::size_t unfinished = 0;
	for (const auto& [folder, scope] : ScriptFolders)
		for (const std::string& path : rules->files.List(folder, ".js", false))
			Guard(InvalidEntity, [&, kind = scope] {
				++unfinished;
				realm.Run(path, rules->files.Read(path), kind);
				--unfinished;
			});
	Guard(InvalidEntity, [&] { realm.RunJobs(); });
	return unfinished == 0;
}

void World::Start(const json::object& initAttributes)
{
	random = Random::FromSeed(1);
	Enter([&] {
		entities.AddSystem();
		Guard(InvalidEntity, [&] { realm.RunJobs(); });
	});
	json::error_code ignored;
	const json::value all = initAttributes;
	const json::value* seed = all.find_pointer("/settings/Seed", ignored);
	random = Random::FromSeed(seed ? seed->to_number<std::uint32_t>(ignored) : 0);
	Restore(0, SerializeJson(all));
}

void World::Restore(std::uint32_t savedTick, std::string savedAttributes)
{
	tick = savedTick;
	attributes = std::move(savedAttributes);
	json::error_code ignored;
	const json::value all = ParseJson(attributes, {});
	const json::value* given = all.find_pointer("/beforeLobby", ignored);
	hashedAttributes = given ? SerializeJson(*given) : attributes;
	const ScriptValue frozen = realm.ParseJson(attributes);
	scripts.GetManager().CallMethod("defineAttributes", {frozen});
	scriptState.AddConstant("InitAttributes", frozen);
	mapScripts.clear();
	if (!all.find_pointer("/map", ignored))
		return;
	if (const json::value* list = all.find_pointer("/settings/TriggerScripts", ignored); list && list->is_array())
		for (const json::value& path : list->get_array())
			if (path.is_string())
				mapScripts.emplace_back("maps/" + std::string(path.get_string()), std::nullopt);
	if (const json::value* text = all.find_pointer("/mapScript", ignored); text && text->is_string())
		mapScripts.emplace_back("the map's <Script>", text->get_string());
}

void World::RunMapScripts()
{
	if (mapScripts.empty())
		return;
	std::string texts;
	for (const auto& [path, text] : mapScripts)
		texts += text ? *text : rules->files.TryRead(path).value_or("");
	scriptState.RunSetUp(Digest::Of(texts), [&] {
		for (const auto& script : mapScripts)
			Guard(InvalidEntity, [&] {
				const auto& [path, text] = script;
				realm.Run(path, text ? *text : rules->files.Read(path), ScriptScope::Function);
			});
	});
}

void World::Settle()
{
	Enter([&] { scheduler.Run(TickStage::Settle); });
}

void World::Step(std::span<const Command> commands)
{
	++tick;
	hasStepped = true;
	events.clear();
	scriptState.ForgetLastMatch();
	Enter([&] {
		RunPhase("turn start", [&] { messenger.Broadcast(TurnStart{}); });
		RunPhase("commands", [&] { RunCommands(commands); });
		RunPhase("sense", [&] { scheduler.Run(TickStage::Sense); });
		RunPhase("update", [&] { messenger.Broadcast(Update{tickLength}); });
		RunPhase("motion", [&] {
			scheduler.Run(TickStage::Formations);
			messenger.Broadcast(Update_MotionFormation{tickLength});
			scheduler.Run(TickStage::Motion);
			messenger.Broadcast(Update_MotionUnit{tickLength});
		});
		RunPhase("late update", [&] { messenger.Broadcast(Update_Final{tickLength}); });
		RunPhase("destruction", [&] {
			entities.Flush();
			scripts.Tidy();
		});
		RunPhase("settle", [&] { scheduler.Run(TickStage::Settle); });
	});
}

void RunSection(const WorldSetup& setup, std::string_view name, const std::function<void()>& action)
{
	std::optional<Profile::Timer> timer;
	if (setup.profile)
		timer.emplace(*setup.profile, name);
	if (setup.watcher)
		setup.watcher->BeginSection(name);
	action();
	if (setup.watcher)
		setup.watcher->EndSection();
}

void World::RunPhase(std::string_view name, const std::function<void()>& action)
{
	RunSection(setup, name, [&] {
		action();
		// Nothing may wait across a tick's end, because a save cannot hold a promise.
		Guard(InvalidEntity, [&] { realm.RunJobs(); });
	});
}

void World::RunCommands(std::span<const Command> commands)
{
	for (const Command& command : commands)
	{
		if (setup.watcher)
			setup.watcher->BeginCommand(command);
		if (command.player == Developer)
			RunDeveloperCommand(*this, command.json);
		else
		{
			sender = command.player;
			Guard(InvalidEntity, [&] {
				scripts.GetManager().CallMethod(
					"processCommand", {ScriptValue::Number(command.player), realm.ParseJson(command.json)});
			});
			sender.reset();
		}
		if (setup.watcher)
			setup.watcher->EndSection();
	}
}

void World::SetObserver(HandlerObserver* chosen)
{
	if (std::exchange(observer, chosen) == chosen)
		return;
	scripts.GetManager().CallMethod("setObserved", {ScriptValue::Boolean(observer != nullptr)});
	messenger.ForgetDispatchers();
}

void World::AddContext(Diagnostic& diagnostic) const
{
	const std::string when = tick == 0 ? "before the first tick" : fmt::format("at tick {}", tick);
	if (*current != InvalidEntity)
		diagnostic.details += fmt::format("\n  in {}, {}", entities.Describe(*current), when);
	else if (tick > 0)
		diagnostic.details += "\n  " + when;
	if (sender)
		diagnostic.details += fmt::format("\n  in a command of player {}", *sender);
}

void World::Fail(Diagnostic diagnostic)
{
	AddContext(diagnostic);
	if (!setup.keepGoing || (setup.strictLoad && !hasStepped))
		throw MatchFailure(std::move(diagnostic));
	setup.log.report(diagnostic);
}

void World::GuardHandler(
	EntityId entity, const ComponentType& type, const std::string& method, const std::function<void()>& action)
{
	if (observer)
		observer->Enter(entity, type.name, method);
	Guard(entity, action);
	if (observer)
		observer->Leave();
}

void World::GuardNative(const std::function<void()>& action)
{
	try
	{
		action();
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		const Diagnostic caller = realm.DescribeHere({});
		if (diagnostic.where.file.empty())
			diagnostic.where = caller.where;
		diagnostic.details += caller.details;
		Fail(std::move(diagnostic));
	}
}

void World::Enter(const std::function<void()>& action)
{
	const ScriptEngine::Stretch stretch(setup.engine);
	try
	{
		action();
	}
	catch (const MatchFailure&)
	{
		throw;
	}
	catch (const FatalError& error)
	{
		Diagnostic diagnostic = error.GetDiagnostic();
		AddContext(diagnostic);
		throw MatchFailure(std::move(diagnostic));
	}
}

} // namespace maniple
