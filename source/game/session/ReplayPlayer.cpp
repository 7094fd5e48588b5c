#include "game/session/ReplayPlayer.h"

namespace maniple
{

ReplayPlayer::ReplayPlayer(
	WorldSetup chosen, const FileSystem& mods, Replay recorded, OnDivergence wanted, bool opensStart) :
	setup(std::move(chosen)),
	replay(std::move(recorded)), files(mods.With(replay.originals)), onDivergence(wanted)
{
	setup.keepGoing = setup.keepGoing || replay.start.keepGoing;
	if (replay.start.keepGoing)
		setup.log = setup.log.WithoutRepeats();
	setup.usesFormat2Rules = !replay.imported && replay.version < 3;
	if (replay.imported)
		changes.emplace();
	// Taking our own fingerprint runs scripts, which is wasted on a replay that has none to compare.
	if (const Fingerprint& theirs = replay.start.fingerprint; !theirs.results.empty())
		if (const std::string mismatch = DescribeMismatch(GetFingerprint(setup.engine), theirs, "the recording");
			!mismatch.empty())
			setup.log.Note(mismatch);
	if (opensStart)
		Restart();
}

std::unique_ptr<Match> ReplayPlayer::OpenStart(const WorldSetup& chosen, ComputerPlayers::Mode mode) const
{
	const MatchStart& start = replay.start;
	auto opened = start.save ? std::make_unique<Match>(chosen, files, *start.save,
								   LoadOptions{mode, start.computers.value_or(ComputerSeats()), start.dataChanged})
							 : std::make_unique<Match>(chosen, files, start.attributes, mode);
	if (opened->GetTick() != start.tick)
		throw DamagedData("the replay and its first state are of different ticks");
	return opened;
}

std::unique_ptr<Match> ReplayPlayer::OpenKeyframe(
	const WorldSetup& chosen, ComputerPlayers::Mode mode, std::uint32_t tick)
{
	auto opened = std::make_unique<Match>(
		chosen, files, replay.ReadKeyframe(tick), LoadOptions{mode, {}, !DescribeChanges().empty()});
	if (opened->GetTick() != tick)
		throw DamagedData("a keyframe and its state are of different ticks");
	return opened;
}

void ReplayPlayer::Restart()
{
	const std::uint32_t first = replay.start.tick;
	isAsRecorded = true;
	setup.log.ForgetRepeats();
	try
	{
		match = OpenStart(setup, GetComputerMode());
	}
	catch (const Error& error)
	{
		if (!replay.imported)
			ReportDivergence(first);
		if (onDivergence != OnDivergence::UseKeyframes || !replay.keyframes.contains(first))
			throw;
		setup.log.Report(error.GetDiagnostic());
		return UseKeyframe(first);
	}
	CheckAgainstRecording();
}

const ReplayTick& ReplayPlayer::TickAfter(const Match& played) const
{
	return replay.ticks.at(played.GetTick() - replay.start.tick);
}

ComputerPlayers::Mode ReplayPlayer::GetComputerMode() const
{
	return replay.imported ? ComputerPlayers::Mode::Run : ComputerPlayers::Mode::External;
}

void ReplayPlayer::RunTick()
{
	const TickInput& input = TickAfter(*match).input;
	if (!replay.imported)
		return match->Step(input);
	CountImported(*replay.imported, input.commands);
	match->Step(match->Decide(input.commands));
}

void ReplayPlayer::CountImported(const ReplayImport& imported, std::span<const Command> commands)
{
	CommandCount& count = importedCommands;
	if (match->GetTick() < count.lastTick)
		return;
	count.lastTick = match->GetTick() + 1;
	for (const Command& command : commands)
	{
		if (!imported.applies(match->GetWorld(), command) && count.stale++ == 0)
			setup.log.Warn({imported.file, imported.lines.at(count.given)},
				fmt::format(
					"the match has parted from the original by tick {}: this is the first command that names an "
					"entity which is missing here, or is another player's",
					count.lastTick));
		++count.given;
	}
}

void ReplayPlayer::Step(std::uint32_t limit)
{
	const std::uint32_t tick = match->GetTick() + 1;
	const ReplayTick& recorded = TickAfter(*match);
	try
	{
		RunTick();
	}
	catch (const Error& error)
	{
		if (recorded.hash)
			ReportDivergence(tick);
		const auto next = replay.keyframes.lower_bound(tick);
		if (onDivergence != OnDivergence::UseKeyframes || next == replay.keyframes.end() || next->first > limit)
			throw;
		setup.log.Report(error.GetDiagnostic());
		return UseKeyframe(next->first);
	}
	CheckAgainstRecording();
}

void ReplayPlayer::CheckAgainstRecording()
{
	const std::uint32_t tick = match->GetTick();
	if (MatchesRecording())
	{
		isAsRecorded = true;
		return;
	}
	ReportDivergence(tick);
	if (onDivergence == OnDivergence::UseKeyframes && replay.keyframes.contains(tick))
		UseKeyframe(tick);
}

void ReplayPlayer::ReportDivergence(std::uint32_t tick)
{
	if (!std::exchange(isAsRecorded, false))
		return;
	Diagnostic diagnostic{onDivergence == OnDivergence::Fail ? Severity::Error : Severity::Warning, {},
		fmt::format("the replay diverges at tick {}", tick), {}};
	if (!divergence)
		diagnostic.details = DescribeChanges().empty()
			? "\n  the mods are as recorded, so the engine's rules have changed"
			: "\n  changed since the recording: " + DescribeChanges();
	if (const auto next = replay.keyframes.lower_bound(tick);
		onDivergence == OnDivergence::UseKeyframes && next != replay.keyframes.end())
		diagnostic.message += fmt::format("; the recorded match goes on from the keyframe of tick {}", next->first);
	divergence = std::min(tick, divergence.value_or(tick));
	setup.log.Report(diagnostic);
}

void ReplayPlayer::UseKeyframe(std::uint32_t tick)
{
	match = OpenKeyframe(setup, ComputerPlayers::Mode::External, tick);
	// Mods that add state never give the recorded hash, even at a keyframe. That is no new divergence to report.
	isAsRecorded = MatchesRecording();
}

void ReplayPlayer::OpenAtOrBefore(std::uint32_t tick, bool mayKeepMatch)
{
	const std::optional<std::uint32_t> keyframe = replay.FindKeyframe(tick);
	if (mayKeepMatch && match && match->GetTick() <= tick && keyframe.value_or(0) <= match->GetTick())
		return;
	if (keyframe)
		match = OpenKeyframe(setup, ComputerPlayers::Mode::External, *keyframe);
	else
		match = OpenStart(setup, GetComputerMode());
}

bool ReplayPlayer::TrySeek(std::uint32_t tick)
{
	try
	{
		OpenAtOrBefore(tick, true);
		while (match->GetTick() < tick)
			RunTick();
		return MatchesRecording();
	}
	catch (const Error&)
	{
		// The caller then steps to the tick with checks, which reports the error.
		return false;
	}
}

void ReplayPlayer::Seek(std::uint32_t tick)
{
	tick = std::clamp(tick, replay.start.tick, replay.GetLastTick());
	if (DescribeChanges().empty() && TrySeek(tick))
		return;
	OpenAtOrBefore(tick, false);
	while (match->GetTick() < tick)
		Step(tick);
}

bool ReplayPlayer::MatchesRecording()
{
	if (replay.imported)
		return true;
	const std::uint32_t played = match->GetTick() - replay.start.tick;
	return match->GetHash().low == (played == 0 ? replay.start.hash : replay.ticks.at(played - 1).hash);
}

const std::string& ReplayPlayer::DescribeChanges()
{
	const MatchStart& start = replay.start;
	if (!changes)
		changes = maniple::DescribeChanges(start.mods, start.manifest.get(), "in the recording",
			start.save ? files.With(start.save->reloaded) : files, [](std::string_view) { return true; });
	return *changes;
}

Snapshot ReplayPlayer::TakeSnapshot()
{
	Snapshot snapshot = match->TakeSnapshot();
	if (match->HasComputerStates())
		return snapshot;
	try
	{
		const WorldSetup quiet = setup.WithoutTools();
		const Log::Mute mute(setup.log, Log::Mute::Level::All);
		const std::optional<std::uint32_t> keyframe = replay.FindKeyframe(snapshot.tick);
		const std::unique_ptr<Match> follower = keyframe > replay.start.tick
			? OpenKeyframe(quiet, ComputerPlayers::Mode::Run, *keyframe)
			: OpenStart(quiet, ComputerPlayers::Mode::Run);
		while (follower->GetTick() < snapshot.tick)
			follower->Step(TickAfter(*follower).input);
		Snapshot followed = follower->TakeSnapshot();
		snapshot.computers = std::move(followed.computers);
		snapshot.slots = std::move(followed.slots);
	}
	catch (const Error& error)
	{
		setup.log.Warn(error.GetDiagnostic().where,
			error.GetDiagnostic().message + "; in this save, the computer players start afresh");
	}
	return snapshot;
}

} // namespace maniple
