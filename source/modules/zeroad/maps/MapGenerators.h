#pragma once

#include "game/maps/MapExtensions.h"

namespace maniple
{

/// From 0.27 on, a random map's script defines a generator function, which yields its progress and returns the map.
MapScriptRunner MakeGeneratorRunner();

} // namespace maniple
