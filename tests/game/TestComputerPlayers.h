#pragma once

#include "core/Text.h"
#include "support/MatchFixture.h"

#include <cxxtest/TestSuite.h>

class TestComputerPlayers : public CxxTest::TestSuite
{
	using Fixture = maniple::test::MatchFixture;

	/// Bots that name each order after the number of ticks that they have seen, counted from 100.
	class CountingBots : public maniple::BotGroup
	{
	public:
		CountingBots(std::vector<maniple::PlayerId> given, std::string_view saved) :
			seats(std::move(given)), seen(saved.empty() ? 0 : std::stoi(std::string(saved)))
		{
		}

		void Start() override { seen += 100; }
		void Think() override { ++seen; }
		std::string Save() override { return std::to_string(seen); }

		const std::vector<maniple::Command>& GetOrders() const override
		{
			orders.clear();
			for (const maniple::PlayerId player : seats)
				orders.push_back(Fixture::Order(player, std::to_string(seen).c_str()));
			return orders;
		}

	private:
		const std::vector<maniple::PlayerId> seats;
		int seen;
		mutable std::vector<maniple::Command> orders;
	};

	/// Gives seat 3 of every match to `CountingBots`.
	static void AddBots(maniple::GameNatives& natives)
	{
		using namespace maniple;
		natives.AddExtension(BotKind{"counting",
			[](World&) {
				return ComputerSeats{{3, "bot"}};
			},
			[](World&, std::vector<PlayerId> seats, Random, std::string_view saved) {
				return std::make_unique<CountingBots>(std::move(seats), saved);
			}});
	}

public:
	void test_a_player_thinks_once_a_tick_and_keeps_its_state_through_a_snapshot()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start(Fixture::WithComputers({{2, "tally"}}));
		Fixture::Run(match, 1);
		match.Decide();
		match.Decide();
		Match loaded = fixture.Load(match.TakeSnapshot());
		Fixture::Run(loaded, 2);
		TS_ASSERT_EQUALS(Fixture::Read(loaded, "orders"), "2:1 2:2 2:3 ");
	}

	void test_random_numbers_follow_the_seed_and_differ_by_seat()
	{
		using namespace maniple;
		Fixture fixture;
		const auto roll = [&](int seed) {
			Match match = fixture.Start(Fixture::WithComputers({{1, "dice"}, {2, "dice"}}, seed));
			Fixture::Run(match, 3);
			return Fixture::Read(match, "orders");
		};
		TS_ASSERT_EQUALS(roll(1), roll(1));
		std::set<std::string> numbers;
		for (const std::string& order : SplitWords(roll(1) + roll(2)))
			numbers.insert(order.substr(order.find(':')));
		TS_ASSERT_EQUALS(numbers.size(), 12U);
	}

	void test_an_unknown_player_is_refused_with_the_choices()
	{
		Fixture fixture;
		ASSERT_ERROR_CONTAINS(fixture.Start(Fixture::WithComputers({{1, "wise"}})),
			R"(there is no computer player "wise"; choose from dice, tally)");
		fixture.Write("simulation/ai/wise/Empty.js", "");
		ASSERT_ERROR_CONTAINS(
			fixture.Start(Fixture::WithComputers({{1, "wise"}})), "no script here calls RegisterComputer");
	}

	void test_a_player_that_is_new_to_its_seat_starts_afresh()
	{
		using namespace maniple;
		Fixture fixture;
		Match match = fixture.Start(Fixture::WithComputers({{1, "tally"}}));
		Fixture::Run(match, 1);
		match.SetComputerSeats({{1, "tally"}, {2, "tally"}});
		Fixture::Run(match, 1);
		TS_ASSERT_EQUALS(Fixture::Read(match, "orders"), "1:1 1:2 2:1 ");
	}

	void test_a_machine_that_does_not_run_them_rebuilds_their_state_for_a_snapshot()
	{
		using namespace maniple;
		Fixture fixture;
		const json::object attributes = Fixture::WithComputers({{2, "tally"}});
		Match host = fixture.Start(attributes);
		Match client(fixture.setup, fixture.Open(), attributes, ComputerPlayers::Mode::External);
		client.KeepHistory();
		TS_ASSERT(client.Decide().commands.empty());
		for (int i = 0; i < 2; ++i)
		{
			const TickInput input = host.Decide();
			host.Step(input);
			client.Step(input);
		}
		TS_ASSERT(!client.HasComputerStates());
		Match loaded = fixture.Load(client.TakeSnapshot());
		Fixture::Run(loaded, 1);
		TS_ASSERT_EQUALS(Fixture::Read(loaded, "orders"), "2:1 2:2 2:3 ");
	}

	void test_added_bots_start_once_and_keep_their_state_through_a_reload_an_undo_and_a_snapshot()
	{
		using namespace maniple;
		Fixture fixture({&AddBots});
		Match match = fixture.Start(Fixture::WithComputers({{1, "tally"}}));
		match.KeepHistory();
		Fixture::Run(match, 1);
		match.Reload({{Fixture::ConfigPath, R"({"step": 2})"}});
		match.Undo();
		Fixture::Run(match, 1);
		const Snapshot snapshot = match.TakeSnapshot();
		TS_ASSERT_EQUALS(snapshot.computers.states.at("counting"), "102");
		Match loaded = fixture.Load(snapshot);
		Fixture::Run(loaded, 1);
		TS_ASSERT_EQUALS(Fixture::Read(loaded, "orders"), "1:1 3:100 1:2 3:101 1:3 3:102 ");
	}

	void test_a_bot_cannot_leave_its_seat()
	{
		using namespace maniple;
		Fixture fixture({&AddBots});
		Match match = fixture.Start();
		ASSERT_ERROR_CONTAINS(match.SetComputerSeats({}), "seat 3 is a bot's");
		TS_ASSERT_EQUALS(match.GetComputerSeats().at(3), "bot");
	}

	void test_a_snapshot_keeps_a_players_file_variables_and_its_references_to_constants()
	{
		using namespace maniple;
		Fixture fixture;
		fixture.Install("MoodyPlayer.js", "simulation/ai/moody");
		Match match = fixture.Start(Fixture::WithComputers({{1, "moody"}}));
		Fixture::Run(match, 2);
		Match loaded = fixture.Load(match.TakeSnapshot());
		Fixture::Run(match, 2);
		Fixture::Run(loaded, 2);
		TS_ASSERT_EQUALS(Fixture::Read(loaded, "orders"), "1:1,true 1:2,true 1:3,true 1:4,true ");
		TS_ASSERT_EQUALS(loaded.GetHash().ToHex(), match.GetHash().ToHex());
	}
};
