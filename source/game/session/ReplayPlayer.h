#pragma once

#include "game/match/Match.h"
#include "game/storage/ReplayFile.h"

namespace maniple
{

/// Plays a recording through a match of its own, and checks each tick against it. An imported one has nothing to check
/// against, and its computer players run again.
class ReplayPlayer
{
public:
	/// What happens when the state differs from the recorded one, because the mods or the engine have changed.
	enum class OnDivergence
	{
		UseKeyframes, ///< Warn, and return to the recorded match at the next keyframe.
		PlayOn, ///< Warn, and go on applying the recorded commands to the diverged match.
		Fail ///< Log an error. The caller should stop there.
	};

	/// The commands of an imported replay, up to the latest tick that has been played.
	struct CommandCount
	{
		std::size_t given = 0;
		std::size_t stale = 0; ///< Those that no longer fitted the match.
		std::uint32_t lastTick = 0;
	};

	/// Opening the start may mean generating a map, which a caller that will seek can avoid with `opensStart` false.
	/// Its first call must then be `TrySeek` or `Restart`.
	ReplayPlayer(WorldSetup chosen, const FileSystem& mods, Replay recorded,
		OnDivergence wanted = OnDivergence::UseKeyframes, bool opensStart = true);

	bool IsAtEnd() const { return match->GetTick() >= replay.GetLastTick(); }

	/// Runs the next recorded tick. If the tick fails under `UseKeyframes`, it goes to the next keyframe, provided that
	/// the keyframe is not after the tick `limit`; otherwise it throws.
	void Step(std::uint32_t limit = UINT32_MAX);

	/// Goes to a tick, forward or back, from the nearest keyframe where that is quicker.
	void Seek(std::uint32_t tick);

	/// As `Seek`, but checks only the target tick, and reports nothing. Returns whether the state is as recorded. If it
	/// is not, the match may be at any tick.
	bool TrySeek(std::uint32_t tick);

	void Restart();

	/// Whether the state is as recorded for this tick.
	bool MatchesRecording();

	/// The earliest tick whose state was found to differ from the recording.
	std::optional<std::uint32_t> GetDivergence() const { return divergence; }

	/// How the mods differ from the recorded ones; empty if they do not.
	const std::string& DescribeChanges();

	/// The whole match at this tick. Computer players do not run during playback, so they are run from the last
	/// keyframe to get their state.
	Snapshot TakeSnapshot();

	/// The reference holds until the next step or seek.
	Match& GetMatch() const { return *match; }
	const Replay& GetReplay() const { return replay; }
	const CommandCount& GetImportedCommands() const { return importedCommands; }

private:
	std::unique_ptr<Match> OpenStart(const WorldSetup& chosen, ComputerPlayers::Mode mode) const;
	std::unique_ptr<Match> OpenKeyframe(const WorldSetup& chosen, ComputerPlayers::Mode mode, std::uint32_t tick);
	const ReplayTick& TickAfter(const Match& played) const;
	ComputerPlayers::Mode GetComputerMode() const;
	void RunTick();
	void CountImported(const ReplayImport& imported, std::span<const Command> commands);
	void OpenAtOrBefore(std::uint32_t tick, bool mayKeepMatch);
	void CheckAgainstRecording();
	void ReportDivergence(std::uint32_t tick);
	void UseKeyframe(std::uint32_t tick);

	WorldSetup setup;
	const Replay replay;
	const FileSystem files;
	const OnDivergence onDivergence;
	std::unique_ptr<Match> match;
	std::optional<std::string> changes;
	std::optional<std::uint32_t> divergence;
	CommandCount importedCommands;
	bool isAsRecorded = true; ///< At the last check.
};

} // namespace maniple
