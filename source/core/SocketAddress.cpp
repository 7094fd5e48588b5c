#include "core/SocketAddress.h"

#include <algorithm>
#include <boost/endian/conversion.hpp>

namespace maniple
{
namespace
{

constexpr std::array<std::uint8_t, 12> IPv4Prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

} // namespace

SocketAddress SocketAddress::FromIPv4(std::uint32_t number, std::uint16_t port)
{
	SocketAddress made{.port = port};
	std::ranges::copy(IPv4Prefix, made.bytes.begin());
	boost::endian::store_big_u32(&made.bytes[IPv4Prefix.size()], number);
	return made;
}

bool SocketAddress::IsIPv4() const
{
	return std::equal(IPv4Prefix.begin(), IPv4Prefix.end(), bytes.begin());
}

bool SocketAddress::IsAny() const
{
	return IsIPv4() ? GetIPv4() == 0 : bytes == SocketAddress().bytes;
}

bool SocketAddress::IsLoopback() const
{
	constexpr std::array<std::uint8_t, 16> IPv6Loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
	return IsIPv4() ? GetIPv4() >> 24 == 127 : bytes == IPv6Loopback;
}

bool SocketAddress::IsLinkLocalIPv6() const
{
	return bytes[0] == 0xFE && (bytes[1] & 0xC0) == 0x80;
}

std::uint32_t SocketAddress::GetIPv4() const
{
	return boost::endian::load_big_u32(&bytes[IPv4Prefix.size()]);
}

SocketAddress SocketAddress::GetSite() const
{
	constexpr std::size_t NetworkBytes = 8;
	SocketAddress site;
	std::copy_n(bytes.begin(), IsIPv4() ? bytes.size() : NetworkBytes, site.bytes.begin());
	return site;
}

} // namespace maniple
