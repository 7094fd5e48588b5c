#pragma once

#include "game/maps/MapExtensions.h"

namespace maniple
{

// `ReadScenario` and `ReadPmp` throw an error that names the file, and the line if there is one.

/// Reads a scenario or skirmish map: XML, with a `.pmp` file beside it for the terrain.
MapData ReadScenario(const FileSystem& files, const std::string& path);
TerrainData ReadPmp(std::string_view bytes, const std::string& path);

/// Defines `LoadMapTerrain` and `GetMicroseconds` on the `Engine` of 0 A.D.'s random maps.
void DefineTerrainApi(Realm& realm, const ScriptValue& engine, GameData& data);

} // namespace maniple
