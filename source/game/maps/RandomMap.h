#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// Gives a realm what map scripts have, but for `g_MapSettings` and `Engine.ExportMap`.
void DefineMapApi(Realm& realm, const ScriptValue& engine, GameData& rules, const Log& log);

/// Runs `maps/random/SCRIPT` in a realm of its own. `settings.PlayerData` starts with player 1.
MapData GenerateMap(const WorldSetup& setup, GameData& rules, json::object settings, std::uint32_t seed);

} // namespace maniple
