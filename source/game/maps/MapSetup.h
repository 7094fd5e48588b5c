#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// The names that `--map` takes, such as `scenarios/valley`.
std::vector<std::string> ListMaps(const NativeCatalog& natives, const FileSystem& files);

/// Whether `ReadMap` can read a file of that name.
bool IsMapFile(const NativeCatalog& natives, std::string_view path);

/// A map of any format but a random one, by its file's path. Throws with the file and line of a mistake.
MapData ReadMap(const NativeCatalog& natives, const FileSystem& files, const std::string& path, const Log& log);

/// The last `defaultMap` among the mods; empty if there is none.
std::string FindDefaultMap(const FileSystem& files);

/// Starts a new world. Its map is that of `attributes.map`; or else, for mods that have a default map, that of
/// `settings.Map` or that default; or else none.
void StartWorld(World& world, const json::object& attributes);

} // namespace maniple
