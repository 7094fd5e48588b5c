#pragma once

#include "components/space/PositionIndex.h"

namespace maniple
{

/// Whether the gap between two shapes is from `min` to `max`. A negative `max` is no limit. With `opposite`, `min` is
/// compared with the distance between their farthest points.
inline bool IsInRange(const Shape& a, const Shape& b, Fixed min, Fixed max, bool opposite = false)
{
	// Covers the rounding of a place that was chosen to be just in range.
	constexpr Fixed Slack = 0.0005_fx;
	// Most checks are made from afar, where the centres settle them.
	if (const Vector2 reach = a.half + b.half;
		max >= 0_fx && !(b.centre - a.centre).IsWithin(max + reach.x + reach.y + a.radius + b.radius + 1_fx))
		return false;
	const Fixed gap = a.DistanceTo(b);
	return (max < 0_fx || gap <= max + Slack) && (min <= 0_fx || (opposite ? a.SpanTo(b) : gap) >= min - Slack);
}

/// The range of a shot at a target `drop` metres lower, given its `range` on level ground. Nothing if the target is too
/// high.
inline std::optional<Fixed> ParabolicRange(Fixed range, Fixed drop)
{
	const Fixed sum = range + drop + drop;
	if (range < 0_fx || sum < 0_fx)
		return std::nullopt;
	return Fixed::Saturate(IntegerSqrt(static_cast<std::uint64_t>(std::int64_t{range.Raw()} * sum.Raw())));
}

/// What `FindParabolicRange` returns for a target that cannot be hit.
constexpr Fixed NeverInRange = -2_fx;

/// The height of an entity that is in the world.
Fixed HeightOf(Entity subject, const IndexedEntity& indexed);

/// The range of a shot from `yOrigin` above `source` to the height of `target`. A negative `range` is no limit, and is
/// returned unchanged.
Fixed FindParabolicRange(World& world, EntityId source, EntityId target, Fixed range, Fixed yOrigin);

} // namespace maniple
