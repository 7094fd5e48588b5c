#pragma once

#include "simulation/types/NativeType.h"

namespace maniple
{

/// The native components, systems and extensions of this program: the engine's, those of the modules that it was built
/// with, and the game's.
const NativeCatalog& GetCatalog();

} // namespace maniple
