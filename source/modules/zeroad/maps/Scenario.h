#pragma once

#include "game/maps/MapExtensions.h"

namespace maniple
{

// These throw with the file and line of a mistake.

/// A scenario or skirmish map: XML, with a `.pmp` file beside it for the terrain.
MapData ReadScenario(const FileSystem& files, const std::string& path);
Landscape ReadPmp(std::string_view bytes, const std::string& path);

/// `Engine.LoadMapTerrain`, and the two functions with which 0 A.D.'s random maps report their progress.
void DefineTerrainApi(Realm& realm, const ScriptValue& engine, GameData& data);

} // namespace maniple
