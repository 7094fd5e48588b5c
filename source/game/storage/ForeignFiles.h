#pragma once

#include "game/storage/ReplayFile.h"

/// Opens the saves and replays that a user names, which another engine may have written.
namespace maniple
{

/// An extension for `GameNatives::AddExtension`: a kind of save or replay that another engine writes.
struct ForeignFormat
{
	/// The error where such a file cannot be used. It says what the file is, and what to do.
	std::string refusal;

	/// The name of such a file in a folder that holds one match; empty if there are no such folders.
	std::string nameInFolder;

	/// It is not asked about Maniple's own files.
	std::function<bool(const std::filesystem::path& path, std::string_view bytes)> recognises;

	/// Gives a replay with `imported` set, or throws with the file and line. Null if the format is no replay.
	std::function<Replay(std::string_view bytes, const std::string& path)> readReplay;
};

/// The replay in a folder of a `ForeignFormat`; otherwise the path itself.
std::filesystem::path FindReplayFile(const std::filesystem::path& path, const NativeCatalog& natives);

/// As `ReadSave`, but the error for a file of a `ForeignFormat` says what it is.
Snapshot OpenSave(const std::filesystem::path& path, const NativeCatalog& natives);

struct OpenedReplay
{
	Replay replay;
	FileSystem files;
};

/// Reads a replay of any known format, and opens its mods. `OpenReferencedMods` explains `overrides`.
OpenedReplay OpenReplay(const std::filesystem::path& path, const NativeCatalog& natives, const ModFinder& finder,
	const std::vector<std::string>& overrides, const Log& log);

} // namespace maniple
