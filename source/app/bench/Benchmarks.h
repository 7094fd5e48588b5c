#pragma once

#include "tools/bench/Benchmark.h"

namespace maniple
{

Table MeasureAddOns(const BenchContext& context);
Table MeasureDesync(const BenchContext& context);
Table MeasureEntities(const BenchContext& context);
Table MeasureHash(const BenchContext& context);
Table MeasureIds(const BenchContext& context);
Table MeasureRejoin(const BenchContext& context);
Table MeasureReload(const BenchContext& context);
Table MeasureRoutes(const BenchContext& context);
Table MeasureSave(const BenchContext& context);
Table MeasureScale(const BenchContext& context);
Table MeasureSeek(const BenchContext& context);
Table MeasureServer(const BenchContext& context);
Table MeasureSnapshots(const BenchContext& context);
Table MeasureSprites(const BenchContext& context);
Table MeasureStart(const BenchContext& context);
Table MeasureStrategy(const BenchContext& context);
Table MeasureUnits(const BenchContext& context);

} // namespace maniple
