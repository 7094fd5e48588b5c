#pragma once

#include "network/protocol/Chunks.h"
#include "network/protocol/Requests.h"

#include <cxxtest/TestSuite.h>
#include <set>

class TestProtocol : public CxxTest::TestSuite
{
public:
	void test_each_message_keeps_its_number_on_the_wire()
	{
		using namespace maniple::protocol;
		const std::vector<ClientMessage> fromClient{Hello(), InfoRequest(), JoinRequest(), ModRequest(),
			ContentReport(), Leave(), PlayerCommand(), Hashes(), StateNotKept(), Chunk(), Chat(), Flare(), Pause(),
			Speed(), Ready(), ChooseSeat(), ChooseTeam(), ChooseOption()};
		for (std::size_t number = 0; number < fromClient.size(); ++number)
			TS_ASSERT_EQUALS(static_cast<std::size_t>(Encode(fromClient[number]).front()), number);
		const std::vector<ServerMessage> fromServer{Disconnect(), Challenge(), Content(), ModOffer(), SeatGranted(),
			Status(), Info(), InitialState(), Tick(), Checked(), SyncQuestion(), StateRequest(), Notice(), Chunk(),
			Relayed<Chat>(), Relayed<Flare>(), Relayed<Pause>(), Relayed<Speed>(), MatchOver()};
		for (std::size_t number = 0; number < fromServer.size(); ++number)
			TS_ASSERT_EQUALS(static_cast<std::size_t>(Encode(fromServer[number]).front()), number);
	}

	void test_fields_follow_the_number_in_their_listed_order()
	{
		using namespace maniple::protocol;
		TS_ASSERT_EQUALS(Encode(PlayerCommand{1, 300, "{}"}), "\x06\x01\xAC\x02\x02{}");
		TS_ASSERT_EQUALS(Encode(Relayed<Chat>{"Io", 3, {"hi"}}), "\x0E\x02Io\x03\x02hi");
	}

	void test_a_message_reads_back_and_one_past_a_limit_is_refused_with_its_field()
	{
		using namespace maniple::protocol;
		const auto read = std::get<PlayerCommand>(DecodeClientMessage(Encode(PlayerCommand{1, 300, "{}"})));
		TS_ASSERT_EQUALS(read.tick, 300U);
		TS_ASSERT_EQUALS(read.command.c_str(), std::string("{}"));
		TS_ASSERT_THROWS_ASSERT(DecodeClientMessage(Encode(PlayerCommand{1, 0, std::string(9000, '1')})),
			const maniple::Error& error,
			TS_ASSERT_EQUALS(error.GetDiagnostic().message,
				"a message is malformed: its command has 9000 bytes, and the limit is 8192"));
		const std::string whole = Encode(JoinRequest{.name = "Ann", .seat = 3, .token = "abc"});
		for (std::size_t size = 0; size < whole.size(); ++size)
			TS_ASSERT_THROWS(DecodeClientMessage(whole.substr(0, size)), const maniple::Error&);
		TS_ASSERT_THROWS(DecodeClientMessage(whole + "x"), const maniple::Error&);
	}

	void test_text_loses_its_control_characters_and_is_cut_between_characters()
	{
		TS_ASSERT_EQUALS(maniple::SanitiseText("a\x1B[2J\n\xE2\x80\xA8z", 99), "a?[2J??z");
		TS_ASSERT_EQUALS(maniple::SanitiseText("ééé", 2), "éé");
	}

	void test_no_two_requests_share_a_type()
	{
		std::set<std::string_view> types;
		boost::mp11::mp_for_each<maniple::protocol::Request>(
			[&](const auto& request) { TSM_ASSERT(std::string(request.Type), types.insert(request.Type).second); });
	}

	void test_a_request_is_read_from_json_and_a_wrong_one_is_refused()
	{
		using namespace maniple::protocol;
		const auto choice = std::get<ChooseTeam>(RequestFromJson({{"type", "team"}, {"team", 2}}));
		TS_ASSERT(choice.player == 0 && choice.team == 2);
		TS_ASSERT_THROWS(RequestFromJson({{"type", "team"}, {"team", -1}}), const maniple::Error&);
		TS_ASSERT_THROWS(RequestFromJson({{"type", "chat"}, {"text", 5}}), const maniple::Error&);
		TS_ASSERT_THROWS(RequestFromJson({{"type", "no such type"}, {"team", 1}}), const maniple::Error&);
	}

	void test_a_payload_goes_in_chunks_of_16_KiB_and_is_whole_only_after_the_last()
	{
		using namespace maniple::protocol;
		const std::string payload = std::string(32 << 10, 'a') + "b";
		ChunkSender sender(7, std::make_shared<const std::string>(payload));
		ChunkReceiver receiver;
		for (int chunk = 0; chunk < 3; ++chunk)
		{
			TS_ASSERT(!sender.IsDone() && !receiver.TakeComplete(7));
			receiver.Add(sender.Next(), payload.size());
		}
		TS_ASSERT(sender.IsDone() && receiver.TakeComplete(7) == payload);
		TS_ASSERT_THROWS(receiver.Add({8, 100, "a"}, 99), const maniple::Error&);
	}
};
