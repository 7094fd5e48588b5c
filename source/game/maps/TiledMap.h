#pragma once

#include "game/maps/MapData.h"
#include "simulation/World.h"

namespace maniple
{

/// Reads a `.tmx` or `.tmj` file. Its objects whose class names a template become its entities.
MapData ReadTiledMapFile(const FileSystem& files, const std::string& path);

/// Gives the world the tiles of such a map, and the map's entities their ids.
void PlaceTiles(World& world, const std::string& path, MapData& map);

/// The tile sets and templates of all Tiled maps that are not rule files by their names, such as a `.json` file.
FileDigests DigestOtherTiledFiles(const FileSystem& files);

} // namespace maniple
