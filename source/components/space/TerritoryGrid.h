#pragma once

#include "components/ground/Cells.h"
#include "serialization/Packed.h"
#include "simulation/EntityId.h"

#include <span>

namespace maniple
{

/// A building's pull on the land around it.
struct Claim
{
	Vector2 place;
	PlayerId owner = InvalidPlayer;
	std::int32_t weight = 0; ///< At its own square. It falls to 0 over `radius` metres of easy ground.
	std::int32_t radius = 0;
	bool isRoot = false;
};

/// Who holds each square of 8 metres.
struct TerritoryGrid
{
	static constexpr std::int32_t SquareSize = 8;
	static constexpr std::uint8_t OwnerBits = 0x1F;
	static constexpr std::uint8_t Connected = 0x20; ///< To a root, through its owner's land.
	static constexpr std::uint8_t Blinking = 0x40;

	Packed<std::uint8_t> squares;

	std::int32_t Side() const { return static_cast<std::int32_t>(IntegerSqrt(squares.size())); }

	/// Off the map, the nearest square. There must be some.
	std::size_t IndexAt(Vector2 place) const;
	std::uint8_t At(Vector2 place) const { return squares.empty() ? 0 : squares[IndexAt(place)]; }

	/// Each square goes to the player whose claims weigh most there. `costs` multiplies the fall on entering a square.
	static TerritoryGrid Divide(std::span<const std::uint8_t> costs, std::span<const Claim> claims);

	/// The squares that are joined to one, also by corners, and have its owner.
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
