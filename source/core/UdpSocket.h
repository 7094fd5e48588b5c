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
	SocketAddress local; ///< The system chooses one if this is any address.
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

	/// Bound to `::`, it takes IPv4 too, or only that on a machine with no IPv6. Throws `std::system_error`.
	explicit UdpSocket(const SocketAddress& local, Use use = Use::Private);
	~UdpSocket();

	/// What cannot be sent now is lost, as it might be on the way.
	void Send(const AddressPair& route, std::span<const std::uint8_t> bytes) const;

	/// The next datagram, in `buffer`. One that does not fit comes back empty.
	std::optional<Datagram> Receive(std::span<std::uint8_t> buffer) const;

	/// Returns when there is a datagram, on `Wake` or a signal, or after this long.
	void Wait(std::chrono::nanoseconds longest) const;

	/// From any thread: ends the `Wait` that is under way, or else the next.
	void Wake() const;

	std::uint16_t GetPort() const { return bound.port; }

private:
	struct Native;

	const std::unique_ptr<Native> native;
	SocketAddress bound;
};

} // namespace maniple
