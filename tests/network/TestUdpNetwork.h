#pragma once

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "network/UdpRelay.h"
#include "network/transport/Identity.h"
#include "network/transport/QuicConnection.h"
#include "network/transport/UdpNetwork.h"

#include <cxxtest/TestSuite.h>
#include <set>

/// The UDP transport, on loopback. Every wait is for a condition; `Timeout` only ends a test that fails.
class TestUdpNetwork : public CxxTest::TestSuite
{
	using Transport = maniple::Transport;
	using Event = Transport::Event;
	using Lane = maniple::Lane;
	using Bytes = std::vector<std::uint8_t>;

	static constexpr maniple::PeerId Server = maniple::ServerPeer;
	static constexpr double Timeout = 120;

	static Event Next(Transport& transport)
	{
		transport.Wait(std::chrono::seconds(static_cast<int>(Timeout)));
		if (std::optional<Event> event = transport.Poll())
			return *event;
		throw std::runtime_error("no event came");
	}

	static Event Expect(Transport& transport, Event::Kind kind)
	{
		Event event = Next(transport);
		if (event.kind != kind)
			throw std::runtime_error(fmt::format("an event of kind {} came: {:.80}", int{event.kind}, event.message));
		return event;
	}

	static std::string Receive(Transport& transport) { return Expect(transport, Event::Received).message; }

	static maniple::PeerStatus Status(const Transport& transport, maniple::PeerId peer)
	{
		if (const std::optional<maniple::PeerStatus> status = transport.GetStatus(peer))
			return *status;
		throw std::runtime_error("the peer has no status");
	}

	template<class Condition>
	static void Await(Condition isDone)
	{
		for (const maniple::Stopwatch watch; !isDone(); std::this_thread::sleep_for(std::chrono::milliseconds(2)))
			if (watch.Seconds() > Timeout)
				throw std::runtime_error("what was awaited did not happen");
	}

	static std::string Noise(std::size_t size, unsigned seed = 1)
	{
		std::string bytes(size, '\0');
		for (std::size_t at = 0; at < size; ++at)
			bytes[at] = static_cast<char>((seed = seed * 1664525 + 1013904223) >> 24);
		return bytes;
	}

	static std::unique_ptr<Transport> Listen(
		const std::string& host = "127.0.0.1", double silenceLimit = Transport::SilenceLimit)
	{
		return maniple::UdpNetwork(silenceLimit).Listen({host, 0}, maniple::MakeIdentity());
	}

	static std::unique_ptr<Transport> Connect(
		std::uint16_t port, const std::string& host = "127.0.0.1", double silenceLimit = Transport::SilenceLimit)
	{
		return maniple::UdpNetwork(silenceLimit).Connect({host, port}, maniple::MakeIdentity());
	}

	/// A server and its one client, with a relay between them if there are conditions for it.
	struct Pair
	{
		explicit Pair(
			const std::optional<UdpRelay::Conditions>& conditions = {}, double silenceLimit = Transport::SilenceLimit) :
			server(Listen("127.0.0.1", silenceLimit)),
			relay(conditions ? std::make_unique<UdpRelay>(server->GetPort(), *conditions) : nullptr),
			client(Connect(relay ? relay->GetPort() : server->GetPort(), "127.0.0.1", silenceLimit)),
			peer(Expect(*server, Event::Connected).peer)
		{
			Expect(*client, Event::Connected);
		}

		std::unique_ptr<Transport> server;
		std::unique_ptr<UdpRelay> relay;
		std::unique_ptr<Transport> client;
		maniple::PeerId peer;
	};

	/// A client whose every step the test takes.
	struct SlowClient
	{
		SlowClient(const std::string& host, std::uint16_t port) :
			server(UdpRelay::Loopback(port)), socket(maniple::SocketAddress::Resolve({host, 0}).front()),
			connection(socket, credentials, {{}, server}, maniple::ConnectionTag::MakeRandom(), nullptr,
				maniple::QuicNow(), Transport::SilenceLimit)
		{
		}

		/// Sends what is due until an answer comes, and reads that.
		Bytes Step()
		{
			Bytes answer;
			Await([&] {
				if ((answer = TakeDatagram(socket)).empty())
					connection.Write(maniple::QuicNow());
				return !answer.empty() || connection.GetEnd();
			});
			if (!answer.empty())
				connection.Read(server, answer, maniple::QuicNow());
			return answer;
		}

		/// Goes as far as the server's answer to a proved address, which it then leaves unanswered.
		void Stall()
		{
			while (IsRetry(Step()))
				;
		}

		const maniple::TlsCredentials credentials{maniple::MakeIdentity().secret};
		const maniple::SocketAddress server;
		const maniple::UdpSocket socket;
		maniple::QuicConnection connection;
	};

	/// RFC 9000, section 17.2.5.
	static bool IsRetry(const Bytes& datagram) { return !datagram.empty() && datagram[0] >= 0xF0; }

	/// Empty if none has come.
	static Bytes TakeDatagram(const maniple::UdpSocket& socket)
	{
		Bytes buffer(2048);
		const auto datagram = socket.Receive(buffer);
		buffer.resize(datagram ? datagram->bytes.size() : 0);
		return buffer;
	}

	static Bytes AwaitDatagram(const maniple::UdpSocket& socket)
	{
		Bytes datagram;
		Await([&] { return !(datagram = TakeDatagram(socket)).empty(); });
		return datagram;
	}

	static bool HasIPv6()
	{
		try
		{
			return Listen("::1") != nullptr;
		}
		catch (const maniple::Error&)
		{
			return false;
		}
	}

public:
	void test_each_end_learns_the_key_that_the_other_holds_and_not_the_one_it_claims()
	{
		const maniple::Identity host = maniple::MakeIdentity();
		const maniple::Identity player = maniple::MakeIdentity();
		const maniple::Identity impostor = maniple::MakeIdentity();
		maniple::UdpNetwork network;
		std::uint16_t port = 0;
		for (const maniple::Identity& holder : {host, impostor})
		{
			const auto server = network.Listen({"127.0.0.1", port}, {holder.secret, host.key});
			port = server->GetPort();
			const auto client = network.Connect({"127.0.0.1", port}, {player.secret, host.key});
			TS_ASSERT(!client->GetStatus(Server));
			TS_ASSERT_EQUALS(Expect(*client, Event::Connected).peer, Server);
			TS_ASSERT_EQUALS(Status(*client, Server).key, holder.key);
			const maniple::PeerStatus seen = Status(*server, Expect(*server, Event::Connected).peer);
			TS_ASSERT_EQUALS(seen.key, player.key);
			TS_ASSERT_EQUALS(seen.host, "127.0.0.1");
		}
	}

	void test_messages_of_every_length_arrive_whole_and_in_order()
	{
		const Pair pair;
		const std::vector<std::size_t> sizes{0, 1, 127, 128, 0, 8191, 8192, 16383, 16384, 65536, 0};
		for (const std::size_t size : sizes)
			pair.client->Send(Server, Lane::Match, Noise(size));
		for (const std::size_t size : sizes)
			TS_ASSERT(Receive(*pair.server) == Noise(size));
	}

	void test_a_message_of_40_MiB_arrives_each_way()
	{
		const Pair pair;
		const std::string large = Noise(40 << 20);
		pair.server->Send(pair.peer, Lane::Match, large);
		TS_ASSERT(Receive(*pair.client) == large);
		pair.server->SetMessageLimit(pair.peer, large.size());
		pair.client->Send(Server, Lane::Bulk, large);
		TS_ASSERT(Receive(*pair.server) == large);
		Await([&] { return Status(*pair.client, Server).unsentBulkBytes == 0; });
	}

	void test_what_is_sent_before_the_connection_is_made_arrives()
	{
		const auto server = Listen();
		const auto client = Connect(server->GetPort());
		client->Send(Server, Lane::Match, "early");
		Expect(*server, Event::Connected);
		TS_ASSERT_EQUALS(Receive(*server), "early");
	}

	void test_match_overtakes_bulk()
	{
		const Pair pair(UdpRelay::Conditions{.delay = 0.01, .bytesPerSecond = 1e6});
		constexpr int Chunks = 128;
		for (int chunk = 0; chunk < Chunks; ++chunk)
			pair.server->Send(pair.peer, Lane::Bulk, Noise(16 << 10));
		pair.server->Send(pair.peer, Lane::Match, "tick");
		int before = 0;
		while (Receive(*pair.client) != "tick")
			++before;
		TS_ASSERT_LESS_THAN(before, Chunks);
		// Or the server's destructor would wait for this acknowledgement from a client that has gone.
		Await([&] { return Status(*pair.server, pair.peer).unsentMatchBytes == 0; });
	}

	void test_both_lanes_keep_their_order_under_loss_and_reordering()
	{
		const Pair pair(UdpRelay::Conditions{.loss = 0.1, .delay = 0.005, .jitter = 0.01});
		constexpr unsigned Count = 200;
		for (unsigned each = 0; each < Count; ++each)
		{
			pair.server->Send(pair.peer, Lane::Match, "m" + Noise(each * 7, each));
			pair.server->Send(pair.peer, Lane::Bulk, "b" + Noise(each * 31, each));
			pair.client->Send(Server, Lane::Match, Noise(each, each));
			// Bursts with gaps between them, so that the last packet of a burst is sometimes the one that is lost.
			if (each % 20 == 0)
				Await([&] { return Status(*pair.client, Server).unsentMatchBytes == 0; });
		}
		for (unsigned match = 0, bulk = 0; match + bulk < 2 * Count;)
		{
			const std::string message = Receive(*pair.client);
			unsigned& next = message[0] == 'm' ? match : bulk;
			TS_ASSERT(message.substr(1) == Noise(next * (message[0] == 'm' ? 7 : 31), next));
			++next;
		}
		for (unsigned each = 0; each < Count; ++each)
			TS_ASSERT(Receive(*pair.server) == Noise(each, each));
		TS_ASSERT_LESS_THAN(20, pair.relay->lost.load());
	}

	void test_silence_ends_a_connection_and_a_busy_caller_does_not()
	{
		constexpr double Limit = 2; // Seconds.
		const Pair busy({}, Limit);
		const Pair cut(UdpRelay::Conditions{}, Limit);
		const maniple::UdpSocket mute(UdpRelay::Loopback(0));
		const auto unanswered = Connect(mute.GetPort(), "127.0.0.1", Limit);
		cut.relay->isCut = true;
		// `busy` was made before `cut`, so by then nobody has polled it for longer than the limit.
		Await([&] { return Status(*cut.client, Server).silence > Limit; });

		for (Transport* transport : {cut.client.get(), cut.server.get(), unanswered.get()})
			TS_ASSERT_EQUALS(Expect(*transport, Event::Lost).message, "no answer came for 2 s");
		TS_ASSERT(!cut.client->GetStatus(Server));
		busy.client->Send(Server, Lane::Match, "still here");
		TS_ASSERT_EQUALS(Receive(*busy.server), "still here");
	}

	void test_a_connection_follows_a_client_whose_port_changes()
	{
		const Pair pair(UdpRelay::Conditions{.delay = 0.005});
		for (const bool isRebound : {false, true})
		{
			pair.relay->isRebound = isRebound;
			pair.server->Send(pair.peer, Lane::Match, Noise(100 << 10));
			TS_ASSERT(Receive(*pair.client) == Noise(100 << 10));
			pair.client->Send(Server, Lane::Match, "got it");
			TS_ASSERT_EQUALS(Receive(*pair.server), "got it");
		}
		pair.server->Drop(pair.peer);
		TS_ASSERT_EQUALS(Expect(*pair.client, Event::Lost).message, "the connection was closed");
	}

	void test_a_connection_does_not_follow_a_client_to_another_address()
	{
		const Pair pair(UdpRelay::Conditions{.laterHost = "127.0.0.2"});
		pair.relay->isRebound = true;
		pair.client->Send(Server, Lane::Match, "from elsewhere");
		Await([&] { return pair.relay->sentSinceRebound >= 5; });
		TS_ASSERT_EQUALS(pair.relay->answersSinceRebound.load(), 0);
		TS_ASSERT(!pair.server->Poll());
		pair.relay->isRebound = false;
		TS_ASSERT_EQUALS(Receive(*pair.server), "from elsewhere");
	}

	void test_a_peer_cannot_send_far_ahead_of_a_busy_caller()
	{
		const Pair pair;
		constexpr std::size_t Count = 2048;
		constexpr std::size_t Size = 1022; // With its length, 1 KiB.
		for (std::size_t each = 0; each < Count; ++each)
			pair.client->Send(Server, Lane::Match, std::string(Size, 'x'));
		constexpr std::size_t Held = (Count - 256) << 10;
		Await([&] { return Status(*pair.client, Server).unsentMatchBytes <= Held; });
		// `Bulk` is sent only when `Match` can send no more, so once this has arrived, `Match` has gone as far as it
		// can.
		pair.client->Send(Server, Lane::Bulk, std::string(Size, 'x'));
		Await([&] { return Status(*pair.client, Server).unsentBulkBytes == 0; });
		TS_ASSERT_EQUALS(Status(*pair.client, Server).unsentMatchBytes, Held);
		for (std::size_t each = 0; each < Count + 1; ++each)
			TS_ASSERT_EQUALS(Receive(*pair.server).size(), Size);
	}

	void test_a_message_past_the_limit_is_the_last_from_its_sender_who_can_still_be_told_why()
	{
		const Pair pair;
		pair.client->Send(Server, Lane::Match, Noise(Transport::FirstMessageLimit + 1));
		pair.client->Send(Server, Lane::Match, "after");
		TS_ASSERT_EQUALS(Expect(*pair.server, Event::Oversized).peer, pair.peer);
		pair.server->Send(pair.peer, Lane::Match, "too large");
		TS_ASSERT_EQUALS(Receive(*pair.client), "too large");
		pair.client->Close();
		Expect(*pair.server, Event::Lost);
	}

	void test_a_limit_holds_for_messages_that_arrived_before_it_was_set()
	{
		const Pair pair;
		pair.client->Send(Server, Lane::Match, "hello");
		pair.client->Send(Server, Lane::Match, Noise(100 << 10));
		Await([&] { return Status(*pair.client, Server).unsentMatchBytes == 0; });
		TS_ASSERT_EQUALS(Receive(*pair.server), "hello");
		pair.server->SetMessageLimit(pair.peer, 100 << 10);
		TS_ASSERT(Receive(*pair.server) == Noise(100 << 10));
	}

	void test_a_dropped_peer_gets_what_was_sent_and_is_heard_no_more()
	{
		const Pair pair(UdpRelay::Conditions{.loss = 0.05, .delay = 0.005});
		pair.client->Send(Server, Lane::Match, "unheard");
		pair.server->Wait(std::chrono::seconds(60));
		pair.server->Send(pair.peer, Lane::Match, Noise(100 << 10));
		pair.server->Drop(pair.peer);
		pair.server->Send(pair.peer, Lane::Match, "unsent");
		TS_ASSERT(!pair.server->GetStatus(pair.peer));
		TS_ASSERT(Receive(*pair.client) == Noise(100 << 10));
		TS_ASSERT_EQUALS(Expect(*pair.client, Event::Lost).message, "the connection was closed");
		TS_ASSERT(!pair.server->Poll());
	}

	void test_the_destructor_delivers_what_was_sent_and_says_goodbye()
	{
		Pair pair;
		pair.client->Send(Server, Lane::Match, "last");
		pair.client.reset();
		TS_ASSERT_EQUALS(Receive(*pair.server), "last");
		TS_ASSERT(pair.server->GetStatus(pair.peer));
		TS_ASSERT_EQUALS(Expect(*pair.server, Event::Lost).message, "the connection was closed");
		TS_ASSERT(!pair.server->GetStatus(pair.peer));
	}

	void test_one_port_takes_IPv4_and_IPv6_and_answers_from_the_address_that_was_called()
	{
		if (!HasIPv6())
			TS_SKIP("this machine has no IPv6 loopback address");
		const auto server = Listen("");
		std::set<maniple::PeerId> peers;
		for (const std::string host : {"::1", "127.0.0.1", "127.0.0.9", "localhost"})
		{
			const auto client = Connect(server->GetPort(), host);
			Expect(*client, Event::Connected);
			const maniple::PeerId peer = Expect(*server, Event::Connected).peer;
			TS_ASSERT(peers.insert(peer).second);
			if (host != "localhost")
			{
				TS_ASSERT_EQUALS(Status(*client, Server).host, host);
				TS_ASSERT_EQUALS(Status(*server, peer).host, host == "::1" ? host : "127.0.0.1");
			}
			server->Drop(peer);
			Expect(*client, Event::Lost);
		}
	}

	void test_a_port_that_is_taken_is_named()
	{
		const auto server = Listen();
		const maniple::Address taken{"127.0.0.1", server->GetPort()};
		TS_ASSERT_THROWS_ASSERT(maniple::UdpNetwork().Listen(taken, maniple::MakeIdentity()),
			const maniple::Error& error,
			TS_ASSERT(
				error.GetDiagnostic().message.starts_with(fmt::format("cannot listen on 127.0.0.1:{}: ", taken.port))));
	}

	void test_no_message_shows_on_the_wire()
	{
		const Pair pair(UdpRelay::Conditions{});
		std::string secret;
		while (secret.size() < 10000)
			secret += "swordfish ";
		pair.client->Send(Server, Lane::Match, secret);
		pair.server->Send(pair.peer, Lane::Bulk, secret);
		TS_ASSERT(Receive(*pair.server) == secret);
		TS_ASSERT(Receive(*pair.client) == secret);
		const std::string recording = pair.relay->GetRecording();
		TS_ASSERT_LESS_THAN(2 * secret.size(), recording.size());
		TS_ASSERT_EQUALS(recording.find("swordfish"), std::string::npos);
	}

	void test_an_address_that_is_not_proved_gets_less_than_it_sent()
	{
		const auto server = Listen();
		const maniple::AddressPair toServer{{}, UdpRelay::Loopback(server->GetPort())};

		// A real client's first two datagrams, caught on their way.
		const maniple::UdpSocket middle(UdpRelay::Loopback(0));
		SlowClient client("127.0.0.1", middle.GetPort());
		client.connection.Write(maniple::QuicNow());
		const Bytes first = AwaitDatagram(middle);
		middle.Send(toServer, first);
		const Bytes retry = AwaitDatagram(middle);
		TS_ASSERT(IsRetry(retry));
		client.connection.Read(client.server, retry, maniple::QuicNow());
		Bytes withToken;
		Await([&] {
			client.connection.Write(maniple::QuicNow());
			return !(withToken = TakeDatagram(middle)).empty();
		});

		std::vector<Bytes> datagrams{first, withToken, {}, {first.begin(), first.end() - 1}};
		for (unsigned each = 0; each < 300; ++each)
		{
			const std::string noise = Noise(each * 5, each);
			datagrams.emplace_back(noise.begin(), noise.end());
			datagrams.push_back(each % 2 == 0 ? first : withToken);
			datagrams.back()[each / 2] ^= static_cast<std::uint8_t>(1 + each % 255);
		}
		// The server answers in order, so once the marker has its Retry, the stranger has all that it will get.
		const maniple::UdpSocket stranger(UdpRelay::Loopback(0));
		const maniple::UdpSocket marker(UdpRelay::Loopback(0));
		std::size_t answered = 0;
		for (const Bytes& datagram : datagrams)
		{
			stranger.Send(toServer, datagram);
			marker.Send(toServer, first);
			AwaitDatagram(marker);
			const Bytes answer = TakeDatagram(stranger);
			answered += !answer.empty();
			TS_ASSERT_LESS_THAN_EQUALS(answer.size(), datagram.size() / 4);
			TS_ASSERT(TakeDatagram(stranger).empty());
		}
		TS_ASSERT_LESS_THAN(100U, answered);
		TS_ASSERT(!server->Poll());

		// The token was good all along, but only from its own address.
		middle.Send(toServer, withToken);
		TS_ASSERT_LESS_THAN_EQUALS(1200U, AwaitDatagram(middle).size());
	}

	void test_handshakes_that_never_finish_push_out_the_oldest_and_keep_nobody_out()
	{
		const auto server = Listen();
		std::deque<SlowClient> stalled;
		for (int each = 0; each < 64; ++each)
			stalled.emplace_back(fmt::format("127.0.1.{}", 1 + each / 8), server->GetPort()).Stall();
		const auto client = Connect(server->GetPort());
		Expect(*client, Event::Connected);
		Expect(*server, Event::Connected);

		maniple::QuicConnection& oldest = stalled.front().connection;
		Await([&] {
			if (const Bytes datagram = TakeDatagram(stalled.front().socket); !datagram.empty())
				oldest.Read(stalled.front().server, datagram, maniple::QuicNow());
			return oldest.GetEnd().has_value();
		});
		TS_ASSERT(!server->Poll());
	}

	void test_one_address_has_only_so_many_connections_and_is_told_so()
	{
		const auto server = Listen();
		std::vector<std::unique_ptr<Transport>> clients;
		for (int each = 0; each < 96; ++each)
			clients.push_back(Connect(server->GetPort()));
		for (const auto& client : clients)
		{
			Expect(*client, Event::Connected);
			Expect(*server, Event::Connected);
		}
		TS_ASSERT_EQUALS(Expect(*Connect(server->GetPort()), Event::Lost).message,
			"the server takes at most 96 connections from one address");

		SlowClient elsewhere("127.0.0.2", server->GetPort());
		while (!elsewhere.connection.IsEstablished() && !elsewhere.connection.GetEnd())
			elsewhere.Step();
		TS_ASSERT(!elsewhere.connection.GetEnd());

		clients.pop_back();
		Expect(*server, Event::Lost);
		Await([&] { return Next(*Connect(server->GetPort())).kind == Event::Connected; });
	}
};
