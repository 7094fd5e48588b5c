#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Adds the functions of `World` that read packed components. `look` gives the world.
void DefinePackedView(Realm& realm, const ScriptValue& api, const std::function<World&()>& look);

} // namespace maniple
