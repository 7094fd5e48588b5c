#include "network/match/SharedMatch.h"

#include "components/transitions/Levels.h"
#include "game/content/GameOfMods.h"
#include "game/storage/ReplayWriter.h"
#include "network/protocol/Limits.h"
#include "simulation/commands/DeveloperCommands.h"

#include <fmt/format.h>

namespace maniple
{

void SharedMatch::Adopt(std::unique_ptr<Match> next, const std::string& label, bool isNew)
{
	if (isNew)
		ApplyForcedDesyncs(next->GetWorld());
	FinishRecording();
	confirmed = isNew ? next->GetTick() : std::min(confirmed, next->GetTick());
	furthestTick = isNew ? 0 : furthestTick;
	match = std::move(next);
	match->SetHolders(holders);
	recording = options.record;
	if (recording.empty())
		recording =
			userFiles.NewPath("replays", fmt::format("{}-{}", FindGame(match->GetFiles()).name, label), ".replay");
	else if (++recordings > 1)
		recording += fmt::format(".{}", recordings);
	try
	{
		Record(*match, recording, report.log);
	}
	catch (const Error& error)
	{
		report("note", fmt::format("this match is not recorded: {}", error.what()));
		recording.clear();
	}
	match->KeepHistory(2 * limits::MaxLeadTicks);
	past.assign(1, std::make_shared<PastState>(*match));
	addedBytes = 0;
}

void SharedMatch::SetHolders(SeatHolders people)
{
	holders = std::move(people);
	if (match)
		match->SetHolders(holders);
}

void SharedMatch::ApplyForcedDesyncs(World& world) const
{
	for (const ForcedDesync& desync : options.forcedDesyncs)
	{
		try
		{
			if (desync.tick == GetMatchTick(world))
				SetField(world.GetComponentManager(), world.GetRealm(), desync.entity, desync.field, desync.value);
		}
		catch (const Error& error)
		{
			throw Error("cannot poke {} at tick {}: {}", desync.field, desync.tick, error.GetDiagnostic().message);
		}
	}
}

void SharedMatch::RunTick(const TickInput& input)
{
	const std::uint32_t tick = match->GetTick() + 1;
	// A tick that is run again after a repair has printed its output once already.
	std::optional<Log::Mute> mute;
	if (tick <= furthestTick)
		mute.emplace(match->GetWorld().GetLog(), Log::Mute::Level::Scripts);
	hasStepped = false;
	match->Step(input, [this](World& world) {
		ApplyForcedDesyncs(world);
		// A state that cannot be hashed fails here, while the tick can still be undone.
		match->GetHash();
	});
	hasStepped = true;
	furthestTick = std::max(furthestTick, tick);
	addedBytes += past.emplace_back(std::make_shared<PastState>(*match))->snapshot.state.CountNewBytes();
}

std::shared_ptr<PastState> SharedMatch::FindPast(std::uint32_t tick) const
{
	return !past.empty() && tick >= past.front()->tick && tick <= past.back()->tick ? past[tick - past.front()->tick]
																					: nullptr;
}

std::shared_ptr<PastState> SharedMatch::FindNearestPast(std::uint32_t tick) const
{
	return FindPast(std::clamp(tick, past.front()->tick, past.back()->tick));
}

void SharedMatch::Confirm(std::uint32_t tick, std::uint32_t keptFrom)
{
	for (; confirmed < std::min(tick, past.back()->tick); ++confirmed)
		if (const std::shared_ptr<PastState> state = FindPast(confirmed + 1))
			options.onAgreed(state->tick, state->hash);
	while (past.size() > 1 && past.front()->tick < keptFrom)
		ForgetOldest();
}

void SharedMatch::Trim(std::size_t bytes, std::uint32_t keptFrom)
{
	while (past.size() > 1 && past.front()->tick < keptFrom &&
		past.front()->snapshot.state.CountBytes() + addedBytes > bytes)
		ForgetOldest();
}

void SharedMatch::ForgetOldest()
{
	past.pop_front();
	addedBytes -= past.front()->snapshot.state.CountNewBytes();
}

Snapshot SharedMatch::TakeSnapshotAt(std::uint32_t tick) const
{
	Snapshot snapshot = match->CompleteSnapshot(FindNearestPast(tick)->snapshot);
	snapshot.holders = std::make_shared<const SeatHolders>(holders);
	return snapshot;
}

std::filesystem::path SharedMatch::FinishRecording()
{
	if (match)
		match->FinishRecording();
	return std::exchange(recording, {});
}

std::string DescribeResult(const MatchResult& result)
{
	if (result.winners.empty())
		return "the match has ended";
	return result.winners.size() == 1 ? fmt::format("player {} has won", result.winners.front())
									  : fmt::format("players {} have won", fmt::join(result.winners, ", "));
}

} // namespace maniple
