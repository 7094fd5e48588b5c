#pragma once

#include "simulation/World.h"

/// Checks that reloading without some deleted files loses no state. The files may come back, but the state would not.
namespace maniple
{

/// Throws if a script in `gone` defines a component type whose instances have state, unless another script in `changes`
/// names that type and so may be replacing it. It runs before a new world is loaded, because loading would report the
/// state as dropped.
void RequireNoStateIn(World& world, const std::set<std::string>& gone, const FileChanges& changes);

/// Throws if `next` lacks a component that has state in `old`, or a global that its scripts still name.
void RequireNothingLost(World& old, World& next);

} // namespace maniple
