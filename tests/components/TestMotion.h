#pragma once

#include "support/ComponentWorld.h"

class TestMotion : public CxxTest::TestSuite
{
	static std::string Play(const std::string& scene, maniple::test::SceneOptions options = {})
	{
		return maniple::test::ComponentWorld("components/scripts/Motion.js", scene, std::move(options)).Play();
	}

public:
	void test_a_unit_walks_at_its_speed_and_ends_on_the_point()
	{
		TS_ASSERT_EQUALS(Play("straight", {.ticks = 11}), R"([{"x":20,"y":36},""])");
		TS_ASSERT_EQUALS(Play("straight", {.ticks = 28}), R"([{"x":20,"y":60.25},"success"])");
	}

	void test_a_unit_turns_at_its_rate_before_it_goes_back()
	{
		// Five ticks of 16 ms, at 14 radians a second.
		TS_ASSERT_EQUALS(Play("aboutTurn", {.ticks = 6, .tickMs = 16}), "[1.12,60]");
	}

	void test_reach_is_from_edge_to_edge_even_at_a_turned_building()
	{
		for (const double reach : {0.0, 0.5, 4.0})
		{
			const maniple::json::value result =
				maniple::ParseJson(Play("approach", {.ticks = 60, .argument = reach}), {});
			TS_ASSERT(result.at(0) == "success");
			TS_ASSERT_LESS_THAN_EQUALS(reach - 0.6, result.at(1).to_number<double>());
			TS_ASSERT_LESS_THAN_EQUALS(result.at(1).to_number<double>(), reach);
		}
	}

	void test_a_unit_backs_off_to_a_minimum_range()
	{
		TS_ASSERT_EQUALS(Play("backOff", {.ticks = 40}), R"(["success",20.5])");
	}

	void test_a_unit_catches_a_slower_target_around_a_wall()
	{
		TS_ASSERT_EQUALS(Play("chase", {.ticks = 220}), R"(["success",""])");
	}

	void test_a_chase_fails_when_its_target_is_destroyed()
	{
		TS_ASSERT_EQUALS(Play("chase", {.ticks = 8, .argument = 5}), R"("failure")");
	}

	void test_a_unit_plans_again_when_a_wall_appears()
	{
		TS_ASSERT_EQUALS(Play("newWall", {.ticks = 170}), R"([true,"success"])");
	}

	void test_a_gate_lets_only_its_players_through()
	{
		TS_ASSERT_EQUALS(Play("gate", {.ticks = 70}), R"([["success",true],["failure",false]])");
	}

	void test_each_class_keeps_to_its_ground()
	{
		// The bank is too steep from x = 24, and the water is 1 m deep from 26.4. Each unit keeps its clearance too.
		TS_ASSERT_EQUALS(
			Play("shore", {.ticks = 50, .map = "scenarios/shore"}), R"([["failure",22.5],["failure",28.5]])");
	}

	void test_a_formation_keeps_its_places_behind_its_leader()
	{
		TS_ASSERT_EQUALS(
			Play("formation", {.ticks = 90}), "[true,[[136,47],[136,44],[136,41],[136,38],[136,35],[136,32]]]");
	}

	void test_300_units_pass_a_gap_three_wide() { TS_ASSERT_EQUALS(Play("narrowGap", {.ticks = 350}), "[300,true]"); }

	void test_two_groups_cross_head_on()
	{
		for (const std::uint32_t tickMs : {200U, 16U})
			TS_ASSERT_EQUALS(Play("headOn", {.ticks = 40000 / tickMs, .tickMs = tickMs}), "[100,100]");
	}

	void test_a_unit_gets_through_its_own_side_standing_in_a_gap()
	{
		TS_ASSERT_EQUALS(Play("pluggedGap", {.ticks = 100}), R"("success")");
	}

	void test_the_hash_is_the_same_on_any_number_of_threads()
	{
		const auto hashOn = [](unsigned threads) {
			maniple::test::ComponentWorld world(
				"components/scripts/Motion.js", "busy", {.ticks = 30, .threads = threads});
			world.Play();
			return world.Hash();
		};
		TS_ASSERT(hashOn(4) == hashOn(1));
	}

	void test_a_goal_off_the_map_or_enclosed_ends_at_the_nearest_place()
	{
		TS_ASSERT_EQUALS(Play("unreachable", {.ticks = 60}), R"([["failure",5.5],["failure",98.5]])");
	}

	void test_a_unit_inside_a_building_or_off_the_map_walks_out()
	{
		TS_ASSERT_EQUALS(Play("blockedStart", {.ticks = 80}), R"(["success","success"])");
	}

	void test_a_unit_out_of_the_world_refuses_a_move() { TS_ASSERT_EQUALS(Play("outOfWorld"), "false"); }

	void test_units_on_one_point_spread_out() { TS_ASSERT_LESS_THAN(0.8, std::stod(Play("heap", {.ticks = 150}))); }
};
