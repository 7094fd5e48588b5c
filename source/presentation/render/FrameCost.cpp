#include "presentation/render/FrameCost.h"

#include "core/Stopwatch.h"

#include <algorithm>
#include <ctime>

namespace maniple
{

json::object MeasureFrameCost(unsigned count, const std::function<DrawStats()>& drawFrame)
{
	std::vector<double> own;
	std::vector<double> driver;
	DrawStats stats;
	glFinish();
	const std::clock_t start = std::clock();
	for (unsigned i = 0; i < count; ++i)
	{
		const Stopwatch watch;
		stats = drawFrame();
		own.push_back(watch.Seconds() - stats.driverSeconds);
		glFinish();
		driver.push_back(watch.Seconds() - own.back());
	}
	const double cpuSeconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
	std::ranges::sort(own);
	std::ranges::sort(driver);
	return {{"drawCalls", stats.drawCalls}, {"triangles", stats.triangles}, {"ownMs", 1000 * own.at(count / 2)},
		{"driverMs", 1000 * driver.at(count / 2)}, {"cpuMs", 1000 * cpuSeconds / count}};
}

} // namespace maniple
