#pragma once

#include "core/UdpSocket.h"

#include <cxxtest/TestSuite.h>

class TestSockets : public CxxTest::TestSuite
{
	static maniple::SocketAddress Parse(const std::string& host) { return maniple::SocketAddress::Parse(host).value(); }

public:
	void test_an_ipv4_address_is_the_same_in_each_spelling()
	{
		TS_ASSERT_EQUALS(Parse("192.0.2.1").GetIPv4(), 0xC0000201U);
		TS_ASSERT(Parse("::ffff:192.0.2.1") == maniple::SocketAddress::FromIPv4(0xC0000201));
		TS_ASSERT_EQUALS(Parse("::ffff:192.0.2.1").GetHost(), "192.0.2.1");
		TS_ASSERT(!maniple::SocketAddress::Parse("192.0.2"));
	}

	void test_special_addresses_are_recognised()
	{
		TS_ASSERT(Parse("127.9.9.9").IsLoopback() && Parse("::1").IsLoopback() && !Parse("::2").IsLoopback());
		TS_ASSERT(Parse("0.0.0.0").IsAny() && Parse("::").IsAny() && !Parse("::1").IsAny());
		TS_ASSERT(Parse("fe80::1").IsLinkLocalIPv6() && !Parse("fec0::1").IsLinkLocalIPv6());
	}

	void test_a_site_is_one_ipv4_address_or_64_bits_of_ipv6()
	{
		TS_ASSERT(!Parse("192.0.2.1").IsSameSite(Parse("192.0.2.2")));
		TS_ASSERT(Parse("2001:db8:0:1::1").IsSameSite(Parse("2001:db8:0:1:ffff::2")));
		TS_ASSERT(!Parse("2001:db8:0:1::1").IsSameSite(Parse("2001:db8:0:2::1")));
	}

	void test_a_datagram_arrives_with_its_sender_or_empty_if_it_does_not_fit()
	{
		const maniple::SocketAddress loopback = Parse("127.0.0.1");
		const maniple::UdpSocket sender(loopback);
		const maniple::UdpSocket receiver(loopback);
		std::array<std::uint8_t, 3> buffer{};
		TS_ASSERT(!receiver.Receive(buffer));

		const auto pass = [&](const std::vector<std::uint8_t>& bytes) {
			sender.Send({loopback, maniple::SocketAddress::FromIPv4(loopback.GetIPv4(), receiver.GetPort())}, bytes);
			receiver.Wait(std::chrono::seconds(10));
			const maniple::UdpSocket::Datagram datagram = receiver.Receive(buffer).value();
			TS_ASSERT_EQUALS(datagram.route.remote.port, sender.GetPort());
			return std::vector(datagram.bytes.begin(), datagram.bytes.end());
		};
		TS_ASSERT_EQUALS(pass({1, 2, 3}), (std::vector<std::uint8_t>{1, 2, 3}));
		TS_ASSERT(pass({1, 2, 3, 4}).empty());
	}
};
