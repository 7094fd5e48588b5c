#pragma once

#include "modules/mass/battle/MassIndex.h"

/// The vector code of the mass battle, in the widest form that the CPU has. It works on integers alone, so every form
/// gives the same bits.
namespace maniple::kernels
{

/// The name of the instruction set in use. The variable MANIPLE_VECTORS can name a narrower one, or "none".
std::string NameVectors();

/// Applies MANIPLE_VECTORS, the first time. Throws if it names nothing that this CPU and build have.
void ChooseVectors();

bool IsStill(const MassMotion& motion);

/// Moves every row, present or not, and keeps it on the field.
void Move(MassPosition& position, const MassMotion& motion);

/// The rows with no hitpoints, present or not.
RowMask FindFallen(const MassHealth& health);

struct Reach
{
	std::int32_t z = 0;
	std::uint32_t player = 0;
};

/// Raises it to the highest values in the page.
void Widen(Reach& reach, const MassPosition& position, const MassOwner& owner);

/// Each row's place in a `MassIndex`, and the number of its row there.
void Locate(const MassPosition& position, const MassOwner& owner, std::int32_t rowCount, Column<std::int32_t>& numbers,
	Column<std::int32_t>& places);

/// The least and the greatest of at least one.
std::pair<std::int32_t, std::int32_t> FindBounds(std::span<const std::int32_t> values);

/// A soldier who looks around. All lengths are coarse.
struct Lookout
{
	std::int32_t x = 0;
	std::int32_t z = 0;
	std::uint32_t player = 0;
	std::int32_t spacing = 0; ///< At most half a row's height.
	std::int32_t sight = 0; ///< Below 16,384. With 0 it seeks no enemy.
	std::int32_t nudge = 0; ///< Added to each neighbour's offset, x times 65,536 plus z, to part two on one spot.
};

/// A neighbour weighs the square of the spacing, less that of its distance, in units of this many bits.
constexpr int WeightBits = 8;

struct Surroundings
{
	EntityId enemy = InvalidEntity; ///< The nearest in sight.
	std::int32_t enemyX = 0; ///< From the soldier, as are the rest.
	std::int32_t enemyZ = 0;
	std::int16_t crowdX = 0; ///< The way to those who are nearer than its spacing.
	std::int16_t crowdZ = 0;
	std::int32_t press = 0; ///< The sum of their weights.
};

/// The lookouts must be in the index.
void LookAround(const MassIndex& index, std::span<const Lookout> lookouts, std::span<Surroundings> results);

} // namespace maniple::kernels
