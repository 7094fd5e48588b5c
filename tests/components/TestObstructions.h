#pragma once

#include "support/ComponentWorld.h"

class TestObstructions : public CxxTest::TestSuite
{
	static std::string Play(const std::string& scene, maniple::test::SceneOptions options = {})
	{
		return maniple::test::ComponentWorld("components/scripts/Obstructions.js", scene, std::move(options)).Play();
	}

public:
	void test_placement_heeds_buildings_slopes_water_and_the_edge()
	{
		TS_ASSERT_EQUALS(Play("placement", {.map = "scenarios/shore"}),
			fmt::format(R"(["success","{0}","{0}","{1}","{1}","{1}","{0}","success"])", "fail_obstructs_foundation",
				"fail_terrain_class"));
	}

	void test_a_foundation_names_who_stands_on_it_and_blocks_once_it_is_built()
	{
		TS_ASSERT_EQUALS(Play("foundation"), "[true,false,[0]]");
	}

	void test_spawn_points_start_at_the_front_and_never_overlap()
	{
		TS_ASSERT_EQUALS(Play("spawning"), R"([{"x":105.2,"y":0,"z":100},true,true])");
	}

	void test_a_units_radius_is_the_clearance_of_its_class()
	{
		TS_ASSERT_EQUALS(Play("unitRadius", {.ticks = 2, .verify = true}), "[2,0.8,0.8]");
	}

	void test_an_unknown_class_is_blamed_on_its_template()
	{
		const maniple::FileChanges files{maniple::test::TemplateFile("bird",
			"<Obstruction><Unit/></Obstruction><Position/><UnitMotion><WalkSpeed>1</WalkSpeed>\n"
			"<PassabilityClass>air</PassabilityClass></UnitMotion>")};
		for (const char* part : {"bird.xml:2", "\"air\" is no passability class"})
			ASSERT_ERROR_CONTAINS(Play("unknownClass", {.files = files}), part);
	}

	void test_distances_are_from_edge_to_edge_and_minus_one_out_of_the_world()
	{
		TS_ASSERT_EQUALS(Play("distances"), "[3,10,[false,true,true],-1,false]");
	}

	void test_a_shot_reaches_farther_downhill_and_cannot_climb_past_half_its_range()
	{
		TS_ASSERT_EQUALS(Play("parabolicRange"), "[false,true,false]");
	}

	void test_reachability_follows_walls_and_gates_at_once()
	{
		TS_ASSERT_EQUALS(Play("reachability"), "[true,false,true,false,true]");
	}
};
