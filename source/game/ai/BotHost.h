#pragma once

#include "components/ground/BitGrid.h"
#include "simulation/World.h"

namespace maniple
{

/// Runs bots of 0 A.D.'s kind: those whose folder under `simulation/ai/` has a `data.json` that names a `constructor`.
/// They share one realm, which can call the simulation's components. It must not outlive its world.
class BotHost
{
public:
	/// Null if the world has no such bots. `saved` is what `Save` gave, or empty.
	static std::unique_ptr<BotHost> Start(World& world, std::string_view saved);
	static bool IsBot(const FileSystem& files, const std::string& name);

	BotHost(World& played, std::string_view saved);

	bool Plays(PlayerId player) const { return std::ranges::count(players, player) != 0; }

	/// After each tick.
	void Think();

	/// What they have ordered for the next tick.
	std::vector<Command> TakeCommands() { return std::exchange(commands, {}); }

	std::string Save();

private:
	void DefineApi(const ScriptValue& engine);
	void Attempt(const std::function<void()>& action);
	ScriptValue Restore(std::string_view saved);

	/// Adds the maps to a report of AIInterface.
	ScriptValue Complete(const ScriptValue& state);
	void UpdatePassability();

	World& world;
	std::vector<PlayerId> players;
	std::vector<Command> commands;
	std::vector<BitGrid> drawn; ///< By class: what `passability` holds.
	std::string loaded; ///< Until they first think, loaded bots know no entity and cannot save themselves.
	Random random;
	Realm realm;
	ScriptValue passability;
	ScriptValue glue;
};

} // namespace maniple
