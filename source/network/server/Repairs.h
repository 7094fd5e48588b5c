#pragma once

#include "game/session/SessionContext.h"
#include "network/match/DesyncSearch.h"
#include "network/match/NetworkSaves.h"
#include "network/server/Lockstep.h"

namespace maniple
{

/// Looks into a tick at which a peer and the host differ: names the field, writes the report, and puts right the one in
/// the wrong. A peer's state is only ever evidence: the host takes none but what it has computed itself. A `Handle`
/// throws for evidence that is malformed.
class Repairs
{
public:
	/// All must outlive it.
	Repairs(const HostOptions& chosen, const SessionContext& given, SharedMatch& shared, NetworkSaves& saver,
		Peers& connected, Lockstep& ticks, const EventReporter& reporter) :
		host(chosen),
		context(given), match(shared), saves(saver), peers(connected), lockstep(ticks), report(reporter)
	{
	}

	/// About the peer's first unchecked tick. `verdict` says who is in the minority, if enough machines have a say.
	void Investigate(Peer& peer, const std::string& verdict, double now);

	/// For a host that is outvoted at the first tick that is not agreed: its state when it runs that tick again. Null
	/// if that fails.
	std::shared_ptr<PastState> RecomputeHost(std::uint32_t tick) const;

	/// The host goes on from that state, which `witness` has too. It keeps its own if that one cannot be loaded.
	void RepairHost(PastState& right, const Peer& witness, const std::string& verdict);

	void Handle(Peer& peer, const protocol::Chunk& chunk, double now);
	void Handle(Peer& peer, const protocol::StateNotKept&, double now);

	bool IsInvestigating(const Peer& peer) const { return investigations.contains(peer.id); }
	void Forget(PeerId id) { investigations.erase(id); }

	/// Why the match has to stop, once it has to.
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

	/// `theirs` has the peer's state. Returns the path of the save that is in the right.
	std::filesystem::path WriteReport(const Peer& peer, const Investigation& investigation, Snapshot theirs);

	void Conclude(Peer& peer, const Investigation& investigation, const std::string& theirs, double now);

	/// For `--on-desync stop`. `written` is where the report has that state, if anywhere.
	void Stop(const std::string& who, const Snapshot& agreed, std::filesystem::path written);

	void AnnounceRepair(const std::string& who, std::uint32_t tick);

	/// Counts a desync against a peer. Returns whether it may go on, and else drops it.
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
