#pragma once

#include "support/ComponentWorld.h"

class TestRangesAndSight : public CxxTest::TestSuite
{
	static constexpr const char* Script = "components/scripts/Senses.js";

	static std::string Play(const std::string& scene, maniple::test::SceneOptions options = {})
	{
		return maniple::test::ComponentWorld(Script, scene, std::move(options)).Play();
	}

	/// Plays a scene that throws at any difference from brute force, and returns how many comparisons it made.
	static int CountChecks(const std::string& scene, std::uint32_t ticks)
	{
		// Without pushing, only the scene moves anything.
		const maniple::FileChanges files{maniple::test::TemplateFile("walker",
			"<Ear/><Obstruction><Unit/></Obstruction><Ownership/><Position/><Vision><Range>20</Range></Vision>"
			"<UnitMotion><WalkSpeed>8</WalkSpeed><DisablePushing>true</DisablePushing></UnitMotion>")};
		maniple::test::ComponentWorld world(
			"components/scripts/BruteForce.js", scene, {.ticks = ticks, .files = files});
		return std::stoi(world.Play());
	}

	static maniple::test::SceneOptions FailingIn(const char* method)
	{
		return {.ticks = 3,
			.argument = method,
			.components = {"components/scripts/FailingVisibility.js"},
			.files = {{"simulation/templates/shy.xml", R"(<Entity parent="walker"><FailingVisibility/></Entity>)"}},
			.keepGoing = true,
			.verify = true};
	}

public:
	void test_range_queries_agree_with_brute_force() { TS_ASSERT_LESS_THAN(1000, CountChecks("ranges", 80)); }

	void test_a_query_sees_a_component_from_its_init_until_its_deinit()
	{
		TS_ASSERT_EQUALS(Play("changingComponents", {.components = {"components/scripts/Lookout.js"}}), "[1,1,0,0]");
	}

	void test_height_lengthens_a_shot() { TS_ASSERT_EQUALS(Play("parabolic"), "[69.28,-2,[true]]"); }

	void test_sight_agrees_with_brute_force() { TS_ASSERT_LESS_THAN(500, CountChecks("sight", 50)); }

	void test_each_seat_has_its_own_fog()
	{
		TS_ASSERT_EQUALS(Play("seats", {.ticks = 3, .verify = true}), R"(["vhh","hvh","hhv"])");
	}

	void test_without_a_map_all_is_visible()
	{
		TS_ASSERT_EQUALS(Play("stranger"), R"("hidden")");
		TS_ASSERT_EQUALS(Play("stranger", {.map = ""}), R"("visible")");
	}

	void test_the_system_entity_may_stand_on_the_map()
	{
		TS_ASSERT_EQUALS(Play("systemEntity", {.ticks = 3, .verify = true}), R"("visible")");
	}

	void test_a_move_in_the_ticks_last_promise_is_in_its_save()
	{
		TS_ASSERT_EQUALS(
			Play("lateMove", {.ticks = 3, .components = {"components/scripts/LateMover.js"}, .verify = true}), "2");
	}

	void test_an_entity_whose_visibility_script_fails_still_sees()
	{
		maniple::test::ComponentWorld world(Script, "failingRetainInFog", FailingIn("GetRetainInFog"));
		TS_ASSERT_EQUALS(world.Play(), R"("visible")");
		TS_ASSERT_DIFFERS(world.GetErrors().find("no fog"), std::string::npos);
	}

	void test_the_engine_decides_visibility_when_a_script_fails_to()
	{
		maniple::test::ComponentWorld world(Script, "failingGetVisibility", FailingIn("GetVisibility"));
		TS_ASSERT_EQUALS(world.Play(), "2");
		TS_ASSERT_DIFFERS(world.GetErrors().find("no eyes"), std::string::npos);
		TS_ASSERT_EQUALS(world.GetErrors().find("what GetVisibility returns"), std::string::npos);
	}
};
