#pragma once

#include "components/territory/TerritoryGrid.h"
#include "support/ComponentWorld.h"

class TestTerritory : public CxxTest::TestSuite
{
	static std::string Play(const std::string& scene, maniple::test::SceneOptions options = {})
	{
		return maniple::test::ComponentWorld("components/scripts/Territory.js", scene, std::move(options)).Play();
	}

public:
	void test_influence_falls_off_and_only_a_root_connects_it()
	{
		TS_ASSERT_EQUALS(Play("falloff", {.ticks = 30, .verify = true}), "[[1,1,0,1],true,false,[16,0,0],1]");
	}

	void test_land_follows_its_building_within_the_tick() { TS_ASSERT_EQUALS(Play("capture"), "[1,2,0]"); }

	void test_rival_claims_meet_where_their_strengths_are_equal()
	{
		// A row of 8 squares, with a claim at each end. Each loses 10 of its weight for each square.
		const auto owners = [](std::int32_t eastWeight, std::uint8_t costOfSecond) {
			std::vector<std::uint8_t> costs(64, 1);
			for (std::size_t row = 0; row < 8; ++row)
				costs[row * 8 + 1] = costOfSecond;
			const std::array<maniple::Claim, 2> claims{
				{{{}, 1, 100, 80}, {{maniple::Fixed::FromInt(60), {}}, 2, eastWeight, eastWeight * 8 / 10}}};
			const maniple::TerritoryGrid grid = maniple::TerritoryGrid::FromClaims(costs, claims);
			std::string row;
			for (std::size_t x = 0; x < 8; ++x)
				row += std::to_string(grid.squares[x]);
			return row;
		};
		TS_ASSERT_EQUALS(owners(100, 1), "11112222");
		TS_ASSERT_EQUALS(owners(120, 1), "11122222");
		TS_ASSERT_EQUALS(owners(100, 5), "11222222");
	}

	void test_a_query_is_answered_though_the_blinking_script_fails()
	{
		maniple::test::ComponentWorld world("components/scripts/Territory.js", "queryAtOnce",
			{.ticks = 3, .components = {"components/scripts/FailingDecay.js"}, .keepGoing = true, .verify = true});
		TS_ASSERT_EQUALS(world.Play(), "[1]");
		TS_ASSERT_DIFFERS(world.GetErrors().find("no blink"), std::string::npos);
	}
};
