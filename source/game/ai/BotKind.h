#pragma once

#include "game/maps/Attributes.h"
#include "simulation/World.h"

namespace maniple
{

/// The bots of one kind in one match. A bot is a computer player that a game or module runs itself, with direct access
/// to the world, in place of an ordinary script with `Think`. The group must not outlive its world.
class BotGroup
{
public:
	virtual ~BotGroup() = default;

	/// Called once for bots that have no saved state, to give them their first view of the match.
	virtual void Start() = 0;

	/// Called after each tick, on the machine that decides the input. It must not change the world.
	virtual void Think() = 0;

	/// The commands that the bots give for the next tick.
	virtual const std::vector<Command>& GetOrders() const = 0;

	/// The state of all bots of the group, for a save. It must not be empty.
	virtual std::string Save() = 0;
};

/// A kind of bot: which seats it plays, and how to create it. Add one with `GameNatives::AddExtension`.
struct BotKind
{
	/// The key of these bots' state in saves, so it must never change.
	std::string name;

	/// The seats of a world that are played by bots of this kind. They must not change during the match.
	std::function<ComputerSeats(World& world)> findSeats;

	/// Makes the bots for some of those seats. `saved` is what `BotGroup::Save` gave, or empty.
	std::function<std::unique_ptr<BotGroup>(
		World& world, std::vector<PlayerId> seats, Random random, std::string_view saved)>
		create;
};

} // namespace maniple
