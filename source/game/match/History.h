#pragma once

#include "game/ai/ComputerPlayers.h"

#include <deque>

namespace maniple
{

/// The recent past of a match, as checkpoints and the commands since each, from which any tick of it can be made again.
class History
{
public:
	using WorldMaker = std::function<std::unique_ptr<World>(const WorldSetup&)>;

	/// It reaches back at least this many ticks.
	explicit History(std::uint32_t ticks) : reach(ticks) {}

	/// No reload may come between this and the ticks that follow it.
	void AddCheckpoint(std::uint32_t tick, WorldMaker make, SavedComputers computers);

	void AddTick(std::span<const Command> commands);

	/// Null unless the last checkpoint is of this tick.
	const SavedComputers* FindComputers(std::uint32_t tick) const
	{
		return checkpoints.back().tick == tick ? &checkpoints.back().computers : nullptr;
	}

	/// The world after the last tick that was added.
	std::unique_ptr<World> RebuildWorld(const WorldSetup& setup) const;

	/// Has the computer players follow the match from a checkpoint to this tick. Nothing if none holds their states.
	std::optional<SavedComputers> RebuildComputers(const WorldSetup& setup, std::uint32_t tick) const;

private:
	struct Checkpoint
	{
		std::uint32_t tick = 0;
		WorldMaker make;
		SavedComputers computers;
		std::vector<std::vector<Command>> ticksSince;
	};

	const std::uint32_t reach;
	std::deque<Checkpoint> checkpoints;
};

} // namespace maniple
