#pragma once

#include "game/session/SessionContext.h"
#include "network/match/DesyncSearch.h"
#include "network/match/NetworkSaves.h"
#include "network/server/Lockstep.h"

namespace maniple
{

/// Looks into a tick at which a peer and the host differ: names the field, writes the report, and gives the one in the
/// wrong the other's state. A `Take` throws for evidence that is malformed.
class Repairs
{
public:
	/// All must outlive it.
	Repairs(const HostOptions& chosen, const SessionContext& given, SharedMatch& shared, NetworkSaves& saver,
		Peers& connected, Lockstep& ticks, const Reporter& reporter) :
		host(chosen),
		context(given), match(shared), saves(saver), peers(connected), lockstep(ticks), report(reporter)
	{
	}

	/// About the peer's first unchecked tick. `verdict` says who is in the minority, if enough machines have a say.
	void Open(Peer& peer, const std::string& verdict, bool hostIsWrong, double now);

	void Take(Peer& peer, const protocol::Chunk& chunk, double now);
	void Take(Peer& peer, const protocol::StateNotKept&, double now);

	/// Whether the host's own state is in question, so that no tick can be agreed.
	bool IsInDoubt() const;

	bool IsAsking(const Peer& peer) const { return inquiries.contains(peer.id); }
	void Forget(PeerId id) { inquiries.erase(id); }

	/// Why the match has to stop, once it has to.
	const std::optional<std::string>& GetStop() const { return stop; }

private:
	struct Inquiry
	{
		std::shared_ptr<PastState> own;
		DesyncSearch search;
		Digest theirHash;
		std::string verdict;
		bool hostIsWrong = false;
		bool isUploading = false;
		std::uint32_t transfer = 0;
		protocol::ChunkReceiver received;
	};

	void Ask(const Peer& peer, Inquiry& inquiry);
	void RepairBlindly(Peer& peer, double now);
	void NameDifferences(const Peer& peer, const Inquiry& inquiry);

	/// Returns the path of the save that is in the right.
	std::filesystem::path WriteReport(const Peer& peer, const Inquiry& inquiry, const std::string& theirs);

	void Conclude(Peer& peer, const Inquiry& inquiry, const std::string& theirs, double now);

	/// Counts a desync against a peer. Returns whether it may go on, and else drops it.
	bool Forgive(Peer& peer, std::uint32_t tick);

	void RepairHost(const Snapshot& right, const Digest& hash);

	const HostOptions& host;
	const SessionContext& context;
	SharedMatch& match;
	NetworkSaves& saves;
	Peers& peers;
	Lockstep& lockstep;
	const Reporter& report;
	std::map<PeerId, Inquiry> inquiries;
	std::uint32_t questions = 0;
	unsigned reportsWritten = 0;
	std::vector<std::uint32_t> ownDesyncs;
	std::optional<std::string> stop;
};

} // namespace maniple
