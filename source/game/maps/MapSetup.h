#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// The names that `--map` takes, such as `scenarios/valley`.
std::vector<std::string> ListMaps(const NativeCatalog& natives, const FileSystem& files);

/// The file of a map that is named as for `--map`, with or without `maps/`. Throws if there is none.
std::string FindMapFile(const NativeCatalog& natives, const FileSystem& files, std::string name);

/// Whether `ReadMap` can read a file of that name.
bool IsMapFile(const NativeCatalog& natives, std::string_view path);

/// Reads a map that is not a random one, and logs its warnings. Throws with the file and line of a mistake.
MapData ReadMap(const NativeCatalog& natives, const FileSystem& files, const std::string& path, const Log& log);

/// The last `defaultMap` among the mods; empty if there is none.
std::string FindDefaultMap(const FileSystem& files);

/// Calls a global function of the mods, if they define it.
void CallIfDefined(World& world, const char* name, std::initializer_list<ScriptValue> arguments);

/// What differs for a world that is not the first of its match.
struct LevelStart
{
	std::function<void()> afterSystem; ///< Runs once the system components exist.
	bool isRestart = false; ///< The map's warnings have been shown already.
};

/// Starts a new world, and puts a map into it. The map is `attributes.map` if that is given. Otherwise, if the mods
/// have a default map, it is `settings.Map` or that default. Otherwise the world has no map. If
/// `attributes.settingsAreComplete` is true, nothing is added to the settings, not even the map's own.
void StartWorld(World& world, const json::object& attributes, const LevelStart& level = {});

} // namespace maniple
