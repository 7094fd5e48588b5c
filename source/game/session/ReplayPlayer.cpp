#include "game/session/ReplayPlayer.h"

namespace maniple
{

ReplayPlayer::ReplayPlayer(WorldSetup chosen, const FileSystem& mods, Replay recorded) :
	setup(std::move(chosen)), replay(std::move(recorded)), files(mods.With(replay.originals))
{
	setup.keepGoing = setup.keepGoing || replay.start.keepGoing;
	setup.firstNativesOnly = replay.version == 1;
	Restart();
}

void ReplayPlayer::Restart()
{
	const ReplayStart& start = replay.start;
	match = start.save.empty() ? std::make_unique<Match>(setup, files, start.attributes)
							   : std::make_unique<Match>(setup, files, DecodeSave(start.save), start.rulesChanged);
	if (match->GetTick() != start.tick)
		throw DamagedData("the replay and its first state are of different ticks");
}

void ReplayPlayer::Step()
{
	const ReplayTick& tick = replay.ticks.at(match->GetTick() - replay.start.tick);
	for (const FileChanges& changes : tick.reloads)
		match->Reload(changes);
	match->Step(tick.commands);
}

void ReplayPlayer::Seek(std::uint32_t tick)
{
	tick = std::clamp(tick, replay.start.tick, replay.GetLastTick());
	const bool isBehind = tick < match->GetTick();
	auto keyframe = replay.keyframes.upper_bound(tick);
	if (keyframe != replay.keyframes.begin() && ((--keyframe)->first > match->GetTick() || isBehind))
	{
		auto next = std::make_unique<Match>(setup, files, DecodeSave(keyframe->second), false);
		if (next->GetTick() != keyframe->first || next->GetTick() < replay.start.tick)
			throw DamagedData("a keyframe and its state are of different ticks");
		match = std::move(next);
	}
	else if (isBehind)
		Restart();
	while (match->GetTick() < tick)
		Step();
}

bool ReplayPlayer::MatchesRecording()
{
	const std::uint32_t played = match->GetTick() - replay.start.tick;
	return match->GetHash().low == (played == 0 ? replay.start.hash : replay.ticks.at(played - 1).hash);
}

std::vector<std::string> ReplayPlayer::ListChangedMods()
{
	return maniple::ListChangedMods(replay.start.mods, match->GetStamps());
}

} // namespace maniple
