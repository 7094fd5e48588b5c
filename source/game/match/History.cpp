#include "game/match/History.h"

namespace maniple
{

void History::AddCheckpoint(std::uint32_t tick, WorldMaker make, SavedComputers computers)
{
	checkpoints.push_back({tick, std::move(make), std::move(computers), {}});
	while (checkpoints.size() > 1 && tick - checkpoints[1].tick >= minTicks)
		checkpoints.pop_front();
}

void History::AddTick(std::span<const Command> commands)
{
	checkpoints.back().ticksSince.emplace_back(commands.begin(), commands.end());
}

std::unique_ptr<World> History::RebuildWorld(const WorldSetup& setup) const
{
	std::unique_ptr<World> world = checkpoints.back().make(setup);
	for (const std::vector<Command>& commands : checkpoints.back().ticksSince)
		world->Step(commands);
	return world;
}

std::optional<SavedComputers> History::RebuildComputers(const WorldSetup& setup, std::uint32_t tick) const
{
	const auto from = std::find_if(checkpoints.rbegin(), checkpoints.rend(), [&](const Checkpoint& each) {
		// At tick 0 the players are new, so that checkpoint serves although it holds no states.
		return each.tick <= tick && tick - each.tick <= each.ticksSince.size() &&
			(each.tick == 0 || !each.computers.states.empty());
	});
	if (from == checkpoints.rend())
		return std::nullopt;
	const std::unique_ptr<World> world = from->make(setup);
	ComputerPlayers computers(*world, from->computers, ComputerPlayers::Mode::Run);
	for (const std::vector<Command>& commands : std::span(from->ticksSince).first(tick - from->tick))
	{
		computers.GetOrders();
		world->Step(commands);
		computers.AfterTick();
	}
	return computers.Save();
}

} // namespace maniple
