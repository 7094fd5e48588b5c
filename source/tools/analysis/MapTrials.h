#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Whether `check` sets a match up on this map. That takes as long as starting one, so it is done only for the mods
/// that were named, and not for the maps of an archive that has very many.
bool DeservesTrial(const FileSystem& files, const std::string& path, std::span<const std::string> allMaps);

/// Sets a match up on a map, with its default settings, and gives the error that this ends in, if any. That is how a
/// game's own checks of a map, such as those of its triggers, are run.
std::optional<Diagnostic> TryMap(
	const WorldSetup& setup, const std::shared_ptr<GameData>& data, const std::string& path);

} // namespace maniple
