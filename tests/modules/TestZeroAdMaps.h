#pragma once

#include "modules/zeroad/Module.h"
#include "modules/zeroad/maps/Scenario.h"
#include "support/ComponentWorld.h"

class TestZeroAdMaps : public CxxTest::TestSuite
{
	static maniple::Vector2 At(std::int32_t x, std::int32_t z)
	{
		return {maniple::Fixed::FromInt(x), maniple::Fixed::FromInt(z)};
	}

	/// A terrain file of 2 by 2 patches, which rises by 1 m for each tile along x. The patch at x = 1, z = 0 is moss.
	static std::string WritePmp(std::uint32_t version = 7)
	{
		std::string bytes = "PSMP";
		const auto put = [&](std::uint64_t value, int size) {
			for (int byte = 0; byte < size; ++byte)
				bytes += static_cast<char>(value >> 8 * byte);
		};
		put(version, 4);
		put(0, 4); // The length of the rest, which the reader ignores.
		put(2, 4);
		for (std::uint64_t corner = 0; corner < 33 * 33; ++corner)
			put(92 * (corner % 33), 2);
		put(2, 4);
		for (const char* kind : {"dust", "moss"})
		{
			put(4, 4);
			bytes += kind;
		}
		for (int tile = 0; tile < 4 * 256; ++tile)
			put(tile / 256 == 1 ? 1 : 0, 8);
		return bytes;
	}

	static maniple::MapData Read(const std::string& xml, const std::optional<std::string>& pmp = std::nullopt)
	{
		return maniple::ReadScenario(
			maniple::FileSystem({}).With({{"maps/scenarios/s.xml", xml}, {"maps/scenarios/s.pmp", pmp}}),
			"maps/scenarios/s.xml");
	}

public:
	void test_a_terrain_file_gives_heights_and_kinds_across_its_patches()
	{
		const maniple::TerrainData land = maniple::ReadPmp(WritePmp(), "s.pmp");
		TS_ASSERT_EQUALS(land.tiles, 32);
		TS_ASSERT_EQUALS(land.HeightAt(At(10, 5)).ToDouble(), 2.5);
		TS_ASSERT_EQUALS(land.KindAt(At(63, 0)), "dust");
		TS_ASSERT_EQUALS(land.KindAt(At(64, 0)), "moss");
		TS_ASSERT_EQUALS(land.KindAt(At(0, 64)), "dust");
	}

	void test_a_cut_or_foreign_terrain_file_is_refused()
	{
		const std::string whole = WritePmp();
		for (const std::size_t length : {std::size_t{0}, std::size_t{10}, std::size_t{400}, whole.size() - 1})
			ASSERT_ERROR_CONTAINS(
				maniple::ReadPmp(whole.substr(0, length), "s.pmp"), "s.pmp: error: this terrain file is cut short");
		ASSERT_ERROR_CONTAINS(maniple::ReadPmp("JUNK" + whole.substr(4), "s.pmp"), "no terrain file of 0 A.D.");
		ASSERT_ERROR_CONTAINS(maniple::ReadPmp(WritePmp(6), "s.pmp"), "has version 6, and only 7 can be read");
	}

	void test_a_scenario_gives_water_settings_script_and_entities()
	{
		const maniple::MapData map = Read(R"(<Scenario version="7">
			<Environment><Water><WaterBody><Height>1.5</Height></WaterBody></Water></Environment>
			<ScriptSettings><![CDATA[{"Name": "Bay" /* a comment */}]]></ScriptSettings>
			<Script>begin()</Script>
			<Entities><Entity uid="150">
				<Template>house</Template><Player>1</Player><Position x="20" z="3e1"/><Orientation y="0.5"/>
			</Entity></Entities>
		</Scenario>)",
			WritePmp());
		TS_ASSERT_EQUALS(map.land.tiles, 32);
		TS_ASSERT_EQUALS(map.water.ToDouble(), 1.5);
		TS_ASSERT(map.settings.at("Name") == "Bay");
		TS_ASSERT_EQUALS(map.script, "begin()");
		const maniple::MapEntity& house = map.entities.at(0);
		TS_ASSERT_EQUALS(house.templateName, "house");
		TS_ASSERT_EQUALS(house.id, 150U);
		TS_ASSERT(house.owner == 1);
		TS_ASSERT(house.place == At(20, 30));
		TS_ASSERT_EQUALS(house.angle.ToDouble(), 0.5);
	}

	void test_a_scenario_without_a_terrain_file_is_level()
	{
		const maniple::MapData map = Read(R"(<Scenario><Terrain patches="3" height="184" texture="sand"/></Scenario>)");
		TS_ASSERT_EQUALS(map.land.tiles, 48);
		TS_ASSERT_EQUALS(map.land.HeightAt(At(70, 9)).ToDouble(), 2);
		TS_ASSERT_EQUALS(map.land.KindAt(At(70, 9)), "sand");
	}

	void test_mistakes_in_a_scenario_name_their_line()
	{
		const auto withEntity = [](const std::string& parts) {
			return "<Scenario><Terrain patches='1'/><Entities>\n<Entity>" + parts + "</Entity></Entities></Scenario>";
		};
		ASSERT_ERROR_CONTAINS(Read("<Map/>"), "must be <Scenario>, not <Map>");
		ASSERT_ERROR_CONTAINS(Read("<Scenario/>"), "this map has no ground; add maps/scenarios/s.pmp");
		ASSERT_ERROR_CONTAINS(Read(withEntity("<Template>a</Template>")), "s.xml:2:1: error: an entity needs");
		ASSERT_ERROR_CONTAINS(
			Read(withEntity("<Template>a</Template><Position x='1,5' z='2'/>")), "x of <Position> must be a number");
	}

	void test_a_placed_entity_gets_its_actor_seed_and_control_groups()
	{
		const maniple::FileChanges files{{"maps/scenarios/s.xml", R"(<Scenario><Terrain patches="1"/><Entities>
			<Entity uid="150">
				<Template>house</Template><Player>2</Player><Position x="20" z="30"/>
				<Actor seed="-1"/><Obstruction group="7" group2="8"/>
			</Entity>
		</Entities></Scenario>)"}};
		maniple::test::ComponentWorld world("modules/scripts/ZeroAd.js", "entityDetails",
			{.map = "scenarios/s", .files = files, .modules = {&maniple::DescribeZeroAdModule}});
		TS_ASSERT_EQUALS(world.Play(), R"([{"x":20,"y":30},2,4294967295,7,8])");
	}

	void test_each_cinema_path_takes_one_tick()
	{
		maniple::test::ComponentWorld world("modules/scripts/ZeroAd.js", "cinema",
			{.ticks = 3, .modules = {&maniple::DescribeZeroAdModule}, .verify = true});
		TS_ASSERT_EQUALS(world.Play(), "[true,true,false]");
	}
};
