#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Adds the functions of `World` that read the map, and many entities at once. `look` gives the world, and how far
/// through its last tick positions should be.
void DefineGroundView(Realm& realm, const ScriptValue& api, const std::function<std::pair<World&, double>()>& look);

} // namespace maniple
