#include "network/transport/QuicAcceptor.h"

#include "network/transport/UdpLimits.h"

#include <algorithm>
#include <fmt/core.h>

namespace maniple
{
namespace
{

/// The buffer for a reply to an unproved address. It is smaller than the 1,200 bytes that a datagram needs to be
/// answered.
using StatelessReply = std::array<std::uint8_t, 256>;

void SendStatelessReply(
	const UdpSocket& socket, const AddressPair& route, const StatelessReply& reply, ngtcp2_ssize size)
{
	if (size > 0)
		socket.Send(route, std::span(reply).first(static_cast<std::size_t>(size)));
}

} // namespace

QuicAcceptor::QuicAcceptor(const UdpSocket& usedSocket) : socket(usedSocket)
{
	FillRandom(tokenSecret);
}

std::optional<ProvedInitial> QuicAcceptor::Prove(const UdpSocket::Datagram& datagram, QuicTime now) const
{
	ProvedInitial initial{};
	const ngtcp2_pkt_hd& header = initial.header;
	if (datagram.bytes.size() < NGTCP2_MAX_UDP_PAYLOAD_SIZE ||
		ngtcp2_accept(&initial.header, datagram.bytes.data(), datagram.bytes.size()) != 0 ||
		header.version != NGTCP2_PROTO_VER_V1 || header.type != NGTCP2_PKT_INITIAL)
		return std::nullopt;
	const std::span<const std::uint8_t> token = ngtcp2::GetToken(header);
	if (token.empty())
	{
		SendRetry(header, datagram.route, now);
		return std::nullopt;
	}
	ngtcp2::PackedAddress remote(datagram.route.remote);
	constexpr auto TokenLife = static_cast<ngtcp2_duration>(Transport::SilenceLimit * NGTCP2_SECONDS);
	if (ngtcp2_crypto_verify_retry_token(&initial.originalId, token.data(), token.size(), tokenSecret.data(),
			tokenSecret.size(), header.version, remote.View().addr, remote.View().addrlen, &header.dcid, TokenLife,
			now) != 0)
	{
		Refuse(header, datagram.route, NGTCP2_INVALID_TOKEN, "the address changed, or the handshake took too long");
		return std::nullopt;
	}
	return initial;
}

bool QuicAcceptor::Admit(const ProvedInitial& initial, const AddressPair& route, const Load& load, QuicTime now)
{
	const auto refuse = [&](const std::string& reason) {
		Refuse(initial.header, route, NGTCP2_CONNECTION_REFUSED, reason);
		return false;
	};
	if (load.siteConnections >= udp_limits::ConnectionsPerAddress)
		return refuse(
			fmt::format("the server takes at most {} connections from one address", udp_limits::ConnectionsPerAddress));
	if (load.connections >= udp_limits::Connections)
		return refuse(fmt::format("the server takes at most {} connections", udp_limits::Connections));

	while (!admitted.empty() && admitted.front().first + NGTCP2_SECONDS <= now)
		admitted.pop_front();
	const auto fromSite = static_cast<std::size_t>(
		std::ranges::count_if(admitted, [&](const auto& entry) { return entry.second.IsSameSite(route.remote); }));
	if (load.siteHandshakes >= udp_limits::HandshakesPerAddress || admitted.size() >= udp_limits::HandshakesPerSecond ||
		fromSite >= udp_limits::HandshakesPerSecondPerAddress)
		return false;
	admitted.emplace_back(now, route.remote);
	return true;
}

void QuicAcceptor::SendRetry(const ngtcp2_pkt_hd& header, const AddressPair& route, QuicTime now) const
{
	// The client's next packet comes to this id, so its tag becomes the connection's.
	const ngtcp2_cid id = ConnectionTag::MakeRandom().MakeId(0);
	std::array<std::uint8_t, NGTCP2_CRYPTO_MAX_RETRY_TOKENLEN> token{};
	ngtcp2::PackedAddress remote(route.remote);
	const ngtcp2_ssize tokenSize = ngtcp2_crypto_generate_retry_token(token.data(), tokenSecret.data(),
		tokenSecret.size(), header.version, remote.View().addr, remote.View().addrlen, &id, &header.dcid, now);
	if (tokenSize < 0)
		return;
	StatelessReply reply{};
	SendStatelessReply(socket, route, reply,
		ngtcp2_crypto_write_retry(reply.data(), reply.size(), header.version, &header.scid, &id, &header.dcid,
			token.data(), static_cast<std::size_t>(tokenSize)));
}

void QuicAcceptor::Refuse(
	const ngtcp2_pkt_hd& header, const AddressPair& route, std::uint64_t code, std::string_view reason) const
{
	StatelessReply reply{};
	SendStatelessReply(socket, route, reply,
		ngtcp2_crypto_write_connection_close(reply.data(), reply.size(), header.version, &header.scid, &header.dcid,
			code, reinterpret_cast<const std::uint8_t*>(reason.data()), reason.size()));
}

} // namespace maniple
