#pragma once

#include "components/ground/BitGrid.h"
#include "game/ai/BotKind.h"

namespace maniple
{

/// Runs bots of 0 A.D.'s kind: those whose folder under `simulation/ai/` has a `data.json` that names a `constructor`.
/// They share one realm, which can call the simulation's components. It must not outlive its world.
class BotHost final : public BotGroup
{
public:
	/// The seats that the world's set-up has given to such bots.
	static ComputerSeats FindSeats(World& world);
	static bool IsBot(const FileSystem& files, const std::string& name);

	/// Runs the bots of some of those seats. `saved` is what `Save` gave; if it is empty, call `Start` next.
	BotHost(World& played, std::vector<PlayerId> seats, Random seeded, std::string_view saved);

	void Start() override;
	void Think() override;
	const std::vector<Command>& GetOrders() const override { return commands; }
	std::string Save() override;

private:
	void DefineApi(const ScriptValue& engine);
	bool Plays(PlayerId player) const { return std::ranges::count(players, player) != 0; }
	void Restore(std::string_view saved);

	/// Runs the bots' code, with the world in read-only mode.
	void RunBots(const std::function<void()>& action);

	/// AIInterface's report of every entity.
	ScriptValue AskForAll() const;

	/// Adds the maps to a report of AIInterface.
	ScriptValue Complete(const ScriptValue& state);
	void UpdatePassability();

	World& world;
	const std::vector<PlayerId> players;
	std::vector<Command> commands;
	std::vector<BitGrid> drawn; ///< By class: what `passability` holds.
	std::string loaded; ///< Until they first think, loaded bots know no entity and cannot save themselves.
	Random random;
	Realm realm;
	ScriptState outside;
	ScriptValue passability;
	ScriptValue glue;
};

} // namespace maniple
