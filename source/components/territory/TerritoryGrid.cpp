#include "components/territory/TerritoryGrid.h"

#include <queue>

namespace maniple
{

namespace
{

/// Flood-fills one claim's influence, and adds it to `sums`. `weights` is scratch space, all zero before and after.
void Spread(const Claim& claim, std::size_t start, std::span<const std::uint8_t> costs,
	std::vector<std::int64_t>& weights, std::vector<std::int64_t>& sums)
{
	const auto side = static_cast<std::int32_t>(IntegerSqrt(costs.size()));
	const std::int64_t fall =
		std::max<std::int64_t>(std::int64_t{claim.weight} * TerritoryGrid::SquareSize / claim.radius, 1);
	std::priority_queue<std::pair<std::int64_t, std::size_t>> open;
	std::vector<std::size_t> reached;
	open.emplace(weights[start] = claim.weight, start);
	while (!open.empty())
	{
		const auto top = open.top();
		open.pop();
		if (top.first != weights[top.second])
			continue;
		reached.push_back(top.second);
		TerritoryGrid::ForEachNeighbour(top.second, side, [&](std::size_t near, bool isDiagonal) {
			if (const std::int64_t left = top.first - fall * costs[near] * (isDiagonal ? 362 : 256) / 256;
				left > weights[near])
				open.emplace(weights[near] = left, near);
		});
	}
	for (const std::size_t index : reached)
		sums[index] += std::exchange(weights[index], 0);
}

} // namespace

std::size_t TerritoryGrid::IndexAt(Vector2 place) const
{
	const std::int32_t side = Side();
	const auto nearest = [&](Fixed metres) { return std::clamp(metres.Floor() / SquareSize, 0, side - 1); };
	const std::int32_t index = nearest(place.y) * side + nearest(place.x);
	return static_cast<std::size_t>(index);
}

TerritoryGrid TerritoryGrid::FromClaims(std::span<const std::uint8_t> costs, std::span<const Claim> claims)
{
	TerritoryGrid grid{Packed<std::uint8_t>(costs.size())};
	std::vector<std::int64_t> best(costs.size());
	std::vector<std::int64_t> weights(costs.size());
	for (PlayerId player = 1; player <= OwnerBits; ++player)
	{
		std::vector<std::int64_t> sums;
		for (const Claim& claim : claims)
			if (claim.owner == player && claim.weight > 0 && claim.radius > 0)
			{
				sums.resize(costs.size());
				Spread(claim, grid.IndexAt(claim.place), costs, weights, sums);
			}
		for (std::size_t index = 0; index < sums.size(); ++index)
			if (sums[index] > best[index])
			{
				best[index] = sums[index];
				grid.squares[index] = static_cast<std::uint8_t>(player);
			}
	}
	for (const Claim& claim : claims)
		if (claim.isRoot && claim.owner > 0 && grid.At(claim.place) == claim.owner)
			for (const std::size_t index : grid.ListRegion(grid.IndexAt(claim.place)))
				grid.squares[index] |= Connected;
	return grid;
}

std::vector<std::size_t> TerritoryGrid::ListRegion(std::size_t start) const
{
	std::vector<std::size_t> region{start};
	std::vector<bool> met(squares.size());
	met[start] = true;
	const std::int32_t side = Side();
	for (std::size_t next = 0; next < region.size(); ++next)
		ForEachNeighbour(region[next], side, [&](std::size_t near, bool) {
			if (!met[near] && ((squares[near] ^ squares[start]) & OwnerBits) == 0)
			{
				met[near] = true;
				region.push_back(near);
			}
		});
	return region;
}

} // namespace maniple
