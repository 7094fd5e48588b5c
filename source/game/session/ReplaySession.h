#pragma once

#include "game/match/MatchSetup.h"
#include "game/session/ReplayPlayer.h"
#include "game/session/Session.h"

namespace maniple
{

/// A recording in the viewer.
class ReplaySession : public Session
{
public:
	ReplaySession(const WorldSetup& chosen, const FileSystem& onDisk, Replay replay);

	Match& GetMatch() override { return player.GetMatch(); }
	bool Step() override;
	std::vector<PlayerId> GetSeats() override { return {}; }
	void Send(Command) override { setup.log.Note("a replay cannot be changed; take over first"); }
	json::object Describe() override;

	void Seek(std::uint32_t tick);

	/// A match that goes on from this tick. Computer players start afresh, and give up seat 1 if they hold every seat.
	OpenedMatch TakeOver();

private:
	/// Runs a move through the recording. After a failure in it, the world is that of the tick before.
	bool Attempt(const std::function<void()>& move);

	const WorldSetup setup;
	const FileSystem files;
	ReplayPlayer player;
	bool hasDiverged = false;
};

} // namespace maniple
