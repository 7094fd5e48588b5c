#pragma once

#include "core/LoadProgress.h"
#include "presentation/ui/LoadingScreen.h"
#include "presentation/ui/StallGuard.h"
#include "presentation/window/FramePacer.h"
#include "support/Pictures.h"

#include <cxxtest/TestSuite.h>

class TestSteadyWindow : public CxxTest::TestSuite
{
	static unsigned CountRestingFrames(maniple::StallGuard& guard)
	{
		unsigned frames = 0;
		while (!guard.BeginFrame())
			++frames;
		return frames;
	}

public:
	void test_frames_are_evenly_spaced_and_lost_time_is_not_made_up()
	{
		maniple::FramePacer pacer;
		const auto next = [&](int nowMs) {
			const maniple::FramePacer::Clock::time_point now{std::chrono::milliseconds(nowMs)};
			return std::chrono::round<std::chrono::milliseconds>(pacer.PlanNext(now, 50).time_since_epoch()).count();
		};
		TS_ASSERT_EQUALS(next(1000), 1000);
		TS_ASSERT_EQUALS(next(1005), 1020);
		TS_ASSERT_EQUALS(next(1037), 1040);
		TS_ASSERT_EQUALS(next(1500), 1500);
		TS_ASSERT_EQUALS(next(1501), 1520);
	}

	void test_one_stall_is_passed_over_and_more_bring_longer_rests_until_they_stop()
	{
		maniple::StallGuard guard;
		for (const unsigned expected : {0U, 300U, 1200U, 4800U})
		{
			guard.NoteStall();
			TS_ASSERT_EQUALS(CountRestingFrames(guard), expected);
		}
		for (int frame = 0; frame < 600; ++frame)
			TS_ASSERT(guard.BeginFrame());
		guard.NoteStall();
		TS_ASSERT(!guard.IsResting());
	}

	void test_the_loading_screen_shows_the_stage_and_a_bar_that_never_falls()
	{
		maniple::Display display(true, {480, 360});
		maniple::Canvas canvas(display, maniple::Log());
		maniple::TextRenderer textRenderer(canvas);
		const maniple::ModFinder finder("");
		maniple::Translator translator(MANIPLE_TESTS "/../binaries/data/interface", finder, maniple::Log());
		maniple::LoadingScreen screen(display, canvas, textRenderer, translator);
		int shown = 0;
		{
			const maniple::LoadListener listener(
				[&](maniple::LoadStage stage, double share) { shown += screen.Update(stage, share) ? 1 : 0; });
			ReportLoading(maniple::LoadStage::Rules);
			TS_ASSERT_EQUALS(shown, 1);
			ReportLoading(maniple::LoadStage::Map, 0.9);
			ReportLoading(maniple::LoadStage::Map, NAN);
		}
		ReportLoading(maniple::LoadStage::View);
		screen.Draw();
		ASSERT_PICTURE(display.ReadPixels(), "loading", {.share = 0.005});
	}
};
