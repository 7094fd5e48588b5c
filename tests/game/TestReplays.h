#pragma once

#include "game/session/LocalSession.h"
#include "game/session/ReplaySession.h"
#include "game/storage/ReplayWriter.h"
#include "game/storage/SaveFile.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestReplays : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	using OnDivergence = maniple::ReplayPlayer::OnDivergence;

	static std::filesystem::path PathIn(const Fixture& fixture) { return fixture.disk.root / "a.replay"; }

	/// Records some ticks of a match, and returns the hash after them.
	static std::string RecordTicks(const Fixture& fixture, maniple::Match match, int ticks)
	{
		using namespace maniple;
		Record(match, PathIn(fixture), fixture.log);
		Fixture::Run(match, ticks);
		match.FinishRecording();
		return match.GetHash().ToHex();
	}

	static maniple::ReplayPlayer Open(const Fixture& fixture, OnDivergence policy = OnDivergence::UseKeyframes)
	{
		using namespace maniple;
		return {fixture.setup, fixture.Open(), ReadReplay(PathIn(fixture)), policy};
	}

	/// Returns the hash at the end.
	static std::string PlayToEnd(maniple::ReplayPlayer& player)
	{
		while (!player.IsAtEnd())
			player.Step();
		return player.GetMatch().GetHash().ToHex();
	}

	/// The hash one tick after a save made from the replay at `tick`.
	static std::string SaveAndGoOn(const Fixture& fixture, maniple::ReplayPlayer& player, std::uint32_t tick)
	{
		using namespace maniple;
		player.Seek(tick);
		Match loaded = fixture.Load(DecodeSave(EncodeSave(player.TakeSnapshot())));
		Fixture::Run(loaded, 1);
		return loaded.GetHash().ToHex();
	}

public:
	void test_a_replay_repeats_the_orders_and_the_reloads()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start();
		Record(match, PathIn(fixture), fixture.log);
		match.Step(match.Decide({Fixture::Order(2, "a")}));
		fixture.Configure({{"step", 10}});
		match.Reload({{Fixture::ConfigPath, ReadFile(fixture.mod / Fixture::ConfigPath)}});
		Fixture::Run(match, 2);
		match.FinishRecording();
		ReplayPlayer player = Open(fixture, OnDivergence::Fail);
		TS_ASSERT_EQUALS(PlayToEnd(player), match.GetHash().ToHex());
		TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "count"), "21");
		TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "orders"), "2:a ");
		TS_ASSERT_EQUALS(fixture.logged, "");
	}

	void test_a_recording_of_a_loaded_match_holds_its_save_and_its_computer_players()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start(Fixture::WithComputers({{2, "dice"}}, 5));
		Fixture::Run(match, 5);
		const std::string ended = RecordTicks(fixture, fixture.Load(match.TakeSnapshot()), 20);
		ReplayPlayer player = Open(fixture, OnDivergence::Fail);
		TS_ASSERT_EQUALS(PlayToEnd(player), ended);
		TS_ASSERT_EQUALS(player.GetMatch().GetTick(), 25U);
		TS_ASSERT(!player.GetDivergence());
		TS_ASSERT_EQUALS(SaveAndGoOn(fixture, player, 24), ended);
	}

	void test_a_save_from_a_replay_holds_the_computer_players_before_at_and_after_a_keyframe()
	{
		using namespace maniple;
		Fixture fixture;
		const json::object attributes = Fixture::WithComputers({{2, "dice"}}, 5);
		RecordTicks(fixture, fixture.Start(attributes), 810);
		ReplayPlayer player = Open(fixture);
		Match alone = fixture.Start(attributes);
		for (const std::uint32_t tick : {0U, 123U, 400U, 807U})
		{
			Fixture::Run(alone, static_cast<int>(tick + 1 - alone.GetTick()));
			TS_ASSERT_EQUALS(SaveAndGoOn(fixture, player, tick), alone.GetHash().ToHex());
		}
	}

	void test_a_seek_goes_forward_and_back_and_stops_at_the_end()
	{
		using namespace maniple;
		Fixture fixture;
		RecordTicks(fixture, fixture.Start(), 410);
		ReplayPlayer player = Open(fixture);
		for (const std::uint32_t tick : {405U, 3U, 400U, 999U})
		{
			player.Seek(tick);
			TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "count"), std::to_string(std::min(tick, 410U)));
		}
	}

	void test_a_divergence_is_found_at_its_tick_and_ends_at_the_next_keyframe()
	{
		using namespace maniple;
		Fixture fixture;
		RecordTicks(fixture, fixture.Start(), 410);
		fixture.Configure({{"step", 1}, {"doubleAt", json::array{13, 405}}});
		for (const auto& [policy, count] :
			{std::pair(OnDivergence::UseKeyframes, "411"), std::pair(OnDivergence::PlayOn, "412")})
		{
			ReplayPlayer player = Open(fixture, policy);
			PlayToEnd(player);
			TS_ASSERT(player.GetDivergence() == 13U);
			TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "count"), count);
		}
		ASSERT_TEXT_CONTAINS(
			fixture.logged, "diverges at tick 13; the recorded match goes on from the keyframe of tick 400");
		ASSERT_TEXT_CONTAINS(fixture.logged, "counter.json differs");
		ASSERT_TEXT_CONTAINS(fixture.logged, "warning: the replay diverges at tick 405\n");
	}

	void test_a_tick_that_now_fails_is_passed_over_unless_the_next_keyframe_is_too_late()
	{
		using namespace maniple;
		Fixture fixture;
		const std::string ended = RecordTicks(fixture, fixture.Start(), 405);
		fixture.Configure({{"step", 1}, {"failAt", 13}});
		ReplayPlayer player = Open(fixture);
		TS_ASSERT_EQUALS(PlayToEnd(player), ended);
		for (const char* part : {"diverges at tick 13", "keyframe of tick 400", "Counter.js:15:"})
			ASSERT_TEXT_CONTAINS(fixture.logged, part);
		ASSERT_ERROR_CONTAINS(Open(fixture).Seek(399), "Counter.js:15:");
	}

	void test_a_failure_is_replayed()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Configure({{"step", 1}, {"failAt", 7}});
		ASSERT_ERROR_CONTAINS(RecordTicks(fixture, fixture.Start(), 20), "the counter failed");
		ReplayPlayer player = Open(fixture);
		const std::string message = test::ThrownMessage([&] { PlayToEnd(player); });
		ASSERT_TEXT_CONTAINS(message, "Counter.js:15:");
		ASSERT_TEXT_CONTAINS(message, "at tick 7");
		TS_ASSERT(!player.GetDivergence());
	}

	void test_the_recorded_match_plays_when_its_map_is_edited_or_gone()
	{
		using namespace maniple;
		Fixture fixture;
		const std::string ended = RecordTicks(fixture, fixture.Start({{"map", "scenarios/yard"}}), 5);
		fixture.Write("maps/scenarios/yard.map", "maniple map 1\nsize 2\n");
		for (const char* change : {"yard.map differs", "yard.map is only in the recording"})
		{
			fixture.logged.clear();
			ReplayPlayer player = Open(fixture);
			TS_ASSERT_EQUALS(PlayToEnd(player), ended);
			ASSERT_TEXT_CONTAINS(fixture.logged, change);
			ASSERT_TEXT_CONTAINS(fixture.logged, "keyframe of tick 0");
			std::filesystem::remove(fixture.mod / "maps/scenarios/yard.map");
		}
	}

	void test_state_that_does_not_change_is_recorded_once()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Configure({{"step", 1}, {"noise", 2000}});
		Match match = fixture.Start();
		Fixture::Run(match, 1);
		const std::size_t saveBytes = EncodeSave(match.TakeSnapshot()).size();
		RecordTicks(fixture, fixture.Start(), 800);
		const Replay replay = ReadReplay(PathIn(fixture));
		TS_ASSERT_LESS_THAN(saveBytes / 2, replay.keyframes.at(400).bytes.size());
		TS_ASSERT_LESS_THAN(replay.keyframes.at(800).bytes.size(), saveBytes / 20);
	}

	void test_a_cut_or_altered_recording_is_read_as_far_as_it_is_sound()
	{
		using namespace maniple;
		Fixture fixture;
		RecordTicks(fixture, fixture.Start(), 20);
		std::string bytes = ReadFile(PathIn(fixture));
		TS_ASSERT_EQUALS(DecodeReplay(bytes).defect, "");
		// The end takes 6 bytes, and a tick with no commands takes 14.
		const Replay cut = DecodeReplay(bytes.substr(0, bytes.size() - 10));
		TS_ASSERT_EQUALS(cut.GetLastTick(), 19U);
		ASSERT_TEXT_CONTAINS(cut.defect, "cut short");
		ASSERT_TEXT_CONTAINS(DecodeReplay(bytes + "??").defect, "2 stray bytes");
		bytes[bytes.size() - 12] ^= 1;
		ASSERT_TEXT_CONTAINS(DecodeReplay(bytes).defect, "a checksum does not match; it is sound up to tick 19");
	}

	void test_a_local_session_pauses_at_a_failure_and_records_only_the_second_try()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Configure({{"step", 1}, {"failAt", 2}});
		{
			LocalSession session(
				std::make_unique<Match>(fixture.setup, fixture.Open(), json::object()), PathIn(fixture), fixture.log);
			TS_ASSERT(session.Step());
			session.Send(Fixture::Order(1, "a"));
			TS_ASSERT(!session.Step());
			TS_ASSERT(session.IsPaused());
			TS_ASSERT_EQUALS(session.GetMatch().GetTick(), 1U);
			session.GetMatch().Reload({{Fixture::ConfigPath, R"({"step": 10})"}});
			session.SetPaused(false);
			TS_ASSERT(session.Step());
		}
		ReplayPlayer player = Open(fixture, OnDivergence::Fail);
		PlayToEnd(player);
		TS_ASSERT(!player.GetDivergence());
		TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "count"), "11");
		TS_ASSERT_EQUALS(Fixture::Read(player.GetMatch(), "orders"), "1:a ");
	}

	void test_taking_over_a_match_of_computers_frees_seat_1()
	{
		using namespace maniple;
		Fixture fixture;
		RecordTicks(fixture, fixture.Start(Fixture::WithComputers({{1, "tally"}, {2, "tally"}})), 3);
		ReplaySession session(fixture.setup, fixture.Open(), ReadReplay(PathIn(fixture)));
		session.Seek(1);
		const std::unique_ptr<Match> match = session.TakeOver(fixture.setup);
		Fixture::Run(*match, 1);
		TS_ASSERT_EQUALS(Fixture::Read(*match, "orders"), "1:1 2:1 2:2 ");
	}
};
