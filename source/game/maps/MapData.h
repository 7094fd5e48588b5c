#pragma once

#include "components/terrain/TerrainData.h"
#include "files/Json.h"
#include "simulation/Entity.h"

namespace maniple
{

struct TileMapData;

struct MapEntity
{
	std::string templateName;
	EntityId id = InvalidEntity; ///< With `InvalidEntity`, it gets the next free id.
	std::optional<PlayerId> owner;
	Vector2 place;
	Fixed angle;
	SourcePosition where;

	/// If set, it is called once the entity has its place and owner, to apply what else the map says of it.
	std::function<void(Entity)> finish;
};

/// A map of any format, ready to be put into a world.
struct MapData
{
	json::object settings;
	TerrainData land;
	Fixed water;
	std::vector<MapEntity> entities;
	std::string script; ///< Run after the trigger scripts.
	std::vector<Diagnostic> warnings;
	std::shared_ptr<TileMapData> tiles; ///< Only for a map of Tiled's, which has no land.
};

/// Reads the engine's own format, which docs/guides/maps.md describes. `text` is as `FileSystem::Read` gives it. Throws
/// with the file and line of a mistake.
MapData ReadTextMap(std::string_view text, const std::string& path);

/// A square of `tiles` by `tiles`, all at one height and of one kind of ground.
TerrainData MakeLevelLand(std::int32_t tiles, std::uint16_t height, std::string kind);

} // namespace maniple
