#pragma once

#include "simulation/World.h"

namespace maniple
{

/// How a match has ended.
struct MatchResult
{
	std::uint32_t tick = 0;
	std::vector<PlayerId> winners; ///< None for a draw, or where the game does not say.
	bool isByPlayerStates =
		false; ///< It ended by the players' states and not by `EndMatch`, so no script announced it.
};

/// The result that the world's last tick has brought, if any. A match ends when a script or a bot says so, or when
/// the `Player` of each seat on a map has `won` or is `defeated`. The event `ended` may name the winners.
std::optional<MatchResult> FindResult(World& world);

} // namespace maniple
