#include "components/routes/Regions.h"

#include <bit>
#include <numeric>

namespace maniple
{

namespace
{

/// The find step of union-find, with path halving. A root is its own parent.
std::uint32_t FindRoot(std::vector<std::uint32_t>& parents, std::uint32_t node)
{
	while (parents[node] != node)
		node = parents[node] = parents[parents[node]];
	return node;
}

void Unite(std::vector<std::uint32_t>& parents, std::uint32_t a, std::uint32_t b)
{
	a = FindRoot(parents, a);
	b = FindRoot(parents, b);
	parents[std::max(a, b)] = std::min(a, b);
}

} // namespace

std::size_t Regions::IndexOf(Cell cell) const
{
	const std::int32_t index = cell.y / ChunkSide * chunksPerSide + cell.x / ChunkSide;
	return static_cast<std::size_t>(index);
}

void Regions::MarkDirty(const CellRect& area)
{
	const auto [x0, y0, x1, y1] = area & CellRect{0, 0, chunksPerSide * ChunkSide, chunksPerSide * ChunkSide};
	for (std::int32_t y = y0 & -ChunkSide; y < y1; y += ChunkSide)
		for (std::int32_t x = x0 & -ChunkSide; x < x1; x += ChunkSide)
			isStale = At({x, y}).isStale = true;
}

void Regions::Update(const BitGrid& blocked)
{
	if (!std::exchange(isStale, false))
		return;
	chunksPerSide = blocked.WordsPerRow();
	chunks.resize(IndexOf({0, chunksPerSide * ChunkSide}));
	std::vector<Cell> relinked;
	CellRect{0, 0, chunksPerSide, chunksPerSide}.ForEach([&](Cell chunk) {
		const Cell corner{chunk.x * ChunkSide, chunk.y * ChunkSide};
		if (!std::exchange(At(corner).isStale, false))
			return;
		Label(blocked, corner);
		relinked.insert(relinked.end(),
			{corner, {std::max(corner.x - ChunkSide, 0), corner.y}, {corner.x, std::max(corner.y - ChunkSide, 0)}});
	});
	std::ranges::sort(relinked);
	relinked.erase(std::unique(relinked.begin(), relinked.end()), relinked.end());
	for (const Cell corner : relinked)
		FindLinks(blocked, corner);
	Join();
}

void Regions::Label(const BitGrid& blocked, Cell corner)
{
	struct Run
	{
		std::int32_t y;
		std::uint64_t bits;
	};
	std::vector<Run> runs;
	std::vector<std::uint32_t> parents;
	std::uint32_t lastRow = 0;
	for (std::int32_t y = 0; y < ChunkSide && corner.y + y < blocked.Side(); ++y)
	{
		const auto thisRow = static_cast<std::uint32_t>(runs.size());
		for (std::uint64_t clear = ~blocked.Row(corner.y + y)[corner.x / ChunkSide]; clear != 0;)
		{
			// Adding the lowest bit carries through the lowest run.
			const std::uint64_t bits = clear & ~(clear + (clear & -clear));
			clear &= ~bits;
			const auto run = static_cast<std::uint32_t>(runs.size());
			runs.push_back({y, bits});
			parents.push_back(run);
			for (std::uint32_t below = lastRow; below < thisRow; ++below)
				if (runs[below].bits & bits)
					Unite(parents, below, run);
		}
		lastRow = thisRow;
	}
	Chunk& chunk = At(corner);
	chunk.patches = 0;
	std::vector<std::uint16_t> patches(runs.size());
	for (std::uint32_t run = 0; run < runs.size(); ++run)
		patches[run] = parents[run] == run ? chunk.patches++ : patches[FindRoot(parents, run)];
	chunk.labels = std::vector<std::uint16_t>(chunk.patches > 1 ? ChunkSide * ChunkSide : 0);
	for (std::size_t run = 0; run < runs.size() && chunk.patches > 1; ++run)
		std::fill_n(&chunk.labels[runs[run].y * ChunkSide + std::countr_zero(runs[run].bits)],
			std::popcount(runs[run].bits), patches[run]);
}

std::uint16_t Regions::PatchOf(Cell cell) const
{
	const Chunk& chunk = chunks[IndexOf(cell)];
	return chunk.labels.empty() ? 0 : chunk.labels[cell.y % ChunkSide * ChunkSide + cell.x % ChunkSide];
}

void Regions::FindLinks(const BitGrid& blocked, Cell corner)
{
	for (const bool inY : {false, true})
	{
		std::vector<Link>& links = At(corner).links.at(inY);
		links.clear();
		for (std::int32_t i = 0; i < ChunkSide; ++i)
		{
			const Cell here{corner.x + (inY ? i : ChunkSide - 1), corner.y + (inY ? ChunkSide - 1 : i)};
			const Cell there{here.x + (inY ? 0 : 1), here.y + (inY ? 1 : 0)};
			if (blocked.Get(here) || blocked.Get(there))
				continue;
			if (const Link link{PatchOf(here), PatchOf(there)}; links.empty() || links.back() != link)
				links.push_back(link);
		}
	}
}

void Regions::Join()
{
	std::uint32_t count = 1;
	for (Chunk& chunk : chunks)
		chunk.firstPatch = std::exchange(count, count + chunk.patches);
	regionOfPatch.resize(count);
	std::iota(regionOfPatch.begin(), regionOfPatch.end(), 0);
	for (std::size_t i = 0; i < chunks.size(); ++i)
		for (const bool inY : {false, true})
			for (const auto [here, there] : chunks[i].links.at(inY))
				Unite(regionOfPatch, chunks[i].firstPatch + here,
					chunks[i + (inY ? chunksPerSide : 1)].firstPatch + there);
	for (std::uint32_t& region : regionOfPatch)
		region = regionOfPatch[region];
}

std::uint32_t Regions::Of(const BitGrid& blocked, Cell cell) const
{
	return blocked.Get(cell) ? 0 : regionOfPatch[chunks[IndexOf(cell)].firstPatch + PatchOf(cell)];
}

std::vector<Cell> Regions::ListChunks(std::uint32_t region) const
{
	std::vector<Cell> corners;
	CellRect{0, 0, chunksPerSide, chunksPerSide}.ForEach([&](Cell place) {
		const Cell corner{place.x * ChunkSide, place.y * ChunkSide};
		const Chunk& chunk = chunks[IndexOf(corner)];
		const auto first = regionOfPatch.begin() + chunk.firstPatch;
		if (std::find(first, first + chunk.patches, region) != first + chunk.patches)
			corners.push_back(corner);
	});
	return corners;
}

} // namespace maniple
