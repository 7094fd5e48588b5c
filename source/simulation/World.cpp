#include "simulation/World.h"

#include "files/PatchFaults.h"
#include "script/ScriptLoader.h"
#include "simulation/WorldExtensions.h"
#include "simulation/commands/DeveloperCommands.h"
#include "simulation/packed/PackedStore.h"
#include "simulation/runtime/WorldWatcher.h"

namespace maniple
{

World::World(WorldSetup chosen, std::shared_ptr<GameData> source, const StateGraph* saved) :
	setup(std::move(chosen)),
	data(std::move(source)), state{{Fixed::FromRatio(static_cast<std::int32_t>(data->GetTickMs()), 1000)}},
	realm(setup.engine, setup.log, state.random),
	scriptState(realm, setup.log, [this](const std::string& path) { return data->files.TryRead(path); }),
	manager(*this, setup, *data, state, realm, scriptState, saved), api{manager, setup, state, realm, scriptState,
																		realm.NewObject()},
	host(api)
{
	realm.FollowSourceMaps(data->sourceMaps);
	realm.Global().Define("Engine", api.engine, ScriptValue::Access::ReadOnly);
	DefineConstants(realm, setup.natives, ScriptValue::Access::ReadOnly);
	DefineFileApi(realm, api.engine, data->files, setup.log, false, &scriptState);
	DefineRegistrationApi(api);
	DefineEntityApi(api);
	DefinePackedApi(api);
	DescribeMigrationApi(api);
	for (const EngineFunctions& more : setup.natives.extensions.List<EngineFunctions>())
		more.define(*this, api.engine);
	AdaptRealm(setup.natives.extensions, realm, data->files, setup.log);
	// A patch of art or of the interface cannot change the match, so its fault does not stop one.
	for (const Diagnostic& fault : FindPatchFaults(data->files))
		if (IsRuleFile(fault.where.file))
			manager.GetGuard().Fail(fault);
		else if (!saved)
			setup.log.Warn(fault.where, fault.message);
	Enter([&] { scriptState.keepsOrphans = !RunScripts(); });
	if (saved && scriptState.keepsOrphans)
		manager.RegisterDormantTypes(*saved);
	manager.FinishRegistration([this](const ComponentType& type) { return host.DescribeNative(type); });
	if (setup.watcher)
		setup.watcher->Opened(*this);
}

World::~World()
{
	if (setup.watcher)
		setup.watcher->Closing(*this);
}

std::unique_ptr<World> World::Load(const WorldSetup& setup, std::shared_ptr<GameData> data, std::string_view state,
	bool dataChanged, const World* before)
{
	const ScriptEngine::GrowthScope growth(setup.engine);
	const StateGraph graph(state);
	auto world = std::make_unique<World>(setup, std::move(data), &graph);
	world->manager.Load(graph, dataChanged, before ? &before->manager : nullptr);
	return world;
}

bool World::RunScripts()
{
	std::size_t unfinished = 0;
	for (const auto& [folder, scope] : ScriptFolders)
		for (const std::string& path : data->files.List(folder, ".js", false))
			Guard(InvalidEntity, [&, kind = scope] {
				++unfinished;
				RunScript(realm, data->files, path, kind);
				--unfinished;
			});
	manager.GetGuard().RunJobs();
	return unfinished == 0;
}

void World::Start(const json::object& attributes)
{
	state.random = Random::FromSeed(1);
	Enter([&] {
		GetEntities().AddSystem();
		manager.GetGuard().RunJobs();
	});
	json::error_code ignored;
	const json::value all = attributes;
	const json::value* seed = all.find_pointer("/settings/Seed", ignored);
	state.random = Random::FromSeed(seed ? seed->to_number<std::uint32_t>(ignored) : 0);
	manager.GetAttributes().Set(SerializeJson(all));
}

void World::Settle()
{
	Enter([&] { manager.RunSystems(TickStage::Settle); });
}

void World::Step(std::span<const Command> commands)
{
	++state.clock.tick;
	state.hasStepped = true;
	state.events.clear();
	scriptState.ForgetLastMatch();
	const Fixed length = GetTickLength();
	Enter([&] {
		RunPhase("turn start", [&] { manager.BroadcastMessage(TurnStart{}); });
		RunPhase("commands", [&] { RunCommands(commands); });
		RunPhase("sense", [&] { manager.RunSystems(TickStage::Sense); });
		RunPhase("update", [&] { manager.BroadcastMessage(Update{length}); });
		RunPhase("motion", [&] {
			manager.RunSystems(TickStage::Formations);
			manager.BroadcastMessage(Update_MotionFormation{length});
			manager.RunSystems(TickStage::Motion);
			manager.BroadcastMessage(Update_MotionUnit{length});
		});
		RunPhase("late update", [&] { manager.BroadcastMessage(Update_Final{length}); });
		RunPhase("destruction", [&] {
			manager.FlushDestroyedEntities();
			manager.GetScripts().Tidy();
			for (const std::unique_ptr<PackedPool>& pool : GetEntities().GetPacked().GetPools())
				pool->Compact();
		});
		RunPhase("settle", [&] { manager.RunSystems(TickStage::Settle); });
	});
	RunSection(setup, "collection", [&] { setup.engine.ContinueCollection(); });
}

void World::RunPhase(std::string_view name, const std::function<void()>& action)
{
	RunSection(setup, name, [&] {
		action();
		// Nothing may wait across a tick's end, because a save cannot hold a promise.
		manager.GetGuard().RunJobs();
	});
}

void World::RunCommands(std::span<const Command> commands)
{
	for (const Command& command : commands)
	{
		if (setup.watcher)
			setup.watcher->BeginCommand(command);
		if (command.player == Developer)
			Emit(RunDeveloperCommand(manager, realm, command.json));
		else
		{
			manager.GetGuard().SetSender(command.player);
			Guard(InvalidEntity, [&] {
				for (const CommandHandler& handler : setup.natives.extensions.List<CommandHandler>())
					if (handler.run(*this, command))
						return;
				manager.GetScripts().Call(
					"processCommand", {ScriptValue::Number(command.player), realm.ParseJson(command.json)});
			});
			manager.GetGuard().SetSender(std::nullopt);
		}
		if (setup.watcher)
			setup.watcher->EndSection();
	}
}

// `Entity` is declared below all the parts, which hand it to components, and only here is its world known.

ComponentRef Entity::Find(InterfaceId interface) const
{
	RefuseInSystem("query an interface");
	return world.GetComponentManager().QueryInterface(id, interface);
}

void Entity::Post(MessageId type, const void* message) const
{
	RefuseInSystem("post a message but through its Outbox");
	world.GetComponentManager().PostMessage(id, type, message);
}

void Entity::RefuseMissing(InterfaceId interface) const
{
	throw Error("{} needs a component with the interface {}; add one to its template", world.GetEntities().Describe(id),
		world.GetComponentManager().GetRegistry().interfaces.NameOf(interface));
}

} // namespace maniple
