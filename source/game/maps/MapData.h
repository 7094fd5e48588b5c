#pragma once

#include "components/ground/Landscape.h"
#include "files/Json.h"
#include "simulation/EntityId.h"

namespace maniple
{

struct MapEntity
{
	std::string templateName;
	EntityId id = InvalidEntity; ///< Invalid for the next that is free.
	std::optional<PlayerId> owner;
	Vector2 place;
	Fixed angle;
	std::optional<std::uint32_t> actorSeed;
	EntityId group = InvalidEntity; ///< The obstruction's control groups.
	EntityId group2 = InvalidEntity;
	std::vector<EntityId> garrison;
	SourcePosition where;
};

/// A map of any format, ready to be put into a world.
struct MapData
{
	json::object settings;
	Landscape land;
	Fixed water;
	std::vector<MapEntity> entities;
	std::string script; ///< Run after the trigger scripts.
	std::vector<Diagnostic> warnings;
};

// These throw with the file and line of a mistake.

/// Our own format, which docs/guides/maps.md describes.
MapData ReadTextMap(std::string_view text, const std::string& path);

/// 0 A.D.'s XML, with the `.pmp` file beside it if there is one.
MapData ReadScenario(const FileSystem& files, const std::string& path);
Landscape ReadPmp(std::string_view bytes, const std::string& path);

/// All at one height and of one kind.
Landscape MakeLevelLand(std::int32_t tiles, std::uint16_t height, std::string kind);

} // namespace maniple
