#pragma once

#include <algorithm>
#include <chrono>

namespace maniple
{

/// Spaces frames evenly. Each is due one period after the last was due, so a sleep that runs over does not lower the
/// rate.
class FramePacer
{
public:
	using Clock = std::chrono::steady_clock;

	/// When the next frame should start, given that this one ends `now`. Time that a slow frame has lost is not made
	/// up.
	Clock::time_point PlanNext(Clock::time_point now, double framesPerSecond)
	{
		due += std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / framesPerSecond));
		return due = std::max(due, now);
	}

private:
	Clock::time_point due;
};

} // namespace maniple
