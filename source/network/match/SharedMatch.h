#pragma once

#include "game/storage/UserFiles.h"
#include "network/match/NetworkOptions.h"
#include "network/match/PastState.h"
#include "network/match/EventReporter.h"

namespace maniple
{

/// One machine's copy of a network match: the match, its recording, and its state after each tick that is not yet
/// agreed.
class SharedMatch
{
public:
	/// All three must outlive it.
	SharedMatch(const NetworkOptions& chosen, const UserFiles& folder, const EventReporter& reporter) :
		options(chosen), userFiles(folder), report(reporter)
	{
	}
	SharedMatch(const SharedMatch&) = delete;
	SharedMatch& operator=(const SharedMatch&) = delete;
	~SharedMatch() { FinishRecording(); }

	/// Takes a match, and starts a recording of it. Unless it `isNew`, it is another state of the one before. `label`
	/// tells this machine's files from those of others.
	void Adopt(std::unique_ptr<Match> next, const std::string& label, bool isNew);

	explicit operator bool() const { return match != nullptr; }
	Match& operator*() const { return *match; }
	Match* operator->() const { return match.get(); }

	/// Every snapshot names these from now on, even that of an earlier tick.
	void SetHolders(SeatHolders people);

	/// Runs the next tick, and keeps its state, or only its hash.
	void RunTick(const TickInput& input, bool keepState = true);

	/// Null if it is not kept.
	std::shared_ptr<PastState> FindPast(std::uint32_t tick) const;

	/// That of the confirmed tick. A host that has just been repaired has none so early, and gives the one that it
	/// took.
	std::shared_ptr<PastState> GetAgreedState() const { return FindNearestPast(confirmed); }
	PastState& GetLatest() const { return *past.back(); }

	/// Passes on the hashes up to this tick, and forgets the states before `keptFrom`.
	void Confirm(std::uint32_t tick, std::uint32_t keptFrom);

	/// The last tick that was confirmed, or else the first.
	std::uint32_t GetConfirmed() const { return confirmed; }

	/// After `RunTick` has thrown: whether `Match::Undo` would lead back to the latest state.
	bool CanUndo() const { return !hasStepped; }

	/// The whole match at that tick, or else at the latest whose state is kept.
	Snapshot TakeSnapshotAt(std::uint32_t tick) const;

	/// Returns the recording's file; empty if there is none.
	std::filesystem::path FinishRecording();

private:
	std::shared_ptr<PastState> FindNearestPast(std::uint32_t tick) const;
	void ApplyForcedDesyncs(World& world) const;

	const NetworkOptions& options;
	const UserFiles& userFiles;
	const EventReporter& report;
	std::unique_ptr<Match> match;
	std::deque<std::shared_ptr<PastState>> past; ///< Of consecutive ticks, up to the match's own.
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
