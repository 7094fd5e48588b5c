#pragma once

#include "game/match/History.h"
#include "game/match/Recorder.h"

namespace maniple
{

struct LevelChange;

/// How a snapshot becomes a match.
struct LoadOptions
{
	ComputerPlayers::Mode computers = ComputerPlayers::Mode::Run;
	ComputerSeats moreComputers; ///< Computer players to add, in seats that people hold in the snapshot.

	/// Passed to `World::Load`. If it is not set, the files are compared with the snapshot's manifest, and any change
	/// is logged.
	std::optional<bool> dataChanged;
};

/// A world over time, with its computer players, its content and its result. Every way of running a game drives one:
/// a session decides only where the input of each tick comes from, and when to step.
class Match
{
public:
	/// The ticks between two checkpoints of the history, and between two keyframes of a recording.
	static constexpr std::uint32_t KeyframeInterval = 400;

	/// A recording's keyframes are one more `KeyframeInterval` apart for each so many entities, to bound how fast the
	/// file grows.
	static constexpr std::uint32_t KeyframeEntities = 125'000;

	/// Starts a new match. `files` should be frozen, so that edits on disk reach the match only through `Reload`.
	Match(WorldSetup chosen, const FileSystem& files, const json::object& attributes,
		ComputerPlayers::Mode mode = ComputerPlayers::Mode::Run);

	/// Goes on from a snapshot. `files` should be frozen.
	Match(WorldSetup chosen, const FileSystem& files, const Snapshot& snapshot, const LoadOptions& options = {});

	/// Call `DescribeStart` and `SetRecorder` before the first step or reload.
	MatchStart DescribeStart();
	void SetRecorder(std::unique_ptr<Recorder> chosen);

	/// Null if the match is not being recorded.
	Recorder* GetRecorder() const { return recorder.get(); }
	void FinishRecording();

	/// Starts keeping the `History` that `Undo` needs. `CompleteSnapshot` then works up to `ticks` ticks back.
	void KeepHistory(std::uint32_t ticks = 0);

	/// The input of the next tick: the reloads since the previous tick, `orders`, and the orders of the computer
	/// players. The commands are sorted by seat, and within a seat stay in the order given.
	TickInput Decide(std::vector<Command> orders = {});

	/// Runs the next tick, whether its input was decided here or elsewhere. `beforeHash` may change the world between
	/// the tick and its hash, which is how a desync is staged. The scripts' `LevelChange` follows it.
	void Step(const TickInput& input, const std::function<void(World&)>& beforeHash = {});

	/// After a failed `Step`, goes back to the end of the last complete tick. It needs `KeepHistory`.
	void Undo();

	/// Replaces the world with one that has the same state and the changed files. If this throws, the old world goes
	/// on. `check` sees the new world before the swap, and may refuse it by throwing.
	void Reload(const FileChanges& changes, const std::function<void(World&)>& check = {});

	/// Puts the original text of files that have changed on disk into the recording, whether or not they will be
	/// reloaded, so that it still plays.
	void KeepOriginals(const FileChanges& changes);

	/// The hash of the current state. It is cached until the state changes.
	const Digest& GetHash();

	/// For a test that has changed the world between two ticks: brings it to the state that a tick would end in.
	void SettleChanges();

	/// For a test that runs inside the world: a level or a slot that scripts load is built, and its events are emitted,
	/// but the match stays in its world.
	void KeepWorld() { keepsWorld = true; }

	/// Set when the match ends. It then stays the same, although more ticks may run, until scripts load a level or a
	/// slot.
	const std::optional<MatchResult>& GetResult() const { return result; }

	/// The whole match, as for a save. If the computer players run on another machine and `HasComputerStates` is false,
	/// this is slow, because it rebuilds their states from the history.
	Snapshot TakeSnapshot();
	bool HasComputerStates() const { return computers->HasStates(); }

	/// As `TakeSnapshot`, but with only the seats of the computer players and not their states. It is quick enough to
	/// call in every tick.
	Snapshot TakeWorldSnapshot();

	/// Adds the computer players' states to what `TakeWorldSnapshot` gave at a recent tick. If the history cannot
	/// rebuild them, the players will start afresh when the snapshot is loaded.
	Snapshot CompleteSnapshot(Snapshot past);

	/// A host sends its computer players' states at each checkpoint, so that any machine can save the whole match. It
	/// calls this after a tick, and gets nothing unless that tick is a checkpoint.
	ComputerStates GetStatesToShare() const;

	/// A client calls this before a tick, with the states that the host sent for the end of that tick.
	void ExpectComputerStates(ComputerStates states) { expectedStates = std::move(states); }

	/// The reference holds until the next step, reload or undo.
	World& GetWorld() const { return *world; }

	/// It counts on through all levels and loaded slots, which the world's own tick does not.
	std::uint32_t GetTick() const;

	/// What the present level was started with. Another match that is started with them has the same first state.
	const json::object& GetStartAttributes() const { return *startAttributes; }
	const SaveSlots& GetSlots() const { return slots; }
	const ComputerSeats& GetComputerSeats() const { return computers->GetSeats(); }

	/// Call it between ticks. A computer player that is new to its seat starts afresh. If this throws, nothing has
	/// changed.
	void SetComputerSeats(const ComputerSeats& seats);

	/// Sets who holds each seat, for later snapshots. That is no part of the simulation.
	void SetHolders(SeatHolders people) { holders = std::make_shared<const SeatHolders>(std::move(people)); }

	/// The files as the match has them now, with all reloads.
	const FileSystem& GetFiles() const { return world->GetData().files; }

	/// The files as the constructor got them.
	const FileSystem& GetFirstFiles() const { return firstFiles; }

	const std::vector<ModReference>& GetModReferences();
	const std::shared_ptr<const Manifest>& GetManifest();

private:
	void Load(const Snapshot& snapshot, const FileChanges& reloaded, std::optional<bool> dataChanged);
	Snapshot TakeKeyframe();
	void AddCheckpoint(const Snapshot& snapshot);
	void KeepKeyframe();

	/// Carries out what scripts have asked for in the tick. If this throws, only the world has changed.
	LevelChange PrepareLevelChange(std::unique_ptr<ComputerPlayers>& nextComputers);
	void CommitLevelChange(LevelChange change, std::unique_ptr<ComputerPlayers> nextComputers);

	const WorldSetup setup;
	const FileSystem firstFiles;
	FileDigests setUpFiles; ///< Those that were read only to start the match, such as the map.
	std::vector<ModReference> modReferences;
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
	std::shared_ptr<const json::object> startAttributes;
	SaveSlots slots;
	bool hasMissedKeyframe = false;
	bool keepsWorld = false;
};

} // namespace maniple
