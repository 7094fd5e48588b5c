#pragma once

#include "game/hotload/Hotloader.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestHotloader : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	/// Polls until the log has some text, or for at most 20 seconds.
	static void AwaitLog(const Fixture& fixture, maniple::Hotloader& hotloader, maniple::Match& match, const char* text)
	{
		using namespace maniple;
		for (const Stopwatch watch; fixture.logged.find(text) == std::string::npos && watch.Seconds() < 20;)
			hotloader.Poll(match, std::chrono::milliseconds(50));
		ASSERT_TEXT_CONTAINS(fixture.logged, text);
	}

public:
	void test_a_saved_file_is_reloaded_although_another_is_broken()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start();
		Hotloader hotloader(match.GetFirstFiles(), fixture.log);
		Fixture::Run(match, 1);
		fixture.Write("simulation/helpers/Broken.js", "(");
		AwaitLog(fixture, hotloader, match, "Broken.js not reloaded; the old code goes on");
		fixture.Configure({{"step", 10}});
		AwaitLog(fixture, hotloader, match, "reloaded simulation/data/counter.json after tick 1");
		Fixture::Run(match, 1);
		TS_ASSERT_EQUALS(Fixture::Read(match, "count"), "11");
	}

	void test_an_edit_to_the_map_asks_for_a_restart()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start({{"map", "scenarios/yard"}});
		Hotloader hotloader(match.GetFirstFiles(), fixture.log);
		hotloader.CatchUp(match);
		fixture.Write("maps/scenarios/yard.map", "maniple map 1\nsize 2\n");
		AwaitLog(fixture, hotloader, match, "yard.map: warning: this file is read only as a match starts");
	}

	void test_catching_up_replaces_the_text_that_a_save_carries_with_that_on_disk()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start();
		match.Reload({{Fixture::ConfigPath, R"({"step": 10})"}});
		Match loaded = fixture.Load(match.TakeSnapshot());
		Hotloader(loaded.GetFirstFiles(), fixture.log).CatchUp(loaded);
		Fixture::Run(loaded, 1);
		TS_ASSERT_EQUALS(Fixture::Read(loaded, "count"), "1");
	}
};
