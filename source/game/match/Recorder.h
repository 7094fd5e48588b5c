#pragma once

#include "game/match/Snapshot.h"
#include "script/Fingerprint.h"
#include "simulation/commands/TickInput.h"

namespace maniple
{

/// How a match began.
struct MatchStart
{
	std::vector<ModReference> mods;
	std::shared_ptr<const Manifest> manifest; ///< Null in a replay of format 2.
	std::optional<ComputerSeats> computers; ///< Missing in a replay of format 2.
	Fingerprint fingerprint; ///< Empty in a replay of format 2.
	json::object attributes;
	bool keepGoing = false;
	std::optional<Snapshot> save; ///< None for a new match.
	bool dataChanged = false; ///< As given to `World::Load` for that save.
	std::uint32_t tick = 0;
	std::uint64_t hash = 0; ///< The low half of the hash at `tick`.
};

/// Receives all that happens to a match, to record it. `ReplayWriter` is the implementation.
class Recorder
{
public:
	virtual ~Recorder() = default;

	/// The text that files had at the start. Each path counts only the first time.
	virtual void AddOriginals(const FileChanges& originals) = 0;

	virtual void AddReload(const FileChanges& changes) = 0;

	/// No hash means that the tick failed. If the tick is undone and run again, the next call replaces this one.
	virtual void AddTick(std::span<const Command> commands, std::optional<std::uint64_t> hash) = 0;

	virtual void AddKeyframe(const Snapshot& snapshot) = 0;

	/// Marks the recording as complete.
	virtual void Finish() = 0;

	/// Writes a complete replay of the match so far to another file. Recording goes on.
	virtual void CopyTo(const std::filesystem::path& copy) = 0;
};

} // namespace maniple
