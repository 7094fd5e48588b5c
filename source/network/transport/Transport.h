#pragma once

#include "core/SocketAddress.h"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace maniple
{

/// Identifies a connection. One transport never reuses an id. A client's only peer is `ServerPeer`.
using PeerId = std::uint32_t;
constexpr PeerId ServerPeer = 1;

/// A machine's long-term key pair.
struct Identity
{
	std::string secret;
	std::string key; ///< The fingerprint of the public half, in hex. Others know the machine by this.
};

/// Messages keep their order within a lane. `Bulk` gets only the room that `Match` leaves.
enum class Lane : std::uint8_t
{
	Match,
	Bulk
};

struct PeerStatus
{
	std::string key; ///< The fingerprint of the key that the peer has proved to hold.
	std::string host; ///< Its address, with no port.
	double latency = 0; ///< Seconds for a round trip.
	double jitter = 0; ///< Seconds.
	double silence = 0; ///< Seconds since anything was heard from it. A live peer is heard twice a second.
	std::size_t unsentMatchBytes = 0; ///< Given to `Send` on `Match`, and not yet acknowledged.
	std::size_t unsentBulkBytes = 0; ///< Given to `Send` on `Bulk`, and not yet acknowledged.
};

/// Reliable, ordered, encrypted messages of any size. Connections live on while the caller is busy. One thread uses it.
class Transport
{
public:
	struct Event
	{
		enum Kind
		{
			Connected,
			Received,
			Oversized, ///< The peer began a message past its limit. Nothing more is received from it.
			Lost ///< Also for a connection that was never made. `message` may say why.
		};

		Kind kind = Received;
		PeerId peer = 0;
		std::string message;
	};

	/// Seconds of silence after which a connection is lost.
	static constexpr double SilenceLimit = 10;

	/// The largest message that a server accepts from a peer, until `SetMessageLimit`. A client starts with no limit.
	static constexpr std::size_t FirstMessageLimit = 64 << 10;

	virtual ~Transport() = default;

	virtual std::optional<Event> Poll() = 0;

	/// Returns when there is an event, or after this long.
	virtual void Wait(std::chrono::milliseconds longest) = 0;

	/// `Send` and `SetMessageLimit` do nothing for a peer that has gone.
	virtual void Send(PeerId peer, Lane lane, std::string message) = 0;
	virtual void SetMessageLimit(PeerId peer, std::size_t bytes) = 0;

	/// Ends a connection once what was sent on the lane `Match` has arrived. No event from that peer follows.
	virtual void Drop(PeerId peer) = 0;

	/// Drops every peer, and waits up to 3 s for that to get through. The destructor does so too.
	virtual void Close() = 0;

	/// A peer has a status from its `Connected` event until its `Lost` event has been polled.
	virtual std::optional<PeerStatus> GetStatus(PeerId peer) const = 0;

	virtual std::uint16_t GetPort() const = 0;
};

/// Where transports and the time come from: UDP and the real clock, or a simulation of both.
class Network
{
public:
	virtual ~Network() = default;

	/// Port 0 listens on any free port. `Listen` and `Connect` throw `Error` for an address that cannot be found or
	/// used.
	virtual std::unique_ptr<Transport> Listen(const Address& local, const Identity& identity) = 0;
	virtual std::unique_ptr<Transport> Connect(const Address& remote, const Identity& identity) = 0;

	/// Monotonic seconds, from an arbitrary start.
	virtual double Now() const = 0;
};

} // namespace maniple
