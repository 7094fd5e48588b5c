#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Commands by the tick in which they run, in the file's order.
using CommandSchedule = std::map<std::uint32_t, std::vector<Command>>;

/// Reads JSON lines of `{"tick", "player", "command"}`. Tick 0 counts as 1, the first.
CommandSchedule ReadCommandFile(const std::filesystem::path& path);

} // namespace maniple
