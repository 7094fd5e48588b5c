#pragma once

#include "files/Disk.h"
#include "game/storage/SaveFile.h"
#include "serialization/Bytes.h"
#include "simulation/World.h"

namespace maniple
{

/// How a recorded match began.
struct ReplayStart
{
	std::vector<ModStamp> mods;
	json::object attributes;
	bool keepGoing = false;
	std::string save; ///< Encoded; empty for a new match.
	bool rulesChanged = false; ///< As given to `LoadWorld` for that save.
	std::uint32_t tick = 0;
	std::uint64_t hash = 0; ///< The low half, as for every tick.
};

/// What came before one tick, and what came of it.
struct ReplayTick
{
	std::vector<FileChanges> reloads;
	std::vector<Command> commands;
	std::optional<std::uint64_t> hash; ///< None for the tick in which the match failed.
};

struct Replay
{
	std::uint32_t version = 0; ///< Of its format.
	ReplayStart start;
	FileChanges originals; ///< The text that each file had at the start, for those that changed on disk meanwhile.
	std::vector<ReplayTick> ticks; ///< From `start.tick` + 1.
	std::map<std::uint32_t, std::string> keyframes; ///< Encoded saves, by tick.
	std::string defect; ///< Why the file ends too soon; empty if it is whole.

	std::uint32_t GetLastTick() const { return start.tick + static_cast<std::uint32_t>(ticks.size()); }
};

/// A tick's commands, as in a replay and in a packet. They run to the end of the bytes.
void WriteCommands(ByteWriter& out, std::span<const Command> commands);
std::vector<Command> ReadCommands(ByteReader& in);

/// `chain` is the checksum of the chunk before, or 0, and becomes this one's.
std::string MakeReplayChunk(std::uint32_t& chain, std::uint8_t kind, std::string_view payload);

/// Gives as much as is sound. Throws if not even the start is.
Replay DecodeReplay(std::string_view bytes);

/// Errors name the file.
Replay ReadReplay(const std::filesystem::path& path);

/// Writes a replay as the match goes, so that a crash loses only the running tick.
class ReplayWriter
{
public:
	/// A write that fails throws. With `warnings`, it is told there instead, and the recording stays cut at that point.
	ReplayWriter(const std::filesystem::path& path, const ReplayStart& start, std::optional<Log> warnings = {});

	/// Each path counts only the first time.
	void AddOriginals(const FileChanges& originals);

	void AddReload(const FileChanges& changes);

	/// With no hash, the match failed in this tick. Another call can then take its place.
	void AddTick(std::span<const Command> commands, std::optional<std::uint64_t> hash);

	void AddKeyframe(const SaveGame& save);
	void Finish();
	void CopyTo(const std::filesystem::path& copy) const;

private:
	void Write(std::uint8_t kind, std::string_view payload);
	void Attempt(const std::function<void()>& write);

	const std::filesystem::path location;
	OutputFile file;
	const std::optional<Log> log;
	std::optional<Diagnostic> failure;
	std::uint32_t chain = 0;
	std::set<std::string> knownOriginals;
};

} // namespace maniple
