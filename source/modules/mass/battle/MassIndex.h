#pragma once

#include "modules/mass/battle/Mass.h"

namespace maniple
{

/// A spatial index of the soldiers that have an owner. Each player has rows across the field, and each row is sorted
/// into cells whose width suits its density. So memory and time follow the number of soldiers, however they are spread,
/// and a search reads a few short runs of memory. It is rebuilt in each tick, with the same result on any number of
/// threads.
class MassIndex
{
public:
	/// Positions here are in coarse steps of 1/64 metre. A row is 256 steps high.
	static constexpr int CoarseBits = 4;
	static constexpr int RowBits = 8;
	static constexpr std::int32_t RowHeight = 1 << RowBits;

	/// The most entries that a search reads of one row, so that a heap of soldiers on one spot cannot stall the game.
	static constexpr std::uint32_t MaxRunLength = 1024;

	/// Spare entries at the end of `places`, so that a SIMD load can start at any entry.
	static constexpr std::size_t Padding = 16;

	struct Row
	{
		std::int32_t left = 0;
		std::int32_t right = -1;
		std::uint32_t firstCell = 0;
		std::uint32_t cellBits = 0;
	};

	struct Run
	{
		std::uint32_t begin = 0;
		std::uint32_t length = 0;
	};

	static std::int32_t ToCoarse(std::int32_t place) { return std::clamp(place, 0, MassEdge) >> CoarseBits; }

	/// The row of a z coordinate. The field has an empty row on each side.
	static std::int32_t RowAt(std::int32_t coarseZ) { return (coarseZ >> RowBits) + 1; }

	void Build(
		const Columns<const MassPosition>& positions, const Columns<const MassOwner>& owners, const Workers& workers);

	const Row& GetRow(std::uint32_t player, std::int32_t row) const
	{
		return rows[player * static_cast<std::uint32_t>(rowCount) + static_cast<std::uint32_t>(row)];
	}

	/// The entries of the cells that span x from `from` to `to`. Past the row's ends, those of the nearest cell.
	Run FindRun(const Row& row, std::int32_t from, std::int32_t to) const
	{
		const auto cellAt = [&](std::int32_t x) {
			return row.firstCell +
				(static_cast<std::uint32_t>(std::max(std::min(x, row.right) - row.left, 0)) >> row.cellBits);
		};
		const std::uint32_t begin = cells[cellAt(from)];
		return {begin, std::min(cells[cellAt(to) + 1] - begin, MaxRunLength)};
	}

	/// A bit for each player who may have an entry in the box.
	std::uint32_t FindPlayers(std::int32_t x0, std::int32_t z0, std::int32_t x1, std::int32_t z1) const;

	std::int32_t rowCount = 0;
	std::uint32_t playerCount = 0;
	std::vector<std::int32_t> places; ///< The coarse x, and in the low byte the coarse z within the row.
	std::vector<EntityId> entities;

private:
	void SortRow(std::size_t number, std::vector<std::pair<std::int32_t, EntityId>>& scratch);

	std::vector<Row> rows; ///< By player, and then by z.
	std::vector<std::uint32_t> rowStarts;
	std::vector<std::uint32_t> cells; ///< Each cell's first entry.
	std::vector<std::vector<std::uint32_t>> rowCounts; ///< For each slice of the pages, a count for each row.
};

} // namespace maniple
