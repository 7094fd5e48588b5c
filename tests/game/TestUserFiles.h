#pragma once

#include "game/storage/MatchSaves.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestUserFiles : public CxxTest::TestSuite
{
public:
	void test_the_menus_store_the_options_and_a_game_stores_among_the_data()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		UserFiles({}, disk.root).Store("shell", "volume", 3);
		UserFiles({}, disk.root).Store("mod-a/b", "best", 7);
		TS_ASSERT_EQUALS(ReadFile(disk.root / "options.json"), R"({"volume":3})");
		TS_ASSERT_EQUALS(ReadFile(disk.root / "storage/mod-a_b.json"), R"({"best":7})");
		TS_ASSERT_EQUALS(UserFiles({}, disk.root).Recall("shell", "volume"), 3);
	}

	void test_what_was_stored_under_an_add_ons_name_is_still_read_and_the_games_own_is_kept()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		disk.Write("",
			{{"storage/mod-game.json", R"({"best":1,"name":"Ann"})"}, {"storage/mod-extra.json", R"({"best":2})"},
				{"options.json", R"({"bindings extra":{"fire":["J"]}})"}});
		UserFiles files({}, disk.root);
		files.AdoptAddOnStores("game", {"extra", "plain"});
		TS_ASSERT_EQUALS(files.Recall("mod-game", "name"), "Ann");
		TS_ASSERT_EQUALS(files.Recall("mod-game", "best"), 2);
		TS_ASSERT_EQUALS(SerializeJson(files.Recall("shell", "bindings game")), R"({"fire":["J"]})");
		files.Store("mod-game", "best", 3);
		files.Store("mod-game", "level", 4);
		TS_ASSERT_EQUALS(ReadFile(disk.root / "storage/mod-extra.json"), R"({"best":3})");
		files.AdoptAddOnStores("game", {});
		TS_ASSERT_EQUALS(files.Recall("mod-game", "best"), 1);
		TS_ASSERT_EQUALS(files.Recall("mod-game", "level"), 4);
	}

	void test_options_are_not_read_from_among_the_data()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		disk.Write("storage", {{"shell.json", R"({"volume": 3})"}});
		TS_ASSERT(UserFiles({}, disk.root).Recall("shell", "volume").is_null());
	}

	void test_a_damaged_store_is_reported_and_kept()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		disk.Write("", {{"options.json", "{"}});
		std::string logged;
		UserFiles files(Log([&](const Diagnostic& each) { logged += each.ToString(); }), disk.root);
		TS_ASSERT(files.Recall("shell", "volume").is_null());
		ASSERT_TEXT_CONTAINS(logged, "options.json");
		ASSERT_TEXT_CONTAINS(logged, "defaults are used");
		TS_ASSERT_EQUALS(ReadFile(disk.root / "options.json.broken"), "{");
	}

	void test_autosaves_rotate_through_three_files()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const UserFiles files({}, disk.root);
		MatchSaves saves(files, "game");
		for (const char* ending : {"-auto1.save", "-auto2.save", "-auto3.save", "-auto1.save"})
			TS_ASSERT(saves.NextAutosave().string().ends_with(ending));
	}

	void test_a_named_save_never_replaces_another_even_while_that_is_being_written()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		UserFiles files({}, disk.root);
		const MatchSaves saves(files, "game");
		files.WriteLater(saves.NewSave("siege"), {.tick = 9});
		TS_ASSERT_EQUALS(saves.NewSave("siege").filename().string(), "game-siege-2.save");
		files.Poll(true);
		TS_ASSERT_EQUALS(ReadSave(disk.root / "saves/game-siege.save").tick, 9U);
	}

	void test_a_new_match_finds_the_quick_save_of_its_own_game_only()
	{
		using namespace maniple;
		const test::DiskFixture disk;
		const UserFiles files({}, disk.root);
		const std::filesystem::path path = MatchSaves(files, "game-two").NextQuickSave();
		WriteSave(path, {});
		TS_ASSERT_EQUALS(MatchSaves(files, "game-two").FindQuickSave().string(), path.string());
		ASSERT_ERROR_CONTAINS(MatchSaves(files, "game").FindQuickSave(), "no quick save yet");
	}
};
