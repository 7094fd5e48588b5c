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

	/// A playable match that goes on from this tick. If computer players hold every seat, they give up seat 1.
	std::unique_ptr<Match> TakeOver(const WorldSetup& played);

private:
	/// Runs a step or a seek, and returns whether it succeeded. After a tick has failed, the match is at the tick
	/// before it.
	bool TryPlayback(const std::function<void()>& action);

	const WorldSetup setup;
	const FileSystem files;
	ReplayPlayer player;
};

} // namespace maniple
