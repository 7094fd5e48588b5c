#pragma once

#include "game/content/ModStamp.h"
#include "serialization/StateSnapshot.h"

namespace maniple
{

/// A match between two ticks.
struct SaveGame
{
	std::string engineVersion = MANIPLE_VERSION;
	std::vector<ModStamp> mods;
	std::uint32_t tick = 0;
	FileChanges reloaded; ///< What hotloading has laid over the mods.
	std::string state;

	/// What is saved but is no part of the world, such as a thumbnail, by name.
	std::map<std::string, std::string> attachments;

	/// Stands in for an empty `state`, in a game that is only to be written.
	StateSnapshot snapshot;
};

/// It touches no world, so it can run on another thread.
std::string EncodeSave(const SaveGame& save);

enum class SaveParts
{
	All,
	Summary ///< With no `state` and no `reloaded`.
};

SaveGame DecodeSave(std::string_view bytes, SaveParts parts = SaveParts::All);

/// Errors name the file.
SaveGame ReadSave(const std::filesystem::path& path, SaveParts parts = SaveParts::All);

/// A failure leaves the previous file whole.
void WriteSave(const std::filesystem::path& path, const SaveGame& save);

} // namespace maniple
