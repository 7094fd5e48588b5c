#pragma once

#include "simulation/types/NativeType.h"

namespace maniple
{

/// All of this program's C++ for its worlds: the engine's, that of the modules that it was built with, and the game's.
const NativeCatalog& GetCatalog();

} // namespace maniple
