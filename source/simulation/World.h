#pragma once

#include "simulation/ComponentManager.h"
#include "simulation/bindings/ManagerHost.h"
#include "simulation/commands/Command.h"

namespace maniple
{

/// One simulation. It owns a JS realm and a `ComponentManager`, loads the mods' scripts into them, and runs the tick.
/// Several can live in one process.
class World
{
public:
	/// Runs the scripts, and makes no entity. `saved` is the state that will be loaded into it, if any.
	World(WorldSetup chosen, std::shared_ptr<GameData> source, const StateGraph* saved = nullptr);
	World(const World&) = delete;
	World& operator=(const World&) = delete;
	~World();

	/// A new world with the state that `ComponentManager::Save` gave. Its entities gain and lose components to match
	/// their templates. `dataChanged` says that the files may differ from those of the saved world, so that a
	/// constructor may set new fields. `before` is the world that the state came from, if it still exists; the `Deinit`
	/// of a lost component gets its template from there.
	static std::unique_ptr<World> Load(const WorldSetup& setup, std::shared_ptr<GameData> data, std::string_view state,
		bool dataChanged, const World* before = nullptr);

	/// Makes the system components. Scripts then see `attributes` as `InitAttributes`; its `settings.Seed` is the seed.
	void Start(const json::object& attributes);

	/// Runs the next tick.
	void Step(std::span<const Command> commands = {});

	/// Within a tick.
	void RunCommands(std::span<const Command> commands);

	/// Brings the system components up to date with changes made outside a tick, as the end of each tick does.
	void Settle();

	/// Ends the match after this tick, as `Engine.EndMatch` does.
	void EndMatch() { state.hasEnded = true; }

	/// Whether the match was ended since this world was made or loaded.
	bool HasEnded() const { return state.hasEnded; }

	/// Whether saved state is being put back, in which case `Attach` and `Track` must change none.
	bool IsLoading() const { return state.isLoading; }

	const Clock& GetClock() const { return state.clock; }

	/// Ticks are numbered from 1; this is the one running or last run.
	std::uint32_t GetTick() const { return state.clock.tick; }

	/// Seconds.
	Fixed GetTickLength() const { return state.clock.tickLength; }

	/// Those of the tick running or last run.
	const std::vector<Event>& GetEvents() const { return state.events; }
	void Emit(Event event) { state.events.push_back(std::move(event)); }

	/// Runs a component's code. An `Error` in it is a failure of that entity.
	template<class Action>
	void Guard(EntityId entity, const Action& action)
	{
		manager.GetGuard().Run(entity, action);
	}

	/// Runs a piece of work from outside the world, as one stretch against the time limit.
	void Enter(const std::function<void()>& action) { manager.GetGuard().Enter(action); }

	ComponentManager& GetComponentManager() { return manager; }
	const ComponentManager& GetComponentManager() const { return manager; }
	EntityStore& GetEntities() { return manager.GetEntities(); }
	const EntityStore& GetEntities() const { return manager.GetEntities(); }

	/// `InitAttributes`, as JSON.
	const std::string& GetAttributes() const { return manager.GetAttributes().GetJson(); }

	const WorldSetup& GetSetup() const { return setup; }
	const Log& GetLog() const { return setup.log; }
	GameData& GetData() const { return *data; }
	const std::shared_ptr<GameData>& ShareData() const { return data; }
	Random& GetRandom() { return state.random; }
	Realm& GetRealm() { return realm; }

	/// What scripts keep outside components.
	ScriptState& GetScriptState() { return scriptState; }

private:
	/// Returns whether every script ran to its end.
	bool RunScripts();
	void RunPhase(std::string_view name, const std::function<void()>& action);

	const WorldSetup setup;
	const std::shared_ptr<GameData> data;
	WorldState state;

	// The members after the realm hold script values, and so must be destroyed before it.
	Realm realm;
	ScriptState scriptState;
	ComponentManager manager;
	const ApiContext api;
	ManagerHost host;
};

} // namespace maniple
