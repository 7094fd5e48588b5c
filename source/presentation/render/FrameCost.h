#pragma once

#include "files/Json.h"
#include "presentation/render/Gl.h"

namespace maniple
{

/// Draws `count` frames, and gives what one costs: its `drawCalls` and `triangles`, the medians of `ownMs` and
/// `driverMs`, and the mean `cpuMs` of all threads. `drawFrame` gives the counts of the frame that it has drawn.
json::object MeasureFrameCost(unsigned count, const std::function<DrawStats()>& drawFrame);

} // namespace maniple
