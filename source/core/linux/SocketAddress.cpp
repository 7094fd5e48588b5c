#include "core/Error.h"
#include "core/Text.h"
#include "core/linux/NativeAddress.h"

#include <algorithm>
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <memory>
#include <netdb.h>

namespace maniple
{

platform::NativeAddress::NativeAddress(const SocketAddress& address, int family)
{
	if (family == AF_INET6)
	{
		both.six = {.sin6_family = AF_INET6, .sin6_port = htons(address.port), .sin6_scope_id = address.scope};
		std::ranges::copy(address.bytes, both.six.sin6_addr.s6_addr);
		return;
	}
	both.four = {.sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {htonl(address.GetIPv4())}};
	size = sizeof(sockaddr_in);
}

SocketAddress platform::FromNative(const sockaddr& address)
{
	if (address.sa_family == AF_INET6)
	{
		const auto& six = reinterpret_cast<const sockaddr_in6&>(address);
		return {std::to_array(six.sin6_addr.s6_addr), six.sin6_scope_id, ntohs(six.sin6_port)};
	}
	const auto& four = reinterpret_cast<const sockaddr_in&>(address);
	return SocketAddress::FromIPv4(ntohl(four.sin_addr.s_addr), ntohs(four.sin_port));
}

std::optional<SocketAddress> SocketAddress::Parse(const std::string& host)
{
	if (in_addr four{}; inet_pton(AF_INET, host.c_str(), &four) == 1)
		return FromIPv4(ntohl(four.s_addr));
	if (SocketAddress six; inet_pton(AF_INET6, host.c_str(), six.bytes.data()) == 1)
		return six;
	return std::nullopt;
}

std::vector<SocketAddress> SocketAddress::Resolve(const Address& address)
{
	const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
	addrinfo* list = nullptr;
	if (getaddrinfo(address.host.empty() ? "::" : address.host.c_str(), std::to_string(address.port).c_str(), &wanted,
			&list) != 0)
		throw Error("cannot find the address {}; give an IPv4 or IPv6 address, or a known name", Quote(address.host));
	const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(list, &freeaddrinfo);
	std::vector<SocketAddress> found;
	for (const addrinfo* entry = list; entry; entry = entry->ai_next)
		if (const SocketAddress each = platform::FromNative(*entry->ai_addr); std::ranges::count(found, each) == 0)
			found.push_back(each);
	return found;
}

std::vector<SocketAddress> SocketAddress::ListLocal()
{
	ifaddrs* list = nullptr;
	if (getifaddrs(&list) != 0)
		return {};
	const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(list, &freeifaddrs);
	std::vector<SocketAddress> found;
	for (const ifaddrs* entry = list; entry; entry = entry->ifa_next)
		if (entry->ifa_addr && (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6))
			found.push_back(platform::FromNative(*entry->ifa_addr));
	return found;
}

std::string SocketAddress::GetHost() const
{
	const platform::NativeAddress native(*this, IsIPv4() ? AF_INET : AF_INET6);
	std::array<char, NI_MAXHOST> host{};
	getnameinfo(&native.both.any, native.size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
	return host.data();
}

} // namespace maniple
