#include "network/transport/Address.h"

#include "core/Error.h"
#include "core/Text.h"
#include "network/transport/UdpSocket.h"

#include <algorithm>
#include <arpa/inet.h>
#include <charconv>
#include <ifaddrs.h>

namespace maniple
{
namespace
{

/// It may end in the name of an interface, as in `fe80::1%eth0`.
bool IsIPv6Literal(const std::string& host)
{
	in6_addr parsed{};
	return inet_pton(AF_INET6, host.substr(0, host.find('%')).c_str(), &parsed) == 1;
}

} // namespace

Address ParseAddress(const std::string& text)
{
	const auto refuse = [&](std::string_view advice) { return Error("{} is no address; {}", Quote(text), advice); };
	constexpr std::string_view WriteIPv6 = "write an IPv6 address as [ADDRESS]:PORT, such as [2001:db8::5]:20595";

	const std::size_t colon = text.rfind(':');
	Address address{text.substr(0, colon)};
	if (address.host.starts_with('[') && address.host.ends_with(']'))
	{
		address.host = address.host.substr(1, address.host.size() - 2);
		if (!IsIPv6Literal(address.host))
			throw refuse(WriteIPv6);
	}
	else if (address.host.find_first_of("[]:") != std::string::npos)
		throw refuse(WriteIPv6);
	if (colon == std::string::npos || address.host.empty() ||
		std::ranges::any_of(address.host, [](unsigned char letter) { return letter <= ' '; }))
		throw refuse("write HOST:PORT, such as 192.168.1.5:20595");

	const char* end = text.data() + text.size();
	if (std::from_chars(text.data() + colon + 1, end, address.port).ptr != end || address.port == 0)
		throw refuse("write HOST:PORT, with a port from 1 to 65535");
	return address;
}

std::string ShowAddress(const Address& address)
{
	return address.host.find(':') == std::string::npos ? fmt::format("{}:{}", address.host, address.port)
													   : fmt::format("[{}]:{}", address.host, address.port);
}

std::string ListLocalAddresses()
{
	ifaddrs* list = nullptr;
	if (getifaddrs(&list) != 0)
		return {};
	const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(list, &freeifaddrs);
	std::vector<std::string> found;
	for (const int family : {AF_INET, AF_INET6})
		for (const ifaddrs* entry = list; entry; entry = entry->ifa_next)
		{
			if (!entry->ifa_addr || entry->ifa_addr->sa_family != family)
				continue;
			const SocketAddress address = SocketAddress::From(*entry->ifa_addr);
			if (!IN6_IS_ADDR_LINKLOCAL(&address.raw.sin6_addr))
				found.push_back(address.GetHost());
		}
	return Join(found, ", ");
}

} // namespace maniple
