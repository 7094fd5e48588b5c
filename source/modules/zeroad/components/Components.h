#pragma once

#include "simulation/GameNatives.h"

namespace maniple
{

void RegisterCinemaManager(GameNatives& natives);
void RegisterDecay(GameNatives& natives);

/// `Minimap`, `Selectable`, and the renderers of overlays and rally points.
void RegisterRenderingStubs(GameNatives& natives);

} // namespace maniple
