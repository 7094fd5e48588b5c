#pragma once

#include "files/Disk.h"
#include "files/ModPacker.h"
#include "network/FakePeer.h"
#include "network/match/Crypto.h"
#include "network/transport/Address.h"

#include <boost/algorithm/string/replace.hpp>
#include <cxxtest/TestSuite.h>
#include <fstream>

class TestServer : public CxxTest::TestSuite
{
	using Playground = maniple::test::Playground;
	using Machine = Playground::Machine;
	using FakePeer = maniple::test::FakePeer;
	using Orders = std::set<std::string>;

	static maniple::JoinOptions Observing()
	{
		maniple::JoinOptions options;
		options.observe = true;
		return options;
	}

	static maniple::JoinOptions Desyncing(const std::vector<std::uint32_t>& ticks, bool observes = false)
	{
		maniple::JoinOptions options;
		options.observe = observes;
		for (const std::uint32_t tick : ticks)
			options.forcedDesyncs.push_back({tick, maniple::SystemEntity, "Ledger.mark", "7"});
		return options;
	}

	static maniple::HostOptions DesyncingHost(maniple::PlayerId joiners, const std::vector<std::uint32_t>& ticks)
	{
		maniple::HostOptions options = Playground::Hosting(joiners, 60);
		for (const std::uint32_t tick : ticks)
			options.forcedDesyncs.push_back({tick, maniple::SystemEntity, "Ledger.mark", "3"});
		return options;
	}

	static maniple::protocol::EngineFingerprint SortingOtherwise()
	{
		maniple::Fingerprint fingerprint = GetFingerprint(maniple::test::SharedEngine());
		fingerprint.engine = "SpiderMonkey 1";
		fingerprint.results.at("sorting") = "0";
		return {fingerprint.ToJson()};
	}

	/// A server that a test speaks for, which has asked a client with `--download` to have the mod `name`.
	static FakePeer OfferMod(Playground& ground, const std::string& name)
	{
		using namespace maniple;
		FakePeer server(ground, ground.network.Listen({"", Playground::Port}, {"", "host"}));
		JoinOptions options;
		options.download = true;
		ground.Start("ann", options);
		ground.Run(0.2);
		server.Serve(protocol::Challenge());
		protocol::Content content;
		content.mods.push_back({.name = name});
		server.Serve(content);
		return server;
	}

	static std::vector<std::filesystem::path> ListZips(const Playground& ground)
	{
		std::vector<std::filesystem::path> zips;
		for (const auto& entry : std::filesystem::recursive_directory_iterator(ground.folder))
			if (entry.path().extension() == ".zip")
				zips.push_back(entry.path().lexically_relative(ground.folder));
		return zips;
	}

public:
	void test_a_joiner_whose_scripts_behave_otherwise_is_named_before_the_start()
	{
		using namespace maniple;
		Playground ground;
		const Machine& host = ground.Host(Playground::Hosting(2));
		const Machine& ann = ground.Join("ann");
		TS_ASSERT(!host.Said("differs") && !ann.Said("differs"));

		FakePeer bob = FakePeer::Connected(ground, "bob");
		bob.Tell(protocol::Hello{MANIPLE_VERSION});
		bob.Tell(protocol::JoinRequest{.name = "bob", .observes = true, .behaviour = SortingOtherwise()});
		bob.Tell(protocol::ContentReport());
		for (const Machine* each : {&host, &ann})
		{
			ASSERT_SAID(*each, "bob has \"SpiderMonkey 1\", which differs from");
			ASSERT_SAID(*each, " in: sorting;");
		}
		ASSERT_SAID(host, "bob has joined");
		TS_ASSERT(!host.session->HasMatch());
	}

	void test_a_host_whose_scripts_behave_otherwise_is_named()
	{
		using namespace maniple;
		Playground ground;
		FakePeer server(ground, ground.network.Listen({"", Playground::Port}, {"", "host"}));
		const Machine& ann = ground.Start("ann");
		ground.Run(0.2);
		server.Serve(protocol::Challenge{.behaviour = SortingOtherwise()});
		ASSERT_SAID(ann, "the host has \"SpiderMonkey 1\", which differs from");
		ASSERT_SAID(ann, " in: sorting;");
	}

	void test_an_ipv6_subscriber_is_one_subnet_and_loopback_is_known_in_each_form()
	{
		using namespace maniple;
		TS_ASSERT_EQUALS(SubnetOf("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::/64");
		TS_ASSERT_EQUALS(SubnetOf("::ffff:192.0.2.7"), "192.0.2.7");
		TS_ASSERT(IsLoopback("127.0.0.2") && IsLoopback("::1") && IsLoopback("::ffff:127.0.0.1"));
		TS_ASSERT(!IsLoopback("192.0.2.127") && !IsLoopback("2001:db8::1"));
	}

	void test_a_ban_lasts_and_covers_the_address_unless_that_is_loopback()
	{
		const Playground ground;
		std::filesystem::create_directories(ground.folder);
		maniple::Bans(ground.folder / "bans").Add("Ann", "a", "192.0.2.7");
		maniple::Bans(ground.folder / "bans").Add("Bob", "b", "127.0.0.1");
		const maniple::Bans bans(ground.folder / "bans");
		TS_ASSERT(bans.Covers("a", "192.0.2.8") && bans.Covers("c", "192.0.2.7") && bans.Covers("b", "127.0.0.1"));
		TS_ASSERT(!bans.Covers("c", "127.0.0.1") && !bans.Covers("c", "192.0.2.8"));
	}

	void test_a_hosted_save_gives_everyone_their_seat_in_any_order_and_none_to_a_stranger()
	{
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(3, 8);
		options.save = ground.folder / "host" / "evening.save";
		ground.Host(options);
		for (const char* name : {"ann", "bob", "cat"})
			ground.Join(name);
		ground.RunToTheEnd();
		options.saved = maniple::ReadSave(options.save);
		ground.Host(options);
		ASSERT_SAID(ground.Join("dan"), "no seat is free");
		TS_ASSERT_EQUALS(ground.Join("cat").GetSeat(), 3);
		ground.machines.at("cat").session.reset();
		TS_ASSERT_EQUALS(ground.Join("bob").GetSeat(), 2);
		ASSERT_SAID(ground.Join("dan"), "no seat is free");
		TS_ASSERT_EQUALS(ground.Join("cat").GetSeat(), 3);
		TS_ASSERT_EQUALS(ground.Join("ann").GetSeat(), 1);
	}

	void test_a_player_who_hosts_the_rescue_save_keeps_their_seat_and_so_do_the_others()
	{
		Playground ground;
		ground.Host(Playground::Hosting(2));
		ground.Join("ann");
		Machine& bob = ground.Join("bob");
		ground.Run(3);
		ground.Kill("host");
		ground.RunToTheEnd();
		ASSERT_SAID(bob, "the host has vanished");
		maniple::HostOptions options = Playground::Hosting(0);
		options.dedicated = false;
		options.address.port = 7;
		options.saved = maniple::ReadSave(bob.session->Describe().at("rescue").as_string().c_str());
		TS_ASSERT_LESS_THAN(5U, options.saved->tick);
		TS_ASSERT_EQUALS(ground.Host(options, "bob").GetSeat(), 2);
		maniple::JoinOptions join;
		join.address.port = 7;
		TS_ASSERT_EQUALS(ground.Join("ann", join).GetSeat(), 1);
	}

	void test_a_seat_is_chosen_among_the_free_ones_and_sixteen_can_play()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(16, 20));
		maniple::JoinOptions options;
		options.seat = 15;
		TS_ASSERT_EQUALS(ground.Join("ann", options).GetSeat(), 15);
		ASSERT_SAID(ground.Join("late", options), "seat 15 is not free");
		options.seat = 17;
		ASSERT_SAID(ground.Join("late", options), "only 16 seats");
		ground.machines.at("ann").session->Ask(maniple::protocol::ChooseSeat{16});
		for (int i = 1; i < 16; ++i)
			TS_ASSERT_EQUALS(ground.Join(std::to_string(i)).GetSeat(), i);
		ground.Run(1);
		ground.Order("ann");
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(host.orders, Orders{"16 ann"});
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
	}

	void test_the_host_gives_a_seat_to_a_computer_player_and_then_to_an_observer()
	{
		using namespace maniple::protocol;
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(1, 40));
		Machine& ann = ground.Join("ann");
		ground.Join("bob", Observing());
		ground.Run(1);
		TS_ASSERT_THROWS(host.session->Ask(SeatComputer{1, "nobody"}), const maniple::Error&);
		host.session->Ask(SeatComputer{1, "default"});
		ground.Order("ann");
		ground.Run(2);
		TS_ASSERT_EQUALS(std::exchange(ann.orders, {}), Orders{"1 computer"});
		TS_ASSERT_EQUALS(ann.session->GetMatch().GetComputerSeats().size(), 1U);
		host.session->Ask(GiveSeat{1, "bob"});
		ground.Run(1);
		ann.orders.clear();
		ground.Order("bob");
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(ann.orders, Orders{"1 bob"});
		TS_ASSERT_EQUALS(ann.session->GetMatch().TakeSnapshot().holders->at(1).key, "bob");
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
	}

	void test_one_who_is_kicked_may_come_back_and_one_who_is_banned_may_not()
	{
		using namespace maniple::protocol;
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(1));
		Machine& ann = ground.Join("ann");
		host.session->Ask(Kick{"1"});
		ground.Run(5);
		ASSERT_SAID(ann, "dropped by the host: it was kicked");
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 1);
		TS_ASSERT_EQUALS(ground.Join("ann").GetSeat(), 1);
		host.session->Ask(Kick{"ann", true});
		ASSERT_SAID(ground.Join("ann"), "is banned");
		host.session->Ask(Unban{"ann"});
		TS_ASSERT_EQUALS(ground.Join("ann").GetSeat(), 1);
		TS_ASSERT_THROWS(host.session->Ask(Kick{"zed"}), const maniple::Error&);
		TS_ASSERT_THROWS(ann.session->Ask(Kick{"1"}), const maniple::Error&);
	}

	void test_wrong_passwords_delay_their_own_address_and_no_other()
	{
		using namespace maniple::protocol;
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(2);
		options.password = "sesame";
		ground.Host(options);
		std::vector<int> waits;
		for (std::string ending; ending.find("too many") == std::string::npos && waits.size() < 9;)
		{
			FakePeer guesser = FakePeer::Connected(ground, "eve");
			guesser.Tell(Hello{MANIPLE_VERSION});
			const double began = ground.network.Now();
			guesser.Tell(JoinRequest{.proof = "guess"});
			ground.RunUntil([&] { return !(ending = guesser.GetEnding()).empty(); });
			waits.push_back(static_cast<int>(std::ceil(ground.network.Now() - began)));
		}
		TS_ASSERT_EQUALS(waits, (std::vector{1, 1, 2, 4, 8, 1}));
		maniple::JoinOptions join;
		join.password = "sesame";
		ASSERT_SAID(ground.Join("eve", join), "too many wrong passwords");
		TS_ASSERT_EQUALS(ground.Join("ann", join).GetSeat(), 1);
	}

	void test_a_changed_server_key_is_refused_until_it_is_trusted()
	{
		Playground ground;
		ground.Host(Playground::Hosting(2));
		ground.Join("ann");
		ground.Kill("host");
		Machine& other = ground.Host(Playground::Hosting(2), "other");
		ASSERT_SAID(ground.Join("ann"), "has changed, to other");
		TS_ASSERT(!other.Said("ann has"));
		maniple::JoinOptions options;
		options.trustsNewKey = true;
		TS_ASSERT_EQUALS(ground.Join("ann", options).GetSeat(), 1);
		TS_ASSERT_DIFFERS(ground.Join("ann").GetSeat(), 0);
	}

	void test_a_flood_of_strangers_from_one_address_pushes_out_its_own()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(1));
		FakePeer slow = FakePeer::Connected(ground, "slow");
		std::vector<FakePeer> flood;
		for (int i = 0; i < 45; ++i)
			flood.push_back(FakePeer::Connected(ground, "eve"));
		TS_ASSERT_EQUALS(ground.Join("ann").GetSeat(), 1);
		ASSERT_SAID(host, "a client at eve was refused: more than 40 are connecting");
		TS_ASSERT_EQUALS(slow.GetEnding(), "");
		ground.Run(6);
		TS_ASSERT_EQUALS(slow.GetEnding(), "refused by the host: it took too long to join");
	}

	void test_a_bad_message_drops_its_sender_alone_and_says_why()
	{
		using namespace maniple::protocol;
		Playground ground;
		ground.Host(Playground::Hosting(1, 80));
		ground.Join("ann");
		Hashes early{1, 9999, {}};
		early.hashes.emplace_back();
		const std::vector<std::pair<std::string, std::string>> cases{{"\xFF", "no known type"},
			{std::string(70000, 'x'), "limit is 65536"}, {Encode(Hello()), "out of turn"},
			{Encode(PlayerCommand{1, 0, "{]"}), "JSON"}, {Encode(PlayerCommand{1, 9999, "{}"}), "512 ticks ahead"},
			{Encode(early), "wrong ticks"}, {Encode(ClientMessage(Chunk())), "not asked for"},
			{Encode(StateNotKept()), "not asked for"}, {Encode(ModRequest()), "out of turn"}};
		for (const auto& [bytes, reason] : cases)
		{
			FakePeer peer = FakePeer::Admitted(ground, "eve", true);
			peer.Send(bytes);
			const std::string ending = peer.GetEnding();
			TSM_ASSERT(ending, ending.starts_with("dropped") && ending.find(reason) != std::string::npos);
		}
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(ground.machines.at("ann").session->GetOutcome(), 0);
	}

	void test_a_client_that_is_not_yet_admitted_is_refused_for_a_bad_message_and_told_why()
	{
		using namespace maniple::protocol;
		Playground ground;
		ground.Host(Playground::Hosting(1, 80));
		FakePeer silent = FakePeer::Connected(ground, "silent");
		const Machine& ann = ground.Join("ann");
		const std::vector<std::pair<std::string, std::string>> cases{{std::string("\xFF\0", 2), "no known type"},
			{std::string("\0\5a", 3), "malformed"}, {"", "malformed"}, {std::string(70000, 'c'), "limit is 65536"},
			{Encode(Hello{"0.0.1"}), "runs Maniple"}, {Encode(ContentReport()), "out of turn"},
			{Encode(PlayerCommand{1, 0, "{}"}), "out of turn"}};
		for (const auto& [bytes, reason] : cases)
		{
			FakePeer peer = FakePeer::Connected(ground, "eve");
			peer.Send(bytes);
			const std::string ending = peer.GetEnding();
			TSM_ASSERT(ending, ending.starts_with("refused") && ending.find(reason) != std::string::npos);
		}
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(silent.GetEnding(), "refused by the host: it took too long to join");
		TS_ASSERT(ann.session->GetOutcome() == 0 && !ann.Said("out of sync"));
	}

	void test_a_client_past_a_limit_is_dropped_and_the_match_goes_on()
	{
		using namespace maniple::protocol;
		Playground ground;
		ground.Host(Playground::Hosting(1, 40));
		const Machine& ann = ground.Join("ann");
		const std::vector<std::tuple<ClientMessage, int, std::string>> cases{
			{PlayerCommand{1, 0, "{}"}, 3000, "200 commands a second"}, {Chat{"x"}, 40, "5 messages a second"},
			{PlayerCommand{1, 0, std::string(9000, '1')}, 1, "limit is 8192"},
			{Flare{std::nan(""), 0}, 1, "no number"}};
		for (const auto& [message, copies, reason] : cases)
		{
			FakePeer peer = FakePeer::Admitted(ground, "eve", true);
			for (int copy = 1; copy < copies; ++copy)
				peer.transport->Send(maniple::ServerPeer, maniple::Lane::Match, Encode(message));
			peer.Tell(message);
			const std::string ending = peer.GetEnding();
			TSM_ASSERT(ending, ending.starts_with("dropped by the host") && ending.find(reason) != std::string::npos);
		}
		ground.RunToTheEnd();
		TS_ASSERT(ann.session->GetOutcome() == 0 && !ann.Said("out of sync"));
	}

	void test_repairs_with_no_state_to_compare_count_only_for_a_thousand_ticks()
	{
		using namespace maniple::protocol;
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(0);
		options.maxRepairs = 1;
		options.speed = 2000;
		Machine& host = ground.Host(options);
		FakePeer peer = FakePeer::Admitted(ground, "eve", true);
		std::optional<InitialState> state = peer.Find<InitialState>();
		for (int repair = 0; repair < 2 && state; ++repair)
		{
			Hashes wrong{state->epoch, state->tick, {}};
			wrong.hashes.emplace_back();
			ground.RunUntil([&] { return host.GetTick() > wrong.firstTick + 1100; });
			host.said.clear();
			peer.Tell(wrong);
			// The host has kept its state of that tick, although the match is far ahead.
			TS_ASSERT_EQUALS(peer.Find<SyncQuestion>().value_or(SyncQuestion{0, UINT32_MAX}).tick, wrong.firstTick);
			peer.Tell(StateNotKept());
			ASSERT_SAID(host, "too far behind for the states to be compared");
			state = peer.Find<InitialState>();
		}
		TSM_ASSERT(host.said, state.has_value());
	}

	void test_other_content_is_refused_with_its_files_and_line_endings_do_not_count()
	{
		Playground ground;
		maniple::JoinOptions options;
		const auto copyLedger = [&](const char* name) {
			std::filesystem::path copy = ground.folder / name;
			std::filesystem::create_directories(copy);
			std::filesystem::copy(ground.finder.Find("ledger").path, copy, std::filesystem::copy_options::recursive);
			options.mods = {copy.string()};
			return copy;
		};
		ground.Host(Playground::Hosting(1, 10));

		const std::filesystem::path changed = copyLedger("changed") / "simulation";
		std::filesystem::create_directories(changed / "data");
		maniple::WriteFileAtomically(changed / "components/Ledger.js", "// other");
		maniple::WriteFileAtomically(changed / "data/extra.json", "{}");
		std::filesystem::remove(changed / "helpers/Commands.js");
		const Machine& bob = ground.Join("bob", options);
		for (const char* words :
			{"Ledger.js differs", "Commands.js is only on the host", "extra.json is not on the host"})
			ASSERT_SAID(bob, words);
		TS_ASSERT_EQUALS(bob.session->GetOutcome(), 1);

		for (const auto& entry : std::filesystem::recursive_directory_iterator(copyLedger("windows")))
			if (entry.is_regular_file())
			{
				const std::string text = boost::replace_all_copy(maniple::ReadFile(entry.path()), "\n", "\r\n");
				std::ofstream(entry.path(), std::ios::binary) << text;
			}
		const Machine& ann = ground.Join("ann", options);
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 0);
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(10)});
	}

	void test_a_forced_desync_of_a_field_that_does_not_exist_is_an_error()
	{
		Playground ground;
		ground.Host(Playground::Hosting(1, 10));
		maniple::JoinOptions options;
		options.forcedDesyncs.push_back({5, maniple::SystemEntity, "Ledger.missing", "1"});
		const Machine& ann = ground.Join("ann", options);
		ground.RunToTheEnd();
		ASSERT_SAID(ann, "cannot poke Ledger.missing at tick 5: ");
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 1);
	}

	void test_observers_have_no_vote_and_cannot_stop_the_match()
	{
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(1, 30);
		options.stopOnDesync = true;
		Machine& host = ground.Host(options);
		for (const char* name : {"a", "b", "c"})
			ground.Join(name, Desyncing({10}, true));
		ground.Join("ann");
		ground.RunToTheEnd();
		ASSERT_SAID(host, "out of sync at tick 10: observer c: entity 1 Ledger.mark is 7, host has 0");
		TS_ASSERT(!host.Said("the host takes"));
		TS_ASSERT_EQUALS(host.session->GetOutcome(), 0);
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
	}

	void test_a_desync_at_tick_0_is_named_and_a_machine_that_keeps_diverging_is_dropped()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(2, 60));
		Machine& ann = ground.Join("ann");
		Machine& bob = ground.Join("bob", Desyncing({0, 15, 30, 45}));
		ground.RunToTheEnd();
		ASSERT_SAID(host, "out of sync at tick 0: player 2: entity 1 Ledger.mark is 7, host has 0");
		ASSERT_SAID(bob, "dropped by the host: it keeps going out of sync: 4 times");
		ASSERT_SAID(bob, "--verify");
		TS_ASSERT_EQUALS(bob.session->GetOutcome(), 1);
		TS_ASSERT_EQUALS(host.CountSaid("out of sync at tick"), 4U);
		TS_ASSERT(host.session->GetOutcome() == 0 && ann.session->GetOutcome() == 0);
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(60)});
	}

	void test_players_who_outvote_a_sound_host_are_dropped_and_their_state_is_not_taken()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(4, 60));
		Machine& ann = ground.Join("ann");
		for (const char* name : {"bob", "cat", "dan"})
			ground.Join(name, Desyncing({0, 10, 20, 30, 40}));
		ground.RunToTheEnd();
		ASSERT_SAID(host, "out of sync at tick 0: player 2: entity 1 Ledger.mark is 7, host has 0");
		ASSERT_SAID(host, "the host is outvoted, but");
		for (const char* name : {"bob", "cat", "dan"})
			ASSERT_SAID(ground.machines.at(name), "it keeps going out of sync: 4 times");
		TS_ASSERT(!ann.Said("repaired"));
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 0);
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(60)});
	}

	void test_players_who_outvote_the_host_with_no_state_or_nonsense_do_not_hold_up_the_others()
	{
		using namespace maniple::protocol;
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(4, 60));
		Machine& ann = ground.Join("ann");
		std::vector<FakePeer> liars;
		for (const char* name : {"bob", "cat", "dan"})
			liars.emplace_back(FakePeer::Admitted(ground, name, false)).Tell(Ready{true});
		Hashes lie{1, 0, {}};
		lie.hashes.emplace_back();
		for (FakePeer& liar : liars)
			liar.Tell(lie);
		ground.Run(1);
		// The third never answers.
		liars[0].Tell(StateNotKept());
		liars[1].Tell(Chunk{liars[1].Find<SyncQuestion>().value_or(SyncQuestion()).transfer, 1, "\xFF"});
		ground.RunUntil([&] { return ann.GetTick() == 60; }, 20);
		ground.RunToTheEnd();
		ASSERT_SAID(host, "player 2: it was too far behind");
		ASSERT_SAID(host, "player 3 was dropped");
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 0);
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(60)});
	}

	void test_a_desynced_host_is_repaired_however_often_from_the_first_tick_on()
	{
		Playground ground;
		Machine& host = ground.Host(DesyncingHost(2, {0, 10, 20, 30, 40, 60}));
		Machine& ann = ground.Join("ann");
		ground.Join("bob");
		ground.RunToTheEnd();
		for (const int tick : {0, 10, 20, 30, 40, 60})
			ASSERT_SAID(host, fmt::format("at tick {}: host: entity 1 Ledger.mark is 3, player 1 has 0", tick));
		ASSERT_SAID(host, "the host is in the minority");
		TS_ASSERT_EQUALS(host.CountSaid("out of sync at tick"), 6U);
		TS_ASSERT(ann.session->GetOutcome() == 0 && ground.machines.at("bob").session->GetOutcome() == 0);
		TS_ASSERT(!ann.Said("repaired"));
		TS_ASSERT_EQUALS(host.session->GetOutcome(), 0);
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(60)});
	}

	void test_a_desynced_host_sides_with_one_sound_player_against_two_who_agree()
	{
		Playground ground;
		Machine& host = ground.Host(DesyncingHost(3, {10}));
		ground.Join("ann", Desyncing({10}));
		ground.Join("bob", Desyncing({10}));
		Machine& cat = ground.Join("cat");
		ground.RunToTheEnd();
		ASSERT_SAID(host, "at tick 10: host: entity 1 Ledger.mark is 3, player 3 has 0");
		ASSERT_SAID(host, "at tick 10: player 1: entity 1 Ledger.mark is 7, host has 0");
		TS_ASSERT(!cat.Said("repaired"));
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(60)});
	}

	void test_with_on_desync_stop_an_outvoted_host_saves_the_right_state()
	{
		Playground ground;
		maniple::HostOptions options = DesyncingHost(2, {10});
		options.stopOnDesync = true;
		options.save = ground.folder / "host" / "agreed.save";
		Machine& host = ground.Host(options);
		ground.Join("ann");
		ground.Join("bob");
		ground.RunToTheEnd();
		ASSERT_SAID(host, "because the host went out of sync at tick 10");
		options = Playground::Hosting(2, 50);
		options.saved = maniple::ReadSave(ground.folder / "host" / "agreed.save");
		ground.Host(options);
		TS_ASSERT_EQUALS(ground.Join("bob").GetSeat(), 2);
		ground.Join("ann");
		ground.RunToTheEnd();
		TS_ASSERT(ground.ListHashes() == std::set{ground.HashOfLocalRun(60)});
	}

	void test_one_can_join_in_any_step_around_the_repair_of_the_host()
	{
		const maniple::Digest sound = Playground().HashOfLocalRun(60);
		std::set<bool> wereAfter;
		for (int steps = 0; steps < 16; ++steps)
		{
			Playground ground;
			Machine& host = ground.Host(DesyncingHost(2, {10}));
			ground.Join("ann");
			ground.Join("bob");
			ground.RunUntil([&] { return host.GetTick() == 8; });
			ground.Run(steps * Playground::Step);
			Machine& late = ground.Join("late", Observing());
			ground.RunToTheEnd();
			ASSERT_SAID(host, "the host takes the agreed state of tick 10");
			wereAfter.insert(host.said.find("late has") > host.said.find("the host takes"));
			TSM_ASSERT(late.said, late.session->GetOutcome() == 0 && !late.Said("repaired"));
			TS_ASSERT(ground.ListHashes() == std::set{sound});
		}
		TS_ASSERT_EQUALS(wereAfter.size(), 2U);
	}

	void test_bad_commands_are_logged_with_their_sender_and_the_match_goes_on()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(2, 40));
		Machine& ann = ground.Join("ann");
		Machine& bob = ground.Join("bob");
		ground.Run(1);
		ground.Order("bob", "throw");
		bob.session->Send({0, R"({"at": [{"x": -1e999}]})"});
		for (int i = 0; i < 3; ++i)
		{
			ground.Run(1);
			ground.Order("bob", "spoil");
		}
		ground.Run(1);
		ground.Order("ann");
		ground.RunToTheEnd();
		ASSERT_SAID(host, "in a command of player 2");
		ASSERT_SAID(host, "a command of player 2 holds a number that is not finite");
		ASSERT_SAID(ann, "is run again without the commands of player 2");
		ASSERT_SAID(bob, "its commands have made 3 ticks fail");
		TS_ASSERT_EQUALS(ann.orders, Orders{"1 ann"});
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 0);
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
	}

	void test_with_on_error_stop_a_bad_command_ends_the_match_with_a_save()
	{
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(1);
		options.stopOnError = true;
		Machine& host = ground.Host(options);
		ground.Join("ann");
		ground.Run(1);
		ground.Order("ann", "throw");
		ground.RunToTheEnd();
		ASSERT_SAID(host, "saved tick");
		TS_ASSERT_EQUALS(host.session->GetOutcome(), 1);
	}

	void test_a_player_has_three_pauses_and_two_minutes_and_a_pause_ends_when_they_leave()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(3));
		Machine& ann = ground.Join("ann");
		Machine& bob = ground.Join("bob");
		Machine& cat = ground.Join("cat");
		const auto pause = [&](Machine& machine, bool wanted, double seconds = 1) {
			machine.session->SetPaused(wanted);
			ground.Run(seconds);
			return host.session->IsPaused();
		};
		ground.Run(1);
		for (int i = 0; i < 3; ++i)
			TS_ASSERT(pause(ann, true) && !pause(ann, false));
		TS_ASSERT(!pause(ann, true));
		ASSERT_SAID(ann, "you have no pause left");
		TS_ASSERT(pause(bob, true, 119));
		ground.Run(2);
		TS_ASSERT(!host.session->IsPaused() && !pause(bob, true));
		TS_ASSERT(pause(cat, true));
		cat.session.reset();
		ground.Run(1);
		TS_ASSERT(!host.session->IsPaused() && !ann.session->IsPaused());
		TS_ASSERT(pause(host, true, 200));
	}

	void test_a_client_comes_back_by_itself_and_gives_up_on_a_host_that_stays_away()
	{
		Playground ground;
		Machine& host = ground.Host(Playground::Hosting(2));
		ground.Join("ann");
		Machine& bob = ground.Join("bob");
		ground.Run(1);
		ground.network.SetCut("bob", true);
		ground.Run(40);
		ground.network.SetCut("bob", false);
		ground.Run(3);
		ASSERT_SAID(host, "bob has rejoined as player 2");
		TS_ASSERT_LESS_THAN_EQUALS(host.GetTick(), bob.GetTick() + 1);
		ground.Kill("host");
		ground.Run(65);
		TS_ASSERT(!bob.session->GetOutcome());
		ground.Run(10);
		TS_ASSERT_EQUALS(bob.session->GetOutcome(), 1);
	}

	void test_a_server_plays_its_matches_in_a_row_and_moves_on_from_an_empty_one()
	{
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(1);
		options.matches = 3;
		maniple::SettingsOf(options.attributes)["EndsAt"] = 6;
		Machine& host = ground.Host(options);
		Machine& ann = ground.Join("ann");
		ground.RunToTheEnd();
		TS_ASSERT_EQUALS(ann.session->CountMatches(), 3U);
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 0);
		TS_ASSERT_EQUALS(ground.ListHashes().size(), 1U);
		TS_ASSERT_EQUALS(host.files.List("replays", ".replay").size(), 3U);

		maniple::SettingsOf(options.attributes).erase("EndsAt");
		ground.Host(options);
		ground.Join("ann");
		ground.Run(1);
		ground.Kill("ann");
		ground.RunUntil([&] { return host.Said("back in the lobby"); });
		ASSERT_SAID(host, "no player for 120 s");
		TS_ASSERT_EQUALS(ground.Join("bob").GetSeat(), 1);
	}

	void test_a_decided_match_ends_for_a_host_with_a_window_too()
	{
		Playground ground;
		ground.withWindows = {"host"};
		maniple::HostOptions options = Playground::Hosting(1);
		maniple::SettingsOf(options.attributes)["EndsAt"] = 6;
		Machine& host = ground.Host(options);
		Machine& ann = ground.Join("ann");
		ground.Run(1);
		host.session->Ask(maniple::protocol::StartMatch());
		ground.RunToTheEnd();
		ASSERT_SAID(host, "the match has ended at tick 6");
		ASSERT_SAID(host, "the replay is");
		TS_ASSERT_EQUALS(ann.GetTick(), 6U);
		TS_ASSERT_EQUALS(ann.session->GetOutcome(), 0);
	}

	void test_a_server_with_a_password_tells_a_stranger_its_seats_and_no_names()
	{
		using namespace maniple::protocol;
		Playground ground;
		maniple::HostOptions options = Playground::Hosting(2);
		maniple::JoinOptions join;
		join.password = options.password = "sesame";
		ground.Host(options);
		ground.Join("ann", join);
		FakePeer stranger = FakePeer::Connected(ground, "eve");
		stranger.Tell(Hello{MANIPLE_VERSION});
		stranger.Tell(InfoRequest());
		const Info info = stranger.Find<Info>().value_or(Info());
		TS_ASSERT_EQUALS(info.seats.at(0).state + info.seats.at(1).state, "hereopen");
		TS_ASSERT(info.needsPassword && Encode(info).find("ann") == std::string::npos);
	}

	void test_a_mod_that_could_not_be_packed_is_packed_again_for_the_next_who_asks()
	{
		using namespace maniple::protocol;
		Playground ground;
		const std::filesystem::path copy = ground.folder / "ledger";
		std::filesystem::create_directories(copy);
		std::filesystem::copy(ground.finder.Find("ledger").path, copy, std::filesystem::copy_options::recursive);
		ground.hostedMod = copy.string();
		ground.Host(Playground::Hosting(1));
		const auto ask = [&](const std::string& name) {
			FakePeer peer = FakePeer::Connected(ground, name);
			peer.Tell(Hello{MANIPLE_VERSION});
			peer.Tell(JoinRequest{.name = name});
			peer.Tell(ModRequest());
			// Packing takes real time, in which a great deal of the network's passes.
			std::optional<ModOffer> offer;
			ground.RunUntil([&] { return (offer = peer.Find<ModOffer>()).has_value(); }, 1e6);
			return offer.value_or(ModOffer());
		};
		std::filesystem::rename(copy, ground.folder / "away");
		TS_ASSERT_EQUALS(ask("ann").refusal.c_str(), std::string("the host cannot pack it"));
		std::filesystem::rename(ground.folder / "away", copy);
		const ModOffer offer = ask("bob");
		TS_ASSERT(offer.refusal.empty() && !offer.hash.empty());
	}

	void test_a_download_stays_in_its_folder_whatever_its_name()
	{
		using namespace maniple;
		Playground ground;
		const std::string zip = PackMod(ground.finder.Find("ledger")).zip;
		FakePeer server = OfferMod(ground, "../../mods/x");
		server.Serve(protocol::ModOffer{0, zip.size(), HashSecurely(zip)});
		server.Serve(protocol::Chunk{0, zip.size(), zip});
		const std::filesystem::path expected = "ann/downloads/" + HashSecurely(zip) + "/.._.._mods_x.zip";
		TS_ASSERT_EQUALS(ListZips(ground), std::vector{expected});
	}

	void test_a_download_that_is_false_or_too_large_is_refused_and_not_kept()
	{
		using namespace maniple;
		const std::string hash = HashSecurely("true");
		const std::vector<std::tuple<protocol::ModOffer, protocol::Chunk, std::string>> cases{
			{{0, 4, hash}, {0, 4, "fake"}, "does not match its hash"},
			{{0, 4, hash}, {0, 4, "true, and more"}, "past its end"},
			{{0, 4, "../../../../../../../../../../.."}, {0, 4, "true"}, "no valid hash"},
			{{0, std::uint64_t{1} << 40, hash}, {}, "limit for downloads, which is 512 MiB"},
			{{1, 4, hash}, {1, 4, "true"}, "not asked for"}};
		for (const auto& [offer, chunk, reason] : cases)
		{
			Playground ground;
			FakePeer server = OfferMod(ground, "gift");
			server.Serve(offer);
			server.Serve(chunk);
			ASSERT_SAID(ground.machines.at("ann"), reason);
			TS_ASSERT(ListZips(ground).empty());
		}
	}
};
