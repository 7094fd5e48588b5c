#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// Gives a realm what map scripts have, but for `g_MapSettings` and `Engine.ExportMap`.
void DefineMapApi(Realm& realm, const ScriptValue& engine, GameData& data, const WorldSetup& setup);

/// A file that a map's script asks for. Throws unless it is under `maps/`.
std::string ReadMapFile(const FileSystem& files, const std::string& path);

/// Runs `maps/random/SCRIPT` in a realm of its own. `settings.PlayerData` starts with player 1.
MapData GenerateMap(const WorldSetup& setup, GameData& data, json::object settings, std::uint32_t seed);

} // namespace maniple
