#pragma once

#include "game/match/Match.h"
#include "game/storage/ReplayFile.h"

namespace maniple
{

/// Plays a recording through a match of its own, and checks each tick against it.
class ReplayPlayer
{
public:
	/// What follows when other mods or another engine part from the recording.
	enum class OnDivergence
	{
		UseKeyframes, ///< A warning, and the recorded match again from the next keyframe.
		PlayOn, ///< A warning, and the recorded commands in a match that is no longer the recorded one.
		Fail ///< An error in the log. The caller stops there.
	};

	/// Unless it `opensStart`, which may mean making a map, the first call must be `TrySeek` or `Restart`.
	ReplayPlayer(WorldSetup chosen, const FileSystem& mods, Replay recorded,
		OnDivergence wanted = OnDivergence::UseKeyframes, bool opensStart = true);

	bool IsAtEnd() const { return match->GetTick() >= replay.GetLastTick(); }

	/// Runs the next recorded tick. If that fails where the recording did not, it goes to the next keyframe, provided
	/// that this is not after `limit`.
	void Step(std::uint32_t limit = UINT32_MAX);

	/// Goes to a tick, forward or back, from the nearest keyframe where that is quicker.
	void Seek(std::uint32_t tick);

	/// Likewise, but checks the last tick alone, and reports nothing. Returns whether the state is as recorded. If it
	/// is not, the match may be at any tick.
	bool TrySeek(std::uint32_t tick);

	void Restart();

	/// Whether the state is as recorded for this tick.
	bool MatchesRecording();

	/// The first tick that was found not to be.
	std::optional<std::uint32_t> GetDivergence() const { return divergence; }

	/// How the mods differ from the recorded ones; empty if they do not.
	const std::string& DescribeChanges();

	/// The whole match at this tick. Its computer players are brought here from the last keyframe.
	Snapshot TakeSnapshot();

	/// The reference holds until the next step or seek.
	Match& GetMatch() const { return *match; }
	const Replay& GetReplay() const { return replay; }

private:
	std::unique_ptr<Match> OpenStart(const WorldSetup& chosen, ComputerPlayers::Mode mode) const;
	std::unique_ptr<Match> OpenKeyframe(const WorldSetup& chosen, ComputerPlayers::Mode mode, std::uint32_t tick);
	const ReplayTick& TickAfter(const Match& played) const;
	void GoBefore(std::uint32_t tick, bool mayGoOn);
	void Check();
	void ReportDivergence(std::uint32_t tick);
	void UseKeyframe(std::uint32_t tick);

	WorldSetup setup;
	const Replay replay;
	const FileSystem files;
	const OnDivergence onDivergence;
	std::unique_ptr<Match> match;
	std::optional<std::string> changes;
	std::optional<std::uint32_t> divergence;
	bool isAsRecorded = true; ///< At the last check.
};

} // namespace maniple
