#pragma once

#include <algorithm>
#include <cmath>

namespace maniple
{

/// Turns the time that frames take into whole ticks. Speed changes how much time is banked, never the tick.
class FrameClock
{
public:
	static constexpr double LongestFrame = 0.25; ///< Seconds, as is the next.
	static constexpr double TickBudget = 0.025;

	void Bank(double frameSeconds, unsigned speedPercent)
	{
		bank += std::min(frameSeconds, LongestFrame) * speedPercent / 100;
	}

	/// Runs the ticks that are due. `step` returns false if it cannot run one now. Once `spent`, the seconds that they
	/// have taken, passes the budget, the rest of the bank is dropped: a slow game slows down, and still draws.
	template<class Step, class Spent>
	void Run(double tickSeconds, const Step& step, const Spent& spent)
	{
		while (bank >= tickSeconds)
		{
			if (!step())
			{
				bank = tickSeconds;
				return;
			}
			bank -= tickSeconds;
			if (spent() >= TickBudget)
				bank = std::fmod(bank, tickSeconds);
		}
	}

	/// How far to draw things along their last tick's move, from 0 to 1.
	double GetProgress(double tickSeconds) const { return std::min(bank / tickSeconds, 1.0); }

private:
	double bank = 0; ///< Seconds of game time.
};

} // namespace maniple
