#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// Defines the globals and `Engine` functions of map scripts in a realm, except `g_MapSettings` and `Engine.ExportMap`.
void DefineMapApi(Realm& realm, const ScriptValue& engine, GameData& data, const WorldSetup& setup);

/// Reads a file for a map's script. Throws unless it is under `maps/`.
std::string ReadMapFile(const FileSystem& files, const std::string& path);

/// Gives a script that has run to each `MapScriptRunner`. Returns the first map that one makes, or `undefined`.
ScriptValue FinishMapScript(Realm& realm, GameData& data, const WorldSetup& setup, const std::string& script);

/// Runs `maps/random/SCRIPT` in a realm of its own. `settings.PlayerData` starts with player 1.
MapData GenerateMap(const WorldSetup& setup, GameData& data, json::object settings, std::uint32_t seed);

} // namespace maniple
