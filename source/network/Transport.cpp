#include "network/Transport.h"

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "core/Text.h"
#include "network/Protocol.h"

#include <arpa/inet.h>
#include <charconv>
#include <enet/enet.h>
#include <ifaddrs.h>

namespace maniple
{
namespace
{

ENetAddress Resolve(const Transport::Address& address)
{
	enet_initialize();
	ENetAddress resolved{ENET_HOST_ANY, address.port};
	if (enet_address_set_host_ip(&resolved, address.host.c_str()) != 0 &&
		enet_address_set_host(&resolved, address.host.c_str()) != 0)
		throw Error("cannot find the address {}; give an IPv4 address or a known name", Quote(address.host));
	return resolved;
}

} // namespace

Transport::Transport(const Address& local)
{
	const ENetAddress address = Resolve(local);
	host = enet_host_create(&address, limits::Connections, 1, 0, 0);
	if (!host)
		throw Error("cannot listen on {}:{}: {}; choose another --port or --bind", local.host, local.port,
			std::strerror(errno));
	// Above the protocol's own limit, so that a packet that is merely too large can be refused with a reason.
	host->maximumPacketSize = limits::HostPacketBytes;
	host->maximumWaitingData = 16 * limits::ClientPacketBytes;
}

Transport::Transport(std::nullopt_t, const Address& remote)
{
	const ENetAddress address = Resolve(remote);
	host = enet_host_create(nullptr, 1, 1, 0, 0);
	if (!host)
		throw Error("cannot open a socket: {}", std::strerror(errno));
	Add(enet_host_connect(host, &address, 1, 0));
}

Transport::~Transport()
{
	Close();
	enet_host_destroy(host);
}

PeerId Transport::Add(ENetPeer* peer)
{
	enet_peer_timeout(peer, 0, limits::SilenceMs, limits::SilenceMs);
	peers[++lastId] = peer;
	return lastId;
}

ENetPeer* Transport::Find(PeerId peer) const
{
	const auto found = peers.find(peer);
	return found == peers.end() ? nullptr : found->second;
}

std::optional<Transport::Event> Transport::Poll()
{
	for (ENetEvent event; enet_host_service(host, &event, 0) > 0;)
	{
		const auto known = std::ranges::find_if(peers, [&](const auto& entry) { return entry.second == event.peer; });
		const PeerId id = known == peers.end() ? 0 : known->first;
		if (event.type == ENET_EVENT_TYPE_CONNECT)
		{
			// ENet would shrink its window at each late packet, and a lockstep stream is small but cannot wait.
			enet_peer_throttle_configure(
				event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
			return Event{Event::Connected, id ? id : Add(event.peer)};
		}
		if (event.type == ENET_EVENT_TYPE_DISCONNECT && peers.erase(id) > 0)
			return Event{Event::Lost, id};
		if (event.type != ENET_EVENT_TYPE_RECEIVE)
			continue;
		std::string packet(event.packet->data, event.packet->data + event.packet->dataLength);
		enet_packet_destroy(event.packet);
		if (id)
			return Event{Event::Received, id, std::move(packet)};
	}
	return std::nullopt;
}

void Transport::Wait(std::chrono::milliseconds longest) const
{
	enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
	enet_socket_wait(host->socket, &condition, static_cast<enet_uint32>(longest.count()));
}

void Transport::Send(PeerId peer, std::string_view packet) const
{
	ENetPeer* target = Find(peer);
	if (ENetPacket* made =
			target ? enet_packet_create(packet.data(), packet.size(), ENET_PACKET_FLAG_RELIABLE) : nullptr;
		made && enet_peer_send(target, 0, made) != 0)
		enet_packet_destroy(made);
}

void Transport::Flush() const
{
	enet_host_flush(host);
}

void Transport::Drop(PeerId peer)
{
	if (ENetPeer* target = Find(peer))
		enet_peer_disconnect_later(target, 0);
	peers.erase(peer);
}

void Transport::Close()
{
	constexpr double LongestClose = 3;
	const Stopwatch watch;
	const auto isOpen = [&](const ENetPeer& peer) {
		// All but the goodbye has arrived. A peer that has said its own does not answer, so it gets only a few tries.
		const double patience = 8 * (peer.roundTripTime + 4 * peer.roundTripTimeVariance) / 1000.0;
		return peer.state == ENET_PEER_STATE_DISCONNECTING ? watch.Seconds() < patience
														   : peer.state != ENET_PEER_STATE_DISCONNECTED;
	};
	while (watch.Seconds() < LongestClose && std::ranges::any_of(std::span(host->peers, host->peerCount), isOpen))
	{
		while (!peers.empty())
			Drop(peers.begin()->first);
		if (!Poll())
			Wait(std::chrono::milliseconds(5));
	}
	Flush();
	std::ranges::for_each(std::span(host->peers, host->peerCount), [](ENetPeer& peer) { enet_peer_reset(&peer); });
	peers.clear();
}

std::uint16_t Transport::GetPort() const
{
	ENetAddress address{};
	enet_socket_get_address(host->socket, &address);
	return address.port;
}

std::uint32_t Transport::GetLatency(PeerId peer) const
{
	return Find(peer) ? Find(peer)->roundTripTime : 0;
}

std::uint32_t Transport::GetJitter(PeerId peer) const
{
	return Find(peer) ? Find(peer)->roundTripTimeVariance : 0;
}

std::uint32_t Transport::GetSilence(PeerId peer) const
{
	return Find(peer) ? enet_time_get() - Find(peer)->lastReceiveTime : UINT32_MAX;
}

Transport::Address ParseAddress(const std::string& text)
{
	const std::size_t colon = text.rfind(':');
	Transport::Address address{text.substr(0, colon)};
	const char* end = text.data() + text.size();
	if (colon == std::string::npos || colon == 0 ||
		std::from_chars(text.data() + colon + 1, end, address.port).ptr != end || address.port == 0)
		throw Error("{} is no address; write HOST:PORT, such as 192.168.1.5:20595", Quote(text));
	return address;
}

std::string ListLocalAddresses()
{
	std::vector<std::string> found;
	ifaddrs* list = nullptr;
	if (getifaddrs(&list) != 0)
		return {};
	for (const ifaddrs* entry = list; entry; entry = entry->ifa_next)
		if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET)
			found.emplace_back(inet_ntoa(reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr));
	freeifaddrs(list);
	return Join(found, ", ");
}

} // namespace maniple
