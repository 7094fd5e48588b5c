#include "game/session/ReplaySession.h"

namespace maniple
{

ReplaySession::ReplaySession(const WorldSetup& chosen, const FileSystem& onDisk, Replay replay) :
	setup(chosen), files(onDisk), player(chosen, onDisk, std::move(replay))
{
	if (!player.GetReplay().defect.empty())
		setup.log.Warn({}, player.GetReplay().defect);
}

bool ReplaySession::Attempt(const std::function<void()>& move)
{
	try
	{
		move();
		if (!hasDiverged && (hasDiverged = !player.MatchesRecording()))
			setup.log.Warn({},
				fmt::format("by tick {} the replay has diverged from its recording; the mods have changed",
					GetMatch().GetTick()));
		return true;
	}
	catch (const Error& error)
	{
		failure = error.GetDiagnostic();
		setup.log.report(*failure);
		if (dynamic_cast<const MatchFailure*>(&error) && GetMatch().GetTick() > player.GetReplay().start.tick)
			player.Seek(GetMatch().GetTick() - 1);
		return false;
	}
}

bool ReplaySession::Step()
{
	return !failure && !player.IsAtEnd() && Attempt([&] { player.Step(); });
}

void ReplaySession::Seek(std::uint32_t tick)
{
	failure.reset();
	Attempt([&] { player.Seek(tick); });
}

json::object ReplaySession::Describe()
{
	return {{"kind", "replay"}, {"firstTick", player.GetReplay().start.tick},
		{"lastTick", player.GetReplay().GetLastTick()}};
}

OpenedMatch ReplaySession::TakeOver()
{
	const json::value attributes = ParseJson(GetMatch().GetWorld().GetAttributes(), {});
	ComputerSeats computers = FindComputerSeats(attributes);
	if (std::ssize(computers) == CountPlayers(attributes))
		computers.erase(1);
	return LoadMatch(setup, files, GetMatch().Save(), computers);
}

} // namespace maniple
