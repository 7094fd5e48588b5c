#pragma once

#include "game/match/History.h"
#include "game/match/Recorder.h"

namespace maniple
{

/// How a snapshot becomes a match.
struct LoadOptions
{
	ComputerPlayers::Mode computers = ComputerPlayers::Mode::Run;
	ComputerSeats moreComputers; ///< For seats that people hold in the snapshot.

	/// As for `World::Load`. Unless it is given, the files are compared with the snapshot's, and a change is noted.
	std::optional<bool> rulesChanged;
};

/// A world over time, with its computer players, its content and its result. Every way of running a game drives one:
/// a session decides only where the input of each tick comes from, and when to step.
class Match
{
public:
	/// Ticks between two checkpoints of the history, and two keyframes of a recording. A recording waits as long again
	/// for each `KeyframeEntities`, which bounds how fast the file grows.
	static constexpr std::uint32_t KeyframeInterval = 400;
	static constexpr std::uint32_t KeyframeEntities = 125'000;

	/// A new match. `files` should be frozen, as in the next.
	Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes,
		ComputerPlayers::Mode mode = ComputerPlayers::Mode::Run);

	Match(WorldSetup chosen, const FileSystem& files, const Snapshot& snapshot, const LoadOptions& options = {});

	/// These two come before the first step or reload.
	MatchStart DescribeStart();
	void SetRecorder(std::unique_ptr<Recorder> chosen);

	/// Null if it has none.
	Recorder* GetRecorder() const { return recorder.get(); }
	void FinishRecording();

	/// From here on, keeps what `Undo` needs, and what `CompleteSnapshot` needs for that many ticks back.
	void KeepHistory(std::uint32_t ticks = 0);

	/// The input of the next tick: the reloads since the last, these orders and those of the computer players. The
	/// commands are in seat order, and then in the order given.
	TickInput Decide(std::vector<Command> orders = {});

	/// Runs the next tick, whether its input was decided here or elsewhere. `meddle` runs after it, before its hash.
	void Step(const TickInput& input, const std::function<void(World&)>& meddle = {});

	/// After a failure, goes back to the end of the last whole tick.
	void Undo();

	/// Swaps in a world with the same state and these files. If it throws, the old one goes on.
	/// `check` sees the new world first, and may refuse it by throwing.
	void Reload(const FileChanges& changes, const std::function<void(World&)>& check = {});

	/// Tells the recording that these files have changed on disk, whether or not they will be reloaded.
	void KeepOriginals(const FileChanges& changes);

	/// Computed once for each state.
	const Digest& GetHash();

	/// Once it has one, it keeps it, although more ticks may run.
	const std::optional<MatchResult>& GetResult() const { return result; }

	/// Where the computer players run elsewhere, this is quick only while `HasComputerStates`.
	Snapshot TakeSnapshot();
	bool HasComputerStates() const { return computers->HasStates(); }

	/// Quicker, for a machine that keeps each tick's: it names the computer players, and leaves out their states.
	Snapshot TakeWorldSnapshot();

	/// Adds those states to one of a recent tick. Where they cannot be had, the players will start afresh.
	Snapshot CompleteSnapshot(Snapshot past);

	/// A host shares its computer players' states at each checkpoint, so that any machine can save the whole match.
	/// It gets them after the tick, or none; the others are given them before it.
	ComputerStates GetStatesToShare() const;
	void ExpectComputerStates(ComputerStates states) { expectedStates = std::move(states); }

	/// The reference holds until the next reload or undo.
	World& GetWorld() const { return *world; }
	std::uint32_t GetTick() const { return world->GetTick(); }
	const ComputerSeats& GetComputerSeats() const { return computers->GetSeats(); }

	/// Between two ticks. One that is new to its seat starts afresh. If it throws, nothing has changed.
	void SetComputerSeats(const ComputerSeats& seats);

	/// For its snapshots. They are no part of the simulation.
	void SetHolders(SeatHolders people) { holders = std::make_shared<const SeatHolders>(std::move(people)); }

	/// With all that has been reloaded, and as it was given.
	const FileSystem& GetFiles() const { return world->GetData().files; }
	const FileSystem& GetFirstFiles() const { return firstFiles; }

	const std::vector<ModStamp>& GetStamps();
	const std::shared_ptr<const Manifest>& GetManifest();

private:
	void Load(const Snapshot& snapshot, const FileChanges& reloaded, std::optional<bool> rulesChanged);
	Snapshot TakeKeyframe();
	void AddCheckpoint(const Snapshot& snapshot);
	void KeepKeyframe();

	const WorldSetup setup;
	const FileSystem firstFiles;
	FileDigests setUpFiles;
	std::vector<ModStamp> stamps;
	std::shared_ptr<const Manifest> manifest;
	MatchStart start; ///< Its save is kept only until the first step.
	std::unique_ptr<World> world;
	std::unique_ptr<ComputerPlayers> computers; ///< After the world, which it must not outlive.
	ComputerStates expectedStates;
	std::optional<Digest> hash;
	std::optional<MatchResult> result;
	std::shared_ptr<const SeatHolders> holders;
	std::vector<FileChanges> reloads; ///< Since the last tick.
	std::optional<History> history;
	std::unique_ptr<Recorder> recorder;
	bool hasMissedKeyframe = false;
};

} // namespace maniple
