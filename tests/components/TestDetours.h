#pragma once

#include "support/ComponentWorld.h"

/// Units that meet another player's standing units. Each case runs by the usual rules and by the classic ones.
class TestDetours : public CxxTest::TestSuite
{
	static void Expect(const std::string& scene, maniple::test::SceneOptions options, const std::string& expected)
	{
		for (const std::string rules : {"", "<Pushing/>"})
		{
			options.files["simulation/data/pathfinder.xml"] = "<Pathfinder><Border>1</Border>" + rules +
				"<PassabilityClasses><default><Clearance>0.8</Clearance></default></PassabilityClasses></Pathfinder>";
			const std::string which = maniple::json::serialize(options.argument) + rules;
			TSM_ASSERT_EQUALS(
				which, maniple::test::ComponentWorld("components/scripts/Detours.js", scene, options).Play(), expected);
		}
	}

public:
	void test_a_unit_goes_round_standing_units_of_any_shape()
	{
		for (const char* barrier : {"line", "long", "slanted", "curved", "pocket", "ranks", "staggered", "besideWall"})
			Expect("toPoint", {.ticks = 260, .argument = barrier}, R"(["success"])");
	}

	void test_a_unit_gives_up_when_there_is_no_way_round()
	{
		for (const char* barrier : {"roundStart", "roundGoal", "acrossMap"})
			Expect("toPoint", {.ticks = 120, .argument = barrier}, R"(["failure"])");
	}

	void test_a_unit_goes_round_without_a_map()
	{
		Expect("toPoint", {.ticks = 130, .argument = "line", .map = ""}, R"(["success"])");
	}

	void test_a_detour_goes_on_after_a_load()
	{
		Expect("toPoint", {.ticks = 110, .argument = "line", .verify = true}, R"(["success"])");
	}

	void test_a_unit_catches_a_target_that_walks_behind_a_line()
	{
		Expect("toMovingTarget", {.ticks = 200}, R"(["success"])");
	}

	void test_a_crowd_goes_round_a_line() { Expect("crowd", {.ticks = 200}, "30"); }
};
