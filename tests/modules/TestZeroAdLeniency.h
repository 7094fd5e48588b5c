#pragma once

#include "components/IPosition.h"
#include "components/terrain/Terrain.h"
#include "game/match/ErrorPolicy.h"
#include "modules/zeroad/Module.h"
#include "support/MatchFixture.h"

/// What mods for 0 A.D. may do because its engine lets them. The expected values were measured in that engine.
class TestZeroAdLeniency : public CxxTest::TestSuite
{
	struct Fixture : maniple::test::MatchFixture
	{
		explicit Fixture(bool isZeroAd = true) : MatchFixture({&maniple::DescribeZeroAdModule})
		{
			Write("simulation/templates/post.xml", "<Entity><Position/></Entity>");
			Write("simulation/data/civs/rome.json", R"({"Code": "rome", "SelectableInGameSetup": true})");
			if (isZeroAd)
				Write("simulation/data/settings/player_defaults.json", R"({"PlayerData": [{}, {}, {}]})");
		}

		void Copy(const std::string& script, const std::string& path) const
		{
			Write(path, maniple::ReadFile(MANIPLE_TESTS "/modules/scripts/" + script));
		}

		/// Writes a level map, and gives the attributes that choose it.
		maniple::json::object WriteMap(const std::string& content) const
		{
			Write("maps/scenarios/s.xml", "<Scenario><Terrain patches='1'/>" + content + "</Scenario>");
			return {{"map", "scenarios/s"}};
		}

		maniple::json::object WriteMapWithScript(const std::string& script) const
		{
			Copy(script, "maps/s.js");
			return WriteMap(R"(<ScriptSettings>{"TriggerScripts": ["s.js"]}</ScriptSettings>)");
		}
	};

	static std::string PlaceOf(const maniple::Match& match, maniple::EntityId id)
	{
		const maniple::IPosition position = maniple::Entity{match.GetWorld(), id}.Require<maniple::IPosition>();
		return fmt::format("{} {} {}", position.GetPosition2D().x.ToDouble(), position.GetPosition2D().y.ToDouble(),
			position.GetRotation().y.ToDouble());
	}

public:
	void test_a_scripts_numbers_are_converted_and_its_windows_bytes_decoded()
	{
		Fixture fixture;
		fixture.Write("simulation/data/name.json", "{\"name\": \"Ren\xE9\x80\"}");
		fixture.Write("simulation/helpers/Name.js", "print('\xE9 ');");
		fixture.Start(fixture.WriteMapWithScript("LooseNumbers.js"));
		TS_ASSERT_EQUALS(fixture.printed, "é 12.5 0 0 32767 1 31 René€");
		ASSERT_TEXT_CONTAINS(fixture.logged, "maps/s.js:4:8: warning: an argument is NaN, which is taken as 0");
		TS_ASSERT_EQUALS(std::ranges::count(fixture.logged, '\n'), 2);
	}

	void test_another_games_numbers_are_not_converted()
	{
		const Fixture fixture(false);
		ASSERT_ERROR_CONTAINS(
			fixture.Start(fixture.WriteMapWithScript("LooseNumbers.js")), "argument 1 of SetWaterLevel is wrong");
	}

	void test_a_random_map_may_have_no_water_and_odd_places()
	{
		const Fixture fixture;
		fixture.Write("maps/random/dry.json", R"({"settings": {"Script": "dry.js"}})");
		fixture.Copy("DryMap.js", "maps/random/dry.js");
		const maniple::Match match = fixture.Start({{"map", "random/dry"}});
		TS_ASSERT_EQUALS(maniple::Service<maniple::WaterManager>(match.GetWorld()).level.ToDouble(), 0);
		TS_ASSERT_EQUALS(PlaceOf(match, 150), "8 0 0");
	}

	void test_a_scenarios_odd_numbers_are_warnings()
	{
		Fixture fixture;
		const maniple::Match match = fixture.Start(
			fixture.WriteMap("<Entities><Entity uid='9'><Template>post</Template>"
							 "<Position x='+7.5' z='5,5'/><Orientation y='-nan(ind)'/></Entity></Entities>"));
		TS_ASSERT_EQUALS(PlaceOf(match, 9), "7.5 5 0");
		ASSERT_TEXT_CONTAINS(fixture.logged, "s.xml:1:", "warning: z of <Position>", "it is taken as 5");
	}

	void test_an_entity_of_a_player_that_the_match_lacks_is_left_out()
	{
		Fixture fixture;
		const maniple::Match match = fixture.Start(fixture.WriteMap(
			"<Entities><Entity uid='9'><Template>post</Template><Player>3</Player><Position x='1' z='1'/></Entity></Entities>"));
		TS_ASSERT(!match.GetWorld().GetEntities().Find(9));
		TS_ASSERT_EQUALS(match.GetWorld().GetEntities().GetNextId(), 10U);
		ASSERT_TEXT_CONTAINS(fixture.logged, "warning: this entity is of player 3, and the match has 2 players");
	}

	void test_people_can_play_a_map_with_a_missing_template()
	{
		Fixture fixture;
		const std::string lost = "<Entity><Template>lost</Template><Position x='1' z='1'/></Entity>";
		const maniple::json::object attributes = fixture.WriteMap("<Entities>" + lost + lost + "</Entities>");
		ASSERT_ERROR_CONTAINS(fixture.Start(attributes), "there is no template \"lost\"");
		const maniple::Match match(maniple::ForgiveErrors(fixture.setup, fixture.Open()), fixture.Open(), attributes);
		ASSERT_TEXT_CONTAINS(fixture.logged, "maps/scenarios/s.xml:1:");
		TS_ASSERT_EQUALS(fixture.logged.find("\"lost\""), fixture.logged.rfind("\"lost\""));
	}

	void test_functions_in_a_component_go_on_after_a_load()
	{
		const Fixture fixture;
		maniple::Match match = fixture.Start(fixture.WriteMapWithScript("KeptFunctions.js"));
		Fixture::Run(match, 2);
		maniple::Match loaded = fixture.Load(match.TakeSnapshot());
		TS_ASSERT(loaded.GetHash() == match.GetHash());
		Fixture::Run(loaded, 1);
		maniple::Match again = fixture.Load(loaded.TakeSnapshot());
		Fixture::Run(again, 1);
		Fixture::Run(match, 2);
		TS_ASSERT_EQUALS(Fixture::Read(again, "said"), "4 undefined 40 true true");
		TS_ASSERT(again.GetHash() == match.GetHash());
	}

	void test_another_game_may_not_keep_functions_in_a_component()
	{
		const Fixture fixture(false);
		maniple::Match match = fixture.Start(fixture.WriteMapWithScript("KeptFunctions.js"));
		Fixture::Run(match, 1);
		ASSERT_ERROR_CONTAINS(match.GetHash(), "Counter.next is a function and cannot be saved");
	}

	void test_an_add_on_that_takes_its_games_name_is_known_by_its_folder()
	{
		const Fixture fixture;
		fixture.disk.Write(
			"balance", {{"mod.json", "{\"name\": \"counter\", \"label\": \"\xC9\", \"dependencies\": [\"counter\"]}"}});
		const std::vector<maniple::Mod> mods = fixture.finder.Resolve({"balance"});
		TS_ASSERT_EQUALS(mods.size(), 2U);
		TS_ASSERT_EQUALS(mods.back().name, "balance");
		TS_ASSERT_EQUALS(mods.back().label, "É");
	}
};
