#pragma once

#include "simulation/World.h"

/// What a match would lose with files that are gone. They may come back, but the state would not.
namespace maniple
{

/// Throws if one of the scripts that are `gone` has components with state, and none of the other `changes` can be
/// taking its place. It needs no new world, whose loading would report the state as dropped.
void RequireNoStateIn(World& world, const std::set<std::string>& gone, const FileChanges& changes);

/// Throws if `next` lacks a component that has state in `old`, or a global that its scripts still name.
void RequireNothingLost(World& old, World& next);

} // namespace maniple
