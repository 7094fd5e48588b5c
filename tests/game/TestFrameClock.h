#pragma once

#include "game/session/FrameClock.h"

#include <cxxtest/TestSuite.h>

class TestFrameClock : public CxxTest::TestSuite
{
	static constexpr double Tick = 1.0 / 64;

	/// How many ticks some frames bring, if each tick takes `cost` seconds.
	static int Count(maniple::FrameClock& clock, int frames, double frameSeconds, unsigned speed, double cost = 0)
	{
		int ticks = 0;
		for (int i = 0; i < frames; ++i)
		{
			const int before = ticks;
			clock.Accumulate(frameSeconds, speed);
			clock.Run(
				Tick, [&] { return ++ticks > 0; }, [&] { return (ticks - before) * cost; });
		}
		return ticks;
	}

public:
	void test_a_second_brings_the_same_ticks_at_any_frame_rate_and_more_at_a_higher_speed()
	{
		maniple::FrameClock clock;
		TS_ASSERT_EQUALS(Count(clock, 8, 1.0 / 8, 100), 64);
		TS_ASSERT_EQUALS(Count(clock, 256, 1.0 / 256, 100), 64);
		TS_ASSERT_EQUALS(Count(clock, 32, 1.0 / 32, 150), 96);
		TS_ASSERT_EQUALS(Count(clock, 32, 1.0 / 32, 200), 128);
	}

	void test_a_frame_counts_for_at_most_250_ms()
	{
		maniple::FrameClock clock;
		TS_ASSERT_EQUALS(Count(clock, 1, 10, 100), 16);
	}

	void test_the_bank_is_dropped_after_25_ms_of_ticks()
	{
		maniple::FrameClock clock;
		TS_ASSERT_EQUALS(Count(clock, 1, 0.25, 100, 0.01), 3);
		TS_ASSERT_EQUALS(Count(clock, 1, 0, 100), 0);
	}

	void test_what_is_left_in_the_bank_is_the_progress()
	{
		maniple::FrameClock clock;
		Count(clock, 1, 1.25 * Tick, 100);
		TS_ASSERT_EQUALS(clock.GetProgress(Tick), 0.25);
	}
};
