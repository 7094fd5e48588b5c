// Gives each unit of a group its own place around the point that the group is sent to.

#include "components/pathfinding/Pathfinder.h"

namespace maniple
{
namespace
{

/// Offsets from a centre, ring by ring from the inside.
std::vector<Vector2> ListRingOffsets(std::size_t count)
{
	// In metres.
	constexpr Fixed FirstRadius = 1_fx;
	constexpr Fixed RingSpacing = 1.75_fx;
	constexpr Fixed ArcSpacing = 2.865_fx;
	std::vector<Vector2> offsets;
	for (Fixed radius = FirstRadius; offsets.size() < count; radius += RingSpacing)
		for (Fixed angle; angle < Fixed::Pi() + Fixed::Pi() && offsets.size() < count; angle += ArcSpacing / radius)
			offsets.push_back({radius * Cos(angle), -(radius * Sin(angle))});
	return offsets;
}

/// Whether the sum of the squared distances falls if two units swap their offsets.
bool IsSwapShorter(Vector2 betweenUnits, Vector2 betweenOffsets)
{
	return std::int64_t{betweenUnits.x.Raw()} * betweenOffsets.x.Raw() +
		std::int64_t{betweenUnits.y.Raw()} * betweenOffsets.y.Raw() <
		0;
}

/// Swaps offsets between units until no swap shortens their ways. A unit that is out of the world keeps its own.
void UncrossWays(const std::vector<const IndexedEntity*>& units, std::vector<Vector2>& offsets)
{
	// A few rounds settle a group of hundreds. The limit keeps a huge one from stalling the tick.
	constexpr std::size_t MaxComparisons = 2'000'000;
	std::size_t comparisons = 0;
	for (bool hasSwapped = true; std::exchange(hasSwapped, false);)
		for (std::size_t a = 0; a < units.size() && comparisons < MaxComparisons; comparisons += a++)
			for (std::size_t b = 0; units[a] && b < a; ++b)
				if (units[b] && IsSwapShorter(units[a]->shape.centre - units[b]->shape.centre, offsets[a] - offsets[b]))
				{
					std::swap(offsets[a], offsets[b]);
					hasSwapped = true;
				}
}

} // namespace

std::vector<Vector2> Pathfinder::DistributeAround(const std::vector<EntityId>& units, Fixed x, Fixed z, Entity self)
{
	const PositionIndex& positions = Service<const PositionIndex>(self.world);
	std::vector<const IndexedEntity*> placed;
	placed.reserve(units.size());
	for (const EntityId unit : units)
		placed.push_back(positions.FindPlaced(unit));
	std::vector<Vector2> places = ListRingOffsets(units.size());
	UncrossWays(placed, places);
	for (Vector2& place : places)
		place = place + Vector2{x, z};
	return places;
}

} // namespace maniple
