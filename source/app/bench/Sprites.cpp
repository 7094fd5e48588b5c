#include "app/bench/Benchmarks.h"

namespace maniple
{

Table MeasureSprites(const BenchContext& context)
{
	constexpr unsigned Frames = 21;
	Table table;
	for (const std::string way : {"image", "styled", "layered", "sprites"})
	{
		const json::object cost = MeasureFramesInSubprocess(
			(context.benchmarkMods / "sprites").string(), Frames, {"--ticks", "1", "--set", "Way=" + way});
		table.push_back({{"way", way}, {"sprites", cost.at("triangles").to_number<std::int64_t>() / 2},
			{"draw calls", cost.at("drawCalls")}, {"own ms", cost.at("ownMs")}, {"driver ms", cost.at("driverMs")}});
	}
	return table;
}

} // namespace maniple
