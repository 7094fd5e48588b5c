#include "network/server/Repairs.h"

#include "files/Disk.h"
#include "serialization/Compression.h"

namespace maniple
{
namespace
{

constexpr std::uint32_t RepairWindow = 1000;

/// The most bytes that a peer may upload. A state that has just diverged is about as large as the host's.
std::size_t MaxUploadBytes(const PastState& own)
{
	return 4 * own.snapshot.state.CountBytes() + (1 << 20);
}

} // namespace

void Repairs::Investigate(Peer& peer, const std::string& verdict, double now)
{
	const std::shared_ptr<PastState> own = match.FindPast(static_cast<std::uint32_t>(peer.checked + 1));
	if (!own)
		return RepairWithoutDiff(peer, now);
	Investigation investigation{own, DesyncSearch(own), verdict};
	peer.SetState(Peer::State::OutOfSync, now);
	peer.hashes.clear();
	SendQuestion(peer, investigations.insert_or_assign(peer.id, std::move(investigation)).first->second);
}

void Repairs::SendQuestion(const Peer& peer, Investigation& investigation)
{
	protocol::SyncQuestion question{investigation.transfer = ++questions, investigation.own->tick, {}};
	question.path.assign(investigation.search.GetPath().begin(), investigation.search.GetPath().end());
	peers.Send(peer, question);
}

void Repairs::Handle(Peer& peer, const protocol::StateNotKept&, double now)
{
	if (investigations.erase(peer.id) == 0)
		throw Error("it sent an answer that was not asked for");
	RepairWithoutDiff(peer, now);
}

void Repairs::RepairWithoutDiff(Peer& peer, double now)
{
	const auto tick = static_cast<std::uint32_t>(peer.checked + 1);
	peers.Announce("desync",
		fmt::format(
			"out of sync at tick {}: {}: it was too far behind for the states to be compared", tick, peer.Describe()),
		{{"tick", tick}, {"machine", peer.Describe()}});
	peer.isAwaited = false;
	if (host.stopOnDesync && peer.seat > 0)
	{
		saves.Save(match.TakeSnapshotAt(match.GetConfirmed()));
		stop = fmt::format("the match has stopped, because {} went out of sync at tick {}", peer.Describe(), tick);
	}
	else if (CountDesync(peer, tick))
		lockstep.SendState(peer, match.GetAgreedState(), now);
}

bool Repairs::CountDesync(Peer& peer, std::uint32_t tick)
{
	std::erase_if(peer.desyncs, [&](std::uint32_t earlier) { return std::uint64_t{earlier} + RepairWindow <= tick; });
	peer.desyncs.push_back(tick);
	const std::size_t count = peer.desyncs.size();
	if (count > host.maxRepairs)
		peers.Drop(peer,
			fmt::format(
				"it keeps going out of sync: {} times in {} ticks; look for the cause with `maniple run --verify`",
				count, RepairWindow));
	return count <= host.maxRepairs;
}

void Repairs::Handle(Peer& peer, const protocol::Chunk& chunk, double now)
{
	const auto found = investigations.find(peer.id);
	if (found == investigations.end() || found->second.transfer != chunk.transfer)
		throw Error("it sent state that was not asked for");
	Investigation& investigation = found->second;
	investigation.received.Add(chunk, MaxUploadBytes(*investigation.own));
	// Only full chunks count as progress. Otherwise a trickle of bytes could keep an investigation open for ever.
	const std::optional<std::string> whole = investigation.received.TakeComplete(investigation.transfer);
	if (whole || chunk.bytes.size() == limits::ChunkBytes)
		peer.lastProgress = now;
	if (!whole)
		return;
	if (investigation.isUploading)
	{
		const Investigation closed = std::move(investigations.extract(found).mapped());
		return Conclude(peer, closed, Decompress(*whole, {}, MaxUploadBytes(*closed.own)), now);
	}
	if (!investigation.search.TakeAnswer(*whole))
		return SendQuestion(peer, investigation);
	NameDifferences(peer, investigation);
	investigation.isUploading = true;
	peers.Send(peer, protocol::StateRequest{investigation.transfer = ++questions});
}

void Repairs::NameDifferences(const Peer& peer, const Investigation& investigation)
{
	constexpr std::size_t MaxOutside = 3;
	constexpr std::size_t LongestValue = 500;
	const std::string wrong = investigation.hostIsWrong ? "host" : peer.Describe();
	const std::string right = investigation.hostIsWrong ? peer.Describe() : "host";
	const json::object common{{"tick", investigation.own->tick}, {"machine", wrong}};
	const auto announce = [&](const char* event, const std::string& start, const StateDifference& difference) {
		const std::string& value = investigation.hostIsWrong ? difference.first : difference.second;
		const std::string& expected = investigation.hostIsWrong ? difference.second : difference.first;
		const std::string field = difference.component + difference.field;
		json::object details = common;
		details.insert({{"entity", difference.entity}, {"field", SanitiseText(field, LongestValue)},
			{"value", SanitiseText(value, LongestValue)}, {"expected", SanitiseText(expected, LongestValue)}});
		peers.Announce(event,
			fmt::format("{}{}{} is {}, {} has {}", start, field.empty() ? "" : " ", field, value, right, expected),
			details);
	};
	const std::string start = fmt::format("out of sync at tick {}: {}: ", investigation.own->tick, wrong);
	if (const std::vector<StateDifference>& found = investigation.search.GetDifferences(); !found.empty())
		announce("desync", start + found.front().owner, found.front());
	else
		peers.Announce("desync",
			start + "its hash differs, but its saved state does not; a Serialize gives another result each time",
			common);
	const std::vector<StateDifference>& outside = investigation.search.GetScriptDifferences();
	for (std::size_t i = 0; i < std::min(outside.size(), MaxOutside); ++i)
		announce("outside", "outside components, the likely cause:", outside[i]);
	if (!investigation.verdict.empty())
		peers.Announce("minority", investigation.verdict, common);
}

std::filesystem::path Repairs::WriteReport(const Peer& peer, const Investigation& investigation, Snapshot theirs)
{
	const PastState& own = *investigation.own;
	const std::string label = peer.seat > 0 ? fmt::format("player{}", peer.seat) : "observer";
	const std::string theirBytes = theirs.state.Join();
	std::string diff;
	for (const StateDifference& difference : DiffStates(StateGraph(own.GetBytes()), StateGraph(theirBytes)))
		diff += SanitiseText(difference.ToString("host", label), limits::NoticeLength) + "\n";
	if (++reportsWritten > limits::DesyncReports && !host.stopOnDesync)
		return {};
	std::filesystem::path folder = context.userFiles.NewPath("desyncs", fmt::format("tick{}-{}", own.tick, label), "");
	if (!host.reports.empty())
		folder = host.reports / folder.filename();
	try
	{
		std::error_code reportedOnWrite;
		std::filesystem::create_directories(folder, reportedOnWrite);
		const Snapshot save = match->CompleteSnapshot(own.snapshot);
		theirs.computers = save.computers;
		WriteSave(folder / "host.save", save);
		WriteSave(folder / (label + ".save"), theirs);
		WriteFileAtomically(folder / "diff.txt", diff);
		if (Recorder* recorder = match->GetRecorder())
			recorder->CopyTo(folder / "match.replay");
		report("report", fmt::format("both states, their diff and the replay are in {}", folder.string()),
			{{"path", folder.string()}});
	}
	catch (const Error& error)
	{
		report("note", fmt::format("the report could not be written: {}", error.what()));
		return {};
	}
	return folder / ((investigation.hostIsWrong ? label : "host") + ".save");
}

void Repairs::Conclude(Peer& peer, const Investigation& investigation, const std::string& theirs, double now)
{
	std::filesystem::path written = WriteReport(peer, investigation, investigation.own->With(theirs));
	const std::uint32_t tick = investigation.own->tick;
	if (host.stopOnDesync && peer.seat > 0)
		return Stop(peer.Describe(), match->CompleteSnapshot(investigation.own->snapshot), std::move(written));
	if (!CountDesync(peer, tick))
		return;
	lockstep.SendState(peer, lockstep.FindHash(tick) ? investigation.own : match.GetAgreedState(), now);
	AnnounceRepair(peer.Describe(), tick);
}

void Repairs::Stop(const std::string& who, const Snapshot& agreed, std::filesystem::path written)
{
	if (!host.save.empty() || written.empty())
		written = saves.Save(agreed);
	if (!written.empty())
		report("saved", fmt::format("to go on from the agreed state, host again with --load {}", written.string()),
			{{"tick", agreed.tick}, {"path", written.string()}});
	stop = fmt::format("the match has stopped, because {} went out of sync at tick {}", who, agreed.tick);
}

void Repairs::AnnounceRepair(const std::string& who, std::uint32_t tick)
{
	peers.Announce("repair", fmt::format("{} takes the agreed state of tick {}, and the match goes on", who, tick),
		{{"tick", tick}});
}

std::shared_ptr<PastState> Repairs::RecomputeHost(std::uint32_t tick) const
{
	try
	{
		return lockstep.Recompute(tick, context.setup);
	}
	catch (const Error& error)
	{
		report("note", fmt::format("the host cannot run tick {} again: {}", tick, error.what()));
		return nullptr;
	}
}

void Repairs::RepairHost(PastState& right, const Peer& witness, const std::string& verdict)
{
	const std::shared_ptr<PastState> own = match.FindPast(right.tick);
	Snapshot agreed = match->CompleteSnapshot(right.snapshot);
	agreed.holders = own->snapshot.holders;
	std::unique_ptr<Match> next;
	try
	{
		next =
			std::make_unique<Match>(context.setup, match->GetFirstFiles(), agreed, LoadOptions{.dataChanged = false});
		if (next->GetHash() != right.hash)
			throw Error("it has another hash once it is loaded; look for the cause with `maniple run --verify`");
	}
	catch (const Error& error)
	{
		return report(
			"note", fmt::format("the host cannot take the agreed state of tick {}: {}", right.tick, error.what()));
	}

	Investigation investigation{own, DesyncSearch(own), verdict, true};
	while (!investigation.search.TakeAnswer(AnswerQuestion(right, investigation.search.GetPath())))
		continue;
	NameDifferences(witness, investigation);
	std::filesystem::path written = WriteReport(witness, investigation, agreed);
	if (host.stopOnDesync)
		return Stop("the host", agreed, std::move(written));

	const FileChanges reloaded = match->GetFiles().GetChanges();
	const ComputerSeats computers = match->GetComputerSeats();
	match.Adopt(std::move(next), "host", false);
	lockstep.RunAgain();
	if (reloaded != match->GetFiles().GetChanges())
		match->Reload(reloaded);
	match->SetComputerSeats(computers);
	AnnounceRepair("the host", right.tick);
}

} // namespace maniple
