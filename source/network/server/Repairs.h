#pragma once

#include "game/session/SessionContext.h"
#include "network/match/DesyncSearch.h"
#include "network/match/NetworkSaves.h"
#include "network/server/Lockstep.h"

namespace maniple
{

/// Investigates a tick at which a peer and the host differ: names the field, writes the report, and repairs the machine
/// that is wrong. A peer's state is only compared, never loaded: the host adopts only a state that it has computed
/// itself. `Handle` throws for a malformed answer.
class Repairs
{
public:
	/// The arguments must outlive this object.
	Repairs(const HostOptions& chosen, const SessionContext& given, SharedMatch& shared, NetworkSaves& saver,
		Peers& connected, Lockstep& ticks, const EventReporter& reporter) :
		host(chosen),
		context(given), match(shared), saves(saver), peers(connected), lockstep(ticks), report(reporter)
	{
	}

	/// Starts to investigate the peer's first unchecked tick. `verdict` says who is in the minority, and is empty if
	/// too few machines voted.
	void Investigate(Peer& peer, const std::string& verdict, double now);

	/// For a host that is outvoted at `tick`: the state that it gets by running that tick again. Null if that fails.
	std::shared_ptr<PastState> RecomputeHost(std::uint32_t tick) const;

	/// Makes the host go on from the state `right`, which the peer `witness` has too. If that state cannot be loaded,
	/// the host keeps its own.
	void RepairHost(PastState& right, const Peer& witness, const std::string& verdict);

	void Handle(Peer& peer, const protocol::Chunk& chunk, double now);
	void Handle(Peer& peer, const protocol::StateNotKept&, double now);

	bool IsInvestigating(const Peer& peer) const { return investigations.contains(peer.id); }
	void Forget(PeerId id) { investigations.erase(id); }

	/// Why the match has to stop, for `--on-desync stop`. Nothing while it may go on.
	const std::optional<std::string>& GetStop() const { return stop; }

private:
	struct Investigation
	{
		std::shared_ptr<PastState> own;
		DesyncSearch search;
		std::string verdict;
		bool hostIsWrong = false;
		bool isUploading = false;
		std::uint32_t transfer = 0;
		protocol::ChunkReceiver received;
	};

	void SendQuestion(const Peer& peer, Investigation& investigation);
	void RepairWithoutDiff(Peer& peer, double now);
	void NameDifferences(const Peer& peer, const Investigation& investigation);

	/// Writes the report's folder. `theirs` is the peer's state. Returns the path of the save with the correct state;
	/// empty if none was written.
	std::filesystem::path WriteReport(const Peer& peer, const Investigation& investigation, Snapshot theirs);

	void Conclude(Peer& peer, const Investigation& investigation, const std::string& theirs, double now);

	/// Stops the match, for `--on-desync stop`. `written` is the report's copy of `agreed`, or empty if there is none.
	void Stop(const std::string& who, const Snapshot& agreed, std::filesystem::path written);

	void AnnounceRepair(const std::string& who, std::uint32_t tick);

	/// Counts a desync against a peer, and drops the peer if it has had too many. Returns whether it may go on.
	bool CountDesync(Peer& peer, std::uint32_t tick);

	const HostOptions& host;
	const SessionContext& context;
	SharedMatch& match;
	NetworkSaves& saves;
	Peers& peers;
	Lockstep& lockstep;
	const EventReporter& report;
	std::map<PeerId, Investigation> investigations;
	std::uint32_t questions = 0;
	unsigned reportsWritten = 0;
	std::optional<std::string> stop;
};

} // namespace maniple
