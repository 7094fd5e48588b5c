#pragma once

#include "network/transport/QuicConnection.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

namespace maniple
{

/// What passes between a transport's caller and its thread, for one peer.
struct PeerQueues
{
	// From the caller.
	PerLane<std::vector<std::string>> outgoing;
	PerLane<std::size_t> outgoingBytes;
	PerLane<std::size_t> takenBytes; ///< From `incoming`, and not yet released to the peer.

	// From the thread.
	PerLane<std::string> incoming; ///< Bytes of the streams. Flow control bounds them.
	PeerStatus status; ///< It has no key until the connection is made.
	QuicTime lastHeard = 0;
	std::optional<std::string> end; ///< Why the connection has ended.

	bool isDropped = false; ///< The caller is done with it. The thread removes it once the connection has ended.
};

/// All that a transport's caller and its thread share. Neither holds the mutex for encryption or for a long copy.
struct SharedQueues
{
	std::mutex mutex;
	std::condition_variable changed; ///< `readyPeers` has grown.
	std::map<PeerId, PeerQueues> peers;
	std::set<PeerId> readyPeers; ///< Peers for which the caller may have an event.
};

} // namespace maniple
