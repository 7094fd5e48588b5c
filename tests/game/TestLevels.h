#pragma once

#include "components/terrain/Terrain.h"
#include "components/transitions/Levels.h"
#include "game/match/ErrorPolicy.h"
#include "game/match/Verify.h"
#include "game/session/ReplayPlayer.h"
#include "game/storage/MatchSaves.h"
#include "game/storage/ReplayWriter.h"
#include "network/Playground.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

/// Changes of level, restarts, and the saves that scripts make, with the mod tests/fixtures/journey.
class TestLevels : public CxxTest::TestSuite
{
	struct Fixture : maniple::test::MatchFixture
	{
		Fixture()
		{
			std::filesystem::copy(MANIPLE_TESTS "/fixtures/journey", journey, std::filesystem::copy_options::recursive);
		}

		maniple::FileSystem OpenJourney() const
		{
			return maniple::FileSystem(finder.Resolve({journey.string()})).Frozen();
		}
		maniple::Match Begin(const boost::json::object& attributes = {}) const
		{
			return {setup, OpenJourney(), attributes};
		}

		maniple::Match SaveAndLoad(maniple::Match& match) const
		{
			return {setup, OpenJourney(), maniple::DecodeSave(maniple::EncodeSave(match.TakeSnapshot()))};
		}

		const std::filesystem::path journey = disk.root / "journey";
	};

	/// Runs a tick with these orders, each a function of `Engine` and its arguments.
	static void Ask(maniple::Match& match, const std::vector<std::string>& orders)
	{
		std::vector<maniple::Command> commands;
		commands.reserve(orders.size());
		for (const std::string& order : orders)
			commands.push_back({1, order});
		match.Step(match.Decide(commands));
	}

	static std::string Field(const maniple::Match& match, const char* field)
	{
		maniple::ComponentManager& manager = match.GetWorld().GetComponentManager();
		const maniple::InterfaceId journey = manager.GetRegistry().interfaces.Find("Journey").value_or(0);
		return manager.QueryScriptInterface(maniple::SystemEntity, journey).Get(field).ToJson();
	}

	static std::string LevelOf(const maniple::Match& match) { return maniple::GetLevelName(match.GetWorld()); }

	static std::string FirstTile(const maniple::Match& match)
	{
		maniple::Realm& realm = match.GetWorld().GetRealm();
		const maniple::ScriptValue zero = maniple::ScriptValue::Number(0);
		return realm.Global().Get("Engine").CallMethod("GetTile", {realm.NewString("Ground"), zero, zero}).ToText();
	}

	static std::string ListEvents(const maniple::Match& match)
	{
		std::string all;
		for (const maniple::Event& event : match.GetWorld().GetEvents())
			all += event.type + event.json + " ";
		return all;
	}

public:
	void test_a_level_starts_afresh_with_what_is_carried_and_the_match_counts_on()
	{
		const Fixture fixture;
		maniple::Match match = fixture.Begin();
		Fixture::Run(match, 4);
		Ask(match, {R"(["EmitEvent", "door", 1])", R"(["LoadLevel", "two", {"coins": 3}])", R"(["LoadLevel", "one"])"});
		TS_ASSERT_EQUALS(LevelOf(match), "two");
		TS_ASSERT_EQUALS(Field(match, "carried"), R"({"coins":3})");
		TS_ASSERT_EQUALS(Field(match, "ticks"), "0");
		TS_ASSERT_EQUALS(
			ListEvents(match), R"(door1 levelStarted{"level":"two","restart":false,"carried":{"coins":3}} )");
		Fixture::Run(match, 2);
		TS_ASSERT_EQUALS(match.GetTick(), 7U);
		TS_ASSERT_EQUALS(match.GetWorld().GetTick(), 2U);
		Ask(match, {R"(["LoadLevel", "levels/three"])"});
		TS_ASSERT_EQUALS(Field(match, "carried"), "null");
		TS_ASSERT_EQUALS(maniple::Service<const maniple::Terrain>(match.GetWorld()).GetTilesPerSide(), 4);
	}

	void test_the_players_settings_go_on_to_the_next_level_and_the_old_maps_do_not()
	{
		const Fixture fixture;
		maniple::Match first = fixture.Begin({{"settings", boost::json::object{{"Speed", 2}, {"Size", 1}}}});
		maniple::Match match = fixture.SaveAndLoad(first);
		Ask(match, {R"(["LoadLevel", "two", null, {"Size": 9}])"});
		const std::string& attributes = match.GetWorld().GetAttributes();
		ASSERT_TEXT_CONTAINS(attributes, R"("Name":"Two")", R"("Speed":2)", R"("Size":9)");
		TS_ASSERT_EQUALS(attributes.find("rain"), std::string::npos);
	}

	void test_a_restart_repeats_the_level_and_clears_its_end()
	{
		const Fixture fixture;
		maniple::Match match = fixture.Begin();
		Ask(match, {R"(["LoadLevel", "two", 5])"});
		Ask(match, {R"(["SetTile", "Ground", 0, 0, 4])", R"(["EndMatch"])"});
		const std::string luck = Field(match, "luck");
		TS_ASSERT_EQUALS(match.GetResult().value_or(maniple::MatchResult()).tick, 2U);
		Ask(match, {R"(["RestartLevel"])"});
		TS_ASSERT(!match.GetResult());
		TS_ASSERT_EQUALS(FirstTile(match), "2");
		TS_ASSERT_EQUALS(Field(match, "carried"), "5");
		Fixture::Run(match, 1);
		TS_ASSERT_EQUALS(Field(match, "luck"), luck);
		Ask(match, {R"(["RestartLevel", 6])"});
		TS_ASSERT_EQUALS(Field(match, "carried"), "6");
	}

	void test_a_slot_brings_back_its_level_its_tick_and_its_computer_players_even_after_a_save()
	{
		const Fixture fixture;
		maniple::Match first = fixture.Begin(Fixture::WithComputers({{2, "tally"}}));
		Ask(first, {R"(["SetTile", "Ground", 0, 0, 3])"});
		Ask(first, {R"(["SaveGame", "a"])"});
		Fixture::Run(first, 1);
		const std::string luck = Field(first, "luck");
		Ask(first, {R"(["LoadLevel", "two"])"});
		Fixture::Run(first, 2);
		TS_ASSERT_EQUALS(Field(first, "orders"), R"("1 2 ")");

		maniple::Match match = fixture.SaveAndLoad(first);
		for (maniple::Match* each : {&first, &match})
			Ask(*each, {R"(["LoadGame", "a", "again"])"});
		TS_ASSERT_EQUALS(match.GetHash().ToHex(), first.GetHash().ToHex());
		TS_ASSERT_EQUALS(match.GetTick(), 7U);
		TS_ASSERT_EQUALS(match.GetWorld().GetTick(), 2U);
		TS_ASSERT_EQUALS(FirstTile(match), "3");
		TS_ASSERT_EQUALS(Field(match, "resumed"), R"("again")");
		Fixture::Run(match, 1);
		TS_ASSERT_EQUALS(Field(match, "luck"), luck);
		TS_ASSERT_EQUALS(Field(match, "orders"), R"("1 2 3 ")");
		Ask(match, {R"(["RestartLevel"])"});
		TS_ASSERT_EQUALS(LevelOf(match), "one");
	}

	void test_requests_are_carried_out_in_their_order()
	{
		const Fixture fixture;
		maniple::Match match = fixture.Begin({{"settings", boost::json::object{{"SavesAtStart", true}}}});
		Ask(match, {R"(["SaveGame", "old"])", R"(["LoadLevel", "two"])", R"(["SaveGame", "new"])"});
		TS_ASSERT_EQUALS(match.GetSlots().size(), 3U);
		Ask(match, {R"(["LoadGame", "old"])", R"(["DeleteSavedGame", "old"])"});
		TS_ASSERT_EQUALS(LevelOf(match), "one");
		ASSERT_ERROR_CONTAINS(Ask(match, {R"(["LoadGame", "old"])"}), "this match has no saved game \"old\"");
	}

	void test_bad_requests_name_the_cause_and_the_script()
	{
		const Fixture fixture;
		for (const auto& [order, cause] :
			std::map<std::string, std::string>{{R"(["LoadLevel", "tow"])", "there is no map \"tow\""},
				{R"(["LoadLevel", "loose"])", "move it under maps/levels/"},
				{R"(["LoadLevel", "two", 1, []])", "the settings must be an object"},
				{R"(["CarryMap"])", "carried.bag.0 is of the class Map"},
				{R"(["SaveGame", "../a"])", "is no name for a saved game"},
				{R"(["SetTile", "Grund", 0, 0, 1])", "did you mean \"Ground\""},
				{R"(["SetTile", "Ground", 2, 0, 1])", "is off the map, which is 2 by 1 tiles"},
				{R"(["SetTile", "Ground", 0, 0, 5])", "no tile set of the map has the tile 5"}})
		{
			maniple::Match match = fixture.Begin();
			const std::string given = order;
			ASSERT_TEXT_CONTAINS(maniple::test::ThrownMessage([&] { Ask(match, {given}); }), "Journey.js:", cause);
		}
	}

	void test_a_level_that_fails_is_undone_with_its_tick()
	{
		const Fixture fixture;
		maniple::Match match = fixture.Begin();
		match.KeepHistory();
		Ask(match, {R"(["LoadLevel", "two"])"});
		Fixture::Run(match, 2);
		const std::string before = match.GetHash().ToHex();
		ASSERT_ERROR_CONTAINS(
			Ask(match, {R"(["SaveGame", "a"])", R"(["LoadLevel", "one", 0, {"Fails": true}])"}), "this level fails");
		match.Undo();
		TS_ASSERT_EQUALS(match.GetHash().ToHex(), before);
		TS_ASSERT(match.GetSlots().empty());
	}

	void test_a_match_that_people_play_stays_in_its_level_if_the_next_is_broken()
	{
		const Fixture fixture;
		fixture.disk.Write("journey", {{"maps/two.tmx", "<map>\n<layer></map>"}});
		const maniple::FileSystem files = fixture.OpenJourney();
		maniple::Match match(maniple::ForgiveErrors(fixture.setup, files), files, boost::json::object());
		Ask(match, {R"(["LoadLevel", "two"])"});
		Fixture::Run(match, 1);
		TS_ASSERT_EQUALS(Field(match, "ticks"), "2");
		ASSERT_TEXT_CONTAINS(fixture.logged, "maps/two.tmx:2", "asked for at simulation/components/Journey.js:");
	}

	void test_a_replay_seeks_to_any_tick_across_levels_and_loads()
	{
		using namespace maniple;
		const Fixture fixture;
		const std::map<std::uint32_t, std::string> orders{{3, R"(["SetTile", "Ground", 1, 0, 3, "xd"])"},
			{5, R"(["SaveGame", "a"])"}, {9, R"(["LoadLevel", "two", 1])"}, {400, R"(["RestartLevel"])"},
			{410, R"(["LoadGame", "a"])"}};
		Match match = fixture.Begin(Fixture::WithComputers({{2, "tally"}}));
		Record(match, fixture.disk.root / "a.replay", fixture.log);
		std::map<std::uint32_t, Digest> hashes;
		for (std::uint32_t tick = 1; tick <= 420; ++tick)
		{
			const bool hasOrder = orders.contains(tick);
			const TickInput input =
				match.Decide(hasOrder ? std::vector<Command>{{1, orders.at(tick)}} : std::vector<Command>());
			hasOrder || orders.contains(tick - 1) ? StepAndVerify(match, input) : match.Step(input);
			hashes[tick] = match.GetHash();
		}
		match.FinishRecording();

		ReplayPlayer player(fixture.setup, fixture.OpenJourney(), ReadReplay(fixture.disk.root / "a.replay"));
		for (const std::uint32_t tick : {420U, 4U, 410U, 9U, 400U, 409U})
		{
			player.Seek(tick);
			TS_ASSERT_EQUALS(player.GetMatch().GetHash().ToHex(), hashes.at(tick).ToHex());
		}
		Match takenOver(fixture.setup, fixture.OpenJourney(), player.TakeSnapshot());
		Ask(takenOver, {orders.at(410)});
		Fixture::Run(takenOver, 10);
		TS_ASSERT_EQUALS(takenOver.GetHash().ToHex(), hashes.at(420).ToHex());
		TS_ASSERT_EQUALS(fixture.logged, "");
	}

	void test_a_late_joiner_follows_a_load_of_what_was_saved_before_it_came()
	{
		using namespace maniple;
		test::Playground ground;
		ground.hostedMod = "journey";
		const auto& host = ground.Host(test::Playground::Hosting(1, 120));
		const auto& ann = ground.Join("ann");
		ground.RunUntil([&] { return ann.GetTick() > 2; });
		for (const char* order :
			{R"(["SetTile", "Ground", 0, 0, 4])", R"(["SaveGame", "a"])", R"(["LoadLevel", "two", 7])"})
		{
			ann.session->Send({0, order});
			ground.Run(2);
		}
		JoinOptions observing;
		observing.observe = true;
		const auto& bob = ground.Join("bob", observing);
		ground.RunUntil([&] { return bob.IsPlaying(); });
		TS_ASSERT_EQUALS(Field(bob.session->GetMatch(), "carried"), "7");
		ann.session->Send({0, R"(["RestartLevel"])"});
		ground.Run(2);
		ann.session->Send({0, R"(["LoadGame", "a"])"});
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(FirstTile(bob.session->GetMatch()), "4");
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
		TSM_ASSERT(ground.Describe(), !host.Said("sync") && !bob.Said("repaired") && !ann.Said("repaired"));
	}

	void test_a_desync_in_a_later_level_is_repaired()
	{
		using namespace maniple;
		test::Playground ground;
		ground.hostedMod = "journey";
		ground.Host(test::Playground::Hosting(1, 80));
		JoinOptions poked;
		poked.forcedDesyncs.push_back({30, SystemEntity, "Journey.ticks", "999"});
		const auto& ann = ground.Join("ann", poked);
		ground.RunUntil([&] { return ann.GetTick() > 2; });
		ann.session->Send({0, R"(["LoadLevel", "two"])"});
		ann.session->Send({0, R"(["SaveGame", "a"])"});
		ground.RunUntil([&] { return ann.Said("repaired"); });
		ann.session->Send({0, R"(["LoadGame", "a", 1])"});
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(Field(ann.session->GetMatch(), "resumed"), "1");
		TS_ASSERT_EQUALS(ann.CountSaid("repaired"), 1U);
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
	}

	void test_the_manifest_has_every_level_and_its_tile_sets_from_the_start()
	{
		const Fixture fixture;
		fixture.disk.Write("journey",
			{{"art/set.json", "{}"},
				{"maps/four.tmj",
					R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "../art/set.json"}]})"}});
		maniple::Match match = fixture.Begin();
		const maniple::FileDigests& files = match.GetManifest()->files;
		for (const char* path : {"maps/two.tmx", "maps/levels/three.map", "maps/four.tmj", "art/set.json"})
			TSM_ASSERT(path, files.contains(path));
		TS_ASSERT(!files.contains("maps/loose.map"));
	}

	void test_a_reloaded_map_keeps_the_tiles_that_scripts_have_set()
	{
		const Fixture fixture;
		maniple::Match match = fixture.Begin();
		std::string text = match.GetFiles().Read("maps/one.tmx");
		match.Reload({{"maps/one.tmx", text.replace(text.find("1,1"), 3, "2,2")}});
		TS_ASSERT_EQUALS(FirstTile(match), "2");
		Ask(match, {R"(["SetTile", "Ground", 0, 0, 4])"});
		match.Reload({{"maps/one.tmx", text.replace(text.find("2,2"), 3, "3,3")}});
		TS_ASSERT_EQUALS(FirstTile(match), "4");
	}

	void test_a_changed_tile_changes_the_hash()
	{
		const Fixture fixture;
		maniple::Match plain = fixture.Begin();
		maniple::Match changed = fixture.Begin();
		Fixture::Run(plain, 1);
		Ask(changed, {R"(["SetTile", "Ground", 0, 0, 1, "x"])"});
		TS_ASSERT_DIFFERS(changed.GetHash().ToHex(), plain.GetHash().ToHex());
	}

	void test_the_files_of_slots_belong_to_one_match_and_one_game()
	{
		using namespace maniple;
		const Fixture fixture;
		const UserFiles folder(fixture.log, fixture.disk.root / "user");
		MatchSaves saves(folder, "game");
		WriteFileAtomically(saves.PathOfSlot("a"), "");
		WriteFileAtomically(MatchSaves(folder, "game-two").PathOfSlot("b"), "");
		const MatchSaves later(folder, "game");
		TS_ASSERT_EQUALS(later.ListSlots().size(), 1U);
		TS_ASSERT(later.FindSlot("a") == saves.PathOfSlot("a"));
	}
};
