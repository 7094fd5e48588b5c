#pragma once

#include "game/storage/UserFiles.h"
#include "network/match/EventReporter.h"
#include "network/match/NetworkOptions.h"
#include "network/match/PastState.h"

namespace maniple
{

/// One machine's copy of a network match: the match, its recording, and its state after each tick that is not yet
/// agreed.
class SharedMatch
{
public:
	/// The arguments must outlive this object.
	SharedMatch(const NetworkOptions& chosen, const UserFiles& folder, const EventReporter& reporter) :
		options(chosen), userFiles(folder), report(reporter)
	{
	}
	SharedMatch(const SharedMatch&) = delete;
	SharedMatch& operator=(const SharedMatch&) = delete;
	~SharedMatch() { FinishRecording(); }

	/// Takes over a match, and starts recording it. Unless `isNew`, it is another state of the running match. `label`
	/// goes into file names, to tell this machine's files from those of others.
	void Adopt(std::unique_ptr<Match> next, const std::string& label, bool isNew);

	explicit operator bool() const { return match != nullptr; }
	Match& operator*() const { return *match; }
	Match* operator->() const { return match.get(); }

	/// Sets the seat holders that every snapshot records from now on, even a snapshot of an earlier tick.
	void SetHolders(SeatHolders people);

	/// Runs the next tick, and keeps its state.
	void RunTick(const TickInput& input);

	/// The state after `tick`; null if it is not kept.
	std::shared_ptr<PastState> FindPast(std::uint32_t tick) const;

	/// The state of the confirmed tick. A host that has just been repaired keeps none so early, and returns the state
	/// that it was repaired to.
	std::shared_ptr<PastState> GetAgreedState() const { return FindNearestPast(confirmed); }
	PastState& GetLatest() const { return *past.back(); }

	/// Marks the ticks up to `tick` as agreed, passes their hashes to `onAgreed`, and forgets the states before
	/// `keptFrom`.
	void Confirm(std::uint32_t tick, std::uint32_t keptFrom);

	/// Forgets the oldest states before `keptFrom`, until those that are left take no more than `bytes`.
	void Trim(std::size_t bytes, std::uint32_t keptFrom);

	/// The last agreed tick, or the match's first tick if none is agreed yet.
	std::uint32_t GetConfirmed() const { return confirmed; }

	/// After `RunTick` has thrown: whether `Match::Undo` would lead back to the latest state.
	bool CanUndo() const { return !hasStepped; }

	/// The whole match at the kept tick nearest to `tick`.
	Snapshot TakeSnapshotAt(std::uint32_t tick) const;

	/// Returns the recording's file; empty if there is none.
	std::filesystem::path FinishRecording();

private:
	std::shared_ptr<PastState> FindNearestPast(std::uint32_t tick) const;
	void ForgetOldest();
	void ApplyForcedDesyncs(World& world) const;

	const NetworkOptions& options;
	const UserFiles& userFiles;
	const EventReporter& report;
	std::unique_ptr<Match> match;
	std::deque<std::shared_ptr<PastState>> past; ///< Of consecutive ticks, up to the match's own.
	std::size_t addedBytes = 0; ///< What the later ones of `past` take beyond the first.
	SeatHolders holders;
	std::filesystem::path recording;
	unsigned recordings = 0;
	std::uint32_t furthestTick = 0;
	std::uint32_t confirmed = 0;
	bool hasStepped = false;
};

/// "player 1 has won", "players 1, 3 have won", or "the match has ended".
std::string DescribeResult(const MatchResult& result);

} // namespace maniple
