#pragma once

#include "components/grid/Cells.h"
#include "serialization/Packed.h"
#include "simulation/EntityId.h"

#include <span>

namespace maniple
{

/// One entity's influence on the land around it.
struct Claim
{
	Vector2 place;
	PlayerId owner = InvalidPlayer;
	std::int32_t weight = 0; ///< At its own square. It falls to 0 over `radius` metres of passable ground.
	std::int32_t radius = 0;
	bool isRoot = false;
};

/// The owner of each square of 8 metres, with two flags.
struct TerritoryGrid
{
	static constexpr std::int32_t SquareSize = 8;
	static constexpr std::uint8_t OwnerBits = 0x1F;
	static constexpr std::uint8_t Connected = 0x20; ///< Joined to a root through its owner's land.
	static constexpr std::uint8_t Blinking = 0x40;

	Packed<std::uint8_t> squares;

	std::int32_t Side() const { return static_cast<std::int32_t>(IntegerSqrt(squares.size())); }

	/// The square at a point, or the nearest one for a point off the map. The grid must not be empty.
	std::size_t IndexAt(Vector2 place) const;
	std::uint8_t At(Vector2 place) const { return squares.empty() ? 0 : squares[IndexAt(place)]; }

	/// Gives each square to the player with most influence there. `costs` multiplies the falloff on entering a square.
	static TerritoryGrid FromClaims(std::span<const std::uint8_t> costs, std::span<const Claim> claims);

	/// The squares of one owner that are connected to `start`, by sides or corners.
	std::vector<std::size_t> ListRegion(std::size_t start) const;

	/// Calls `visit(index, isDiagonal)` for the squares around one.
	template<class Visit>
	static void ForEachNeighbour(std::size_t index, std::int32_t side, const Visit& visit)
	{
		const Cell own{static_cast<std::int32_t>(index) % side, static_cast<std::int32_t>(index) / side};
		(CellRect::Between(own, own).Grown(1) & CellRect{0, 0, side, side}).ForEach([&](Cell near) {
			if (const std::int32_t at = near.y * side + near.x; near != own)
				visit(static_cast<std::size_t>(at), near.x != own.x && near.y != own.y);
		});
	}
};
MANIPLE_FIELDS(TerritoryGrid, squares);

} // namespace maniple
