#pragma once

#include "network/transport/Transport.h"

#include <netinet/in.h>
#include <span>
#include <vector>

namespace maniple
{

/// An IP address and a port. An IPv4 address is held in its IPv6 form, `::ffff:a.b.c.d`.
struct SocketAddress
{
	sockaddr_in6 raw{.sin6_family = AF_INET6};

	/// Takes an address of either family.
	static SocketAddress From(const sockaddr& address);

	/// The addresses of a host, best first. An empty host is `::`. Throws if there are none.
	static std::vector<SocketAddress> Resolve(const Address& address);

	bool IsIPv4() const;
	bool IsAny() const;
	bool IsLoopback() const;
	std::string GetHost() const;
	std::uint16_t GetPort() const { return ntohs(raw.sin6_port); }

	/// Whether one subscriber may hold both: the same IPv4 address, or the same first 64 bits of an IPv6 one.
	bool IsSameSite(const SocketAddress& other) const;

	bool operator==(const SocketAddress& other) const;
};

/// The two ends of a datagram.
struct AddressPair
{
	SocketAddress local; ///< The system chooses one if this is any address.
	SocketAddress remote;
};

/// Closes a file descriptor.
class Descriptor
{
public:
	/// Throws `std::system_error`, with `errno`, for a negative one.
	explicit Descriptor(int opened);
	Descriptor(const Descriptor&) = delete;
	Descriptor& operator=(const Descriptor&) = delete;
	~Descriptor();

	const int number;
};

/// A UDP socket that never blocks.
class UdpSocket
{
public:
	enum class Use
	{
		Private,
		Broadcast ///< It can send to a whole network, and shares its port with other programs.
	};

	struct Datagram
	{
		AddressPair route;
		std::span<const std::uint8_t> bytes;
	};

	/// Bound to `::`, it takes IPv4 too, or only that on a machine with no IPv6. Throws `std::system_error`.
	explicit UdpSocket(const SocketAddress& local, Use use = Use::Private);

	/// What cannot be sent now is lost, as it might be on the way.
	void Send(const AddressPair& route, std::span<const std::uint8_t> bytes) const;

	/// The next datagram, in `buffer`. One that does not fit comes back empty.
	std::optional<Datagram> Receive(std::span<std::uint8_t> buffer) const;

	std::uint16_t GetPort() const { return bound.GetPort(); }
	int GetDescriptor() const { return descriptor.number; }

private:
	const int family;
	const Descriptor descriptor;
	SocketAddress bound;
};

} // namespace maniple
