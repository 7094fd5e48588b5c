#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// The names that `--map` takes, such as `scenarios/valley`.
std::vector<std::string> ListMaps(const FileSystem& files);

/// A map of any format but a random one, by its file's path. Throws with the file and line of a mistake.
MapData ReadMap(const FileSystem& files, const std::string& path, const Log& log);

/// The last `defaultMap` among the mods; empty if there is none.
std::string FindDefaultMap(const FileSystem& files);

/// What a match on a map hashes of the attributes that it had before its lobby.
enum class LobbyHash
{
	WithMap, ///< Completed by the map, so that the hash is that of the same match alone.
	AsGiven ///< In replays of formats 1 and 2.
};

/// Starts a new world. Its map is that of `attributes.map`; or else, for mods that have a default map, that of
/// `settings.Map` or that default; or else none.
void StartWorld(World& world, const json::object& attributes, LobbyHash lobbyHash = LobbyHash::WithMap);

} // namespace maniple
