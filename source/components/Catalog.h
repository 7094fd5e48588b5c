#pragma once

#include "simulation/NativeType.h"

namespace maniple
{

NativeType DescribeOwnership();
NativeType DescribePosition();
NativeType DescribePositionBallistic();
NativeType DescribePositionStatic();
NativeType DescribeTemplateManager();

/// The engine's own component types.
NativeCatalog MakeCatalog();

} // namespace maniple
