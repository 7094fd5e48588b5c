#include "game/session/LocalSession.h"

#include "simulation/WorldState.h"

namespace maniple
{

LocalSession::LocalSession(OpenedMatch opened, const std::filesystem::path& recording, Log reports) :
	match(std::move(opened.match)), log(std::move(reports)), hotloader(std::move(opened.files), log),
	players(CountPlayers(ParseJson(match->GetWorld().GetAttributes(), {})))
{
	if (!recording.empty())
		match->Record(recording, true);
	hotloader.CatchUp(*match);
	TakeCheckpoint();
}

LocalSession::~LocalSession()
{
	match->FinishRecording();
}

void LocalSession::TakeCheckpoint()
{
	checkpoint = SnapshotWorld(match->GetWorld());
	sinceCheckpoint.clear();
}

void LocalSession::Advance(double seconds, const std::function<bool()>& afterTick)
{
	if (hotloader.Poll(*match, std::chrono::milliseconds(0)))
	{
		TakeCheckpoint();
		failure.reset();
	}
	Session::Advance(seconds, afterTick);
}

bool LocalSession::Step()
{
	constexpr std::size_t CheckpointInterval = 250;
	if (failure)
		return false;
	try
	{
		if (!computersAsked)
			std::ranges::move(match->AskComputers(), std::back_inserter(queued));
		computersAsked = true;
		match->Step(queued);
		sinceCheckpoint.push_back(std::exchange(queued, {}));
		computersAsked = false;
		if (sinceCheckpoint.size() >= CheckpointInterval)
			TakeCheckpoint();
		return true;
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		log.report(*failure);
	}
	// The players' orders stay queued for the second try. A developer's might be what failed.
	std::erase_if(queued, [](const Command& command) { return command.player == Developer; });
	match->Rebuild(checkpoint.Join(), sinceCheckpoint);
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
		if (!match->IsComputer(player))
			seats.push_back(player);
	return seats;
}

} // namespace maniple
