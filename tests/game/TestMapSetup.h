#pragma once

#include "components/IOwnership.h"
#include "components/IPosition.h"
#include "components/terrain/Terrain.h"
#include "game/maps/MapExtensions.h"
#include "game/maps/MapSetup.h"
#include "script/Convert.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestMapSetup : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	static boost::json::object OnMap(const char* name, const boost::json::object& settings = {})
	{
		return {{"map", name}, {"settings", settings}};
	}

	static const maniple::Terrain& TerrainOf(const maniple::Match& match)
	{
		using namespace maniple;
		return Service<const Terrain>(match.GetWorld());
	}

	/// The owner and place of an entity, in whole centimetres.
	static std::string Locate(const maniple::Match& match, maniple::EntityId id)
	{
		using namespace maniple;
		const Entity entity = match.GetWorld().GetComponentManager().GetHandle(id);
		const std::optional<IPosition> position = entity.Query<IPosition>();
		const std::optional<IOwnership> ownership = entity.Query<IOwnership>();
		if (!position || !ownership)
			return "none";
		const Vector2 place = position->GetPosition2D();
		return fmt::format(
			"player {} at {}, {}", ownership->GetOwner(), (place.x * 100_fx).Floor(), (place.y * 100_fx).Floor());
	}

	static boost::json::object SettingsIn(const maniple::Match& match)
	{
		using namespace maniple;
		return ParseJson(match.GetWorld().GetAttributes(), {}).at("settings").as_object();
	}

	/// A format whose file holds only the name of the ground's kind.
	static void AddKindFormat(maniple::GameNatives& natives)
	{
		using namespace maniple;
		natives.AddExtension(MapFormat{
			".kind", [](const FileSystem& files, const std::string& path) {
				MapData map{.land = MakeLevelLand(4, 92, files.Read(path))};
				map.entities.push_back(
					{.templateName = "post", .id = 70, .owner = 1, .place = {1_fx, 2_fx}, .finish = [](Entity entity) {
						 if (const std::optional<IOwnership> ownership = entity.Query<IOwnership>())
							 ownership->SetOwner(ownership->GetOwner() + 1);
					 }});
				map.warnings.push_back({Severity::Warning, {path}, "an old format", {}});
				return map;
			}});
	}

public:
	void test_a_match_with_no_map_has_blank_terrain()
	{
		Fixture fixture;
		TS_ASSERT(TerrainOf(fixture.Start()).IsBlank());
	}

	void test_a_map_brings_its_ground_water_and_entities_with_any_line_ending()
	{
		using namespace maniple;
		Fixture fixture;
		for (const char* form : {"{1}\n{2}\n{3}\n{4}\n", "{0}{1}\r\n{2}\r\n{3}\r\n{4}\r\n", "{1}\r{2}\r{3}\r{4}\r"})
		{
			fixture.Write("maps/lines.map",
				fmt::format(
					fmt::runtime(form), "\xEF\xBB\xBF", "maniple map 1", "size 8", "water 2", "entity post 1 10 12"));
			const Match match = fixture.Start(OnMap("lines"));
			TS_ASSERT_EQUALS(TerrainOf(match).GetMapSize(), 32);
			TS_ASSERT_EQUALS(Service<const WaterManager>(match.GetWorld()).level, 2_fx);
			TS_ASSERT_EQUALS(Locate(match, 2), "player 1 at 1000, 1200");
		}
		TS_ASSERT_EQUALS(fixture.logged, "");
	}

	void test_the_users_settings_win_over_the_maps()
	{
		Fixture fixture;
		const boost::json::object settings =
			SettingsIn(fixture.Start(OnMap("scenarios/yard", {{"Weather", "sun"}, {"Players", 2}})));
		TS_ASSERT_EQUALS(settings.at("Weather"), "sun");
		TS_ASSERT_EQUALS(settings.at("Season"), "spring");
		TS_ASSERT_EQUALS(maniple::SerializeJson(settings.at("PlayerData")), R"([{"Name":"West"},{}])");
	}

	void test_the_default_map_is_used_unless_another_is_named()
	{
		Fixture fixture;
		fixture.Write("mod.json", R"({"name": "counter", "version": "1.0", "defaultMap": "scenarios/yard"})");
		TS_ASSERT_EQUALS(TerrainOf(fixture.Start()).land.kindNames.at(0), "ground");
		TS_ASSERT_EQUALS(TerrainOf(fixture.Start(OnMap("random/plain"))).land.kindNames.at(0), "moss");
	}

	void test_an_unknown_map_gets_a_suggestion()
	{
		Fixture fixture;
		ASSERT_ERROR_CONTAINS(
			fixture.Start(OnMap("yard")), R"(there is no map "yard"; did you mean "scenarios/yard"?)");
		ASSERT_ERROR_CONTAINS(fixture.Start(OnMap("zzzzzz")), R"(such as "random/plain")");
	}

	void test_an_unknown_template_is_blamed_on_its_line_of_the_map()
	{
		Fixture fixture;
		fixture.Write("maps/bad.map", "maniple map 1\nsize 8\nentity psot 1 1 1\n");
		ASSERT_ERROR_CONTAINS(fixture.Start(OnMap("bad")), "maps/bad.map:3: error:");
	}

	void test_a_random_map_follows_the_seed_and_the_settings()
	{
		using namespace maniple;
		Fixture fixture;
		const Match match = fixture.Start(OnMap("random/plain", {{"Seed", 1}}));
		TS_ASSERT_EQUALS(TerrainOf(match).GetMapSize(), 32);
		TS_ASSERT_EQUALS(TerrainOf(match).GetGroundLevel(5_fx, 5_fx), 2_fx);
		// The first random number of seed 1 is 0.0416, and a tile is 4 m.
		TS_ASSERT_EQUALS(Locate(match, 2), "player 1 at 1200, 1216");
		TS_ASSERT_DIFFERS(Locate(fixture.Start(OnMap("random/plain", {{"Seed", 2}})), 2), Locate(match, 2));
		TS_ASSERT_EQUALS(Locate(fixture.Start(OnMap("random/plain", {{"Seed", 1}})), 3), Locate(match, 3));
		const Match larger = fixture.Start(OnMap("random/plain", {{"Size", 16}, {"Players", 3}}));
		TS_ASSERT_EQUALS(TerrainOf(larger).GetMapSize(), 64);
		TS_ASSERT(Locate(larger, 4).starts_with("player 3 at 2000,"));
		TS_ASSERT_EQUALS(Locate(larger, 5), "none");
	}

	void test_a_random_map_needs_a_script_that_exports_it()
	{
		Fixture fixture;
		fixture.Write("maps/random/plain.js", "");
		ASSERT_ERROR_CONTAINS(fixture.Start(OnMap("random/plain")), "never calls Engine.ExportMap");
		fixture.Write("maps/random/plain.json", "{}");
		ASSERT_ERROR_CONTAINS(fixture.Start(OnMap("random/plain")), R"(needs {"settings": {"Script": "NAME.js"}})");
	}

	void test_an_added_format_is_listed_and_read()
	{
		using namespace maniple;
		Fixture fixture({&AddKindFormat});
		fixture.Write("maps/beach.kind", "sand");
		fixture.Write("maps/random/data.kind", "no map");
		TS_ASSERT_EQUALS(ListMaps(fixture.natives, fixture.Open()),
			(std::vector<std::string>{"beach", "random/plain", "scenarios/yard"}));
		TS_ASSERT(!IsMapFile(MakeCatalog(), "maps/beach.kind"));
		const Match match = fixture.Start(OnMap("beach"));
		TS_ASSERT_EQUALS(TerrainOf(match).GetKind(1_fx, 1_fx), "sand");
		TS_ASSERT_EQUALS(Locate(match, 70), "player 2 at 100, 200");
		TS_ASSERT_EQUALS(fixture.logged, "maps/beach.kind: warning: an old format\n");
	}

	void test_a_text_map_wins_over_one_of_an_added_format()
	{
		Fixture fixture({&AddKindFormat});
		fixture.Write("maps/scenarios/yard.kind", "sand");
		TS_ASSERT_EQUALS(TerrainOf(fixture.Start(OnMap("scenarios/yard"))).land.tiles, 8);
	}

	void test_an_added_function_reaches_map_scripts()
	{
		using namespace maniple;
		Fixture fixture({[](GameNatives& natives) {
			natives.AddExtension(MapScriptApi{[](Realm& realm, const ScriptValue& engine, GameData&) {
				DefineFunction(realm, engine, "GetTestHeight", [] { return 5 * TerrainData::HeightsPerMetre; });
			}});
		}});
		TS_ASSERT_EQUALS(TerrainOf(fixture.Start(OnMap("random/plain"))).GetGroundLevel(5_fx, 5_fx), 5_fx);
	}

	void test_an_added_script_completes_the_settings()
	{
		using namespace maniple;
		Fixture fixture({[](GameNatives& natives) {
			static const std::string source = ReadFile(MANIPLE_TESTS "/game/scripts/DescribeSettings.js");
			natives.AddExtension(SettingsScript{"describe", source.c_str()});
		}});
		const Match match = fixture.Start(OnMap("scenarios/yard", {{"Weather", "sun"}}));
		TS_ASSERT_EQUALS(SettingsIn(match).at("Report"), "scenario sun rain 1");
	}

	void test_an_editors_configuration_is_no_random_map()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Write("maps/random/jsconfig.json", "{}");
		TS_ASSERT_EQUALS(
			ListMaps(fixture.natives, fixture.Open()), (std::vector<std::string>{"random/plain", "scenarios/yard"}));
	}

	void test_a_wrong_export_is_blamed_on_its_script()
	{
		using namespace maniple;
		Fixture fixture;
		const std::string message = test::ThrownMessage([&] {
			fixture.Start(OnMap("random/plain", {{"Corners", 9}}));
		});
		ASSERT_TEXT_CONTAINS(message, "maps/random/plain.js:3");
		ASSERT_TEXT_CONTAINS(message, "needs 81 heights, not 9");
	}

	void test_no_path_that_a_map_gives_leads_out_of_the_mods()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.disk.Write("outside", {{"a.js", "print('ran')"}});
		fixture.Write(
			"maps/t.map", "maniple map 1\nsize 4\nsettings\n{\"TriggerScripts\": [\"../../outside/a.js\"]}\nend\n");
		fixture.Write("maps/random/s.json", R"({"settings": {"Script": "../../../outside/a.js"}})");
		fixture.Write("maps/random/plain.js", "Engine.LoadLibrary('../../../outside')");
		for (const char* name : {"t", "random/s", "random/plain"})
			ASSERT_ERROR_CONTAINS(fixture.Start(OnMap(name)), "no loaded mod has");
		TS_ASSERT_EQUALS(fixture.printed, "");
	}

	void test_a_mistake_in_the_passability_classes_names_its_place()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Write("simulation/data/pathfinder.xml",
			"<Pathfinder><PassabilityClasses>\n<default><Clearence>1</Clearence></default></PassabilityClasses></Pathfinder>");
		const std::string message = test::ThrownMessage([&] {
			Match match = fixture.Start(OnMap("scenarios/yard"));
			Fixture::Run(match, 1);
		});
		ASSERT_TEXT_CONTAINS(message, "pathfinder.xml:2:10");
		ASSERT_TEXT_CONTAINS(message, "did you mean <Clearance>?");
	}
};
