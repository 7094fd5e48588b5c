#pragma once

#include <chrono>

namespace maniple
{

/// Wall time, for reports. It never feeds the simulation.
class Stopwatch
{
public:
	double Seconds() const { return std::chrono::duration<double>(Clock::now() - start).count(); }

private:
	using Clock = std::chrono::steady_clock;
	Clock::time_point start = Clock::now();
};

} // namespace maniple
