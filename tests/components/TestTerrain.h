#pragma once

#include "components/terrain/TerrainData.h"
#include "support/Assertions.h"

#include <cmath>
#include <span>

class TestTerrain : public CxxTest::TestSuite
{
	static maniple::Fixed Metres(std::int32_t count) { return maniple::Fixed::FromInt(count); }
	static maniple::Vector2 At(std::int32_t x, std::int32_t z) { return {Metres(x), Metres(z)}; }

	/// 8 tiles a side, whose height is half of x. The tile at (4, 4) is a bog.
	static maniple::TerrainData MakeRamp()
	{
		maniple::TerrainData land{.tiles = 8, .kindNames = {"grass", "bog"}};
		for (std::int32_t corner = 0; corner < 9 * 9; ++corner)
			land.heights.push_back(static_cast<std::uint16_t>(corner % 9 * 2 * maniple::TerrainData::HeightsPerMetre));
		land.kinds.resize(64);
		land.kinds[4 * 8 + 4] = 1;
		return land;
	}

	static maniple::PassabilityConfig ReadClasses(const std::string& classes)
	{
		return maniple::PassabilityConfig::Read(maniple::FileSystem({}).With({{"simulation/data/pathfinder.xml",
			"<Pathfinder><PassabilityClasses>" + classes + "</PassabilityClasses></Pathfinder>"}}));
	}

public:
	void test_heights_are_interpolated_and_hold_beyond_the_edge()
	{
		const maniple::TerrainData land = MakeRamp();
		TS_ASSERT_EQUALS(land.HeightAt(At(4, 9)).ToDouble(), 2);
		TS_ASSERT_EQUALS(land.HeightAt(At(5, 9)).ToDouble(), 2.5);
		TS_ASSERT_EQUALS(land.HeightAt(At(-50, 9)).ToDouble(), 0);
		TS_ASSERT_EQUALS(land.HeightAt(At(500, 500)).ToDouble(), 16);
	}

	void test_the_normal_leans_downhill()
	{
		const maniple::Vector3 normal = MakeRamp().NormalAt(At(16, 16));
		TS_ASSERT_DELTA(normal.x.ToDouble(), -1 / std::sqrt(5), 0.001);
		TS_ASSERT_DELTA(normal.y.ToDouble(), 2 / std::sqrt(5), 0.001);
		TS_ASSERT_EQUALS(normal.z.ToDouble(), 0);
	}

	void test_sizes_and_kinds_must_fit_together()
	{
		maniple::TerrainData land = MakeRamp();
		land.kinds[3] = 2;
		ASSERT_ERROR_CONTAINS(land.Check(), "the terrain kind 2, but only 2 are named");
		land.heights.pop_back();
		ASSERT_ERROR_CONTAINS(land.Check(), "needs 81 heights, not 80");
	}

	void test_shore_distances_count_tiles_from_the_first_dry_one()
	{
		// At a level of 3 m, the two western columns of tiles have a corner under water.
		const std::vector<std::uint16_t> distances = MakeRamp().ComputeShoreDistances(Metres(3));
		TS_ASSERT(std::ranges::equal(std::span(distances).subspan(24, 8), std::array{2, 1, 0, 1, 2, 3, 4, 5}));
	}

	void test_a_class_is_blocked_by_depth_slope_and_kind()
	{
		const maniple::TerrainData land = MakeRamp();
		const auto isBlocked = [&](const maniple::PassabilityClass& limits, maniple::Cell cell) {
			return land.FindImpassable(limits, Metres(6), 0, false).Get(cell);
		};
		// The water is 2 m deep at x = 8.
		TS_ASSERT(isBlocked({.maxDepth = Metres(2)}, {7, 9}));
		TS_ASSERT(!isBlocked({.maxDepth = Metres(2)}, {8, 9}));
		TS_ASSERT(!isBlocked({.minDepth = Metres(2)}, {7, 9}));
		TS_ASSERT(isBlocked({.minDepth = Metres(2)}, {8, 9}));
		TS_ASSERT(isBlocked({.maxSlope = maniple::Fixed::FromRatio(2, 5)}, {20, 9}));
		TS_ASSERT(!isBlocked({.maxSlope = maniple::Fixed::FromRatio(3, 5)}, {20, 9}));
		TS_ASSERT(isBlocked({.blockedKinds = {"bog"}}, {17, 17}));
		TS_ASSERT(!isBlocked({.blockedKinds = {"bog"}}, {15, 17}));
	}

	void test_the_border_is_blocked_and_a_round_world_loses_its_corners()
	{
		const maniple::BitGrid square = MakeRamp().FindImpassable({}, {}, 1, false);
		const maniple::BitGrid round = MakeRamp().FindImpassable({}, {}, 1, true);
		TS_ASSERT(square.Get({3, 16}) && !square.Get({4, 16}) && !square.Get({5, 5}));
		TS_ASSERT(round.Get({5, 5}) && !round.Get({5, 16}));
	}

	void test_without_a_file_the_one_class_is_default()
	{
		const maniple::PassabilityConfig config = maniple::PassabilityConfig::Read(maniple::FileSystem({}));
		TS_ASSERT_EQUALS(config.classes.size(), 1U);
		TS_ASSERT_EQUALS(config.IndexOf("default"), 0U);
		TS_ASSERT_EQUALS(config.border, 3);
	}

	void test_classes_are_numbered_by_name()
	{
		const maniple::PassabilityConfig config = ReadClasses("<ship><Clearance>4</Clearance></ship><foot/>");
		TS_ASSERT_EQUALS(config.IndexOf("ship"), 1U);
		TS_ASSERT_EQUALS(config.classes.at(1).clearance.ToDouble(), 4);
		ASSERT_ERROR_CONTAINS(config.IndexOf("horse"), "choose from foot, ship");
	}

	void test_mistakes_in_the_classes_name_their_place()
	{
		ASSERT_ERROR_CONTAINS(ReadClasses("\n<foot><Clearence>1</Clearence></foot>"), "pathfinder.xml:2:7");
		ASSERT_ERROR_CONTAINS(ReadClasses("<foot><Clearence>1</Clearence></foot>"), "did you mean <Clearance>?");
		ASSERT_ERROR_CONTAINS(ReadClasses("<foot><Clearance>65</Clearance></foot>"), "a number from 0 to 64");
		ASSERT_ERROR_CONTAINS(ReadClasses("<foot/><foot/>"), "the class foot is given twice");
		ASSERT_ERROR_CONTAINS(ReadClasses(""), "must hold 1 to 16 classes");
	}
};
