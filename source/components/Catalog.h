#pragma once

#include "simulation/GameNatives.h"

namespace maniple
{

/// An optional part of the engine, such as those in `modules/`. It adds what it has as a game's `DescribeGame` does.
using Module = void (*)(GameNatives& natives);

/// The engine's own component types and systems, then those of `modules`, then those of `DescribeGame`.
/// `GetCatalog` in app/Modules.h gives the one with all of this program's modules.
NativeCatalog MakeCatalog(const std::vector<Module>& modules = {});

} // namespace maniple
