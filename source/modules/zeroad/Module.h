#pragma once

#include "simulation/GameNatives.h"

namespace maniple
{

/// Adds all that only 0 A.D. needs: its own components, its bots, its map formats, its set-up, and where it is
/// installed.
void DescribeZeroAdModule(GameNatives& natives);

} // namespace maniple
