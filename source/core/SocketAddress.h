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
	std::string host; ///< A name, or an IP address with no brackets. Empty listens on every address.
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

	/// The addresses of this machine's network interfaces.
	static std::vector<SocketAddress> ListLocal();

	bool IsIPv4() const;
	bool IsAny() const;
	bool IsLoopback() const;
	bool IsLinkLocalIPv6() const;

	/// The IPv4 address as a number: 127.0.0.1 is 0x7F000001.
	std::uint32_t GetIPv4() const;

	/// The address as numeric text, with no port.
	std::string GetHost() const;

	/// The part of the address that identifies one internet subscriber: a whole IPv4 address, or the first 64 bits of
	/// an IPv6 address. All other bits are 0.
	SocketAddress GetSite() const;
	bool IsSameSite(const SocketAddress& other) const { return GetSite() == other.GetSite(); }

	bool operator==(const SocketAddress&) const = default;

	std::array<std::uint8_t, 16> bytes{};
	std::uint32_t scope = 0; ///< The interface of a link-local address.
	std::uint16_t port = 0;
};

} // namespace maniple
