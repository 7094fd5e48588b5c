#pragma once

#include "core/SocketAddress.h"

#include <chrono>
#include <memory>
#include <span>

namespace maniple
{

/// The two ends of a datagram.
struct AddressPair
{
	SocketAddress local; ///< If this is the "any" address, the system chooses one.
	SocketAddress remote;
};

/// A UDP socket that blocks only in `Wait`.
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

	/// A socket bound to `::` also takes IPv4, and takes only IPv4 on a machine with no IPv6. Throws
	/// `std::system_error`.
	explicit UdpSocket(const SocketAddress& local, Use use = Use::Private);
	~UdpSocket();

	/// Drops the datagram if it cannot be sent at once, as the network might.
	void Send(const AddressPair& route, std::span<const std::uint8_t> bytes) const;

	/// Reads the next datagram into `buffer`, if one is waiting. A datagram that does not fit comes back empty.
	std::optional<Datagram> Receive(std::span<std::uint8_t> buffer) const;

	/// Returns when a datagram is waiting, on `Wake` or a signal, or after the timeout.
	void Wait(std::chrono::nanoseconds timeout) const;

	/// Ends the `Wait` that is under way, or else the next `Wait`. Any thread may call it.
	void Wake() const;

	std::uint16_t GetPort() const { return bound.port; }

private:
	struct Native;

	const std::unique_ptr<Native> native;
	SocketAddress bound;
};

} // namespace maniple
