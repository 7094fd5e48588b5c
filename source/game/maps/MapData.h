#pragma once

#include "components/terrain/TerrainData.h"
#include "files/Json.h"
#include "simulation/Entity.h"

namespace maniple
{

struct MapEntity
{
	std::string templateName;
	EntityId id = InvalidEntity; ///< Invalid for the next that is free.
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
};

/// Our own format, which docs/guides/maps.md describes. Throws with the file and line of a mistake.
MapData ReadTextMap(std::string_view text, const std::string& path);

/// All at one height and of one kind.
TerrainData MakeLevelLand(std::int32_t tiles, std::uint16_t height, std::string kind);

} // namespace maniple
