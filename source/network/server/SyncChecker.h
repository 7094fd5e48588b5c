#pragma once

#include "network/server/Repairs.h"

namespace maniple
{

/// Compares the hashes of one match, decides which state is agreed, and orders a repair for the others. The host and
/// each player have one vote. Observers have none. Since players can lie together, a vote against the host only makes
/// it check itself.
class SyncChecker
{
public:
	/// All must outlive it. `loadSeconds` is how long the host took to make the match.
	SyncChecker(SharedMatch& shared, Peers& connected, Lockstep& ticks, Repairs& repairer, double loadSeconds) :
		match(shared), peers(connected), lockstep(ticks), repairs(repairer), loadAllowance(3 * loadSeconds),
		agreed(std::int64_t{shared->GetTick()} - 1)
	{
	}

	/// Throws if they are for the wrong ticks.
	void Handle(Peer& peer, const protocol::Hashes& hashes, double now);

	struct Conditions
	{
		bool isFullSpeed = false;
		bool waitsForPlayers = false;
		bool isRunning = false; ///< Whether a tick will follow, and bring the peers their news.
	};

	void CheckHashes(const Conditions& conditions, double now);

	/// Starts those who have been admitted, and drops those who are too far behind.
	void Update(double now);

	/// Whether the host may run another tick before it hears from the others.
	bool CanRunAhead(bool isFullSpeed, double now) const;

	/// Whether the host's last tick is agreed, and nobody who is still worth waiting for has yet to reach it.
	bool IsSettled(double secondsWaited) const;

	/// The last tick that is agreed, or else the first of the match.
	std::uint32_t GetAgreed() const { return match.GetConfirmed(); }

private:
	using Votes = std::map<Digest, std::size_t>;

	bool VoteOnTick(std::int64_t tick, double now);
	void CheckHost(std::uint32_t tick, const std::vector<Peer*>& voters, Votes& votes);
	void CheckAgreedTicks(Peer& peer, double now);

	/// Whether a player is close enough behind the host, and answers, to be waited for.
	bool IsNear(const Peer& peer, double now) const;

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
