#pragma once

#include "network/server/Repairs.h"

namespace maniple
{

/// Compares the hashes of one match, decides which state is agreed, and has `Repairs` repair the machines that differ.
/// The host and each player have one vote, and observers have none. Players could lie together, so a vote against the
/// host only makes it check itself.
class SyncChecker
{
public:
	/// The objects passed by reference must outlive this one. `loadSeconds` is how long the host took to build the
	/// match.
	SyncChecker(SharedMatch& shared, Peers& connected, Lockstep& ticks, Repairs& repairer, double loadSeconds) :
		match(shared), peers(connected), lockstep(ticks), repairs(repairer), loadAllowance(3 * loadSeconds),
		agreed(std::int64_t{shared->GetTick()} - 1)
	{
	}

	/// Queues a peer's hashes. Throws if they are for the wrong ticks.
	void Handle(Peer& peer, const protocol::Hashes& hashes, double now);

	struct Conditions
	{
		bool isFullSpeed = false;
		bool waitsForPlayers = false;
		bool isRunning = false; ///< Whether a `Tick` will follow, and tell the peers what is checked.
	};

	/// Agrees on every tick whose hashes have arrived, and forgets the history that nobody needs any more.
	void CheckHashes(const Conditions& conditions, double now);

	/// Sends a state to each newly admitted peer, and drops the peers that are too far behind.
	void Update(double now);

	/// Whether the host may run another tick before it hears from the others.
	bool CanRunAhead(bool isFullSpeed, double now) const;

	/// Whether the match can close: the host's last tick is agreed, and every peer has reached it or has had long
	/// enough.
	bool IsSettled(double secondsWaited) const;

	/// The last agreed tick, or the match's first tick if none is agreed yet.
	std::uint32_t GetAgreed() const { return match.GetConfirmed(); }

private:
	using Votes = std::map<Digest, std::size_t>;

	/// Returns false if the tick cannot be decided yet, or the match has to stop.
	bool VoteOnTick(std::int64_t tick, double now);
	void CheckHost(std::uint32_t tick, const std::vector<Peer*>& voters, Votes& votes);

	/// Compares a lagging peer's hashes with those of the ticks that were agreed without it.
	void CheckAgreedTicks(Peer& peer, double now);

	/// Whether a player is answering, and close enough behind the host to be worth waiting for.
	bool IsNear(const Peer& peer, double now) const;

	/// How many ticks the host may run past the agreed one. It is less for a large state.
	std::int64_t GetMaxLead() const;

	SharedMatch& match;
	Peers& peers;
	Lockstep& lockstep;
	Repairs& repairs;
	const double loadAllowance;
	std::int64_t agreed;
	double nextJoin = 0;
};

} // namespace maniple
