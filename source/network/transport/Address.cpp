#include "network/transport/Address.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>
#include <charconv>

namespace maniple
{
namespace
{

/// An IPv6 literal may end in the name of an interface, as in `fe80::1%eth0`.
bool IsIPv6Literal(const std::string& host)
{
	return host.find(':') != std::string::npos && SocketAddress::Parse(host.substr(0, host.find('%')));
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
	const std::vector<SocketAddress> all = SocketAddress::ListLocal();
	std::vector<std::string> found;
	for (const bool isIPv4 : {true, false})
		for (const SocketAddress& address : all)
			if (address.IsIPv4() == isIPv4 && !address.IsLinkLocalIPv6())
				found.push_back(address.GetHost());
	return Join(found, ", ");
}

bool IsLoopback(const std::string& address)
{
	const std::optional<SocketAddress> parsed = SocketAddress::Parse(address);
	return parsed && parsed->IsLoopback();
}

std::string SubnetOf(const std::string& address)
{
	const std::optional<SocketAddress> parsed = SocketAddress::Parse(address);
	return parsed ? parsed->GetSite().GetHost() + (parsed->IsIPv4() ? "" : "/64") : address;
}

} // namespace maniple
