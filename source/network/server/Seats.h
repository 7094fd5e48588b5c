#pragma once

#include "game/match/Snapshot.h"
#include "network/server/Peer.h"

#include <set>

namespace maniple
{

struct Seat
{
	SeatHolder holder; ///< With no key until someone has taken it.
	std::string computer;
	std::uint32_t team = 0;
	bool ready = false;

	bool IsHeld() const { return !holder.key.empty(); }
	bool IsOpen() const { return !IsHeld() && computer.empty(); }
};

/// Who holds each seat, by key. The changes that a person asks for throw if they cannot be made.
class Seats
{
public:
	/// `connected` must outlive it. Joiners are told whether the host `watches` its files.
	Seats(Peers& connected, bool watches) : peers(connected), hostWatches(watches) {}

	/// The seats of `saved` stay with their holders while those are away, even in the lobby.
	void Arrange(PlayerId count, const ComputerSeats& computers, const SeatHolders& saved);

	/// In the seat that is wanted, or else one that it holds, or else the first that is open. There may be none.
	void SeatHost(const SeatHolder& person, PlayerId wanted);

	/// Admits or refuses those at the stage `AwaitingSeat`.
	void Update(bool isPlaying, double now);

	/// In a lobby, opens the seats of those who have left.
	void FreeAbandoned();

	/// After a match: nobody is ready but the host, and no seat is kept for one who is away.
	void Reset();

	/// With no `peer`, the host moves.
	void Move(Peer* peer, PlayerId player);

	/// Whoever is in the seat takes that peer's place.
	void Give(PlayerId player, Peer& peer);

	/// Takes the seat from its holder, who stays as an observer. With no name, it is open.
	void GiveToComputer(PlayerId player, const std::string& name);

	/// Throws unless that seat can be taken from its holder.
	void RequireClientSeat(PlayerId player) const;

	/// Seats that someone holds are never removed.
	void Resize(std::uint32_t count);

	/// By a name or the number of a seat. Throws unless that is one connected machine.
	Peer& FindPeer(const std::string& who) const;

	/// The first who holds a seat and is not playing; 0 if there is none.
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

	/// Seat 0 makes it an observer. With no token, it is given a new one.
	void Place(Peer& peer, PlayerId player, std::string token = {});

	std::string FindFreeName(const std::string& wanted) const;

	Peers& peers;
	const bool hostWatches;
	std::vector<Seat> seats;
	std::set<PlayerId> reserved;
	std::optional<SeatHolder> host; ///< None if it is dedicated.
	PlayerId own = 0;
	bool hasChanged = false;
};

/// The number that a text is, if it is nothing else.
std::optional<PlayerId> ReadSeatNumber(std::string_view text);

} // namespace maniple
