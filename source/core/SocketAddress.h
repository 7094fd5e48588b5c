#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace maniple
{

struct Address
{
	std::string host; ///< A name, or an IPv4 or IPv6 address with no brackets. To listen on all of them, empty.
	std::uint16_t port = 0;
};

/// An IP address and a port. An IPv4 address is held in its IPv6 form, `::ffff:a.b.c.d`.
struct SocketAddress
{
	static SocketAddress FromIPv4(std::uint32_t number, std::uint16_t port = 0);

	/// Reads a numeric address of either kind, with no interface and no port.
	static std::optional<SocketAddress> Parse(const std::string& host);

	/// The addresses of a host, best first. An empty host is `::`. Throws if there are none.
	static std::vector<SocketAddress> Resolve(const Address& address);

	/// Those of this machine's interfaces.
	static std::vector<SocketAddress> ListLocal();

	bool IsIPv4() const;
	bool IsAny() const;
	bool IsLoopback() const;
	bool IsLinkLocalIPv6() const;

	/// The last four bytes, of which the first is the highest.
	std::uint32_t GetIPv4() const;

	/// As a numeric address, with no port.
	std::string GetHost() const;

	/// What one subscriber may hold: an IPv4 address, or the first 64 bits of an IPv6 one. The rest is 0.
	SocketAddress GetSite() const;
	bool IsSameSite(const SocketAddress& other) const { return GetSite() == other.GetSite(); }

	bool operator==(const SocketAddress&) const = default;

	std::array<std::uint8_t, 16> bytes{};
	std::uint32_t scope = 0; ///< The interface of a link-local address.
	std::uint16_t port = 0;
};

} // namespace maniple
