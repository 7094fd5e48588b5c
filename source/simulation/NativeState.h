#pragma once

#include "simulation/Registry.h"

namespace maniple
{

/// Saved state that holds this component alone; empty if the entity has none, or its type saves nothing.
std::string SaveNativeComponent(const ComponentType& type, EntityId entity);

} // namespace maniple
