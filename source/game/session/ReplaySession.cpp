#include "game/session/ReplaySession.h"

namespace maniple
{

ReplaySession::ReplaySession(const WorldSetup& chosen, const FileSystem& onDisk, Replay replay) :
	setup(chosen), files(onDisk), player(chosen, onDisk, std::move(replay))
{
	if (!player.GetReplay().defect.empty())
		setup.log.Warn(player.GetReplay().defectAt, player.GetReplay().defect);
}

bool ReplaySession::TryPlayback(const std::function<void()>& action)
{
	try
	{
		action();
		return true;
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		setup.log.Report(*failure);
		if (dynamic_cast<const MatchFailure*>(&error) && GetMatch().GetTick() > player.GetReplay().start.tick)
			player.Seek(GetMatch().GetTick() - 1);
		return false;
	}
}

bool ReplaySession::Step()
{
	return !failure && !player.IsAtEnd() && TryPlayback([&] { player.Step(); });
}

void ReplaySession::Seek(std::uint32_t tick)
{
	failure.reset();
	TryPlayback([&] { player.Seek(tick); });
}

json::object ReplaySession::Describe()
{
	return {{"kind", "replay"}, {"firstTick", player.GetReplay().start.tick},
		{"lastTick", player.GetReplay().GetLastTick()}};
}

std::unique_ptr<Match> ReplaySession::TakeOver(const WorldSetup& played)
{
	Snapshot snapshot = player.TakeSnapshot();
	ComputerSeats computers = GetMatch().GetComputerSeats();
	if (std::ssize(computers) == CountPlayers(ParseJson(GetMatch().GetWorld().GetAttributes(), {})))
	{
		computers.erase(1);
		// Bots of one kind are saved together, so those that keep their seats must start afresh.
		DropBotStates(snapshot.computers.states, setup.natives);
	}
	snapshot.computers.seats = computers;
	return std::make_unique<Match>(played, files, snapshot);
}

} // namespace maniple
