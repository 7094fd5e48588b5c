#pragma once

#include "network/match/EventReporter.h"
#include "network/protocol/Messages.h"
#include "network/transport/Transport.h"

#include <deque>
#include <list>

namespace maniple
{

/// Lets so many things through in a second, and five seconds' worth at once.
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
	/// In the order that it goes through them, but for the first.
	enum class State
	{
		Disconnected, ///< It stays in the list until `Peers::TakeDepartures`, so that any part can drop it in the middle of a loop.
		AwaitingHello,
		AwaitingJoin,
		PasswordDelay, ///< Its address has given wrong passwords.
		ComparingMods,
		AwaitingSeat,
		InLobby,
		Loading,
		Playing,
		OutOfSync
	};

	PeerId id = 0;
	std::string key;
	std::string address;
	State state = State::AwaitingHello;
	double lastProgress = 0; ///< When it last did what it owed, or owed nothing.
	std::string nonce;
	protocol::JoinRequest request;
	std::string name;
	PlayerId seat = 0; ///< 0 for an observer.
	RateLimit commandRate{limits::CommandsPerSecond};
	RateLimit requestRate{limits::RequestsPerSecond};
	bool wasToldCannotCommand = false;

	std::uint32_t epoch = 0; ///< Counts the states that it was sent.
	std::int64_t checked = -1; ///< The last tick whose hash was right.
	std::int64_t toldChecked = -1;
	std::deque<Digest> hashes; ///< Of the ticks after that.
	bool isAwaited = false; ///< Whether a tick needs its hash to be agreed. An observer's never is.
	std::vector<std::uint32_t> desyncs; ///< Their ticks.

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

/// The connected machines, and the way by which the server's parts reach them.
class Peers
{
public:
	/// Both must outlive it.
	Peers(Transport& used, const EventReporter& reporter) : transport(used), report(reporter) {}

	Peer& Add(PeerId id, double now);

	/// Both give null for one that has gone.
	Peer* Find(PeerId id);
	Peer* FindInSeat(PlayerId seat);

	auto begin() { return list.begin(); }
	auto end() { return list.end(); }

	std::size_t CountObservers() const;

	/// Of all messages so far, without what the transport adds to them.
	std::uint64_t CountSentBytes() const { return sentBytes; }

	PeerStatus GetStatus(const Peer& peer) const { return transport.GetStatus(peer.id).value_or(PeerStatus()); }

	void Send(const Peer& peer, const protocol::ServerMessage& message, Lane lane = Lane::Match);

	/// To all who are admitted.
	void Broadcast(const protocol::ServerMessage& message);

	/// Tells the host's user, and all who are admitted.
	void Announce(const char* event, const std::string& text, const json::object& details = {});

	/// Tells it why, and hangs up.
	void Drop(Peer& peer, const std::string& reason);

	/// Hangs up. `what` follows its name in the news; with none, there is no news.
	void Disconnect(Peer& peer, const std::string& what);

	struct Departure
	{
		PeerId id = 0;
		PlayerId seat = 0;
		bool wasAdmitted = false;
		std::string text;
	};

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
