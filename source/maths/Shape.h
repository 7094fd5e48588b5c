#pragma once

#include "maths/Vector.h"

#include <array>

namespace maniple
{

/// A turned rectangle, grown by a radius. With no size it is a circle, and with neither a point.
struct Shape
{
	Vector2 centre;
	Vector2 half; ///< Of the width and of the depth.
	Fixed radius;
	Vector2 front{0_fx, 1_fx}; ///< The direction of its depth.

	static Shape Box(Vector2 centre, Vector2 half, Fixed angle) { return {centre, half, {}, {Sin(angle), Cos(angle)}}; }

	bool operator==(const Shape&) const = default;
	bool IsRound() const { return half == Vector2(); }

	Vector2 ToLocal(Vector2 point) const { return {(point - centre).Dot(front.Right()), (point - centre).Dot(front)}; }
	Vector2 ToWorld(Vector2 local) const { return centre + front.Right() * local.x + front * local.y; }

	/// The nearest point of the rectangle, without the radius.
	Vector2 NearestCore(Vector2 point) const;

	/// These are edge to edge, and 0 for what overlaps.
	Fixed DistanceTo(Vector2 point) const;
	Fixed DistanceTo(const Shape& other) const;

	/// Between the two points that are farthest apart.
	Fixed SpanTo(const Shape& other) const;

	/// Shapes that only touch do not overlap.
	bool Overlaps(const Shape& other) const;

	/// Half the sides of the upright rectangle around it.
	Vector2 Extent() const;

	/// The radius of the circle around it.
	Fixed Reach() const { return half.Length() + radius; }

	/// Of the rectangle.
	std::array<Vector2, 4> Corners() const;
};

} // namespace maniple
