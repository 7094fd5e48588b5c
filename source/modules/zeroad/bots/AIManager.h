#pragma once

#include "simulation/GameNatives.h"
#include "simulation/Natives.h"

namespace maniple
{

MANIPLE_INTERFACE(AIManager,
	(Script, AddPlayer,
		void(const std::string& name, PlayerId player, std::int32_t difficulty, const std::string& behavior),
		"Gives a seat to a bot of 0 A.D.'s kind, and shows it the whole map."),
	(Script, TryLoadSharedComponent, void(), "Does nothing: the host loads it with the bots."),
	(Script, RunGamestateInit, void(), "Gives the bots their first view of the match."));

/// The seats that a mod's set-up has given to bots of 0 A.D.'s kind. `BotHost` runs them, on the host alone.
struct AIManager
{
	static constexpr bool IsSystem = true;

	struct Bot
	{
		std::string name;
		PlayerId player = InvalidPlayer;
		std::int32_t difficulty = 0;
		std::string behavior;
	};

	/// The game state that the mod's AIInterface last reported. Fetching it empties lists that are hashed, so every
	/// machine fetches it, even one that runs no bots.
	struct Representation
	{
		ScriptValue state;
		std::uint32_t tick = 0;
	};

	std::vector<Bot> bots;
	Derived<Representation> representation;

	void Attach(Entity self) { representation->tick = self.world.GetTick(); }

	/// Calls a method of AIInterface; `undefined` if there are no bots.
	ScriptValue CallAIInterface(World& world, const char* method) const;

	bool IsBlank() const { return bots.empty(); }

	void AddPlayer(
		const std::string& name, PlayerId player, std::int32_t difficulty, const std::string& behavior, Entity self);

	/// `BotHost` loads the shared script together with the bots.
	static void TryLoadSharedComponent() {}

	void RunGamestateInit(Entity self) { representation->state = CallAIInterface(self.world, "GetFullRepresentation"); }
};
MANIPLE_FIELDS(AIManager::Bot, name, player, difficulty, behavior);
MANIPLE_COMPONENT(AIManager, IAIManager, Saved(bots));

void RegisterAIManager(GameNatives& natives);

} // namespace maniple
