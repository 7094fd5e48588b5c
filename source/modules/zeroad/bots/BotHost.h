#pragma once

#include "game/ai/BotKind.h"
#include "modules/zeroad/bots/BotMaps.h"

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

	/// Runs the bots of `seats`. `saved` is what `Save` returned; if it is empty, call `Start` next.
	BotHost(World& played, std::vector<PlayerId> seats, Random seeded, std::string_view saved);

	void Start() override;
	void Think() override;
	const std::vector<Command>& GetOrders() const override;
	std::string Save() override;

private:
	void DefineApi(const ScriptValue& engine);

	/// What js/Bots.js gets.
	ScriptValue MakeDriverHost(const ScriptValue& engine);

	bool Plays(PlayerId player) const { return std::ranges::count(players, player) != 0; }
	void Restore(std::string_view saved);

	/// Runs the bots' code, with the world in read-only mode.
	void RunBots(const std::function<void()>& action);

	/// AIInterface's report of every entity.
	ScriptValue GetFullRepresentation() const;

	World& world;
	const std::vector<PlayerId> players;
	std::vector<Command> commands;
	std::string loadedState; ///< The save, kept until the first `Think`: loaded bots cannot save before it.
	Random random;
	Realm realm;
	ScriptState scriptState;
	BotMaps maps{world, realm};
	ScriptValue driver;
};

} // namespace maniple
