#include "network/transport/QuicEndpoint.h"

#include "network/transport/UdpLimits.h"

#include <algorithm>
#include <utility>

namespace maniple
{

QuicEndpoint::QuicEndpoint(SharedQueues& shared, const SocketAddress& local, const std::vector<SocketAddress>& servers,
	const Identity& identity, double silenceSeconds) :
	queues(shared),
	credentials(identity.secret), socket(local), silenceLimit(silenceSeconds)
{
	if (servers.empty())
		acceptor.emplace(socket);
	else
		queues.peers.try_emplace(ServerPeer);
	for (const SocketAddress& server : servers)
	{
		const ConnectionTag tag = ConnectionTag::MakeRandom();
		const QuicTime now = QuicNow();
		links[tag] = {server, now,
			std::make_unique<QuicConnection>(
				socket, credentials, AddressPair{{}, server}, tag, nullptr, now, silenceLimit)};
	}
	thread = std::thread([this] { Run(); });
}

QuicEndpoint::~QuicEndpoint()
{
	endBy = QuicNow() + 3 * NGTCP2_SECONDS;
	Wake();
	thread.join();
}

void QuicEndpoint::Run()
{
	// Bounded, so that a flood of datagrams cannot starve the timers and the queues.
	constexpr int MaxDatagramsPerPass = 64;
	std::array<std::uint8_t, 2048> buffer{};
	while (QuicNow() < endBy)
	{
		for (int count = 0; count < MaxDatagramsPerPass; ++count)
		{
			const std::optional<UdpSocket::Datagram> datagram = socket.Receive(buffer);
			if (!datagram)
				break;
			Receive(*datagram);
		}
		const QuicTime latest = endBy;
		const bool isEnding = latest != UINT64_MAX;
		ExchangeQueues(isEnding);
		if (isEnding && links.empty())
			return;

		QuicTime deadline = latest;
		for (auto& [tag, link] : links)
		{
			QuicConnection& connection = *link.connection;
			if (connection.GetEnd())
				continue;
			connection.Write(QuicNow());
			// If the connection has just ended, loop again at once to tell the caller.
			deadline = std::min(deadline, connection.GetEnd() ? 0 : connection.GetDeadline());
		}
		Sleep(deadline);
	}
	for (auto& [tag, link] : links)
		link.connection->Close(QuicNow());
}

void QuicEndpoint::Sleep(QuicTime latest)
{
	const QuicTime left = std::min(latest - std::min(latest, QuicNow()), 60 * NGTCP2_SECONDS);
	socket.Wait(std::chrono::nanoseconds(left));
}

void QuicEndpoint::Receive(const UdpSocket::Datagram& datagram)
{
	const QuicTime now = QuicNow();
	const std::optional<ConnectionTag> tag = ConnectionTag::Find(datagram.bytes);
	if (!tag)
		return;
	if (const auto found = links.find(*tag); found != links.end())
	{
		// A NAT may give a client another port, which is followed. A new address is not: the client could aim our
		// packets at an address that it has not proved, and escape the limits and bans on its own.
		const SocketAddress& known = found->second.remote;
		const SocketAddress& sender = datagram.route.remote;
		if (acceptor ? sender.bytes == known.bytes && sender.scope == known.scope : sender == known)
			found->second.connection->Read(sender, datagram.bytes, now);
	}
	else if (acceptor && endBy == UINT64_MAX)
		Accept(*tag, datagram, now);
}

void QuicEndpoint::Accept(const ConnectionTag& tag, const UdpSocket::Datagram& datagram, QuicTime now)
{
	const std::optional<ProvedInitial> initial = acceptor->Prove(datagram, now);
	if (!initial)
		return;
	QuicAcceptor::Load load{links.size()};
	std::vector<Link*> handshakes;
	for (auto& [other, link] : links)
	{
		const bool isSameSite = link.remote.IsSameSite(datagram.route.remote);
		load.siteConnections += isSameSite;
		if (link.connection->IsEstablished() || link.connection->GetEnd())
			continue;
		load.siteHandshakes += isSameSite;
		handshakes.push_back(&link);
	}
	if (!acceptor->Admit(*initial, datagram.route, load, now))
		return;
	// A genuine handshake takes one round trip, so the oldest is the least likely to be genuine.
	if (handshakes.size() >= udp_limits::Handshakes)
		(*std::ranges::min_element(handshakes, {}, &Link::started))->connection->Close(now);

	auto connection =
		std::make_unique<QuicConnection>(socket, credentials, datagram.route, tag, &*initial, now, silenceLimit);
	connection->Read(datagram.route.remote, datagram.bytes, now);
	links[tag] = {datagram.route.remote, now, std::move(connection)};
}

void QuicEndpoint::ExchangeQueues(bool isEnding)
{
	std::unique_lock lock(queues.mutex);
	const std::size_t readyBefore = queues.readyPeers.size();
	if (!acceptor && lastPeer == 0)
		ChooseServer();
	for (auto entry = links.begin(); entry != links.end();)
	{
		Link& link = entry->second;
		if (acceptor && link.peer == 0 && link.connection->IsEstablished())
			OpenQueues(link);

		bool isWanted = false;
		if (link.peer != 0)
		{
			PeerQueues& queue = queues.peers.at(link.peer);
			queue.isDropped |= isEnding;
			isWanted = !queue.isDropped;
			if (Exchange(link, queue))
				queues.readyPeers.insert(link.peer);
		}
		else if (isEnding || (!acceptor && (lastPeer != 0 || queues.peers.at(ServerPeer).isDropped)))
			link.connection->Finish(QuicNow());

		if (isWanted || !link.connection->GetEnd())
		{
			++entry;
			continue;
		}
		queues.peers.erase(link.peer);
		links.erase(entry++);
	}
	const bool hasEvent = queues.readyPeers.size() > readyBefore;
	lock.unlock();
	if (hasEvent)
		queues.changed.notify_one();
}

/// For a client that tries several addresses: gives the queues to the attempt that has succeeded, or to a failed one
/// once all have failed.
void QuicEndpoint::ChooseServer()
{
	for (auto& [tag, link] : links)
		if (link.connection->IsEstablished())
			return OpenQueues(link);
	const auto hasEnded = [](const auto& entry) { return entry.second.connection->GetEnd().has_value(); };
	if (!links.empty() && std::ranges::all_of(links, hasEnded))
		OpenQueues(links.begin()->second);
}

void QuicEndpoint::OpenQueues(Link& link)
{
	link.peer = ++lastPeer;
	queues.peers[link.peer].status.host = link.remote.GetHost();
}

/// Moves data between one connection and its queues. Returns whether the caller has something new to see.
bool QuicEndpoint::Exchange(const Link& link, PeerQueues& queue)
{
	QuicConnection& connection = *link.connection;
	PeerStatus& status = queue.status;
	bool hasEvent = status.key != connection.GetPeerKey() || queue.end != connection.GetEnd();
	if (hasEvent)
	{
		status.key = connection.GetPeerKey();
		queue.end = connection.GetEnd();
	}
	for (const Lane lane : Lanes)
	{
		for (std::string& message : std::exchange(queue.outgoing[lane], {}))
			if (!connection.GetEnd())
				connection.Send(lane, std::move(message));
		queue.outgoingBytes[lane] = 0;
		if (!connection.IsEstablished())
			continue;

		const std::string received = connection.TakeReceived(lane);
		hasEvent |= !received.empty();
		queue.incoming[lane] += received;
		// A peer that is finishing too must not wait for room.
		if (queue.isDropped)
			queue.takenBytes[lane] += std::exchange(queue.incoming[lane], {}).size();
		connection.Release(lane, std::exchange(queue.takenBytes[lane], 0));
	}
	const ngtcp2::Statistics statistics = connection.GetStatistics();
	status.latency = static_cast<double>(statistics.smoothed_rtt) / NGTCP2_SECONDS;
	status.jitter = static_cast<double>(statistics.rttvar) / NGTCP2_SECONDS;
	status.unsentMatchBytes = connection.CountUnacknowledged(Lane::Match);
	status.unsentBulkBytes = connection.CountUnacknowledged(Lane::Bulk);
	queue.lastHeard = connection.GetLastHeard();
	if (queue.isDropped)
		connection.Finish(QuicNow());
	return hasEvent && !queue.isDropped;
}

} // namespace maniple
