#include "core/Text.h"
#include "files/Disk.h"
#include "network/HostSession.h"
#include "serialization/Compression.h"

namespace maniple
{
namespace
{

/// Seconds for which the match waits for a machine that has stopped answering, before it goes on without.
constexpr double Patience = 2;
constexpr double LoadPatience = 15;

/// How long the ticks and their hashes are kept for one that is behind.
constexpr std::uint32_t KeptTicks = 20000;
constexpr std::uint32_t RepairWindow = 1000;

/// Whether a guest is close enough behind the host, and answers, to be waited for.
bool IsNear(const Guest& guest, std::uint32_t hostTick, std::uint32_t lead)
{
	return guest.stage == Guest::Stage::Playing && guest.checked + lead / 2 >= hostTick &&
		guest.sinceProgress.Seconds() < Patience / 2;
}

/// Adds one to a machine's desyncs, and forgets those that no longer count against it.
void NoteDesync(std::vector<std::uint32_t>& desyncs, std::uint32_t tick)
{
	std::erase_if(desyncs, [&](std::uint32_t earlier) { return std::uint64_t{earlier} + RepairWindow <= tick; });
	desyncs.push_back(tick);
}

} // namespace

std::uint32_t HostSession::GetLead() const
{
	return static_cast<std::uint32_t>(std::clamp<std::size_t>(
		limits::HistoryBytes / 2 / history.back()->snapshot.state.CountBytes(), 8, limits::Lead));
}

bool HostSession::IsInDoubt() const
{
	return std::ranges::any_of(
		guests, [](const auto& entry) { return entry.second.inquiry && entry.second.inquiry->hostIsWrong; });
}

void HostSession::SendState(Guest& guest, const PastState& state, bool isFresh)
{
	const std::string save = isFresh ? "" : EncodeSave(state.snapshot);
	transport.Send(guest.id,
		MakeControl({{"type", "begin"}, {"epoch", ++guest.epoch}, {"speed", speed}, {"paused", paused},
			{"keepGoing", context.setup.keepGoing}, {"firstTick", firstTick}, {"bytes", save.size()},
			{"attributes", isFresh ? ParseJson(match->GetWorld().GetAttributes(), {}) : json::value()},
			{"content", isFresh ? ContentToJson(*state.snapshot.manifest, {}) : json::value()}}));
	for (std::size_t at = 0; at < save.size(); at += limits::ChunkBytes)
		transport.Send(guest.id, MakePacket(Packet::Chunk, std::string_view(save).substr(at, limits::ChunkBytes)));
	guest.stage = Guest::Stage::Loading;
	guest.checked = state.tick;
	guest.hashes.clear();
	guest.sinceProgress = {};
	for (auto past = pastTicks.upper_bound(state.tick); past != pastTicks.end(); ++past)
		SendTick(guest, past->first, past->second);
	guest.inquiry.reset();
}

void HostSession::TakeLoaded(Guest& guest, const Control& message)
{
	guest.stage = Guest::Stage::Playing;
	guest.sinceProgress = {};
	if (const auto own = pastHashes.find(guest.checked);
		own == pastHashes.end() || message.Text("hash") == own->second.ToHex())
		return;
	// It differs before it has run a tick, so the tick that it began with is the one to look into.
	guest.hashes.assign(1, {});
	guest.isAwaited = false;
	--guest.checked;
	Suspect(guest, "", false);
}

void HostSession::TakeHashes(Guest& guest, ByteReader& in)
{
	const std::uint32_t epoch = in.GetVarint32();
	const std::uint32_t first = in.GetVarint32();
	// These were on their way before it was found wrong.
	if (epoch < guest.epoch || guest.stage == Guest::Stage::Suspect)
		return;
	const std::size_t count = in.Rest().size() / sizeof(Digest);
	if (guest.stage != Guest::Stage::Playing || first != guest.checked + guest.hashes.size() + 1 || count == 0 ||
		first + count - 1 > match->GetTick())
		throw Error("it sent hashes for the wrong ticks");
	while (!in.Rest().empty())
		guest.hashes.push_back(in.Get<Digest>());
	guest.sinceProgress = {};
}

void HostSession::Judge()
{
	const std::uint32_t tick = match->GetTick();
	for (auto& [id, guest] : guests)
	{
		const bool isWanted = guest.seat > 0 && waitsForDropped;
		const bool isSilent =
			guest.sinceProgress.Seconds() > (guest.stage == Guest::Stage::Loading ? LoadPatience : Patience);
		// One under repair keeps its say, so that it can break a tie, but only until that would stop the others.
		const bool isDispensable = guest.seat == 0 || guest.stage != Guest::Stage::Playing;
		const bool isInTheWay = speed != FullSpeed && guest.hashes.empty() && tick >= agreed + GetLead();
		if (!isWanted && !IsInDoubt() && (isSilent || (isDispensable && isInTheWay)))
			guest.isAwaited = false;
		if (!guest.isAwaited && !IsInDoubt())
			CheckLaggard(guest);
	}
	while (agreed < tick && !IsInDoubt() && JudgeTick(agreed + 1))
		++agreed;

	std::uint32_t keptFrom = agreed;
	for (auto& [id, guest] : guests)
	{
		if (guest.IsInMatch())
			keptFrom = std::min(keptFrom, guest.checked);
		// Ticks carry this news too, but there may be none for a while.
		if (guest.stage == Guest::Stage::Playing && guest.toldChecked != guest.checked &&
			(!CanRun() || !guest.isAwaited))
			transport.Send(id, MakeControl({{"type", "checked"}, {"tick", guest.toldChecked = guest.checked}}));
	}
	Confirm(agreed, std::max(keptFrom, agreed - std::min(agreed, GetLead())));
	keptFrom = std::max(keptFrom, agreed - std::min(agreed, KeptTicks));
	pastHashes.erase(pastHashes.begin(), pastHashes.lower_bound(keptFrom));
	pastTicks.erase(pastTicks.begin(), pastTicks.lower_bound(keptFrom));
}

void HostSession::CheckLaggard(Guest& guest)
{
	while (guest.stage == Guest::Stage::Playing && guest.checked < agreed && !guest.hashes.empty() &&
		pastHashes.contains(guest.checked + 1))
	{
		if (guest.hashes.front() != pastHashes.at(guest.checked + 1))
			return Suspect(guest, "", false);
		guest.hashes.pop_front();
		++guest.checked;
	}
	// With nobody awaited, each tick is agreed as it runs, and nobody could ever draw level. So being near is enough.
	if (IsNear(guest, match->GetTick(), GetLead()))
		guest.isAwaited = guest.checked >= agreed;
}

bool HostSession::JudgeTick(std::uint32_t tick)
{
	std::vector<Guest*> voters;
	for (auto& [id, guest] : guests)
	{
		if (guest.isAwaited ? guest.hashes.empty() : IsNear(guest, match->GetTick(), GetLead()))
			return false;
		if (guest.isAwaited)
			voters.push_back(&guest);
	}
	const Digest own = pastHashes.at(tick);
	std::map<Digest, std::size_t> votes{{own, 1}};
	for (const Guest* guest : voters)
		++votes[guest->hashes.front()];
	const auto most = std::ranges::max_element(
		votes, {}, [&](const auto& entry) { return std::pair(entry.second, entry.first == own); });
	const auto describe = [&](const std::string& who, const Digest& hash) {
		if (voters.size() < 2)
			return std::string();
		return votes[hash] < most->second ? fmt::format("{} is in the minority: {} of {} machines have its state", who,
												votes[hash], voters.size() + 1)
										  : "no state has a majority, so the host's stands";
	};
	if (most->first != own)
	{
		Suspect(**std::ranges::find(voters, most->first, [](const Guest* guest) { return guest->hashes.front(); }),
			describe("the host", own), true);
		return false;
	}
	for (Guest* guest : voters)
		if (guest->hashes.front() != own)
			Suspect(*guest, describe(guest->Describe(), guest->hashes.front()), false);
		else
		{
			guest->hashes.pop_front();
			++guest->checked;
		}
	return true;
}

void HostSession::Suspect(Guest& guest, const std::string& verdict, bool hostIsWrong)
{
	const std::uint32_t tick = guest.checked + 1;
	const std::shared_ptr<PastState> own = FindPast(tick);
	if (!own)
		return RepairBlindly(guest);
	guest.inquiry = Inquiry{own, DesyncSearch(own), guest.hashes.front(), verdict, hostIsWrong};
	guest.sinceProgress = {};
	// A witness against the host is in the right, and plays on.
	if (!hostIsWrong)
	{
		guest.stage = Guest::Stage::Suspect;
		guest.hashes.clear();
	}
	transport.Send(guest.id, MakePacket(Packet::Question, guest.inquiry->search.GetQuestion()));
}

void HostSession::RepairBlindly(Guest& guest)
{
	const std::uint32_t tick = guest.checked + 1;
	Announce("desync",
		fmt::format("out of sync at tick {}: {}: it was catching up, so there are no states to compare", tick,
			guest.Describe()),
		{{"tick", tick}, {"machine", guest.Describe()}});
	NoteDesync(guest.desyncs, tick);
	if (guest.seat > 0 && (host.stopOnDesync || guest.desyncs.size() > host.mostRepairs))
		throw FatalError("{} is out of sync", guest.Describe());
	if (guest.desyncs.size() <= host.mostRepairs)
		return SendState(guest, *FindPast(agreed));
	// The caller may be going through the guests, so this one is left for `TendDoor` to drop.
	guest.stage = Guest::Stage::Suspect;
	guest.inquiry.reset();
	guest.isAwaited = false;
}

void HostSession::TakeEvidence(Guest& guest, bool isUpload, std::string_view chunk)
{
	Inquiry& inquiry = *guest.inquiry;
	if (isUpload != inquiry.isUploading || inquiry.received.size() > limits::StateBytes)
		throw Error("it sent state that was not asked for");
	guest.sinceProgress = {};
	if (inquiry.received += chunk; chunk.size() == limits::ChunkBytes)
		return;
	const std::string whole = std::exchange(inquiry.received, {});
	if (isUpload)
		return Conclude(guest, Decompress(whole));
	if (!inquiry.search.TakeAnswer(whole))
		return transport.Send(guest.id, MakePacket(Packet::Question, inquiry.search.GetQuestion()));
	ReportDesync(guest);
	inquiry.isUploading = true;
	transport.Send(guest.id, MakeControl({{"type", "upload"}, {"resume", inquiry.hostIsWrong}}));
}

void HostSession::ReportDesync(Guest& guest)
{
	const Inquiry& inquiry = *guest.inquiry;
	const std::string wrong = inquiry.hostIsWrong ? "host" : guest.Describe();
	const std::string right = inquiry.hostIsWrong ? guest.Describe() : "host";
	json::object details{{"tick", inquiry.own->tick}, {"machine", wrong}};
	std::string cause = "its hash differs, but its saved state does not; a Serialize gives another result each time";
	if (const std::vector<StateDifference>& found = inquiry.search.GetDifferences(); !found.empty())
	{
		const StateDifference& first = found.front();
		const auto [value, expected] =
			inquiry.hostIsWrong ? std::tie(first.first, first.second) : std::tie(first.second, first.first);
		cause = fmt::format("{}{}{}{} is {}, {} has {}", first.owner, first.component.empty() ? "" : " ",
			first.component, first.field, value, right, expected);
		details.insert({{"entity", first.entity}, {"field", ToPlainText(first.component + first.field, 500)},
			{"value", ToPlainText(value, 500)}, {"expected", ToPlainText(expected, 500)}});
	}
	Announce("desync", fmt::format("out of sync at tick {}: {}: {}", inquiry.own->tick, wrong, cause), details);
	if (!inquiry.verdict.empty())
		Announce("minority", inquiry.verdict, {{"tick", inquiry.own->tick}, {"machine", wrong}});
}

std::filesystem::path HostSession::WriteReport(const Guest& guest, const std::string& theirs)
{
	const PastState& own = *guest.inquiry->own;
	const std::string label = guest.seat > 0 ? fmt::format("player{}", guest.seat) : "observer";
	std::string diff;
	for (const StateDifference& difference : DiffStates(StateGraph(own.GetBytes()), StateGraph(theirs)))
		diff += ToPlainText(difference.ToString("host", label), 2000) + "\n";
	std::filesystem::path folder = context.userFiles.NewPath("desyncs", fmt::format("tick{}-{}", own.tick, label), "");
	if (!host.reports.empty())
		folder = host.reports / folder.filename();
	try
	{
		std::error_code reportedOnWrite;
		std::filesystem::create_directories(folder, reportedOnWrite);
		Snapshot other = own.With(theirs);
		const Snapshot save = match->CompleteSnapshot(own.snapshot);
		other.computers = save.computers;
		WriteSave(folder / "host.save", save);
		WriteSave(folder / (label + ".save"), other);
		WriteFileAtomically(folder / "diff.txt", diff);
		if (Recorder* recorder = match->GetRecorder())
			recorder->CopyTo(folder / "match.replay");
		Report("report", fmt::format("both states, their diff and the replay are in {}", folder.string()),
			{{"path", folder.string()}});
	}
	catch (const Error& error)
	{
		Report("note", fmt::format("the report could not be written: {}", error.what()));
	}
	return folder / ((guest.inquiry->hostIsWrong ? label : "host") + ".save");
}

void HostSession::Conclude(Guest& guest, const std::string& theirs)
{
	const std::filesystem::path agreedSave = WriteReport(guest, theirs);
	const Inquiry inquiry = *guest.inquiry;
	const std::uint32_t tick = inquiry.own->tick;
	const std::string who = inquiry.hostIsWrong ? "the host" : guest.Describe();
	std::vector<std::uint32_t>& desyncs = inquiry.hostIsWrong ? ownDesyncs : guest.desyncs;
	NoteDesync(desyncs, tick);
	if (desyncs.size() > host.mostRepairs && guest.seat == 0 && !inquiry.hostIsWrong && !host.stopOnDesync)
		return Drop(guest, "it keeps going out of sync");
	if (host.stopOnDesync || desyncs.size() > host.mostRepairs)
	{
		if (!options.save.empty())
			KeepSave(ReadSave(agreedSave), "host");
		Report("saved", fmt::format("to go on from the agreed state, host again with --load {}", agreedSave.string()),
			{{"tick", tick}, {"path", agreedSave.string()}});
		return Finish(1,
			host.stopOnDesync
				? fmt::format("the match has stopped, because {} went out of sync at tick {}", who, tick)
				: fmt::format(
					  "the match has stopped, because {} went out of sync {} times in {} ticks; look for state outside components with `maniple run --verify`",
					  who, desyncs.size(), RepairWindow));
	}
	if (inquiry.hostIsWrong)
	{
		RepairHost(match->CompleteSnapshot(inquiry.own->With(theirs)), inquiry.theirHash);
		guest.inquiry.reset();
	}
	else
		SendState(guest, *inquiry.own);
	Announce("repair", fmt::format("{} takes the agreed state of tick {}, and the match goes on", who, tick),
		{{"tick", tick}});
}

void HostSession::RepairHost(const Snapshot& right, const Digest& hash)
{
	auto next = std::make_unique<Match>(context.setup, files, right, LoadOptions{.rulesChanged = false});
	if (next->GetHash() != hash)
		throw Error("the state that it sent is not the one that it hashed");
	const FileChanges reloaded = match->GetFiles().GetChanges();
	try
	{
		Adopt(std::move(next), "host");
		pastHashes[right.tick] = hash;
		for (auto past = pastTicks.upper_bound(right.tick); past != pastTicks.end(); ++past)
		{
			ByteReader in(past->second);
			RunTick(DecodeTick(in).input);
			pastHashes[past->first] = match->GetHash();
		}
		if (reloaded != match->GetFiles().GetChanges())
			match->Reload(reloaded);
	}
	catch (const Error& error)
	{
		// This is the host's own failure, and not that of the guest whose packet is being handled.
		throw FatalError(error.GetDiagnostic());
	}
}

} // namespace maniple
