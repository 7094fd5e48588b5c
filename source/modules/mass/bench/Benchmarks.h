#pragma once

#include "tools/bench/Benchmark.h"

namespace maniple
{

Table MeasureBulk(const BenchContext& context);
Table MeasureLegion(const BenchContext& context);

} // namespace maniple
