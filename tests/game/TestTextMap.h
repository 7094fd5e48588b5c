#pragma once

#include "files/Disk.h"
#include "game/maps/MapData.h"
#include "support/Assertions.h"

#include <cxxtest/TestSuite.h>

class TestTextMap : public CxxTest::TestSuite
{
	static std::string Shore() { return maniple::ReadFile(MANIPLE_TESTS "/fixtures/field/maps/scenarios/shore.map"); }

	static maniple::MapData ReadEdited(const std::string& old, const std::string& edit)
	{
		using namespace maniple;
		std::string text = Shore();
		return ReadTextMap(text.replace(text.find(old), old.size(), edit), "bad.map");
	}

public:
	void test_a_map_gives_its_ground_water_settings_and_entities()
	{
		using namespace maniple;
		const MapData map = ReadTextMap(Shore(), "shore.map");
		TS_ASSERT_EQUALS(map.land.tiles, 16);
		TS_ASSERT_EQUALS(map.land.HeightAt({25_fx, 10_fx}), 3.75_fx);
		TS_ASSERT_EQUALS(map.land.KindAt({9_fx, 9_fx}), "bog");
		TS_ASSERT_EQUALS(map.land.KindAt({30_fx, 9_fx}), "sand");
		TS_ASSERT_EQUALS(map.water, 3_fx);
		TS_ASSERT_EQUALS(map.settings.at("Name"), "Shore");
		TS_ASSERT(map.warnings.empty());
		TS_ASSERT_EQUALS(map.entities.size(), 2U);
		const MapEntity& walker = map.entities.at(1);
		TS_ASSERT_EQUALS(walker.templateName, "walker");
		TS_ASSERT(walker.owner == 2);
		TS_ASSERT_EQUALS(walker.place.x, 56.5_fx);
		TS_ASSERT_EQUALS(walker.where.line, 49U);
	}

	void test_a_size_alone_makes_level_ground_of_one_kind()
	{
		using namespace maniple;
		const MapData map = ReadTextMap("maniple map 1\nsize 2 # tiles\n", "small.map");
		TS_ASSERT_EQUALS(map.land.heights.size(), 9U);
		TS_ASSERT_EQUALS(map.land.HeightAt({4_fx, 4_fx}), 0_fx);
		TS_ASSERT_EQUALS(map.land.KindAt({4_fx, 4_fx}), "ground");
	}

	void test_a_mistake_names_its_line_and_the_fix()
	{
		ASSERT_ERROR_CONTAINS(ReadEdited("size 16", "sise 16"),
			R"(bad.map:3: error: a map has no statement "sise"; did you mean "size"?)");
		ASSERT_ERROR_CONTAINS(ReadEdited("water 3", "water 3,5"), "write a point, not a comma");
		ASSERT_ERROR_CONTAINS(ReadEdited("..bb", "..xb"), R"(bad.map:14: error: "x" is no kind)");
		ASSERT_ERROR_CONTAINS(ReadEdited("7*5", "6*5"), "fewer than the 17 heights");
		ASSERT_ERROR_CONTAINS(ReadEdited("7*5", "8*5"), "more than the 17 heights");
		ASSERT_ERROR_CONTAINS(ReadEdited(R"("Name": "Shore")", R"("Name" "Shore")"), "bad.map:6:");
		ASSERT_ERROR_CONTAINS(ReadEdited("56.5 30", "65 30"), R"("65" is no number from 0 to 64)");
		ASSERT_ERROR_CONTAINS(ReadEdited("56.5 30", "56.5"), "entity TEMPLATE PLAYER X Z [ANGLE]");
		ASSERT_ERROR_CONTAINS(ReadEdited("map 1", "map 2"), "needs a later Maniple");
		ASSERT_ERROR_CONTAINS(ReadEdited("water 3", "size 3"), R"("size" is given twice)");
		ASSERT_ERROR_CONTAINS(ReadEdited("size 16", ""), R"("size TILES" must come before "water")");
		ASSERT_ERROR_CONTAINS(ReadEdited("kind b", "kind ."), "one ASCII character of its own");
	}

	void test_a_map_that_is_cut_short_is_refused_or_warned_of()
	{
		using namespace maniple;
		const std::string text = Shore();
		for (const char* cut : {"PlayerData", "kinds", "3*5"})
			ASSERT_ERROR_CONTAINS(ReadTextMap(text.substr(0, text.find(cut)), "cut.map"), "may be cut short");
		ASSERT_ERROR_CONTAINS(ReadTextMap("", "cut.map"), "must start with");
		const MapData unended = ReadTextMap(text.substr(0, text.size() - 2), "cut.map");
		TS_ASSERT(
			unended.warnings.at(0).ToString().starts_with("cut.map:49: warning: the last line has no line break"));
	}
};
