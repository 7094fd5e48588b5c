#pragma once

#include "game/hotload/Hotloader.h"
#include "game/session/Session.h"

namespace maniple
{

/// A match on one machine, with hotloading. A script error undoes the failed tick and pauses the match, until a changed
/// file is reloaded or the player resumes.
class LocalSession : public Session
{
public:
	/// Writes a replay to `recording`, unless that path is empty.
	LocalSession(std::unique_ptr<Match> opened, const std::filesystem::path& recording, Log reports);
	~LocalSession() override;

	Match& GetMatch() override { return *match; }
	void Advance(double seconds, const std::function<bool()>& afterTick) override;
	bool Step() override;
	std::vector<PlayerId> GetSeats() override;
	void Send(Command command) override { queued.push_back(std::move(command)); }
	void SetPaused(bool wanted) override;
	json::object Describe() override { return {{"kind", "local"}}; }

private:
	std::unique_ptr<Match> match;
	Log log;
	Hotloader hotloader;
	PlayerId players;
	std::vector<Command> queued;
};

} // namespace maniple
