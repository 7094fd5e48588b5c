#pragma once

#include "network/match/EventReporter.h"
#include "network/protocol/Messages.h"
#include "network/transport/Transport.h"

#include <deque>
#include <list>

namespace maniple
{

/// A token bucket: allows `perSecond` events a second, and a burst of five seconds' worth.
class RateLimit
{
public:
	explicit RateLimit(double perSecond) : rate(perSecond), tokens(5 * rate) {}

	bool Allow(double now)
	{
		tokens = std::min(tokens + (now - std::exchange(last, now)) * rate, 5 * rate) - 1;
		return tokens >= 0;
	}

private:
	double rate;
	double tokens;
	double last = 0;
};

/// A connected machine, as the host knows it.
struct Peer
{
	/// From `AwaitingHello` on, these are in the order that a peer goes through them. Code compares them by that order.
	enum class State
	{
		/// Still listed until `Peers::TakeDepartures`, so that a peer can be dropped inside a loop over the peers.
		Disconnected,
		AwaitingHello,
		AwaitingJoin,
		PasswordDelay, ///< Its password is checked once its subnet's delay is over.
		ComparingMods,
		AwaitingSeat,
		InLobby,
		Loading,
		Playing,
		OutOfSync ///< A desync is being investigated, and it gets no ticks.
	};

	PeerId id = 0;
	std::string key;
	std::string address;
	State state = State::AwaitingHello;
	double lastProgress = 0; ///< When it last sent what the host waited for, or was not waited for.
	std::string nonce;
	protocol::JoinRequest request;
	std::string name;
	PlayerId seat = 0; ///< 0 for an observer.
	RateLimit commandRate{limits::CommandsPerSecond};
	RateLimit requestRate{limits::RequestsPerSecond};
	bool wasToldCannotCommand = false;

	std::uint32_t epoch = 0; ///< Counts the `InitialState` messages that it was sent.
	std::int64_t checked = -1; ///< The last tick whose hash was right.
	std::int64_t toldChecked = -1; ///< The value of `checked` that the peer was last sent.
	std::deque<Digest> hashes; ///< Received and not yet compared; they follow `checked`.
	bool isAwaited = false; ///< Whether a tick needs this peer's hash to be agreed. Never for an observer.
	std::vector<std::uint32_t> desyncs; ///< The ticks of its recent desyncs.

	bool IsAdmitted() const { return state >= State::InLobby; }
	bool IsInMatch() const { return state >= State::Loading; }
	bool IsObserver() const { return IsAdmitted() && seat == 0; }
	std::uint32_t GetChecked() const { return static_cast<std::uint32_t>(std::max<std::int64_t>(checked, 0)); }
	std::string Describe() const { return seat > 0 ? protocol::DescribeSeat(seat) : "observer " + name; }

	/// For a message that is valid in one state only. Throws, which drops the peer, in any other state.
	void RequireState(State expected) const
	{
		if (state != expected)
			throw Error("it sent a message out of turn");
	}

	void SetState(State next, double now)
	{
		state = next;
		lastProgress = now;
	}
};

/// The list of connected machines, through which the server's parts send their messages.
class Peers
{
public:
	/// The arguments must outlive this object.
	Peers(Transport& used, const EventReporter& reporter) : transport(used), report(reporter) {}

	Peer& Add(PeerId id, double now);

	/// `Find` and `FindInSeat` return null for a peer that is disconnected.
	Peer* Find(PeerId id);
	Peer* FindInSeat(PlayerId seat);

	auto begin() { return list.begin(); }
	auto end() { return list.end(); }

	std::size_t CountObservers() const;

	/// The size of all messages sent so far, without the transport's overhead.
	std::uint64_t CountSentBytes() const { return sentBytes; }

	PeerStatus GetStatus(const Peer& peer) const { return transport.GetStatus(peer.id).value_or(PeerStatus()); }

	void Send(const Peer& peer, const protocol::ServerMessage& message, Lane lane = Lane::Match);

	/// Sends to every admitted peer.
	void Broadcast(const protocol::ServerMessage& message);

	/// Reports an event to the host's user, and sends its text to every admitted peer.
	void Announce(const char* event, const std::string& text, const json::object& details = {});

	/// Sends the peer the reason, and disconnects it.
	void Drop(Peer& peer, const std::string& reason);

	/// Disconnects the peer. `what` follows its name in the announcement, as in "has left"; if empty, there is no
	/// announcement.
	void Disconnect(Peer& peer, const std::string& what);

	struct Departure
	{
		PeerId id = 0;
		PlayerId seat = 0;
		bool wasAdmitted = false;
		std::string text;
	};

	/// Removes the disconnected peers from the list, and returns who they were.
	std::vector<Departure> TakeDepartures();

private:
	void SendBytes(const Peer& peer, std::string bytes, Lane lane);

	Transport& transport;
	const EventReporter& report;
	std::list<Peer> list;
	std::vector<Departure> gone;
	std::uint64_t sentBytes = 0;
};

} // namespace maniple
