#pragma once

#include "support/ComponentWorld.h"

class TestPositions : public CxxTest::TestSuite
{
	static std::string Play(
		const std::string& scene, const std::string& components, maniple::test::SceneOptions options = {})
	{
		options.map = "";
		options.files.insert(maniple::test::TemplateFile("a", components));
		options.components.emplace_back("components/scripts/Recorder.js");
		return maniple::test::ComponentWorld("components/scripts/Positions.js", scene, std::move(options)).Play();
	}

public:
	void test_an_owned_entity_loses_its_owner_just_before_destroy()
	{
		TS_ASSERT_EQUALS(Play("ownership", "<Ownership/><Recorder/>", {.ticks = 2}),
			R"([-1,{"entity":2,"from":-1,"to":1},2,{"entity":2,"from":2,"to":-1},"destroy"])");
	}

	void test_a_kept_wrapper_follows_its_component_when_the_pool_is_compacted()
	{
		TS_ASSERT_EQUALS(Play("compaction", "<Ownership/>", {.ticks = 3, .verify = true}),
			R"([[899,3],[900,"entity 5 no longer has its Ownership"],[901,"entity 5 no longer has its Ownership"]])");
	}

	void test_an_engine_message_from_a_script_is_converted_and_needs_every_field()
	{
		TS_ASSERT_EQUALS(Play("postedByScript", "<Recorder/>"),
			R"([{"entity":9,"from":1,"to":2},{"likelySuccess":true},"the message OwnershipChanged lacks the field from"])");
	}

	void test_each_position_type_answers_the_same_calls()
	{
		for (const char* type : {"Position", "PositionInterpolated", "PositionStatic", "PositionBallistic"})
			TSM_ASSERT_EQUALS(type, Play("calls", fmt::format("<{0}><Altitude>2</Altitude></{0}><Recorder/>", type)),
				R"([false,{"entity":2,"inWorld":true,"x":1.5,"z":-3,"a":0},)"
				R"({"entity":2,"inWorld":true,"x":1.5,"z":-3,"a":1},{"x":1.5,"y":2,"z":-3},{"x":1.5,"y":-3},)"
				R"({"entity":2,"inWorld":false,"x":0,"z":0,"a":0}])");
	}

	void test_the_previous_position_is_that_at_the_start_of_the_previous_tick()
	{
		TS_ASSERT_EQUALS(Play("previous", "<Position/>", {.ticks = 7, .verify = true}), "[1,1,1,2,3,4,4]");
	}

	void test_a_ballistic_position_flies_a_parabola_to_its_target()
	{
		TS_ASSERT_EQUALS(Play("flight", "<PositionBallistic><Speed>10</Speed><Gravity>8</Gravity></PositionBallistic>",
							 {.ticks = 8, .verify = true}),
			"[[0,0],[2,0.64],[4,0.96],[6,0.96],[8,0.64],[10,0],[10,0],[10,0]]");
	}

	void test_a_position_asks_a_scripted_terrain_for_the_ground()
	{
		TS_ASSERT_EQUALS(
			Play("height", "<Position/>", {.components = {"components/scripts/ScriptedTerrain.js"}}), "[4,false]");
	}

	void test_a_mod_may_use_the_names_and_interfaces_of_native_components()
	{
		TS_ASSERT_EQUALS(
			Play("height", "<Position/><Sight/><Vision/>",
				{.components = {"components/scripts/ScriptedTerrain.js", "components/scripts/ScriptedVision.js"},
					.verify = true}),
			"[4,true]");
	}

	void test_a_wrong_argument_is_named_with_its_line()
	{
		for (const char* part : {"globalscripts/Scenes.js:", "argument 2 of JumpTo", "not NaN"})
			ASSERT_ERROR_CONTAINS(Play("notANumber", ""), part);
	}

	void test_a_turret_moves_with_its_parent()
	{
		maniple::test::ComponentWorld world("components/scripts/Positions.js", "turret", {.ticks = 20, .verify = true});
		TS_ASSERT_EQUALS(world.Play(), R"({"x":72,"y":8,"z":50})");
	}

	void test_a_turret_cannot_carry_its_parent()
	{
		ASSERT_ERROR_CONTAINS(Play("turretLoop", ""), "cannot be a turret of itself");
	}
};
