#include "network/transport/MemoryNetwork.h"

#include "core/Error.h"

#include <algorithm>
#include <array>
#include <utility>

namespace maniple
{

/// One connection.
struct MemoryNetwork::Link
{
	struct Packet
	{
		double due = 0;
		std::string message;
	};

	struct End
	{
		Endpoint* owner = nullptr; ///< Null before the connection is made, and after this end has left it.
		PeerId peer = 0; ///< The id by which the owner knows the other end.
		std::string key;
		std::array<std::deque<Packet>, 2> incoming; ///< By lane.
		std::array<std::size_t, 2> incomingBytes{};
		std::size_t limit = SIZE_MAX;
		bool isIgnored = false; ///< Set after an oversized message; later ones are discarded.
		std::optional<double> goodbyeDue; ///< When it learns that the other end has hung up.
	};

	std::uint16_t port = 0;
	std::array<End, 2> ends; ///< The client's, and the server's.
	std::optional<double> connectDue; ///< When the connection will be made; unset once it is.
	double lastHeard = 0;
};

class MemoryNetwork::Endpoint : public Transport
{
public:
	Endpoint(MemoryNetwork& owner, std::string ownKey, std::uint16_t ownPort) :
		key(std::move(ownKey)), network(owner), port(ownPort)
	{
	}
	Endpoint(const Endpoint&) = delete;
	Endpoint& operator=(const Endpoint&) = delete;
	~Endpoint() override { Endpoint::Close(); }

	void Attach(const std::shared_ptr<Link>& link, std::size_t side)
	{
		link->ends.at(side).owner = this;
		link->ends.at(side).key = key;
		peers[link->ends.at(side).peer = ++lastPeer] = {link, side};
	}

	std::optional<Event> Poll() override
	{
		if (events.empty())
			return std::nullopt;
		Event event = std::move(events.front());
		events.pop_front();
		if (event.kind == Event::Lost)
			peers.erase(event.peer);
		return event;
	}

	void Wait(std::chrono::milliseconds) override {}

	void Send(PeerId peer, Lane lane, std::string message) override
	{
		if (!peers.contains(peer))
			return;
		Link::End& other = peers.at(peer).Other();
		other.incomingBytes.at(static_cast<std::size_t>(lane)) += message.size();
		other.incoming.at(static_cast<std::size_t>(lane))
			.push_back({network.now + network.DrawDelay(), std::move(message)});
	}

	void SetMessageLimit(PeerId peer, std::size_t bytes) override
	{
		if (peers.contains(peer))
			peers.at(peer).Own().limit = bytes;
	}

	void Drop(PeerId peer) override
	{
		if (!peers.contains(peer))
			return;
		peers.at(peer).Own().owner = nullptr;
		if (Link::End& other = peers.at(peer).Other(); network.cut.contains(key))
			other.incoming = {};
		else
			other.goodbyeDue = network.now + network.DrawDelay();
		peers.erase(peer);
		std::erase_if(events, [&](const Event& event) { return event.peer == peer; });
	}

	void Close() override
	{
		while (!peers.empty())
			Endpoint::Drop(peers.begin()->first);
		std::erase_if(network.listeners, [&](const auto& entry) { return entry.second == this; });
	}

	std::optional<PeerStatus> GetStatus(PeerId peer) const override
	{
		if (!peers.contains(peer))
			return std::nullopt;
		const Link::End& other = peers.at(peer).Other();
		return PeerStatus{other.key, other.key, 2 * network.conditions.delay, network.conditions.jitter,
			network.now - peers.at(peer).link->lastHeard, other.incomingBytes[0], other.incomingBytes[1]};
	}

	std::uint16_t GetPort() const override { return port; }

	const std::string key;
	std::deque<Event> events;

private:
	struct Connection
	{
		std::shared_ptr<Link> link;
		std::size_t side = 0;

		Link::End& Own() const { return link->ends.at(side); }
		Link::End& Other() const { return link->ends.at(1 - side); }
	};

	MemoryNetwork& network;
	const std::uint16_t port;
	std::map<PeerId, Connection> peers;
	PeerId lastPeer = 0;
};

std::unique_ptr<Transport> MemoryNetwork::Listen(const Address& local, const Identity& identity)
{
	std::uint16_t port = std::max<std::uint16_t>(local.port, 1);
	while (local.port == 0 && listeners.contains(port))
		++port;
	if (listeners.contains(port))
		throw Error("cannot listen on port {}: it is taken", port);
	auto endpoint = std::make_unique<Endpoint>(*this, identity.key, port);
	listeners[port] = endpoint.get();
	return endpoint;
}

std::unique_ptr<Transport> MemoryNetwork::Connect(const Address& remote, const Identity& identity)
{
	auto endpoint = std::make_unique<Endpoint>(*this, identity.key, 0);
	const std::shared_ptr<Link>& link = links.emplace_back(std::make_shared<Link>());
	link->port = remote.port;
	// Two statements, because the order of two draws within one sum is up to the compiler.
	const double there = DrawDelay();
	const double back = DrawDelay();
	link->connectDue = now + there + back;
	link->lastHeard = now;
	endpoint->Attach(link, 0);
	return endpoint;
}

void MemoryNetwork::SetCut(const std::string& key, bool isCut)
{
	if (isCut)
		cut.insert(key);
	else
		cut.erase(key);
}

double MemoryNetwork::DrawDelay()
{
	double delay = conditions.delay + conditions.jitter * random.NextDouble();
	// A loss is noticed after a round trip and a little more.
	while (random.NextDouble() < conditions.loss)
		delay += 3 * conditions.delay;
	return delay;
}

void MemoryNetwork::Advance(double seconds)
{
	now += seconds;
	for (const std::shared_ptr<Link>& link : links)
	{
		auto& [client, server] = link->ends;
		const auto listener = listeners.find(link->port);
		if (link->connectDue && *link->connectDue <= now && client.owner && listener != listeners.end() &&
			!cut.contains(client.key) && !cut.contains(listener->second->key))
		{
			link->connectDue.reset();
			listener->second->Attach(link, 1);
			server.limit = Transport::FirstMessageLimit;
			for (const Link::End& end : link->ends)
				end.owner->events.push_back({Transport::Event::Connected, end.peer, {}});
		}
		if (!link->connectDue && !cut.contains(client.key) && !cut.contains(server.key))
			Deliver(*link);
		for (Link::End& end : link->ends)
			if (end.owner && now - link->lastHeard > Transport::SilenceLimit)
				std::exchange(end.owner, nullptr)->events.push_back({Transport::Event::Lost, end.peer, {}});
	}
	std::erase_if(links, [](const auto& link) { return !link->ends[0].owner && !link->ends[1].owner; });
}

void MemoryNetwork::Deliver(Link& link)
{
	if (link.ends[0].owner && link.ends[1].owner)
		link.lastHeard = now;
	for (Link::End& end : link.ends)
	{
		for (std::size_t lane = 0; lane < end.incoming.size() && end.owner; ++lane)
			for (std::deque<Link::Packet>& packets = end.incoming.at(lane);
				 !packets.empty() && packets.front().due <= now; packets.pop_front())
			{
				std::string& message = packets.front().message;
				end.incomingBytes.at(lane) -= message.size();
				if (end.isIgnored)
					continue;
				end.isIgnored = message.size() > end.limit;
				end.owner->events.push_back(end.isIgnored
						? Transport::Event{Transport::Event::Oversized, end.peer, {}}
						: Transport::Event{Transport::Event::Received, end.peer, std::move(message)});
			}
		if (end.owner && end.goodbyeDue && *end.goodbyeDue <= now && end.incoming[0].empty())
			std::exchange(end.owner, nullptr)->events.push_back({Transport::Event::Lost, end.peer, {}});
	}
}

} // namespace maniple
