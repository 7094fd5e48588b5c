#pragma once

#include "core/UdpSocket.h"
#include "network/transport/Framing.h"
#include "network/transport/Ngtcp2.h"
#include "network/transport/Tls.h"

#include <array>

namespace maniple
{

/// Nanoseconds of the steady clock.
using QuicTime = ngtcp2_tstamp;
QuicTime QuicNow();

constexpr std::array<Lane, 2> Lanes{Lane::Match, Lane::Bulk};

template<class Value>
struct PerLane
{
	Value& operator[](Lane lane) { return values[static_cast<std::size_t>(lane)]; }
	const Value& operator[](Lane lane) const { return values[static_cast<std::size_t>(lane)]; }

	std::array<Value, Lanes.size()> values{};
};

/// The prefix that all of one connection's QUIC ids share. An incoming datagram finds its connection by it.
struct ConnectionTag
{
	static constexpr std::size_t IdBytes = 8;

	static ConnectionTag MakeRandom();

	/// Nothing if the datagram is no QUIC packet with an id of our size.
	static std::optional<ConnectionTag> Find(std::span<const std::uint8_t> datagram);

	ngtcp2_cid MakeId(std::uint16_t serial) const;

	bool operator<(const ConnectionTag& other) const { return bytes < other.bytes; }

	std::array<std::uint8_t, IdBytes - sizeof(std::uint16_t)> bytes{};
};

/// A client's first packet, from an address that it has proved.
struct ProvedInitial
{
	ngtcp2_pkt_hd header; ///< It points into the datagram.
	ngtcp2_cid originalId; ///< The connection id that the client used before the Retry.
};

/// One QUIC connection, with a stream each way for each lane. It has no thread or clock.
class QuicConnection
{
public:
	/// Makes the server's end if `initial` is given, and otherwise the client's. The connection is lost after
	/// `silenceSeconds` without a packet.
	QuicConnection(const UdpSocket& socket, const TlsCredentials& credentials, const AddressPair& route,
		const ConnectionTag& tag, const ProvedInitial* initial, QuicTime now, double silenceSeconds);
	QuicConnection(const QuicConnection&) = delete;
	QuicConnection& operator=(const QuicConnection&) = delete;

	/// A server's end follows its client to a new `sender`, once the datagram has proved to be that client's latest.
	void Read(const SocketAddress& sender, std::span<const std::uint8_t> datagram, QuicTime now);

	/// Runs the timers, and sends what can be sent now.
	void Write(QuicTime now);

	/// When `Write` next has something to do.
	QuicTime GetDeadline() const;

	void Send(Lane lane, std::string message);

	/// The bytes that have come since the last call. The peer can send more once they are given to `Release`.
	std::string TakeReceived(Lane lane);
	void Release(Lane lane, std::size_t bytes);

	/// Closes the connection once all that was sent on the lane `Match` has arrived, or after the silence limit.
	void Finish(QuicTime now);

	/// Closes the connection at once, and tells the peer.
	void Close(QuicTime now) { Close(NGTCP2_NO_ERROR, "the connection was closed", now); }

	/// Whether the handshake has succeeded. It stays so after the end.
	bool IsEstablished() const { return !peerKey.empty(); }

	/// Why the connection has ended; nothing while it is open.
	const std::optional<std::string>& GetEnd() const { return end; }

	const std::string& GetPeerKey() const { return peerKey; }
	QuicTime GetLastHeard() const { return lastHeard; }
	std::size_t CountUnacknowledged(Lane lane) const { return streams[lane].writer.CountUnacknowledged(); }
	ngtcp2::Statistics GetStatistics() const { return ngtcp2::GetStatistics(connection.get()); }

private:
	struct Callbacks;

	struct Stream
	{
		std::int64_t id = -1; ///< The id of the outgoing stream.
		MessageWriter writer;
		std::string received;
	};

	void Establish(QuicTime now);
	void WritePackets(QuicTime now);
	void PlanProbe(QuicTime now);
	void Fail(int error, QuicTime now);
	void Close(std::uint64_t code, std::string reason, QuicTime now);

	const UdpSocket& socket;
	const AddressPair route; ///< The route at the start; ngtcp2 tracks later changes.
	const ConnectionTag tag;
	const std::size_t window;
	const QuicTime silenceLimit;
	std::uint16_t lastIdSerial = 0;
	PerLane<Stream> streams;
	std::string peerKey;
	QuicTime lastHeard;
	std::optional<QuicTime> finishBy;
	std::optional<QuicTime> probeAt;
	QuicTime probeUntil = 0;
	std::size_t matchLosses = 0;
	std::optional<std::string> end;
	bool hasWork = true; ///< Something has happened since `Write`.
	std::size_t handshakeBytes = 0;
	std::uint64_t sentBytes = 0;
	std::size_t allocatedBytes = 0; ///< The memory that ngtcp2 holds for this connection.

	// `connection` points to the other members, so it is declared last and destroyed first.
	ngtcp2_mem allocator;
	ngtcp2_crypto_conn_ref reference;
	TlsHandle<gnutls_session_t> session;
	std::unique_ptr<ngtcp2_conn, void (*)(ngtcp2_conn*)> connection{nullptr, &ngtcp2_conn_del};
};

} // namespace maniple
