#pragma once

#include "game/match/Recorder.h"

/// The layout of a recording, and reading one. ReplayWriter.h writes them.
namespace maniple
{

/// The kinds of chunk that a replay file is made of. The numbers are part of the file format.
enum class ReplayChunk : std::uint8_t
{
	Start = 1,
	Originals = 2,
	Reload = 3,
	Tick = 4,
	FailedTick = 5,
	SavedKeyframe = 6, ///< A keyframe of format 2, which is a whole save file.
	End = 7,
	Keyframe = 8,
	KeyframeDifference = 9 ///< Compressed against the keyframe before it.
};

/// One recorded tick: its input, and the low half of the hash after it.
struct ReplayTick
{
	TickInput input;
	std::optional<std::uint64_t> hash; ///< None for the tick in which the match failed.
};

/// What a replay from another engine has in place of hashes, keyframes and the orders of computer players.
struct ReplayImport
{
	std::string file;
	std::vector<std::uint32_t> lines; ///< Of each command, in order.
	std::string notice; ///< Tells the user where it comes from, and what to expect.

	/// Throws if these mods cannot play it.
	std::function<void(const FileSystem& files)> checkMods;

	/// Whether a command, which is about to run, still fits a match that has parted from the recorded one.
	std::function<bool(World& world, const Command& command)> applies;

	/// The names of the mods that do not matter to the match, and may be missing.
	std::vector<std::string> optionalMods;
};

struct Replay
{
	struct Keyframe
	{
		ReplayChunk kind = ReplayChunk::Keyframe;
		std::string bytes;
	};

	std::uint32_t version = 0; ///< Of its format.
	MatchStart start;
	FileChanges originals; ///< The text that each file had at the start, for those that changed on disk meanwhile.
	std::vector<ReplayTick> ticks; ///< From `start.tick` + 1.
	std::map<std::uint32_t, Keyframe> keyframes; ///< By tick.
	std::string defect; ///< Why the file ends too soon; empty if it is whole.
	SourcePosition defectAt; ///< Only in a format that has lines.
	std::optional<ReplayImport> imported; ///< Set if another engine recorded it.

	std::uint32_t GetLastTick() const { return start.tick + static_cast<std::uint32_t>(ticks.size()); }

	/// The tick of the last keyframe at or before `tick`.
	std::optional<std::uint32_t> FindKeyframe(std::uint32_t tick) const;

	/// `tick` must be that of a keyframe.
	Snapshot ReadKeyframe(std::uint32_t tick) const;
};

/// Encodes one chunk. `chain` holds the previous chunk's checksum, or 0 for the first, and is set to this chunk's.
std::string MakeReplayChunk(std::uint32_t& chain, ReplayChunk kind, std::string_view payload);

/// Decodes up to the first damaged or missing chunk, which `defect` then describes. Throws if the start chunk cannot be
/// read.
Replay DecodeReplay(std::string_view bytes);

/// As `DecodeReplay`, from a file. Errors name the file.
Replay ReadReplay(const std::filesystem::path& path);
Replay DecodeReplayFile(std::string_view bytes, const std::filesystem::path& path);

} // namespace maniple
