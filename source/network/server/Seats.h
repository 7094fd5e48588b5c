#pragma once

#include "game/match/Snapshot.h"
#include "network/server/Peer.h"

#include <set>

namespace maniple
{

struct Seat
{
	SeatHolder holder; ///< Its key is empty until someone takes the seat.
	std::string computer;
	std::uint32_t team = 0;
	bool ready = false;

	bool IsHeld() const { return !holder.key.empty(); }
	bool IsOpen() const { return !IsHeld() && computer.empty(); }
};

/// Records who holds each seat, by key. A method that changes a seat throws if the change is not possible.
class Seats
{
public:
	/// `connected` must outlive this object. `watches` is the host's `--watch`, which joiners are told about.
	Seats(Peers& connected, bool watches) : peers(connected), hostWatches(watches) {}

	/// Creates the seats. Those in `saved` stay with their holders while they are away, even in the lobby.
	void Arrange(PlayerId count, const ComputerSeats& computers, const SeatHolders& saved);

	/// Seats the host: in `wanted`, or else in a seat that its key holds, or else in the first open one. If there is
	/// none, it has no seat.
	void SeatHost(const SeatHolder& person, PlayerId wanted);

	/// Admits or refuses each peer in the state `AwaitingSeat`.
	void Update(bool isPlaying, double now);

	/// In a lobby, opens the seats of those who have left.
	void FreeAbandoned();

	/// After a match: nobody is ready but the host, and no seat is kept for one who is away.
	void Reset();

	/// Moves `peer`, or the host if that is null, to the open seat `player`.
	void Move(Peer* peer, PlayerId player);

	/// Gives a seat to `peer`. Whoever was in it gets the peer's former place.
	void Give(PlayerId player, Peer& peer);

	/// Gives a seat to the computer player `name`, or opens it if `name` is empty. Its holder stays as an observer.
	void GiveToComputer(PlayerId player, const std::string& name);

	/// Throws unless the seat exists and is not the host's own.
	void RequireClientSeat(PlayerId player) const;

	/// Changes the number of seats, but never removes one that is held.
	void Resize(std::uint32_t count);

	/// Finds a peer by its name or its seat's number. Throws unless exactly one connected machine fits.
	Peer& FindPeer(const std::string& who) const;

	/// The first seat whose holder is not playing; 0 if there is none.
	PlayerId FindAbsent() const;

	PlayerId Count() const { return static_cast<PlayerId>(seats.size()); }
	PlayerId GetOwn() const { return own; }
	Seat& At(PlayerId player);
	SeatHolders ListHolders() const;
	ComputerSeats ListComputers() const;

	/// Whether a seat has changed hands since the last call.
	bool TakeChange() { return std::exchange(hasChanged, false); }

private:
	void Require(PlayerId player) const;
	const Seat& Get(PlayerId player) const { return seats.at(static_cast<std::size_t>(player - 1)); }
	void TrySeating(Peer& peer, bool isPlaying, double now);
	void Admit(Peer& peer, PlayerId player, double now);

	/// Puts the peer in a seat, or among the observers for seat 0. If `token` is empty, a new one is made.
	void Place(Peer& peer, PlayerId player, std::string token = {});

	std::string FindFreeName(const std::string& wanted) const;

	Peers& peers;
	const bool hostWatches;
	std::vector<Seat> seats;
	std::set<PlayerId> reserved; ///< Seats that are kept for their holders in the hosted save.
	std::optional<SeatHolder> host; ///< Unset for a dedicated host.
	PlayerId own = 0;
	bool hasChanged = false;
};

/// The text as a number; nothing if it holds anything else.
std::optional<PlayerId> ReadSeatNumber(std::string_view text);

} // namespace maniple
