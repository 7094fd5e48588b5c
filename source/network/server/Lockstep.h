#pragma once

#include "network/match/SharedMatch.h"
#include "network/server/HostOptions.h"
#include "network/server/Transfers.h"

namespace maniple
{

/// Collects the commands of one match, runs each tick on the host, and sends it to the others.
class Lockstep
{
public:
	/// What a peer is told with a state.
	struct Pace
	{
		unsigned speed = 100;
		bool paused = false;
	};

	/// All must outlive it. `number` counts the server's matches.
	Lockstep(const HostOptions& chosen, SharedMatch& shared, Peers& connected, Transfers& bulk,
		const EventReporter& reporter, std::uint32_t number, std::function<Pace()> getPace);

	/// Throws if the peer is past a limit.
	void Handle(Peer& peer, const protocol::PlayerCommand& received, double now);

	/// The host's own. It waits about as long as those of the others take to arrive.
	void AddHostCommand(Command command);

	/// Throws if the tick fails even with no commands.
	void RunTick();

	/// Starts the peer at that state, and sends it the ticks since. If it `isFresh`, the peer makes the state itself.
	void SendState(Peer& peer, const std::shared_ptr<PastState>& state, double now, bool isFresh = false);

	/// The host's state after the first tick that is not agreed, computed again in a world of its own: from the agreed
	/// state, or if there is none yet, from what the match was made of. Throws if that fails.
	std::shared_ptr<PastState> Recompute(std::uint32_t tick, const WorldSetup& setup) const;

	/// After the host has taken another state: runs the ticks since that one again.
	void RunAgain();

	/// The host's own. Null if it is no longer kept.
	const Digest* FindHash(std::int64_t tick) const;

	void ForgetBefore(std::uint32_t tick);

	std::uint32_t GetFirstTick() const { return firstTick; }

private:
	void RunOrRetry(TickInput& input);
	void CountFatalCommand(PlayerId player);
	void SendTick(Peer& peer, protocol::Tick& tick);

	const HostOptions& host;
	SharedMatch& match;
	Peers& peers;
	Transfers& transfers;
	const EventReporter& report;
	const std::uint32_t matchNumber;
	const std::function<Pace()> pace;
	const std::uint32_t firstTick;
	std::map<std::uint32_t, std::vector<Command>> commandsByTick; ///< By the tick that they will be in.
	std::map<PlayerId, std::size_t> waitingCommands;
	std::map<PlayerId, unsigned> fatalCommands;
	std::map<PlayerId, std::uint64_t> ignoredCommands;
	std::map<std::int64_t, Digest> hashes; ///< Kept longer than states, for those who lag, as is the next.
	std::map<std::uint32_t, protocol::Tick> ticks;
};

} // namespace maniple
