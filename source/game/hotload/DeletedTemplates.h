#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Throws if `changes` delete or empty a template that an entity of `world` was made from, or that another file still
/// names, unless a script renames it. Without the template the reload would fail, or the match would later.
void RequireDeletedTemplatesUnused(World& world, const FileChanges& changes);

} // namespace maniple
