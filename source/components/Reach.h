#pragma once

#include "maths/Shape.h"

namespace maniple
{

/// Whether the gap between two shapes is in a range. A negative `max` is no limit.
/// With `opposite`, `min` is held against their farthest points instead.
inline bool IsInReach(const Shape& a, const Shape& b, Fixed min, Fixed max, bool opposite = false)
{
	// Covers the rounding of a place that was chosen to be just in range.
	constexpr Fixed Slack = 0.0005_fx;
	const Fixed gap = a.DistanceTo(b);
	return (max < 0_fx || gap <= max + Slack) && (min <= 0_fx || (opposite ? a.SpanTo(b) : gap) >= min - Slack);
}

/// How far a shot flies that has `range` on the level, to a place `drop` lower. Nothing if it cannot climb so high.
inline std::optional<Fixed> ParabolicRange(Fixed range, Fixed drop)
{
	const Fixed sum = range + drop + drop;
	if (range < 0_fx || sum < 0_fx)
		return std::nullopt;
	return Fixed::Saturate(IntegerSqrt(static_cast<std::uint64_t>(std::int64_t{range.Raw()} * sum.Raw())));
}

} // namespace maniple
