#pragma once

#include "maths/Shape.h"
#include "serialization/FieldList.h"

namespace maniple
{

/// The side of a terrain tile, in metres and so also in cells.
constexpr std::int32_t TileSize = 4;

/// A square metre of ground. `y` is the world's z.
struct Cell
{
	std::int32_t x = 0;
	std::int32_t y = 0;

	static Cell At(Vector2 point) { return {point.x.Floor(), point.y.Floor()}; }

	Vector2 Centre() const { return {Fixed::FromInt(x) + 0.5_fx, Fixed::FromInt(y) + 0.5_fx}; }
	auto operator<=>(const Cell&) const = default;
};

/// The cells from (x0, y0) up to, but not including, (x1, y1).
struct CellRect
{
	std::int32_t x0 = 0;
	std::int32_t y0 = 0;
	std::int32_t x1 = 0;
	std::int32_t y1 = 0;

	static CellRect Around(const Shape& shape)
	{
		const Cell low = Cell::At(shape.centre - shape.Extent());
		const Cell high = Cell::At(shape.centre + shape.Extent());
		return {low.x, low.y, high.x + 1, high.y + 1};
	}

	static CellRect Between(Cell a, Cell b)
	{
		return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
	}

	bool operator==(const CellRect&) const = default;
	bool IsEmpty() const { return x0 >= x1 || y0 >= y1; }
	CellRect Grown(std::int32_t by) const { return {x0 - by, y0 - by, x1 + by, y1 + by}; }

	/// The intersection.
	CellRect operator&(const CellRect& other) const
	{
		return {std::max(x0, other.x0), std::max(y0, other.y0), std::min(x1, other.x1), std::min(y1, other.y1)};
	}

	/// The bounding rectangle of both.
	CellRect operator|(const CellRect& other) const
	{
		if (IsEmpty() || other.IsEmpty())
			return IsEmpty() ? other : *this;
		return {std::min(x0, other.x0), std::min(y0, other.y0), std::max(x1, other.x1), std::max(y1, other.y1)};
	}

	template<class Visit>
	void ForEach(const Visit& visit) const
	{
		for (std::int32_t y = y0; y < y1; ++y)
			for (std::int32_t x = x0; x < x1; ++x)
				visit(Cell{x, y});
	}
};
MANIPLE_FIELDS(CellRect, x0, y0, x1, y1);

} // namespace maniple
