#pragma once

#include "components/grid/BitGrid.h"

namespace maniple
{

/// The connected regions of a grid's clear cells, joined by sides. A change relabels only the chunks that it touches.
class Regions
{
public:
	static constexpr std::int32_t ChunkSide = 64;

	/// Call this when the grid has changed in `area`.
	void MarkDirty(const CellRect& area);

	/// Relabels the dirty chunks. Call it before `Of` or `ListChunks`.
	void Update(const BitGrid& blocked);

	/// The region of a cell, or 0 for a blocked one. The numbers are arbitrary, so compare them only for equality.
	std::uint32_t Of(const BitGrid& blocked, Cell cell) const;

	/// The lowest cell of each chunk that has a part of a region.
	std::vector<Cell> ListChunks(std::uint32_t region) const;

private:
	struct Link
	{
		std::uint16_t here = 0;
		std::uint16_t there = 0;

		bool operator==(const Link&) const = default;
	};

	/// A square of `ChunkSide` cells. A patch is a connected set of cells within one chunk.
	struct Chunk
	{
		std::vector<std::uint16_t> labels; ///< The patch of each cell; empty if there is at most one.
		std::array<std::vector<Link>, 2> links; ///< To the patches of the next chunk in x, and in y.
		std::uint16_t patches = 0;
		std::uint32_t firstPatch = 0;
		bool isStale = true;
	};

	Chunk& At(Cell cell) { return chunks[IndexOf(cell)]; }
	std::size_t IndexOf(Cell cell) const;
	std::uint16_t PatchOf(Cell cell) const;
	void Label(const BitGrid& blocked, Cell corner);
	void FindLinks(const BitGrid& blocked, Cell corner);
	void Join();

	std::int32_t chunksPerSide = 0;
	std::vector<Chunk> chunks;
	std::vector<std::uint32_t> regionOfPatch;
	bool isStale = true;
};

} // namespace maniple
