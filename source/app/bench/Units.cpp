#include "app/bench/Benchmarks.h"

namespace maniple
{

Table MeasureUnits(const BenchContext& context)
{
	constexpr unsigned Frames = 15;
	Table table;
	for (const std::string way : {"walking", "selected"})
	{
		const json::object cost = MeasureFramesInSubprocess(
			(context.benchmarkMods / "units").string(), Frames, {"--ticks", "5", "--set", "Way=" + way});
		table.push_back({{"way", way}, {"triangles", cost.at("triangles")}, {"draw calls", cost.at("drawCalls")},
			{"own ms", cost.at("ownMs")}, {"driver ms", cost.at("driverMs")}});
	}
	return table;
}

} // namespace maniple
