#pragma once

#include "simulation/GameNatives.h"

namespace maniple
{

/// An optional part of the engine, such as those in `modules/`. It registers its types as `DescribeGame` does.
using Module = void (*)(GameNatives& natives);

/// The engine's own component types and systems, then those of `modules`, then those of `DescribeGame`. `GetCatalog` in
/// app/Modules.h calls this with all of the program's modules.
///
/// Each sub-folder of components/ includes only those before it here: grid, terrain, space, modifiers, audiovisual,
/// basics, position, routes, pathfinding, motion, sight, territory, ranges.
NativeCatalog MakeCatalog(const std::vector<Module>& modules = {});

} // namespace maniple
