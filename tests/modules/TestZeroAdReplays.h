#pragma once

#include "game/session/ReplayPlayer.h"
#include "game/storage/ForeignFiles.h"
#include "modules/zeroad/Module.h"
#include "support/MatchFixture.h"

class TestZeroAdReplays : public CxxTest::TestSuite
{
	static constexpr const char* Turns = "turn 0 200\nend\nhash 00ff\n"
										 "turn 1 200\ncmd 1 {\"name\": \"a\"}\ncmd -1 {\"name\": \"b\"}\nend\n"
										 "turn 2 200\ncmd 1 {\"name\": \"c\", \"entities\": [99]}\nend\n";

	struct Fixture : maniple::test::MatchFixture
	{
		Fixture() : MatchFixture({&maniple::DescribeZeroAdModule})
		{
			Write("maps/scenarios/s.xml",
				R"(<Scenario><Terrain patches="1"/><ScriptSettings>{"Own": 1}</ScriptSettings></Scenario>)");
			disk.Write("public", {{"mod.json", R"({"name": "0ad", "version": "0.0.26"})"}});
		}

		/// The first line of a replay, with some fields replaced.
		static std::string WriteStart(const maniple::json::object& changes = {})
		{
			maniple::json::value start = maniple::ParseJson(
				R"({"settings": {"PlayerData": [{"AI": false}, {"AI": "tally"}], "Seed": 7}, "map": "maps/scenarios/s",
					"engine_version": "0.0.26", "mods": [{"mod": "public", "name": "0ad", "version": "0.0.26"},
					{"mod": "counter", "name": "counter", "version": "9"},
					{"mod": "skin", "name": "skin", "version": "1", "ignoreInCompatibilityChecks": true}]})",
				{});
			for (const auto& [key, value] : changes)
				start.as_object()[key] = value;
			return "start " + maniple::SerializeJson(start) + "\n";
		}

		maniple::OpenedReplay Import(const std::string& text) const
		{
			disk.Write("match", {{"commands.txt", text}});
			return maniple::OpenReplay(disk.root / "match", natives, finder, {}, log);
		}
	};

public:
	void test_the_commands_run_in_their_turns_and_the_computer_players_run_again()
	{
		Fixture fixture;
		const maniple::OpenedReplay opened = fixture.Import(Fixture::WriteStart() + Turns);
		maniple::ReplayPlayer player(fixture.setup, opened.files, opened.replay);
		player.Seek(3);
		const maniple::Digest hash = player.GetMatch().GetHash();
		TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "orders"), "2:1 1:a 2:2 1:c 2:3 ");
		TS_ASSERT_EQUALS(player.GetMatch().GetWorld().GetAttributes().find("Own"), std::string::npos);
		player.Seek(1);
		player.Seek(3);
		TS_ASSERT(player.GetMatch().GetHash() == hash);
		TS_ASSERT_EQUALS(player.GetImportedCommands().given, 2U);
		TS_ASSERT_EQUALS(player.GetImportedCommands().stale, 1U);
		ASSERT_TEXT_CONTAINS(fixture.logged, "the match parts from the original", "version 9 of the mod counter",
			"commands.txt:10: warning: the match has parted from the original by tick 3");
	}

	void test_a_missing_mod_or_map_and_another_release_are_named()
	{
		const Fixture fixture;
		const auto open = [&](const char* changes) {
			return fixture.Import(Fixture::WriteStart(maniple::ParseJson(changes, {}).as_object()) + Turns);
		};
		ASSERT_ERROR_CONTAINS(open(R"({"map": "maps/scenarios/t"})"), "commands.txt:1: error: there is no map");
		ASSERT_ERROR_CONTAINS(open(R"({"mods": [{"mod": "lost", "name": "lost", "version": "2"}]})"),
			"commands.txt:1: error: a mod is missing: lost 2");
		ASSERT_ERROR_CONTAINS(open(R"({"engine_version": null, "engine_serialization_version": "0.28.0"})"),
			"commands.txt:1: error: this was recorded with 0 A.D. 0.28.0, and the one found is 0.0.26");
		ASSERT_ERROR_CONTAINS(open(R"({"settings": {}})"), "PlayerData");
	}

	void test_a_damaged_replay_keeps_its_sound_turns()
	{
		const Fixture fixture;
		const std::string sound = Fixture::WriteStart() + "turn 0 200\r\nend\r\n";
		for (const auto& [rest, words] : std::map<std::string, std::string>{{"turn 1 200\n", "cut short"},
				 {"turn 1 2", "cut short"}, {"turn 2 200\nend\n", "expected turn 1"}, {"turn 1 500\nend\n", "500 ms"},
				 {"end\n", "expected `turn`"}})
		{
			const maniple::Replay replay = fixture.Import(sound + rest).replay;
			TS_ASSERT_EQUALS(replay.ticks.size(), 1U);
			TS_ASSERT_EQUALS(replay.defectAt.line, 4U);
			ASSERT_TEXT_CONTAINS(replay.defect, words, "sound up to tick 1");
		}
		const std::string first = Fixture::WriteStart() + "turn 0 200\n";
		ASSERT_ERROR_CONTAINS(
			fixture.Import(first + "cmd 1 {\"a\" 1}\nend\n"), "commands.txt:3:12: error: this is not valid JSON");
		ASSERT_ERROR_CONTAINS(fixture.Import(first + "cmd -2147483648 {}\nend\n"), "a player's number");
		ASSERT_ERROR_CONTAINS(fixture.Import(Fixture::WriteStart() + "turn 50 200\nend\n"), "begins at turn 50");
		ASSERT_ERROR_CONTAINS(fixture.Import(sound.substr(0, 40)), "commands.txt:1: error: this replay is cut short");
		ASSERT_ERROR_CONTAINS(fixture.Import(""), "this file is empty");
	}

	void test_a_saved_game_and_a_replay_say_what_they_are()
	{
		const Fixture fixture;
		fixture.disk.Write(
			"saves", {{"a.0adsave", "PK"}, {"renamed", "PK simulation.dat"}, {"replay", Fixture::WriteStart()}});
		const std::filesystem::path saves = fixture.disk.root / "saves";
		ASSERT_ERROR_CONTAINS(maniple::OpenSave(saves / "a.0adsave", fixture.natives), "a saved game of 0 A.D.");
		ASSERT_ERROR_CONTAINS(maniple::OpenReplay(saves / "renamed", fixture.natives, fixture.finder, {}, fixture.log),
			"a saved game of 0 A.D.");
		ASSERT_ERROR_CONTAINS(maniple::OpenSave(saves / "replay", fixture.natives), "a replay of 0 A.D.");
	}
};
