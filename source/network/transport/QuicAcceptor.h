#pragma once

#include "network/transport/QuicConnection.h"

namespace maniple
{

/// Decides which callers get a connection. Until a caller has proved its address by answering a Retry, the server keeps
/// no state for it, and sends it fewer bytes than it sent.
class QuicAcceptor
{
public:
	/// The server's present connections: in all, and from the caller's site, which is its IPv4 address or IPv6 /64.
	struct Load
	{
		std::size_t connections = 0;
		std::size_t siteConnections = 0;
		std::size_t siteHandshakes = 0;
	};

	explicit QuicAcceptor(const UdpSocket& socket);

	/// Takes a datagram that belongs to no connection. Returns nothing unless it opens one and proves its address.
	std::optional<ProvedInitial> Prove(const UdpSocket::Datagram& datagram, QuicTime now) const;

	/// Whether the limits allow this handshake. A caller past a limit on connections is told so; one past a limit on
	/// handshakes is ignored.
	bool Admit(const ProvedInitial& initial, const AddressPair& route, const Load& load, QuicTime now);

private:
	void SendRetry(const ngtcp2_pkt_hd& header, const AddressPair& route, QuicTime now) const;
	void Refuse(
		const ngtcp2_pkt_hd& header, const AddressPair& route, std::uint64_t code, std::string_view reason) const;

	const UdpSocket& socket;
	std::array<std::uint8_t, 32> tokenSecret{};
	std::deque<std::pair<QuicTime, SocketAddress>> admitted; ///< The handshakes of the last second.
};

} // namespace maniple
