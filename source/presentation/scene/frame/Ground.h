#pragma once

#include "game/view/SceneSnapshot.h"
#include "presentation/scene/Geometry.h"

namespace maniple::scene
{

/// The shape of the map's ground and water, as it is drawn. Each tile is two triangles, which meet along the diagonal
/// from its lowest x and z. Without a map the ground is level and endless.
class Ground
{
public:
	Ground() = default;
	Ground(std::shared_ptr<const GroundSnapshot> shape, float water) : map(std::move(shape)), waterLevel(water) {}

	bool IsEndless() const { return map->tiles == 0; }

	/// Metres a side; 0 if it is endless.
	float GetSize() const { return static_cast<float>(map->tiles) * map->tileSize; }

	/// A corner of the tiles, or the nearest one that exists. There must be a map.
	glm::vec3 GetCorner(glm::ivec2 corner) const
	{
		const glm::ivec2 at = glm::clamp(corner, 0, map->tiles);
		const int index = at.y * (map->tiles + 1) + at.x;
		return {static_cast<float>(at.x) * map->tileSize, map->heights[static_cast<std::size_t>(index)],
			static_cast<float>(at.y) * map->tileSize};
	}

	/// The tile at a place, or the nearest one. There must be a map.
	glm::ivec2 GetTile(glm::vec2 place) const
	{
		return glm::clamp(place / map->tileSize, 0.F, static_cast<float>(map->tiles - 1));
	}

	/// Off the map, each gives the height at its nearest edge. The surface is the higher of the ground and the water.
	float GetHeight(glm::vec2 place) const;
	float GetSurface(glm::vec2 place) const { return std::max(GetHeight(place), waterLevel); }

	/// How far along a ray, whose direction is a metre long, it first meets the surface.
	std::optional<float> Meet(const Ray& ray) const;

	std::shared_ptr<const GroundSnapshot> map = std::make_shared<const GroundSnapshot>();
	float waterLevel = 0;
};

} // namespace maniple::scene
