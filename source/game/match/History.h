#pragma once

#include "game/ai/ComputerPlayers.h"

#include <deque>

namespace maniple
{

/// The recent past of a match: checkpoints, and the commands since each. Any tick in it can be rebuilt by running those
/// commands again.
class History
{
public:
	using WorldMaker = std::function<std::unique_ptr<World>(const WorldSetup&)>;

	/// The history covers at least the last `ticks` ticks.
	explicit History(std::uint32_t ticks) : minTicks(ticks) {}

	/// `make` creates the world as it is at `tick`. Ticks are run again without reloads, so each reload needs a
	/// checkpoint.
	void AddCheckpoint(std::uint32_t tick, WorldMaker make, SavedComputers computers);

	void AddTick(std::span<const Command> commands);

	/// The computer players' states at `tick`; null unless the last checkpoint is of that tick.
	const SavedComputers* FindComputers(std::uint32_t tick) const
	{
		return checkpoints.back().tick == tick ? &checkpoints.back().computers : nullptr;
	}

	/// The world after the last tick that was added.
	std::unique_ptr<World> RebuildWorld(const WorldSetup& setup) const;

	/// The computer players' states at `tick`, found by running them from an earlier checkpoint. Gives nothing if no
	/// checkpoint holds their states.
	std::optional<SavedComputers> RebuildComputers(const WorldSetup& setup, std::uint32_t tick) const;

private:
	struct Checkpoint
	{
		std::uint32_t tick = 0;
		WorldMaker make;
		SavedComputers computers;
		std::vector<std::vector<Command>> ticksSince;
	};

	const std::uint32_t minTicks;
	std::deque<Checkpoint> checkpoints;
};

} // namespace maniple
