#pragma once

#include "components/tiles/TileMapData.h"
#include "files/FileSystem.h"

namespace maniple
{

constexpr std::array<std::string_view, 2> TiledMapSuffixes{".tmx", ".tmj"};

/// Reads a map, with the tile sets and templates that it names, and no image. Throws with the file and line of a
/// mistake, except that a broken tile set gives a warning. Any thread may call it.
TileMapData ReadTiledMap(const FileSystem& files, const std::string& path);

} // namespace maniple
