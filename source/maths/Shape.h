#pragma once

#include "maths/Vector.h"

#include <array>

namespace maniple
{

/// A rotated rectangle, grown by a radius. With no size it is a circle, and with no size and no radius a point.
struct Shape
{
	Vector2 centre;
	Vector2 half; ///< Half the width and half the depth.
	Fixed radius;
	Vector2 front{0_fx, 1_fx}; ///< The direction of its depth.

	static Shape Box(Vector2 centre, Vector2 half, Fixed angle) { return {centre, half, {}, {Sin(angle), Cos(angle)}}; }

	bool operator==(const Shape&) const = default;
	bool IsRound() const { return half == Vector2(); }

	Vector2 ToLocal(Vector2 point) const { return {(point - centre).Dot(front.Right()), (point - centre).Dot(front)}; }
	Vector2 ToWorld(Vector2 local) const { return centre + front.Right() * local.x + front * local.y; }

	/// The nearest point of the rectangle, without the radius.
	Vector2 NearestCore(Vector2 point) const;

	/// Distances are from edge to edge, and 0 for an overlap.
	Fixed DistanceTo(Vector2 point) const;
	Fixed DistanceTo(const Shape& other) const;

	/// The distance between the two points, one of each shape, that are farthest apart.
	Fixed SpanTo(const Shape& other) const;

	/// Shapes that only touch do not overlap.
	bool Overlaps(const Shape& other) const;

	/// Half the size of the axis-aligned bounding box.
	Vector2 Extent() const;

	/// The radius of the bounding circle.
	Fixed Reach() const { return half.Length() + radius; }

	/// The corners of the rectangle, without the radius.
	std::array<Vector2, 4> Corners() const;
};

} // namespace maniple
