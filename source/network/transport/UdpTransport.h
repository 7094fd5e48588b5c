#pragma once

#include "network/transport/QuicEndpoint.h"

namespace maniple
{

/// The caller's side of a UDP transport. It cuts the received bytes into messages only when it is polled. So a peer
/// cannot queue more than its window, and a limit set while handling one message applies to the next.
class UdpTransport final : public Transport
{
public:
	/// The arguments are those of `QuicEndpoint`'s constructor.
	UdpTransport(const SocketAddress& local, const std::vector<SocketAddress>& servers, const Identity& identity,
		double silenceSeconds);

	std::optional<Event> Poll() override;
	void Wait(std::chrono::milliseconds longest) override;
	void Send(PeerId peer, Lane lane, std::string message) override;
	void SetMessageLimit(PeerId peer, std::size_t bytes) override;
	void Drop(PeerId peer) override;
	void Close() override;
	std::optional<PeerStatus> GetStatus(PeerId peer) const override;
	std::uint16_t GetPort() const override { return port; }

private:
	struct Inbox
	{
		std::size_t limit = SIZE_MAX;
		PerLane<MessageReader> readers;
		bool isAnnounced = false; ///< Whether its `Connected` event has been returned.
		bool isIgnored = false; ///< Set by `Oversized`; no more messages are read.
	};

	std::optional<Event> FindEvent();
	std::optional<Event> FindEvent(PeerId peer, Inbox& inbox);
	bool Refill(PeerId peer, Lane lane, MessageReader& reader);

	mutable SharedQueues queues;
	std::map<PeerId, Inbox> inboxes; ///< One for each peer that has not been dropped.
	std::set<PeerId> ready; ///< Peers that may have an event.
	PeerId lastServed = 0;
	std::optional<Event> waiting; ///< An event that `Wait` has found, for the next `Poll`.
	std::unique_ptr<QuicEndpoint> endpoint; ///< Null once it is closed.
	const std::uint16_t port;
};

} // namespace maniple
