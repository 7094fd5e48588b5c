#pragma once

#include "game/match/Match.h"

namespace maniple
{

/// Plays a recording through a match of its own.
class ReplayPlayer
{
public:
	ReplayPlayer(WorldSetup chosen, const FileSystem& mods, Replay recorded);

	bool IsAtEnd() const { return match->GetTick() >= replay.GetLastTick(); }

	/// Runs the next recorded tick.
	void Step();

	/// Goes to a tick, forward or back, from the nearest keyframe where that is quicker.
	void Seek(std::uint32_t tick);

	/// Whether the state is as recorded for this tick.
	bool MatchesRecording();

	/// The mods that differ from the recorded ones, for whatever reason.
	std::vector<std::string> ListChangedMods();

	/// The reference holds until the next seek.
	Match& GetMatch() const { return *match; }
	const Replay& GetReplay() const { return replay; }

private:
	void Restart();

	WorldSetup setup;
	const Replay replay;
	const FileSystem files;
	std::unique_ptr<Match> match;
};

} // namespace maniple
