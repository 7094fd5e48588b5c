#pragma once

#include "simulation/EntityId.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

/// What the simulation publishes for a view in three dimensions: plain numbers, with no way back into the world.
namespace maniple
{

struct GroundSnapshot
{
	int tiles = 0; ///< Along one side. With 0 there is no map, and the ground is level and endless.
	float tileSize = 1; ///< Metres.
	std::vector<float> heights; ///< Metres, at the corners of the tiles, in rows by rising z.
	std::vector<std::uint16_t> kinds; ///< For each tile, an index into `kindNames`.
	std::vector<std::string> kindNames;
};

/// An entity whose template names a model. Its texts live as long as the publisher, and equal ones have one address.
struct EntitySnapshot
{
	EntityId entity = InvalidEntity;
	std::int32_t owner = -1;
	const std::string* model = nullptr;
	const std::string* look = nullptr;
	const std::string* animation = nullptr;
	std::uint32_t animationTick = 0; ///< The tick in which the animation was selected.
	std::uint32_t seed = 0;
	std::array<float, 3> from{}; ///< Its place at the start of the tick.
	std::array<float, 3> to{};
	std::array<float, 3> rotation{}; ///< Radians about each axis.
};

struct SceneSnapshot
{
	std::uint32_t tick = 0;
	double tickSeconds = 0;
	std::vector<EntitySnapshot> entities; ///< By rising id, without those that are hidden from the player.

	/// For each corner of the ground: 0 if unexplored, 1 if explored, 2 if visible. Null if the player sees all.
	std::shared_ptr<const std::vector<std::uint8_t>> sight;
};

} // namespace maniple
