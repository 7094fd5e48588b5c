#pragma once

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
	Snapshot TakeSnapshot() override { return player.TakeSnapshot(); }
	bool NeedsSaving() const override { return false; }
	std::vector<PlayerId> GetSeats() override { return {}; }
	void Send(Command) override { setup.log.Note("a replay cannot be changed; take over first"); }
	json::object Describe() override;

	void Seek(std::uint32_t tick);

	/// A match that goes on from this tick. Computer players give up seat 1 if they hold every seat.
	std::unique_ptr<Match> TakeOver();

private:
	/// Runs a move through the recording. After a failure in it, the world is that of the tick before.
	bool Attempt(const std::function<void()>& move);

	const WorldSetup setup;
	const FileSystem files;
	ReplayPlayer player;
};

} // namespace maniple
