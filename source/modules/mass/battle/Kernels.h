#pragma once

#include "modules/mass/battle/MassIndex.h"

/// The SIMD code of the mass battle, run with the widest instruction set that the CPU has. It uses integers alone, so
/// every instruction set gives the same bits.
namespace maniple::kernels
{

/// The name of the instruction set in use. The variable MANIPLE_VECTORS can name a narrower one, or "none".
std::string GetInstructionSetName();

/// Applies MANIPLE_VECTORS on the first call. Throws if this CPU or build lacks the instruction set that it names.
void SelectInstructionSet();

bool IsStill(const MassMotion& motion);

/// Moves every row, present or not, and keeps it on the field.
void Move(MassPosition& position, const MassMotion& motion);

/// The rows with no hitpoints, present or not.
RowMask FindDead(const MassHealth& health);

struct Maxima
{
	std::int32_t z = 0;
	std::uint32_t player = 0;
};

/// Raises `maxima` to the highest z and player in the page.
void RaiseMaxima(Maxima& maxima, const MassPosition& position, const MassOwner& owner);

/// For each soldier of a page, computes its row of the `MassIndex` and its value for `MassIndex::places`.
void Locate(const MassPosition& position, const MassOwner& owner, std::int32_t rowCount, Column<std::int32_t>& numbers,
	Column<std::int32_t>& places);

/// The minimum and maximum of `values`, which must not be empty.
std::pair<std::int32_t, std::int32_t> FindBounds(std::span<const std::int32_t> values);

/// One soldier's search for neighbours and enemies. Lengths are in the coarse steps of `MassIndex`.
struct ScanQuery
{
	std::int32_t x = 0;
	std::int32_t z = 0;
	std::uint32_t player = 0;
	std::int32_t spacing = 0; ///< At most half a row's height.
	std::int32_t sight = 0; ///< Below 16,384. With 0 it seeks no enemy.
	std::int32_t nudge = 0; ///< x * 65536 + z, added to each neighbour's offset to part soldiers on one spot.
};

/// A neighbour's weight is (spacing * spacing - distance * distance) >> WeightBits.
constexpr int WeightBits = 8;

/// What a `ScanQuery` finds. Offsets are relative to the soldier.
struct ScanResult
{
	EntityId enemy = InvalidEntity; ///< The nearest enemy in sight.
	std::int32_t enemyX = 0;
	std::int32_t enemyZ = 0;
	std::int16_t crowdX = 0; ///< The weighted direction to the neighbours within `spacing`.
	std::int16_t crowdZ = 0;
	std::int32_t pressure = 0; ///< The sum of those neighbours' weights.
};

/// Fills in one result for each query. The soldiers that ask must be in the index.
void ScanNeighbours(const MassIndex& index, std::span<const ScanQuery> queries, std::span<ScanResult> results);

} // namespace maniple::kernels
