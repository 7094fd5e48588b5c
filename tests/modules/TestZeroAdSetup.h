#pragma once

#include "components/Catalog.h"
#include "game/maps/MapSetup.h"
#include "modules/zeroad/Module.h"
#include "support/Assertions.h"
#include "support/Engine.h"

class TestZeroAdSetup : public CxxTest::TestSuite
{
	/// The data files in which a mod lists the choices of its set-up screen.
	static maniple::FileChanges ListChoices()
	{
		const std::string settings = "simulation/data/settings/";
		return {{settings + "player_defaults.json",
					R"({"PlayerData": [{}, {"Name": "Blue", "AIDiff": 3}, {"Name": "Red", "AIDiff": 4}]})"},
			{settings + "population_capacities.json", R"({"Default": 300})"},
			{settings + "starting_resources.json",
				R"({"Data": [{"Resources": 1}, {"Resources": 5, "Default": true}]})"},
			{settings + "victory_conditions/conquest.json",
				R"({"Data": {"Default": true, "Scripts": ["scripts/a.js"]}})"},
			{settings + "victory_conditions/wonder.json", R"({"Data": {"Scripts": ["scripts/b.js"]}})"},
			{"simulation/data/civs/gaia.json", R"({"Code": "gaia"})"},
			{"simulation/data/civs/rome.json", R"({"Code": "rome", "SelectableInGameSetup": true})"},
			{"maps/scripts/a.js", ""}, {"maps/scripts/b.js", ""}};
	}

	/// Starts a match on a level map, and returns its completed settings.
	static maniple::json::object Complete(
		const std::string& given, maniple::FileChanges files = ListChoices(), const std::string& own = "{}")
	{
		files["maps/scenarios/s.xml"] =
			"<Scenario><Terrain patches='1'/><ScriptSettings>" + own + "</ScriptSettings></Scenario>";
		const maniple::NativeCatalog natives = maniple::MakeCatalog({&maniple::DescribeZeroAdModule});
		const maniple::WorldSetup setup{maniple::test::SharedEngine(), natives};
		maniple::World world(
			setup, std::make_shared<maniple::GameData>(maniple::FileSystem({}).With(files), setup.log));
		maniple::StartWorld(world, {{"map", "scenarios/s"}, {"settings", maniple::ParseJson(given, {})}});
		return maniple::ParseJson(world.GetAttributes(), {}).at("settings").as_object();
	}

public:
	void test_players_get_the_mods_defaults_and_a_selectable_civilisation()
	{
		const maniple::json::value players =
			Complete(R"({"PlayerData": [{"Civ": "gaia"}, {"AI": "bot"}]})").at("PlayerData");
		TS_ASSERT(
			players.at(0) == maniple::ParseJson(R"({"Name": "Blue", "Team": -1, "Civ": "gaia", "AI": false})", {}));
		TS_ASSERT(players.at(1) ==
			maniple::ParseJson(
				R"({"Name": "Red", "Team": -1, "Civ": "rome", "AI": "bot", "AIDiff": 4, "AIBehavior": "balanced"})",
				{}));
	}

	void test_rules_that_the_user_leaves_out_get_the_mods_defaults()
	{
		const maniple::json::object settings = Complete(R"({"Seed": 9, "PopulationCap": 50})");
		TS_ASSERT(settings.at("PopulationCap") == 50);
		TS_ASSERT(settings.at("StartingResources") == 5);
		TS_ASSERT(settings.at("AISeed") == 9);
		TS_ASSERT(Complete("{}").at("PopulationCap") == 300);
	}

	void test_each_kind_of_population_cap_has_its_own_default()
	{
		maniple::FileChanges files = ListChoices();
		files["simulation/data/settings/population_capacities.json"] = R"({"Data": [
			{"Name": "team", "Options": {"Default": 40}}, {"Name": "player", "Default": true, "Options": {"Default": 30}}]})";
		TS_ASSERT(Complete("{}", files).at("PopulationCapType") == "player");
		TS_ASSERT(Complete("{}", files).at("PopulationCap") == 30);
		const maniple::json::object shared = Complete(R"({"PopulationCapType": "team"})", files);
		TS_ASSERT(shared.at("PopulationCap") == 40);
		TS_ASSERT(shared.at("LockTeams") == true);
	}

	void test_victory_conditions_bring_their_scripts()
	{
		TS_ASSERT_EQUALS(maniple::SerializeJson(Complete("{}").at("TriggerScripts")), R"(["scripts/a.js"])");
		TS_ASSERT_EQUALS(maniple::SerializeJson(Complete(R"({"VictoryConditions": "wonder"})").at("TriggerScripts")),
			R"(["scripts/b.js"])");
	}

	void test_a_maps_scripts_come_after_those_of_its_known_victory_conditions()
	{
		const maniple::json::object settings = Complete(
			"{}", ListChoices(), R"({"TriggerScripts": ["scripts/a.js"], "VictoryConditions": ["luck", "wonder"]})");
		TS_ASSERT_EQUALS(maniple::SerializeJson(settings.at("TriggerScripts")), R"(["scripts/b.js","scripts/a.js"])");
	}

	void test_an_unknown_choice_is_refused_with_the_known_ones()
	{
		ASSERT_ERROR_CONTAINS(Complete(R"({"PlayerData": [{"Civ": "mars"}]})"), "\"mars\"; choose from rome");
		ASSERT_ERROR_CONTAINS(Complete(R"({"VictoryConditions": "luck"})"), "choose from conquest, wonder");
		ASSERT_ERROR_CONTAINS(Complete(R"({"Players": 3})"), "at most 2 players");
	}

	void test_a_mod_without_player_defaults_is_left_alone()
	{
		const maniple::json::object settings = Complete("{}", {});
		TS_ASSERT(!settings.contains("AISeed"));
		TS_ASSERT(!settings.contains("VictoryConditions"));
	}
};
