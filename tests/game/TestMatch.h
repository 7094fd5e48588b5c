#pragma once

#include "game/match/Verify.h"
#include "game/storage/SaveFile.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestMatch : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	static maniple::FileChanges WithStep(int step)
	{
		return {{Fixture::ConfigPath, fmt::format(R"({{"step": {}}})", step)}};
	}

	/// "TICK: WINNERS", or "none".
	static std::string ResultOf(const maniple::Match& match)
	{
		using namespace maniple;
		const std::optional<MatchResult>& result = match.GetResult();
		return result ? fmt::format("{}: {}", result->tick,
							SerializeJson(json::array(result->winners.begin(), result->winners.end())))
					  : "none";
	}

public:
	void test_commands_run_by_seat_and_then_as_given_with_the_computers_last()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start(Fixture::WithComputers({{1, "tally"}, {2, "tally"}}));
		match.Step(match.Decide({Fixture::Order(2, "a"), Fixture::Order(1, "c"), Fixture::Order(1, "b")}));
		TS_ASSERT_EQUALS(match.GetTick(), 1U);
		TS_ASSERT_EQUALS(Fixture::Read(match, "orders"), "1:c 1:b 1:1 2:a 2:1 ");
	}

	void test_a_reload_keeps_the_state_and_is_part_of_the_next_input()
	{
		using namespace maniple;
		Fixture fixture;
		Match host = fixture.Start();
		Match client = fixture.Start();
		Fixture::Run(host, 3);
		Fixture::Run(client, 3);
		host.Reload(WithStep(10));
		const TickInput input = host.Decide();
		host.Step(input);
		client.Step(input);
		TS_ASSERT_EQUALS(Fixture::Read(host, "count"), "13");
		TS_ASSERT_EQUALS(client.GetHash().ToHex(), host.GetHash().ToHex());
		TS_ASSERT(host.Decide().reloads.empty());
	}

	void test_a_reload_that_fails_or_is_refused_changes_nothing()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start();
		Fixture::Run(match, 3);
		ASSERT_ERROR_CONTAINS(match.Reload({{"simulation/components/Counter.js", "("}}), "Counter.js:");
		ASSERT_ERROR_CONTAINS(match.Reload(WithStep(10), [](World&) { throw Error("refused"); }), "refused");
		TS_ASSERT(match.Decide().reloads.empty());
		Fixture::Run(match, 1);
		TS_ASSERT_EQUALS(Fixture::Read(match, "count"), "4");
	}

	void test_undo_returns_to_the_end_of_the_last_complete_tick()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Configure({{"step", 1}, {"failAt", 3}});
		Match match = fixture.Start();
		match.KeepHistory();
		match.Step(match.Decide({Fixture::Order(1, "a")}));
		Fixture::Run(match, 1);
		const std::string before = match.GetHash().ToHex();
		ASSERT_ERROR_CONTAINS(match.Step(match.Decide({Fixture::Order(1, "b")})), "the counter failed");
		match.Undo();
		TS_ASSERT_EQUALS(match.GetTick(), 2U);
		TS_ASSERT_EQUALS(Fixture::Read(match, "orders"), "1:a ");
		TS_ASSERT_EQUALS(match.GetHash().ToHex(), before);
	}

	void test_a_snapshot_carries_the_state_and_the_reloaded_files()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start();
		Fixture::Run(match, 2);
		match.Reload(WithStep(10));
		Match loaded = fixture.Load(match.TakeSnapshot());
		Fixture::Run(loaded, 1);
		TS_ASSERT_EQUALS(loaded.GetTick(), 3U);
		TS_ASSERT_EQUALS(Fixture::Read(loaded, "count"), "12");
		ASSERT_TEXT_CONTAINS(fixture.logged, "counter.json: note: the save carries its own, reloaded text");
	}

	void test_verifying_passes_a_game_that_saves_all_its_state()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start();
		TS_ASSERT_THROWS_NOTHING(StepAndVerify(match, match.Decide({Fixture::Order(1, "a")})));
		TS_ASSERT_EQUALS(Fixture::Read(match, "orders"), "1:a ");
	}

	void test_a_result_stays_through_more_ticks_and_a_load()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Configure({{"step", 1}, {"endAt", 7}, {"result", json::object{{"winners", json::array{2, 3}}}}});
		Match match = fixture.Start();
		Fixture::Run(match, 6);
		TS_ASSERT_EQUALS(ResultOf(match), "none");
		Match earlier = fixture.Load(DecodeSave(EncodeSave(match.TakeSnapshot())));
		Fixture::Run(earlier, 1);
		TS_ASSERT_EQUALS(ResultOf(earlier), "7: [2,3]");
		Fixture::Run(match, 3);
		TS_ASSERT_EQUALS(ResultOf(match), "7: [2,3]");
		TS_ASSERT_EQUALS(ResultOf(fixture.Load(match.TakeSnapshot())), "7: [2,3]");
	}

	void test_the_event_names_the_winners_of_a_plain_end()
	{
		using namespace maniple;
		Fixture fixture;
		const json::value event = ParseJson(R"({"winners": [1]})", {});
		for (const bool emits : {true, false})
		{
			fixture.Configure({{"step", 1}, {"endAt", 1}, {"event", emits ? event : json::value()}});
			Match match = fixture.Start();
			Fixture::Run(match, 1);
			TS_ASSERT_EQUALS(ResultOf(fixture.Load(DecodeSave(EncodeSave(match.TakeSnapshot())))),
				std::string(emits ? "1: [1]" : "1: []"));
		}
	}

	void test_verifying_names_a_field_that_depends_on_one_that_is_not_saved()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Install("SavesTooLittle.js", "simulation/components");
		Match match = fixture.Start();
		StepAndVerify(match, {});
		const std::string message = test::ThrownMessage([&] { StepAndVerify(match, {}); });
		ASSERT_TEXT_CONTAINS(message, "tick 2:");
		ASSERT_TEXT_CONTAINS(message, "entity 1 SavesTooLittle.count is 2 in the running game, 1 in the loaded one");
		TS_ASSERT_EQUALS(fixture.printed, "tick\ntick\n");
	}

	void test_verifying_names_a_field_that_is_not_restored()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Install("LoadsTooLittle.js", "simulation/components");
		Match match = fixture.Start();
		ASSERT_ERROR_CONTAINS(StepAndVerify(match, {}), "LoadsTooLittle.b is 1");
	}
};
