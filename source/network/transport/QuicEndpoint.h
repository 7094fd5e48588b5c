#pragma once

#include "network/transport/QuicAcceptor.h"
#include "network/transport/SharedQueues.h"

#include <atomic>
#include <thread>

namespace maniple
{

/// The network thread of a `UdpTransport`. It owns the socket and the connections, and shares only `SharedQueues` with
/// the caller.
class QuicEndpoint
{
public:
	/// Listens if `servers` is empty. Otherwise it connects to each of them, and keeps the first to answer as
	/// `ServerPeer`. Throws `std::system_error` if the socket cannot be opened.
	QuicEndpoint(SharedQueues& queues, const SocketAddress& local, const std::vector<SocketAddress>& servers,
		const Identity& identity, double silenceSeconds);

	/// Drops every peer, and waits up to 3 s for the connections to finish.
	~QuicEndpoint();

	/// Wakes the thread, so that it reads the queues.
	void Wake() { socket.Wake(); }

	std::uint16_t GetPort() const { return socket.GetPort(); }

private:
	struct Link
	{
		SocketAddress remote;
		QuicTime started = 0;
		std::unique_ptr<QuicConnection> connection;
		PeerId peer = 0; ///< 0 until the connection has its queues.
	};

	void Run();
	void Sleep(QuicTime latest);
	void Receive(const UdpSocket::Datagram& datagram);
	void Accept(const ConnectionTag& tag, const UdpSocket::Datagram& datagram, QuicTime now);
	void ExchangeQueues(bool isEnding);
	void ChooseServer();
	void OpenQueues(Link& link);
	bool Exchange(const Link& link, PeerQueues& queue);

	SharedQueues& queues;
	const TlsCredentials credentials;
	const UdpSocket socket;
	const double silenceLimit; ///< Seconds.
	std::optional<QuicAcceptor> acceptor; ///< Only a server has one.
	std::map<ConnectionTag, Link> links;
	PeerId lastPeer = 0;
	std::atomic<QuicTime> endBy = UINT64_MAX;
	std::thread thread;
};

} // namespace maniple
