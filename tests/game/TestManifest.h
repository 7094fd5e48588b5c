#pragma once

#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestManifest : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	/// How the mod differs from what a match on its map started with, after an edit.
	static std::string DescribeEdit(const std::function<void(const Fixture&)>& edit)
	{
		using namespace maniple;
		Fixture fixture;
		const Manifest manifest = *fixture.Start({{"map", "scenarios/yard"}}).GetManifest();
		edit(fixture);
		return CompareContent(manifest, "on the host", fixture.Open(), [](std::string_view) { return true; });
	}

	static std::string DescribeWrite(const char* path, const char* text)
	{
		return DescribeEdit([&](const Fixture& fixture) { fixture.Write(path, text); });
	}

public:
	void test_each_difference_that_can_affect_the_match_is_named()
	{
		TS_ASSERT_EQUALS(DescribeWrite(Fixture::ConfigPath, "{}"), "simulation/data/counter.json differs");
		TS_ASSERT_EQUALS(DescribeWrite("maps/scenarios/yard.map", ""), "maps/scenarios/yard.map differs");
		TS_ASSERT_EQUALS(DescribeWrite("globalscripts/New.js", ""), "globalscripts/New.js is not on the host");
		TS_ASSERT_EQUALS(DescribeWrite("mod.json", R"({"name": "counter", "version": "1.0", "tickMs": 5})"),
			"mod.json differs in tickMs: 5 here, and 10 on the host");
		TS_ASSERT_EQUALS(
			DescribeEdit([](const Fixture& fixture) { std::filesystem::remove(fixture.mod / Fixture::ConfigPath); }),
			"simulation/data/counter.json is only on the host");
	}

	void test_files_that_cannot_affect_the_match_may_differ()
	{
		for (const char* path : {"maps/other.map", "gui/Hud.js", "art/a.png", "simulation/components/tests/test_a.js"})
			TS_ASSERT_EQUALS(DescribeWrite(path, "?"), "");
	}

	void test_at_most_20_differences_are_listed()
	{
		const std::string text = DescribeEdit([](const Fixture& fixture) {
			for (int i = 10; i < 33; ++i)
				fixture.Write(fmt::format("simulation/data/{}.json", i), "{}");
		});
		TSM_ASSERT(text, text.ends_with("29.json is not on the host; and 3 more"));
	}

	void test_loading_names_changed_files_and_needs_no_map()
	{
		using namespace maniple;
		Fixture fixture;
		const Snapshot snapshot = fixture.Start({{"map", "scenarios/yard"}}).TakeSnapshot();
		std::filesystem::remove(fixture.mod / "maps/scenarios/yard.map");
		fixture.Load(snapshot);
		TS_ASSERT_EQUALS(fixture.logged, "");
		fixture.Configure({{"step", 3}});
		fixture.Load(snapshot);
		ASSERT_TEXT_CONTAINS(
			fixture.logged, "changed since this game was saved: counter\n  simulation/data/counter.json differs");
		fixture.Write("mod.json", R"({"name": "counter", "version": "2.0", "tickMs": 5})");
		fixture.Load(snapshot);
		ASSERT_TEXT_CONTAINS(
			fixture.logged, "saved: counter (from 1.0 to 2.0)\n  mod.json differs in tickMs: 5 here, and 10");
	}
};
