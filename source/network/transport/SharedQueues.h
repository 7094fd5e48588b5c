#pragma once

#include "network/transport/QuicConnection.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

namespace maniple
{

/// The data that passes between a `UdpTransport`'s caller and its network thread, for one peer.
struct PeerQueues
{
	// Written by the caller.
	PerLane<std::vector<std::string>> outgoing;
	PerLane<std::size_t> outgoingBytes;
	PerLane<std::size_t> takenBytes; ///< Taken from `incoming`, and not yet released to flow control.

	// Written by the network thread.
	PerLane<std::string> incoming; ///< Bytes of the streams. Flow control bounds them.
	PeerStatus status; ///< It has no key until the connection is made.
	QuicTime lastHeard = 0;
	std::optional<std::string> end; ///< Why the connection has ended.

	bool isDropped = false; ///< The caller has dropped the peer; the thread erases it when it ends.
};

/// All that a `UdpTransport`'s caller and its network thread share. Neither holds the mutex during encryption or a long
/// copy.
struct SharedQueues
{
	std::mutex mutex;
	std::condition_variable changed; ///< Notified when `readyPeers` has grown.
	std::map<PeerId, PeerQueues> peers;
	std::set<PeerId> readyPeers; ///< Peers for which the caller may have an event.
};

} // namespace maniple
