#pragma once

#include "components/ground/BitGrid.h"

namespace maniple
{

/// Which clear cells of a grid are joined, side to side. A change relabels only the chunks that it touches.
class Regions
{
public:
	static constexpr std::int32_t ChunkSide = 64;

	/// The grid has changed there.
	void Touch(const CellRect& area);

	/// Before any of the next.
	void Update(const BitGrid& blocked);

	/// Equal for cells that are joined, and 0 for one that is blocked. Which numbers are used is no part of any result.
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

	/// A patch is a joined set of cells within one chunk.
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
