#include "network/server/Peer.h"

namespace maniple
{

Peer& Peers::Add(PeerId id, double now)
{
	const PeerStatus status = transport.GetStatus(id).value_or(PeerStatus());
	return list.emplace_back(Peer{.id = id, .key = status.key, .address = status.host, .lastProgress = now});
}

Peer* Peers::Find(PeerId id)
{
	const auto found = std::ranges::find(list, id, &Peer::id);
	return found == list.end() || found->state == Peer::State::Disconnected ? nullptr : &*found;
}

Peer* Peers::FindInSeat(PlayerId seat)
{
	const auto found =
		std::ranges::find_if(list, [&](const Peer& peer) { return peer.IsAdmitted() && peer.seat == seat; });
	return seat == 0 || found == list.end() ? nullptr : &*found;
}

std::size_t Peers::CountObservers() const
{
	return static_cast<std::size_t>(std::ranges::count_if(list, &Peer::IsObserver));
}

void Peers::Send(const Peer& peer, const protocol::ServerMessage& message, Lane lane)
{
	SendBytes(peer, protocol::Encode(message), lane);
}

void Peers::SendBytes(const Peer& peer, std::string bytes, Lane lane)
{
	sentBytes += bytes.size();
	transport.Send(peer.id, lane, std::move(bytes));
}

void Peers::Broadcast(const protocol::ServerMessage& message)
{
	const std::string bytes = protocol::Encode(message);
	for (const Peer& peer : list)
		if (peer.IsAdmitted())
			SendBytes(peer, bytes, Lane::Match);
}

void Peers::Announce(const char* event, const std::string& text, const json::object& details)
{
	report(event, text, details);
	Broadcast(protocol::Notice{text, std::string_view(event) == "desync"});
}

void Peers::Drop(Peer& peer, const std::string& reason)
{
	const char* verb = peer.IsAdmitted() ? "dropped" : "refused";
	Send(peer, protocol::Disconnect{true, fmt::format("{} by the host: {}", verb, reason)});
	Disconnect(peer, fmt::format("was {}: {}", verb, reason));
}

void Peers::Disconnect(Peer& peer, const std::string& what)
{
	if (peer.state == Peer::State::Disconnected)
		return;
	const std::string who = peer.IsAdmitted() ? peer.Describe() : "a client at " + peer.address;
	gone.push_back({peer.id, peer.seat, peer.IsAdmitted(), what.empty() ? "" : fmt::format("{} {}", who, what)});
	transport.Drop(peer.id);
	peer.state = Peer::State::Disconnected;
	peer.isAwaited = false;
}

std::vector<Peers::Departure> Peers::TakeDepartures()
{
	list.remove_if([](const Peer& peer) { return peer.state == Peer::State::Disconnected; });
	return std::exchange(gone, {});
}

} // namespace maniple
