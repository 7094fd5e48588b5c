#pragma once

#include "game/match/Snapshot.h"
#include "script/Fingerprint.h"
#include "simulation/commands/TickInput.h"

namespace maniple
{

/// How a match began.
struct MatchStart
{
	std::vector<ModStamp> mods;
	std::shared_ptr<const Manifest> manifest; ///< Null in a replay of format 2, as is the next.
	std::optional<ComputerSeats> computers;
	Fingerprint fingerprint; ///< Empty in a replay of format 2.
	json::object attributes;
	bool keepGoing = false;
	std::optional<Snapshot> save; ///< None for a new match.
	bool rulesChanged = false; ///< As given to `World::Load` for that save.
	std::uint32_t tick = 0;
	std::uint64_t hash = 0; ///< The low half, as for every tick.
};

/// Is told of all that happens to a match, to write it down.
class Recorder
{
public:
	virtual ~Recorder() = default;

	/// The text that files had at the start. Each path counts only the first time.
	virtual void AddOriginals(const FileChanges& originals) = 0;

	virtual void AddReload(const FileChanges& changes) = 0;

	/// With no hash, the match failed in this tick. Another call can then take its place.
	virtual void AddTick(std::span<const Command> commands, std::optional<std::uint64_t> hash) = 0;

	virtual void AddKeyframe(const Snapshot& snapshot) = 0;

	/// Marks the recording as whole.
	virtual void Finish() = 0;

	/// Writes the recording so far, as a whole one.
	virtual void CopyTo(const std::filesystem::path& copy) = 0;
};

} // namespace maniple
