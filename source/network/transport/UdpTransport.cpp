#include "network/transport/UdpTransport.h"

#include "network/transport/UdpLimits.h"

#include <utility>

namespace maniple
{

UdpTransport::UdpTransport(const SocketAddress& local, const std::vector<SocketAddress>& servers,
	const Identity& identity, double silenceSeconds) :
	endpoint(std::make_unique<QuicEndpoint>(queues, local, servers, identity, silenceSeconds)),
	port(endpoint->GetPort())
{
	if (!servers.empty())
		inboxes.try_emplace(ServerPeer);
}

std::optional<Transport::Event> UdpTransport::Poll()
{
	std::optional<Event> event = waiting ? std::exchange(waiting, std::nullopt) : FindEvent();
	if (event && event->kind == Event::Lost)
		Drop(event->peer);
	return event;
}

void UdpTransport::Wait(std::chrono::milliseconds longest)
{
	const auto deadline = std::chrono::steady_clock::now() + longest;
	while (!waiting && !(waiting = FindEvent()) && std::chrono::steady_clock::now() < deadline)
	{
		std::unique_lock lock(queues.mutex);
		queues.changed.wait_until(lock, deadline, [&] { return !queues.readyPeers.empty(); });
	}
}

std::optional<Transport::Event> UdpTransport::FindEvent()
{
	{
		const std::lock_guard lock(queues.mutex);
		for (const PeerId peer : std::exchange(queues.readyPeers, {}))
		{
			ready.insert(peer);
			inboxes.try_emplace(peer, Inbox{FirstMessageLimit});
		}
	}
	// The peers take turns, so that one that sends much does not hold up the others.
	while (!ready.empty())
	{
		const auto next = ready.upper_bound(lastServed);
		lastServed = next == ready.end() ? *ready.begin() : *next;
		if (std::optional<Event> event = FindEvent(lastServed, inboxes.at(lastServed)))
			return event;
		ready.erase(lastServed);
	}
	return std::nullopt;
}

std::optional<Transport::Event> UdpTransport::FindEvent(PeerId peer, Inbox& inbox)
{
	// Read `end` before the bytes, so that all bytes that came before the end are already in the queue.
	std::optional<std::string> end;
	{
		const std::lock_guard lock(queues.mutex);
		const PeerQueues& queue = queues.peers.at(peer);
		if (!queue.status.key.empty() && !std::exchange(inbox.isAnnounced, true))
			return Event{Event::Connected, peer};
		end = queue.end;
	}
	for (const Lane lane : Lanes)
	{
		if (!inbox.isAnnounced || inbox.isIgnored)
			break;
		MessageReader& reader = inbox.readers[lane];
		std::optional<std::string> message = reader.Next(inbox.limit);
		if (!message && !reader.IsOversized() && Refill(peer, lane, reader))
			message = reader.Next(inbox.limit);
		if (message)
			return Event{Event::Received, peer, std::move(*message)};
		if (reader.IsOversized())
		{
			inbox.isIgnored = true;
			return Event{Event::Oversized, peer};
		}
	}
	if (end)
		return Event{Event::Lost, peer, std::move(*end)};
	return std::nullopt;
}

bool UdpTransport::Refill(PeerId peer, Lane lane, MessageReader& reader)
{
	std::unique_lock lock(queues.mutex);
	PeerQueues& queue = queues.peers.at(peer);
	std::string bytes = std::exchange(queue.incoming[lane], {});
	queue.takenBytes[lane] += bytes.size();
	// The peer cannot be blocked on fewer bytes than this, so they are released when the thread next wakes.
	const bool isWorthWaking = queue.takenBytes[lane] >= udp_limits::ServerWindowBytes / 16;
	lock.unlock();
	if (isWorthWaking)
		endpoint->Wake();
	if (bytes.empty())
		return false;
	reader.Feed(std::move(bytes));
	return true;
}

void UdpTransport::Send(PeerId peer, Lane lane, std::string message)
{
	if (!inboxes.contains(peer))
		return;
	{
		const std::lock_guard lock(queues.mutex);
		PeerQueues& queue = queues.peers.at(peer);
		queue.outgoingBytes[lane] += message.size();
		queue.outgoing[lane].push_back(std::move(message));
	}
	endpoint->Wake();
}

void UdpTransport::SetMessageLimit(PeerId peer, std::size_t bytes)
{
	if (const auto found = inboxes.find(peer); found != inboxes.end())
		found->second.limit = bytes;
}

void UdpTransport::Drop(PeerId peer)
{
	if (inboxes.erase(peer) == 0)
		return;
	ready.erase(peer);
	if (waiting && waiting->peer == peer)
		waiting.reset();
	{
		const std::lock_guard lock(queues.mutex);
		queues.peers.at(peer).isDropped = true;
		queues.readyPeers.erase(peer);
	}
	endpoint->Wake();
}

void UdpTransport::Close()
{
	endpoint.reset();
	queues.peers.clear();
	queues.readyPeers.clear();
	inboxes.clear();
	ready.clear();
	waiting.reset();
}

std::optional<PeerStatus> UdpTransport::GetStatus(PeerId peer) const
{
	if (!inboxes.contains(peer) || !inboxes.at(peer).isAnnounced)
		return std::nullopt;
	const std::lock_guard lock(queues.mutex);
	const PeerQueues& queue = queues.peers.at(peer);
	PeerStatus status = queue.status;
	status.silence = static_cast<double>(QuicNow() - queue.lastHeard) / NGTCP2_SECONDS;
	status.unsentMatchBytes += queue.outgoingBytes[Lane::Match];
	status.unsentBulkBytes += queue.outgoingBytes[Lane::Bulk];
	return status;
}

} // namespace maniple
