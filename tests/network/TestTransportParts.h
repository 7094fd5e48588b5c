#pragma once

#include "files/Disk.h"
#include "network/transport/Address.h"
#include "network/transport/Discovery.h"
#include "network/transport/Identity.h"
#include "network/transport/QuicAcceptor.h"

#include <cxxtest/TestSuite.h>
#include <future>
#include <random>
#include <thread>

class TestTransportParts : public CxxTest::TestSuite
{
	using Perms = std::filesystem::perms;

	const std::filesystem::path folder =
		std::filesystem::temp_directory_path() / fmt::format("maniple-keys-{:x}", std::random_device()());
	const std::filesystem::path keyFile = folder / "keys" / "identity.key";

	template<class Action>
	static void AssertRefused(Action action, const std::string& words)
	{
		TS_ASSERT_THROWS_ASSERT(action(), const maniple::Error& error,
			TSM_ASSERT(error.what(), std::string_view(error.what()).find(words) != std::string_view::npos));
	}

	static maniple::SocketAddress At(const std::string& host, std::uint16_t port = 0)
	{
		return maniple::SocketAddress::Resolve({host, port}).front();
	}

public:
	void tearDown() override { std::filesystem::remove_all(folder); }

	void test_addresses_are_read_and_shown()
	{
		for (const auto& [text, host] : std::map<std::string, std::string>{{"192.168.1.5:20595", "192.168.1.5"},
				 {"example.org:20595", "example.org"}, {"[::1]:20595", "::1"}, {"[fe80::1%lo]:20595", "fe80::1%lo"}})
		{
			const maniple::Address address = maniple::ParseAddress(text);
			TS_ASSERT_EQUALS(address.host, host);
			TS_ASSERT_EQUALS(address.port, 20595);
			TS_ASSERT_EQUALS(maniple::ShowAddress(address), text);
		}
	}

	void test_a_wrong_address_is_told_how_to_write_it()
	{
		for (const char* text : {"", "host", ":1", "a b:1"})
			AssertRefused([&] { maniple::ParseAddress(text); }, "write HOST:PORT, such as");
		for (const char* text : {"host:", "host:0", "host:65536", "host:-1", "host:1x", "[::1]:"})
			AssertRefused([&] { maniple::ParseAddress(text); }, "a port from 1 to 65535");
		for (const char* text : {"::1", "2001:db8::5:20595", "[::1]", "[::1:5", "[]:1", "[host]:1", "[::1]x:1"})
			AssertRefused([&] { maniple::ParseAddress(text); }, "[ADDRESS]:PORT");
	}

	void test_a_site_is_one_IPv4_address_or_64_bits_of_IPv6()
	{
		TS_ASSERT(At("192.0.2.1", 1).IsSameSite(At("::ffff:192.0.2.1", 2)));
		TS_ASSERT(!At("192.0.2.1").IsSameSite(At("192.0.2.2")));
		TS_ASSERT(!At("::1").IsSameSite(At("192.0.2.2")));
		TS_ASSERT(At("2001:db8:0:1::1").IsSameSite(At("2001:db8:0:1:ffff::2")));
		TS_ASSERT(!At("2001:db8:0:1::1").IsSameSite(At("2001:db8:0:2::1")));
	}

	void test_a_key_file_is_made_once_and_for_its_owner_alone()
	{
		std::vector<std::future<maniple::Identity>> racers;
		for (int each = 0; each < 8; ++each)
			racers.push_back(std::async(std::launch::async, maniple::LoadIdentity, keyFile));
		for (std::future<maniple::Identity>& racer : racers)
			TS_ASSERT_EQUALS(racer.get().key, maniple::LoadIdentity(keyFile).key);
		TS_ASSERT(std::filesystem::status(keyFile).permissions() == (Perms::owner_read | Perms::owner_write));
		TS_ASSERT_EQUALS(std::distance(std::filesystem::directory_iterator(keyFile.parent_path()), {}), 1);
		TS_ASSERT_DIFFERS(maniple::LoadIdentity(folder / "other.key").key, maniple::LoadIdentity(keyFile).key);
	}

	void test_the_fingerprint_is_the_SHA_256_of_the_public_key()
	{
		// From `openssl genpkey -algorithm ed25519`, and `openssl pkey -pubout -outform DER | sha256sum`.
		maniple::LoadIdentity(keyFile);
		maniple::WriteFileAtomically(keyFile,
			"-----BEGIN PRIVATE KEY-----\nMC4CAQAwBQYDK2VwBCIEIOx4krh6kHtPf9CWL+lyAAI8bT9GVlMMwlGPHMVzOfKx\n"
			"-----END PRIVATE KEY-----\n");
		TS_ASSERT_EQUALS(
			maniple::LoadIdentity(keyFile).key, "39646f04405d76447fd77e7f2cbdd5f24e93fd6d4b06a1296323603d809ef064");
	}

	void test_a_key_file_that_is_damaged_or_open_to_others_is_refused_and_kept()
	{
		const auto load = [&] { return maniple::LoadIdentity(keyFile); };
		const std::string secret = load().secret;
		for (const std::string& damaged : {std::string(), secret.substr(0, 60), std::string(1 << 20, 'x')})
		{
			maniple::WriteFileAtomically(keyFile, damaged);
			AssertRefused(load, "identity.key: error: this key file is damaged");
			TS_ASSERT(maniple::ReadFile(keyFile) == damaged);
		}
		maniple::WriteFileAtomically(keyFile, secret);
		std::filesystem::permissions(keyFile, Perms::group_read, std::filesystem::perm_options::add);
		AssertRefused(load, "chmod 600");
		AssertRefused([&] { maniple::LoadIdentity(keyFile / "below"); }, "cannot write this file");
	}

	void test_messages_are_cut_out_of_a_stream_however_it_is_split()
	{
		const std::vector<std::string> messages{"", "a", std::string(300, 'b'), std::string(2000, 'c')};
		const std::string stream = std::string("\x00\x01\x61\xAC\x02", 5) + messages[2] + "\xD0\x0F" + messages[3];
		for (const std::size_t step : {1, 2, 7, 5000})
		{
			maniple::MessageWriter writer;
			for (const std::string& message : messages)
				writer.Push(message);
			maniple::MessageReader reader;
			std::string sent;
			std::vector<std::string> read;
			while (writer.HasUnsent())
			{
				const std::string piece(writer.PeekUnsent().substr(0, step));
				writer.MarkSent(piece.size());
				writer.MarkAcknowledged(piece.size());
				sent += piece;
				TS_ASSERT_EQUALS(writer.CountUnacknowledged(), stream.size() - sent.size());
				reader.Feed(piece);
				while (const std::optional<std::string> message = reader.Next(2000))
					read.push_back(*message);
			}
			TS_ASSERT(sent == stream);
			TS_ASSERT(read == messages);
		}
	}

	void test_bytes_that_were_sent_stay_in_place_while_more_are_written()
	{
		maniple::MessageWriter writer;
		std::vector<std::pair<std::string_view, std::string>> sent;
		for (std::size_t each = 0; each < 300; ++each)
			for (writer.Push(std::string(each % 100 == 50 ? 100000 : each * 9, static_cast<char>(each)));
				 writer.HasUnsent();)
			{
				sent.emplace_back(writer.PeekUnsent(), writer.PeekUnsent());
				writer.MarkSent(sent.back().first.size());
			}
		for (const auto& [place, copy] : sent)
		{
			TS_ASSERT(place == copy);
			writer.MarkAcknowledged(copy.size());
		}
		TS_ASSERT_EQUALS(writer.CountUnacknowledged(), 0U);
	}

	void test_a_claimed_length_reserves_nothing_and_an_endless_one_is_refused()
	{
		maniple::MessageReader huge;
		huge.Feed(std::string(sizeof(std::size_t), '\xFF') + "\x07 and no more");
		TS_ASSERT(!huge.Next(SIZE_MAX));
		TS_ASSERT(!huge.IsOversized());

		maniple::MessageReader endless;
		endless.Feed(std::string(20, '\x80'));
		TS_ASSERT(!endless.Next(SIZE_MAX));
		TS_ASSERT(endless.IsOversized());
	}

	void test_the_gate_limits_handshakes_by_address_and_in_all()
	{
		const maniple::UdpSocket socket(At("127.0.0.1"));
		maniple::QuicAcceptor acceptor(socket);
		maniple::ProvedInitial initial{};
		initial.header.version = NGTCP2_PROTO_VER_V1;
		const auto admit = [&](int site, int tries, double seconds, const maniple::QuicAcceptor::Load& load = {}) {
			const maniple::AddressPair route{{}, At(fmt::format("127.0.0.{}", site), socket.GetPort())};
			int admitted = 0;
			for (int each = 0; each < tries; ++each)
				admitted += acceptor.Admit(initial, route, load, static_cast<maniple::QuicTime>(seconds * 1e9));
			return admitted;
		};
		for (int site = 1; site <= 4; ++site)
			TS_ASSERT_EQUALS(admit(site, 60, 0), 50);
		TS_ASSERT_EQUALS(admit(5, 1, 0.9), 0);
		TS_ASSERT_EQUALS(admit(1, 60, 1), 50);
		TS_ASSERT_EQUALS(admit(1, 1, 2, {255, 95, 15}), 1);
		TS_ASSERT_EQUALS(admit(1, 1, 2, {256, 0, 0}), 0);
		TS_ASSERT_EQUALS(admit(1, 1, 2, {96, 96, 0}), 0);
		TS_ASSERT_EQUALS(admit(1, 1, 2, {16, 16, 16}), 0);
	}

	void test_a_game_on_loopback_is_listed_in_plain_text_and_nonsense_is_not()
	{
		maniple::Discovery menu(true, "127.255.255.255");
		const maniple::UdpSocket other(At("127.0.7.2"), maniple::UdpSocket::Use::Broadcast);
		for (const std::string text :
			{"hello", "maniple {", "maniple 5", R"(maniple {"port": 1, "name": 2, "state": ""})",
				R"(maniple {"port": 70000, "name": "", "state": ""})"})
			other.Send(
				{{}, At("127.255.255.255", 20596)}, {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});

		// Other tests may have hosts on loopback too.
		maniple::Discovery host(false, "127.0.7.1");
		maniple::json::array found;
		for (const maniple::Stopwatch watch; found.empty() && watch.Seconds() < 60;)
		{
			host.Announce({{"name", "Ann\x1B"}, {"port", 5}, {"state", "lobby"}, {"password", true}});
			std::this_thread::sleep_for(std::chrono::milliseconds(5));
			for (const maniple::json::value& game : menu.List())
				if (game.at("address").as_string().starts_with("127.0.7."))
					found.push_back(game);
		}
		TS_ASSERT_EQUALS(maniple::SerializeJson(found),
			R"([{"address":"127.0.7.1:5","name":"Ann?","state":"lobby","password":true}])");
	}
};
