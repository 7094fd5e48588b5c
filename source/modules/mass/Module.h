#pragma once

#include "simulation/GameNatives.h"

namespace maniple
{

/// Adds the battle of a million packed soldiers that Legion plays, and its benchmarks.
void DescribeMassModule(GameNatives& natives);

} // namespace maniple
