#pragma once

#include "network/Playground.h"

#include <cxxtest/TestSuite.h>

/// The messages of protocol/PlayerRequests.h, from the sender to every machine.
class TestPlayerRequests : public CxxTest::TestSuite
{
	using Playground = maniple::test::Playground;
	using Machine = Playground::Machine;

public:
	void test_chat_reaches_every_machine_with_its_sender()
	{
		Playground ground;
		const Machine& host = ground.Host(Playground::Hosting(2));
		const Machine& ann = ground.Join("ann");
		const Machine& bob = ground.Join("bob");
		ann.session->Ask(maniple::protocol::Chat{"hi \x1B[31m"});
		ground.Run(1);
		for (const Machine* each : {&host, &ann, &bob})
		{
			ASSERT_SAID(*each, "ann (player 1): hi ?[31m\n");
			TS_ASSERT_EQUALS(
				maniple::SerializeJson(each->session->Describe().at("chat")), R"(["ann (player 1): hi ?[31m"])");
		}
	}

	void test_a_flare_goes_to_the_interface_of_a_window_and_to_the_log_of_a_headless_machine()
	{
		Playground ground;
		ground.withWindows = {"bob"};
		const Machine& host = ground.Host(Playground::Hosting(3));
		const Machine& ann = ground.Join("ann");
		const Machine& bob = ground.Join("bob");
		ann.session->Tell({{"type", "flare"}, {"x", 3.5}, {"z", 4.5}});
		ground.Run(1);
		ASSERT_SAID(host, "ann (player 1) sent a flare at 3.5 4.5");
		TS_ASSERT(host.session->TakeEvents().empty() && !bob.Said("flare"));
		const auto [name, details] = bob.session->TakeEvents().at(0);
		TS_ASSERT_EQUALS(name, "flare");
		TS_ASSERT(
			maniple::ParseJson(details, {}) == maniple::ParseJson(R"({"tick":0,"player":1,"x":3.5,"z":4.5})", {}));
	}

	void test_a_players_speed_is_held_between_25_and_400_percent_and_the_hosts_is_not()
	{
		Playground ground;
		const Machine& host = ground.Host(Playground::Hosting(2));
		const Machine& ann = ground.Join("ann");
		const auto set = [&](const Machine& sender, unsigned percent) {
			sender.session->SetSpeed(percent);
			ground.Run(0.5);
			TS_ASSERT_EQUALS(host.session->GetSpeed(), ann.session->GetSpeed());
			return ann.session->GetSpeed();
		};
		TS_ASSERT_EQUALS(set(ann, 1), 25U);
		TS_ASSERT_EQUALS(set(ann, 5000), 400U);
		TS_ASSERT_EQUALS(set(host, 5000), 5000U);
		ASSERT_SAID(ann, "host (host) set the speed to 5000%");
	}

	void test_a_pause_takes_effect_after_the_same_tick_on_every_machine()
	{
		Playground ground;
		ground.network.conditions = {.delay = 0.3, .jitter = 0.3};
		const Machine& host = ground.Host(Playground::Hosting(2));
		const Machine& ann = ground.Join("ann");
		const Machine& bob = ground.Join("bob");
		ground.RunUntil([&] { return host.GetTick() >= 10; });
		ann.session->SetPaused(true);
		ground.Run(3);
		for (const Machine* each : {&host, &ann, &bob})
			ASSERT_SAID(*each, fmt::format("ann (player 1) paused the match after tick {}\n", host.GetTick()));
	}

	void test_an_observer_may_chat_and_may_not_change_the_speed()
	{
		Playground ground;
		const Machine& host = ground.Host(Playground::Hosting(1));
		maniple::JoinOptions options;
		options.observe = true;
		const Machine& eve = ground.Join("eve", options);
		eve.session->Ask(maniple::protocol::Chat{"hi"});
		eve.session->SetSpeed(200);
		ground.Run(1);
		ASSERT_SAID(host, "eve (observer): hi");
		ASSERT_SAID(eve, "an observer may only chat");
		TS_ASSERT_EQUALS(host.session->GetSpeed(), 100U);
	}

	void test_a_player_chooses_a_team_only_for_their_own_seat_and_the_host_for_any()
	{
		using maniple::protocol::ChooseTeam;
		Playground ground;
		const Machine& host = ground.Host(Playground::Hosting(3));
		const Machine& ann = ground.Join("ann");
		host.session->Ask(ChooseTeam{2, 4});
		ann.session->Ask(ChooseTeam{2, 3});
		ground.Run(1);
		TS_ASSERT_EQUALS(ann.session->GetStatus().seats.at(0).team, 3U);
		TS_ASSERT_EQUALS(ann.session->GetStatus().seats.at(1).team, 4U);
	}
};
