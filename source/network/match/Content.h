#pragma once

#include "game/match/Match.h"
#include "network/protocol/Messages.h"

/// A match's mods and ticks, in the form in which they travel.
namespace maniple
{

protocol::Content DescribeContent(Match& match);

/// How these files depart from the host's, in what can affect the match. Empty if they do not.
std::string CompareWithHost(const protocol::Content& content, const FileSystem& own);

/// `computers` are those of `Match::GetStatesToShare`.
protocol::Tick MakeTick(std::uint32_t tick, const TickInput& input, const ComputerStates& computers);

/// These throw `DamagedData`.
TickInput ReadInput(const protocol::Tick& tick);
ComputerStates ReadComputers(const protocol::Tick& tick);

} // namespace maniple
