#pragma once

#include "files/FileSystem.h"
#include "simulation/World.h"

/// What `maniple types` writes. docs/guides/editors.md describes it.
namespace maniple
{

enum class Listing
{
	Engine, ///< TypeScript declarations of what C++ registers.
	Mod, ///< TypeScript declarations of what the mods that the user named register.
	Schema, ///< RELAX NG for templates.
	Manual ///< The manual's API reference.
};

/// Throws if the mods do not load.
std::string WriteListing(const WorldSetup& setup, const FileSystem& files, Listing listing);

/// Brings `.maniple` up to date in the folder of `mod`, which is one of those in `files`, and adds the editors'
/// settings that are missing. `data` is the engine's data folder. Gives the paths that it changed, within the mod.
std::vector<std::string> WriteEditorFiles(
	const WorldSetup& setup, const FileSystem& files, const Mod& mod, const std::filesystem::path& data);

} // namespace maniple
