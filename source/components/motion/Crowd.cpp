#include "components/motion/Crowd.h"
#include "simulation/GameNatives.h"

#include <numeric>

namespace maniple
{

void NeighbourGrid::Sort()
{
	side = static_cast<std::int32_t>(std::bit_ceil(2 * IntegerSqrt(added.size()) + 1));
	largest = {};
	starts.assign(SquareOf({side - 1, side - 1}) + 3, 0);
	for (const Neighbour& unit : added)
	{
		++starts[SquareOf(SquareAt(unit.at)) + 2];
		largest = std::max(largest, unit.radius);
	}
	std::partial_sum(starts.begin(), starts.end(), starts.begin());
	sorted.resize(added.size());
	for (const Neighbour& unit : added)
		sorted[starts[SquareOf(SquareAt(unit.at)) + 1]++] = unit;
}

void NeighbourGrid::Find(Vector2 point, Fixed reach, std::uint32_t pick, Neighbours& found) const
{
	constexpr std::uint32_t MaxPerSquare = 16;
	if (sorted.empty())
		return;
	const Vector2 around{reach + largest, reach + largest};
	const Cell low = SquareAt(point - around);
	const Cell high = SquareAt(point + around);
	CellRect{low.x, low.y, std::min(high.x + 1, low.x + side), std::min(high.y + 1, low.y + side)}.ForEach(
		[&](Cell square) {
			const std::uint32_t first = starts[SquareOf(square)];
			const std::uint32_t count = starts[SquareOf(square) + 1] - first;
			for (std::uint32_t i = 0; i < std::min(count, MaxPerSquare); ++i)
				if (const Neighbour& unit = sorted[first + (count > MaxPerSquare ? (pick + i) % count : i)];
					(unit.at - point).IsWithin(reach + unit.radius))
					found.push_back(&unit);
		});
}

void RegisterCrowd(GameNatives& natives)
{
	natives.AddReplaceableComponent<Crowd>();
}

} // namespace maniple
