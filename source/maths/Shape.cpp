#include "maths/Shape.h"

namespace maniple
{

namespace
{

/// The offset to `point` from the nearest point of the rectangle. Only its length has meaning.
Vector2 OffsetFromBox(const Shape& shape, Vector2 point)
{
	if (shape.IsRound())
		return point - shape.centre;
	const Vector2 local = shape.ToLocal(point);
	return {std::max(local.x.Abs() - shape.half.x, 0_fx), std::max(local.y.Abs() - shape.half.y, 0_fx)};
}

/// Half the length of the rectangle's projection onto an axis.
Fixed ProjectedHalfSize(const Shape& shape, Vector2 axis)
{
	return shape.half.x * axis.Dot(shape.front.Right()).Abs() + shape.half.y * axis.Dot(shape.front).Abs();
}

/// How deep two rectangles reach into each other; negative if they are apart.
Fixed Penetration(const Shape& a, const Shape& b)
{
	Fixed minimum = Fixed::Max();
	for (const Vector2 axis : {a.front, a.front.Right(), b.front, b.front.Right()})
		minimum = std::min(
			minimum, ProjectedHalfSize(a, axis) + ProjectedHalfSize(b, axis) - (b.centre - a.centre).Dot(axis).Abs());
	return minimum;
}

/// The distance between two rectangles, ignoring their radii.
Fixed BoxDistance(const Shape& a, const Shape& b)
{
	if (a.IsRound() || b.IsRound())
		return (a.IsRound() ? OffsetFromBox(b, a.centre) : OffsetFromBox(a, b.centre)).Length();
	if (a.front == Shape().front && b.front == a.front)
		return OffsetFromBox({a.centre, a.half + b.half}, b.centre).Length();
	if (Penetration(a, b) >= 0_fx)
		return {};
	std::uint64_t minimum = UINT64_MAX;
	for (const auto& [from, to] : {std::pair(&a, &b), std::pair(&b, &a)})
		for (const Vector2 corner : from->Corners())
			minimum = std::min(minimum, OffsetFromBox(*to, corner).WideLengthSquared());
	return Fixed::Saturate(IntegerSqrt(minimum));
}

} // namespace

Vector2 Shape::NearestCore(Vector2 point) const
{
	if (IsRound())
		return centre;
	const Vector2 local = ToLocal(point);
	return ToWorld({std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y)});
}

Fixed Shape::DistanceTo(Vector2 point) const
{
	return std::max(OffsetFromBox(*this, point).Length() - radius, 0_fx);
}

Fixed Shape::DistanceTo(const Shape& other) const
{
	return std::max(BoxDistance(*this, other) - radius - other.radius, 0_fx);
}

Fixed Shape::SpanTo(const Shape& other) const
{
	Fixed maximum;
	for (const Vector2 mine : Corners())
		for (const Vector2 theirs : other.Corners())
			maximum = std::max(maximum, (mine - theirs).Length());
	return maximum + radius + other.radius;
}

bool Shape::Overlaps(const Shape& other) const
{
	// More than the rounding of a turned side, so that buildings can stand wall to wall.
	constexpr Fixed Touching = 0.005_fx;
	if (radius + other.radius <= Touching)
		return Penetration(*this, other) > Touching;
	return BoxDistance(*this, other) < radius + other.radius - Touching;
}

Vector2 Shape::Extent() const
{
	return {ProjectedHalfSize(*this, {1_fx, 0_fx}) + radius, ProjectedHalfSize(*this, {0_fx, 1_fx}) + radius};
}

std::array<Vector2, 4> Shape::Corners() const
{
	return {ToWorld(half), ToWorld({half.x, -half.y}), ToWorld({-half.x, -half.y}), ToWorld({-half.x, half.y})};
}

} // namespace maniple
