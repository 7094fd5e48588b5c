#pragma once

#include "components/grid/Cells.h"

#include <cstdint>

namespace maniple
{

/// A bit for each cell of a square grid. Cells outside the grid count as set.
class BitGrid
{
public:
	BitGrid() = default;

	/// Every cell starts clear.
	explicit BitGrid(std::int32_t cellsPerSide);

	std::int32_t Side() const { return side; }
	std::int32_t WordsPerRow() const { return stride; }
	CellRect Whole() const { return {0, 0, side, side}; }

	/// The words of one row. The bits past the row's end are set.
	const std::uint64_t* Row(std::int32_t y) const { return &words[Index({0, y})]; }

	bool Get(Cell cell) const
	{
		return std::max<std::uint32_t>(cell.x, cell.y) >= static_cast<std::uint32_t>(side) ||
			(words[Index(cell)] >> (cell.x & 63) & 1) != 0;
	}

	/// The cell must lie inside.
	void Set(Cell cell, bool value = true)
	{
		std::uint64_t& word = words[Index(cell)];
		word = (word & ~(std::uint64_t{1} << (cell.x & 63))) | std::uint64_t{value} << (cell.x & 63);
	}

	void Fill(const CellRect& area);

	/// Copies an area from a grid of the same size.
	void Copy(const BitGrid& source, const CellRect& area);

	/// As `Copy`, with rows and columns swapped. `area` is in the source's coordinates, and more may be copied.
	void CopyTransposed(const BitGrid& source, const CellRect& area);

	/// A copy in which each cell whose centre is less than `distance` from a set cell is set too. With `isSquare`, the
	/// distance is the larger of those in x and in y.
	BitGrid Dilated(Fixed distance, bool isSquare = false) const;

	/// Whether a line touches no set cell. A line through a corner touches all four cells there.
	bool IsClear(Vector2 from, Vector2 to) const;

	/// The clear cell nearest to a point; nothing if all are set.
	std::optional<Cell> FindNearestClear(Vector2 point) const;

private:
	std::size_t Index(Cell cell) const
	{
		return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(stride) +
			static_cast<std::size_t>(cell.x >> 6);
	}

	/// Calls `visit(index, mask)` for each word with a part in the area.
	template<class Visit>
	void ForEachWord(const CellRect& area, const Visit& visit) const;

	std::int32_t side = 0;
	std::int32_t stride = 0;
	std::vector<std::uint64_t> words;
};

} // namespace maniple
