#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Commands by the tick in which they run, in the file's order.
using CommandSchedule = std::map<std::uint32_t, std::vector<Command>>;

/// Reads the file of `--commands`: JSON lines of `{"tick", "player", "command"}`. Ticks are numbered from 1, and a 0
/// counts as 1.
CommandSchedule ReadCommandFile(const std::filesystem::path& path);

} // namespace maniple
