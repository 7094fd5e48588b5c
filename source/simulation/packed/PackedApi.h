#pragma once

#include "simulation/World.h"

namespace maniple
{

/// `Engine.RegisterPackedComponentType`, and the functions that make and destroy many entities at once.
void DefinePackedApi(World& world, const ScriptValue& engine);

/// What js/Packed.js needs of its `host`.
void DefinePackedHost(World& world, const ScriptValue& host);

} // namespace maniple
