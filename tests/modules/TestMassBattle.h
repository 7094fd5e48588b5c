#pragma once

#include "modules/mass/Module.h"
#include "modules/mass/battle/Kernels.h"
#include "support/ComponentWorld.h"

class TestMassBattle : public CxxTest::TestSuite
{
	struct Soldier
	{
		int damage = 0;
		int sight = 40;
		int speed = 0; ///< With 0 it has no `MassMotion`.
		int armour = 0;
	};

	static std::string Play(const std::string& scene, std::uint32_t ticks, const std::map<std::string, Soldier>& kinds)
	{
		maniple::test::SceneOptions options{.ticks = ticks,
			.map = "",
			.components = {"modules/scripts/MassTypes.js"},
			.modules = {&maniple::DescribeMassModule},
			.tickMs = 16};
		for (const auto& [name, kind] : kinds)
			options.files.insert(maniple::test::TemplateFile(name,
				fmt::format("<MassAttack><Damage>{}</Damage><Range>2</Range><Sight>{}</Sight></MassAttack>"
							"<MassHealth><Max>100</Max><Armour>{}</Armour></MassHealth><MassOwner/><MassPosition/>{}",
					kind.damage, kind.sight, kind.armour,
					kind.speed > 0 ? fmt::format("<MassMotion><Speed>{}</Speed></MassMotion>", kind.speed) : "")));
		return maniple::test::ComponentWorld("modules/scripts/Battles.js", scene, std::move(options)).Play();
	}

public:
	void test_the_move_kernel_adds_velocities_and_keeps_every_row_on_the_field()
	{
		maniple::MassPosition position{};
		maniple::MassMotion motion{};
		TS_ASSERT(maniple::kernels::IsStill(motion));
		const std::size_t last = maniple::PageRows - 1;
		position.x[0] = 100;
		motion.vx[0] = -30;
		motion.vz[1] = -5;
		position.z[last] = maniple::MassEdge - 1;
		motion.vz[last] = 9;
		TS_ASSERT(!maniple::kernels::IsStill(motion));
		maniple::kernels::Move(position, motion);
		TS_ASSERT_EQUALS(position.x[0], 70);
		TS_ASSERT_EQUALS(position.z[1], 0);
		TS_ASSERT_EQUALS(position.z[last], maniple::MassEdge);
	}

	void test_the_dead_are_the_rows_without_hitpoints()
	{
		maniple::MassHealth health{};
		for (std::size_t row = 0; row < maniple::PageRows; ++row)
			health.hitpoints[row] = static_cast<std::int16_t>(static_cast<int>(row % 7) - 1);
		const maniple::RowMask dead = maniple::kernels::FindDead(health);
		for (std::uint32_t row = 0; row < maniple::PageRows; ++row)
			TS_ASSERT_EQUALS(dead.Has(row), row % 7 < 2);
	}

	void test_bounds_cover_every_length_of_input()
	{
		std::vector<std::int32_t> values;
		for (std::int32_t i = 0; i < 70; ++i)
		{
			values.push_back(i % 2 == 0 ? i : -i);
			TS_ASSERT(
				maniple::kernels::FindBounds(values) == std::pair(std::ranges::min(values), std::ranges::max(values)));
		}
	}

	void test_each_soldier_finds_the_nearest_enemy_in_sight()
	{
		TS_ASSERT_EQUALS(
			Play("nearestEnemy", 10, {{"post", {.sight = 9}}, {"tower", {.sight = 250}}}), "[0,true,true]");
	}

	void test_sixteen_players_are_enemies_and_a_seventeenth_is_nobodys()
	{
		TS_ASSERT_EQUALS(Play("seventeenPlayers", 10, {{"post", {.sight = 9}}}), '"' + std::string(60, 'x') + "0000\"");
	}

	void test_a_soldier_marches_at_its_speed_and_stops_at_its_goal()
	{
		TS_ASSERT_EQUALS(Play("march", 259, {{"man", {.speed = 5}}}), "[30,540,0]");
	}

	void test_a_soldier_closes_in_strikes_through_armour_and_kills()
	{
		const std::map<std::string, Soldier> kinds{{"man", {.damage = 35, .speed = 5}}, {"post", {.armour = 5}}};
		TS_ASSERT_EQUALS(Play("duel", 230, kinds), "[40,3]");
		TS_ASSERT_EQUALS(Play("duel", 400, kinds), R"(["dead",0])");
	}

	void test_a_holding_soldier_strikes_and_an_ignoring_one_does_not()
	{
		TS_ASSERT_EQUALS(Play("stances", 20, {{"man", {.damage = 10}}, {"post", {}}}), "[2,0,90]");
	}

	void test_a_crowd_with_one_goal_keeps_its_distance()
	{
		// The distances to the nearest neighbour, at the 5th percentile and the median.
		const maniple::json::value gaps = maniple::ParseJson(Play("oneGoal", 1500, {{"man", {.speed = 4}}}), {});
		TS_ASSERT_LESS_THAN(0.3, gaps.at(0).to_number<double>());
		TS_ASSERT_LESS_THAN(0.6, gaps.at(1).to_number<double>());
		TS_ASSERT_LESS_THAN(gaps.at(1).to_number<double>(), 1.3);
	}

	void test_a_heap_on_one_spot_and_places_off_the_field_do_no_harm()
	{
		TS_ASSERT_EQUALS(Play("heap", 20, {{"man", {.speed = 4}}}), "[0,true]");
	}
};
