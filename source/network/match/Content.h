#pragma once

#include "game/match/Match.h"
#include "network/protocol/Messages.h"

/// Converts a match's manifest and its ticks to and from their messages.
namespace maniple
{

protocol::Content DescribeContent(Match& match);

/// Describes how the files in `own` differ from the host's, among those that can affect the match. Empty if none
/// differs.
std::string CompareWithHost(const protocol::Content& content, const FileSystem& own);

/// `computers` is the result of `Match::GetStatesToShare`.
protocol::Tick MakeTick(std::uint32_t tick, const TickInput& input, const ComputerStates& computers);

/// Both readers throw `DamagedData` for malformed bytes.
TickInput ReadInput(const protocol::Tick& tick);
ComputerStates ReadComputers(const protocol::Tick& tick);

} // namespace maniple
