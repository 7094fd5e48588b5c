#pragma once

#include "network/transport/QuicConnection.h"

namespace maniple
{

/// Decides which strangers get a connection. It keeps nothing for one, and sends it less than it was sent, until that
/// one has proved its address by answering a Retry.
class QuicAcceptor
{
public:
	/// What a server has now: in all, and from the stranger's site.
	struct Load
	{
		std::size_t connections = 0;
		std::size_t siteConnections = 0;
		std::size_t siteHandshakes = 0;
	};

	explicit QuicAcceptor(const UdpSocket& socket);

	/// Takes a datagram that is for no connection. Nothing unless it begins one and proves its address.
	std::optional<ProvedInitial> Prove(const UdpSocket::Datagram& datagram, QuicTime now) const;

	/// Whether there is room and time for its handshake. If there is no room, the stranger is told so.
	bool Admit(const ProvedInitial& initial, const AddressPair& route, const Load& load, QuicTime now);

private:
	void SendRetry(const ngtcp2_pkt_hd& header, const AddressPair& route, QuicTime now) const;
	void Refuse(
		const ngtcp2_pkt_hd& header, const AddressPair& route, std::uint64_t code, std::string_view reason) const;

	const UdpSocket& socket;
	std::array<std::uint8_t, 32> tokenSecret{};
	std::deque<std::pair<QuicTime, SocketAddress>> admitted; ///< In the last second.
};

} // namespace maniple
