#pragma once

#include <algorithm>
#include <cmath>

namespace maniple
{

/// The accumulator of a fixed time step: turns the time that frames take into whole ticks. The game speed scales the
/// time that is accumulated, and never the length of a tick.
class FrameClock
{
public:
	static constexpr double MaxFrameSeconds = 0.25; ///< A longer frame counts as this long.
	static constexpr double TickBudget = 0.025; ///< The seconds that the ticks of one frame may take.

	void Accumulate(double frameSeconds, unsigned speedPercent)
	{
		accumulated += std::min(frameSeconds, MaxFrameSeconds) * speedPercent / 100;
	}

	/// Runs the ticks that are due. `step` runs one, or returns false if it cannot now. `spent` gives the seconds that
	/// the ticks have taken; once that passes `TickBudget`, those still due are dropped, so that a game that cannot
	/// keep up slows down and still draws.
	template<class Step, class Spent>
	void Run(double tickSeconds, const Step& step, const Spent& spent)
	{
		while (accumulated >= tickSeconds)
		{
			if (!step())
			{
				accumulated = tickSeconds;
				return;
			}
			accumulated -= tickSeconds;
			if (spent() >= TickBudget)
				accumulated = std::fmod(accumulated, tickSeconds);
		}
	}

	/// How far to draw things along their last tick's move, from 0 to 1.
	double GetProgress(double tickSeconds) const { return std::min(accumulated / tickSeconds, 1.0); }

private:
	double accumulated = 0; ///< Seconds of game time that no tick has used yet.
};

} // namespace maniple
