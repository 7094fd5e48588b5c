#include "game/session/LocalSession.h"

#include "game/storage/ReplayWriter.h"

namespace maniple
{

LocalSession::LocalSession(std::unique_ptr<Match> opened, const std::filesystem::path& recording, Log reports) :
	match(std::move(opened)), log(std::move(reports)), hotloader(match->GetFirstFiles(), log),
	players(CountPlayers(ParseJson(match->GetWorld().GetAttributes(), {})))
{
	if (!recording.empty())
		Record(*match, recording, log);
	match->KeepHistory();
	hotloader.CatchUp(*match);
}

LocalSession::~LocalSession()
{
	match->FinishRecording();
}

void LocalSession::Advance(double seconds, const std::function<bool()>& afterTick)
{
	if (hotloader.Poll(*match, std::chrono::milliseconds(0)))
		failure.reset();
	Session::Advance(seconds, afterTick);
}

bool LocalSession::Step()
{
	if (failure)
		return false;
	const std::uint32_t tick = match->GetTick();
	try
	{
		const World* before = &match->GetWorld();
		match->Step(match->Decide(queued));
		queued.clear();
		// Another level may have more seats.
		if (&match->GetWorld() != before)
			players = CountPlayers(ParseJson(match->GetWorld().GetAttributes(), {}));
		return true;
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		log.Report(*failure);
	}
	match->Undo();
	// The players' orders stay queued for the next try, unless they have already run, as when a bot failed after the
	// tick. A developer's commands are dropped, because they may be what failed.
	std::erase_if(
		queued, [&](const Command& command) { return command.player == Developer || match->GetTick() > tick; });
	return false;
}

void LocalSession::SetPaused(bool wanted)
{
	paused = wanted;
	if (!wanted)
		failure.reset();
}

std::vector<PlayerId> LocalSession::GetSeats()
{
	std::vector<PlayerId> seats;
	for (PlayerId player = 1; player <= players; ++player)
		if (!match->GetComputerSeats().contains(player))
			seats.push_back(player);
	return seats;
}

} // namespace maniple
