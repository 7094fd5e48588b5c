#include "network/match/Origin.h"

#include <arpa/inet.h>
#include <array>
#include <cstring>

namespace maniple
{

bool IsLoopback(const std::string& address)
{
	return address == "::1" || OriginOf(address).starts_with("127.");
}

std::string OriginOf(const std::string& address)
{
	constexpr std::size_t PrefixBytes = 8;
	constexpr std::size_t MappedAt = 12;
	in6_addr parsed{};
	if (inet_pton(AF_INET6, address.c_str(), &parsed) != 1)
		return address;
	std::array<char, INET6_ADDRSTRLEN> text{};
	if (IN6_IS_ADDR_V4MAPPED(&parsed))
		return inet_ntop(AF_INET, &parsed.s6_addr[MappedAt], text.data(), text.size());
	std::memset(&parsed.s6_addr[PrefixBytes], 0, sizeof(parsed) - PrefixBytes);
	return std::string(inet_ntop(AF_INET6, &parsed, text.data(), text.size())) + "/64";
}

} // namespace maniple
