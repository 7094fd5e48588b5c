#include "network/server/Repairs.h"

#include "files/Disk.h"
#include "serialization/Compression.h"

namespace maniple
{
namespace
{

constexpr std::uint32_t RepairWindow = 1000;

/// A state that has just begun to differ from the host's is about as large.
std::size_t LargestEvidence(const PastState& own)
{
	return 4 * own.snapshot.state.CountBytes() + (1 << 20);
}

} // namespace

void Repairs::Open(Peer& peer, const std::string& verdict, double now)
{
	const std::shared_ptr<PastState> own = match.FindPast(static_cast<std::uint32_t>(peer.checked + 1));
	if (!own)
		return RepairBlindly(peer, now);
	Inquiry inquiry{own, DesyncSearch(own), verdict};
	peer.Enter(Peer::Stage::Suspect, now);
	peer.hashes.clear();
	Ask(peer, inquiries.insert_or_assign(peer.id, std::move(inquiry)).first->second);
}

void Repairs::Ask(const Peer& peer, Inquiry& inquiry)
{
	protocol::SyncQuestion question{inquiry.transfer = ++questions, inquiry.own->tick, {}};
	question.path.assign(inquiry.search.GetPath().begin(), inquiry.search.GetPath().end());
	peers.Send(peer, question);
}

void Repairs::Take(Peer& peer, const protocol::StateNotKept&, double now)
{
	if (inquiries.erase(peer.id) == 0)
		throw Error("it sent an answer that was not asked for");
	RepairBlindly(peer, now);
}

void Repairs::RepairBlindly(Peer& peer, double now)
{
	const auto tick = static_cast<std::uint32_t>(peer.checked + 1);
	peers.Announce("desync",
		fmt::format(
			"out of sync at tick {}: {}: it was catching up, so there are no states to compare", tick, peer.Describe()),
		{{"tick", tick}, {"machine", peer.Describe()}});
	peer.isAwaited = false;
	if (host.stopOnDesync && peer.seat > 0)
	{
		saves.Keep(match.TakeSnapshotAt(match.GetConfirmed()));
		stop = fmt::format("the match has stopped, because {} went out of sync at tick {}", peer.Describe(), tick);
	}
	else if (Forgive(peer, tick))
		lockstep.SendState(peer, match.GetAgreedState(), now);
}

bool Repairs::Forgive(Peer& peer, std::uint32_t tick)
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

void Repairs::Take(Peer& peer, const protocol::Chunk& chunk, double now)
{
	const auto found = inquiries.find(peer.id);
	if (found == inquiries.end() || found->second.transfer != chunk.transfer)
		throw Error("it sent state that was not asked for");
	Inquiry& inquiry = found->second;
	inquiry.received.Add(chunk, LargestEvidence(*inquiry.own));
	// Small pieces do not count, or a trickle could keep an inquiry open for ever.
	const std::optional<std::string> whole = inquiry.received.Take(inquiry.transfer);
	if (whole || chunk.bytes.size() == limits::ChunkBytes)
		peer.lastProgress = now;
	if (!whole)
		return;
	if (inquiry.isUploading)
	{
		const Inquiry closed = std::move(inquiries.extract(found).mapped());
		return Conclude(peer, closed, Decompress(*whole, {}, LargestEvidence(*closed.own)), now);
	}
	if (!inquiry.search.TakeAnswer(*whole))
		return Ask(peer, inquiry);
	NameDifferences(peer, inquiry);
	inquiry.isUploading = true;
	peers.Send(peer, protocol::StateRequest{inquiry.transfer = ++questions});
}

void Repairs::NameDifferences(const Peer& peer, const Inquiry& inquiry)
{
	constexpr std::size_t MaxOutside = 3;
	constexpr std::size_t LongestValue = 500;
	const std::string wrong = inquiry.hostIsWrong ? "host" : peer.Describe();
	const std::string right = inquiry.hostIsWrong ? peer.Describe() : "host";
	const json::object common{{"tick", inquiry.own->tick}, {"machine", wrong}};
	const auto announce = [&](const char* event, const std::string& start, const StateDifference& difference) {
		const std::string& value = inquiry.hostIsWrong ? difference.first : difference.second;
		const std::string& expected = inquiry.hostIsWrong ? difference.second : difference.first;
		const std::string field = difference.component + difference.field;
		json::object details = common;
		details.insert({{"entity", difference.entity}, {"field", ToPlainText(field, LongestValue)},
			{"value", ToPlainText(value, LongestValue)}, {"expected", ToPlainText(expected, LongestValue)}});
		peers.Announce(event,
			fmt::format("{}{}{} is {}, {} has {}", start, field.empty() ? "" : " ", field, value, right, expected),
			details);
	};
	const std::string start = fmt::format("out of sync at tick {}: {}: ", inquiry.own->tick, wrong);
	if (const std::vector<StateDifference>& found = inquiry.search.GetDifferences(); !found.empty())
		announce("desync", start + found.front().owner, found.front());
	else
		peers.Announce("desync",
			start + "its hash differs, but its saved state does not; a Serialize gives another result each time",
			common);
	const std::vector<StateDifference>& outside = inquiry.search.GetScriptDifferences();
	for (std::size_t i = 0; i < std::min(outside.size(), MaxOutside); ++i)
		announce("outside", "outside components, the likely cause:", outside[i]);
	if (!inquiry.verdict.empty())
		peers.Announce("minority", inquiry.verdict, common);
}

std::filesystem::path Repairs::WriteReport(const Peer& peer, const Inquiry& inquiry, Snapshot theirs)
{
	const PastState& own = *inquiry.own;
	const std::string label = peer.seat > 0 ? fmt::format("player{}", peer.seat) : "observer";
	const std::string theirBytes = theirs.state.Join();
	std::string diff;
	for (const StateDifference& difference : DiffStates(StateGraph(own.GetBytes()), StateGraph(theirBytes)))
		diff += ToPlainText(difference.ToString("host", label), limits::NewsLength) + "\n";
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
	return folder / ((inquiry.hostIsWrong ? label : "host") + ".save");
}

void Repairs::Conclude(Peer& peer, const Inquiry& inquiry, const std::string& theirs, double now)
{
	std::filesystem::path written = WriteReport(peer, inquiry, inquiry.own->With(theirs));
	const std::uint32_t tick = inquiry.own->tick;
	if (host.stopOnDesync && peer.seat > 0)
		return Stop(peer.Describe(), match->CompleteSnapshot(inquiry.own->snapshot), std::move(written));
	if (!Forgive(peer, tick))
		return;
	lockstep.SendState(peer, lockstep.FindHash(tick) ? inquiry.own : match.GetAgreedState(), now);
	AnnounceRepair(peer.Describe(), tick);
}

void Repairs::Stop(const std::string& who, const Snapshot& agreed, std::filesystem::path written)
{
	if (!host.save.empty() || written.empty())
		written = saves.Keep(agreed);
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

	Inquiry inquiry{own, DesyncSearch(own), verdict, true};
	while (!inquiry.search.TakeAnswer(AnswerQuestion(right, inquiry.search.GetPath())))
		continue;
	NameDifferences(witness, inquiry);
	std::filesystem::path written = WriteReport(witness, inquiry, agreed);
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
