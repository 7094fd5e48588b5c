#pragma once

#include "support/LampsMod.h"
#include "tools/profiling/Profiler.h"

#include <cxxtest/TestSuite.h>

class TestProfiler : public CxxTest::TestSuite
{
	using LampsMod = maniple::test::LampsMod;

	/// Three ticks, each of which fills a lamp.
	static maniple::json::object Profile(bool withCalls)
	{
		maniple::Profiler profiler(withCalls, nullptr);
		LampsMod mod;
		mod.setup.watcher = &profiler;
		const std::unique_ptr<maniple::Match> match = mod.StartMatch();
		for (std::uint32_t tick = 1; tick <= 3; ++tick)
			profiler.TimeTick(tick, [&] { match->Step(match->Decide({{1, R"({"lamp":2,"amount":5})"}})); });
		return profiler.Report();
	}

	static int CountCalls(const maniple::json::object& report, const char* table, const char* name)
	{
		for (const maniple::json::value& row : report.at(table).as_array())
			if (row.at("name") == name)
				return row.at("calls").to_number<int>();
		return 0;
	}

public:
	void test_calls_are_counted_by_handler_component_and_message()
	{
		const maniple::json::object report = Profile(false);
		TS_ASSERT_EQUALS(report.at("ticks").to_number<int>(), 3);
		// Each of the three ticks runs the handlers of two lamps, and two of the keeper's.
		TS_ASSERT_EQUALS(CountCalls(report, "handlers", "Lamp.OnUpdate"), 6);
		TS_ASSERT_EQUALS(CountCalls(report, "components", "Keeper"), 6);
		TS_ASSERT_EQUALS(CountCalls(report, "messages", "Dusk"), 3);
	}

	void test_calls_of_methods_are_counted_only_on_request()
	{
		TS_ASSERT_EQUALS(CountCalls(Profile(false), "handlers", "Lamp.Fill"), 0);
		TS_ASSERT_EQUALS(CountCalls(Profile(true), "handlers", "Lamp.Fill"), 3);
	}
};
