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
	/// The speed and pause that a peer is told with its `InitialState`.
	struct Pace
	{
		unsigned speed = 100;
		bool paused = false;
	};

	/// The objects passed by reference must outlive this one. `number` counts the server's matches.
	Lockstep(const HostOptions& chosen, SharedMatch& shared, Peers& connected, Transfers& bulk,
		const EventReporter& reporter, std::uint32_t number, std::function<Pace()> getPace);

	/// Queues a client's command. Throws if the client is past a limit.
	void Handle(Peer& peer, const protocol::PlayerCommand& received, double now);

	/// Queues a command of the host's user. For fairness, it is delayed by half the players' longest round trip.
	void AddHostCommand(Command command);

	/// Runs the next tick and sends it. A tick that fails is run again without the commands at fault; this throws if it
	/// fails with none.
	void RunTick();

	/// Starts the peer at `state`, and sends it the ticks since. If `isFresh`, no snapshot is sent, and the peer builds
	/// the new match itself.
	void SendState(Peer& peer, const std::shared_ptr<PastState>& state, double now, bool isFresh = false);

	/// Computes the host's state after `tick` again, in a separate world. It starts from the agreed state of the tick
	/// before or, for the match's first tick, from the set-up or save. Throws if that fails.
	std::shared_ptr<PastState> Recompute(std::uint32_t tick, const WorldSetup& setup) const;

	/// After a repair of the host: runs the ticks since the repaired one again.
	void RunAgain();

	/// The host's hash of `tick`; null if it is no longer kept.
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
	const json::object firstAttributes;
	std::map<std::uint32_t, std::vector<Command>> commandsByTick; ///< Commands that have yet to run.
	std::map<PlayerId, std::size_t> waitingCommands;
	std::map<PlayerId, unsigned> fatalCommands;
	std::map<PlayerId, std::uint64_t> ignoredCommands;
	/// Hashes and inputs are kept longer than states, for clients that lag.
	std::map<std::int64_t, Digest> hashes;
	std::map<std::uint32_t, protocol::Tick> ticks;
};

} // namespace maniple
