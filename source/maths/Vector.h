#pragma once

#include "maths/Fixed.h"
#include "maths/Trigonometry.h"

#include <boost/describe/class.hpp>

namespace maniple
{
namespace detail
{

/// The square, in units of 2^-32. A sum of three such squares fits 64 bits.
constexpr std::uint64_t WideSquare(Fixed value)
{
	return static_cast<std::uint64_t>(std::int64_t{value.Raw()} * value.Raw());
}

} // namespace detail

/// A place or direction on the ground. Its `y` is the world's z.
struct Vector2
{
	Fixed x;
	Fixed y;

	constexpr Vector2 operator+(Vector2 other) const { return {x + other.x, y + other.y}; }
	constexpr Vector2 operator-(Vector2 other) const { return {x - other.x, y - other.y}; }
	constexpr Vector2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
	constexpr bool operator==(const Vector2&) const = default;

	constexpr Fixed Dot(Vector2 other) const { return x * other.x + y * other.y; }

	/// The squared length, in units of 2^-32, so that it cannot saturate.
	constexpr std::uint64_t WideLengthSquared() const { return detail::WideSquare(x) + detail::WideSquare(y); }

	/// Whether `Length` is at most `limit`, without taking the root.
	constexpr bool IsWithin(Fixed limit) const
	{
		return limit >= Fixed() && WideLengthSquared() < detail::WideSquare(limit) + 2ULL * limit.Raw() + 1;
	}

	/// The rotation of an entity that looks along this vector: 0 for +y, and a quarter turn for +x.
	Fixed Angle() const { return Atan2(x, y); }

	/// The vector after a quarter turn, in the direction of `Rotated`.
	constexpr Vector2 Right() const { return {y, -x}; }

	/// Rounded down. The squares are summed in 64 bits, so only the result can saturate.
	Fixed Length() const { return Fixed::Saturate(IntegerSqrt(WideLengthSquared())); }

	/// The vector scaled to length 1. The zero vector stays zero.
	Vector2 Normalized() const
	{
		const Fixed length = Length();
		return {x / length, y / length};
	}

	/// The vector rotated as an entity turns: a quarter turn takes +y to +x.
	Vector2 Rotated(Fixed angle) const
	{
		const Fixed sine = Sin(angle);
		const Fixed cosine = Cos(angle);
		return {x * cosine + y * sine, y * cosine - x * sine};
	}
};
BOOST_DESCRIBE_STRUCT(Vector2, (), (x, y))

/// A place or direction in the world. `y` is up.
struct Vector3
{
	Fixed x;
	Fixed y;
	Fixed z;

	constexpr Vector3 operator+(Vector3 other) const { return {x + other.x, y + other.y, z + other.z}; }
	constexpr Vector3 operator-(Vector3 other) const { return {x - other.x, y - other.y, z - other.z}; }
	constexpr Vector3 operator*(Fixed factor) const { return {x * factor, y * factor, z * factor}; }
	constexpr bool operator==(const Vector3&) const = default;

	constexpr Fixed Dot(Vector3 other) const { return x * other.x + y * other.y + z * other.z; }

	constexpr Vector3 Cross(Vector3 other) const
	{
		return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
	}

	Fixed Length() const
	{
		return Fixed::Saturate(IntegerSqrt(detail::WideSquare(x) + detail::WideSquare(y) + detail::WideSquare(z)));
	}
};
BOOST_DESCRIBE_STRUCT(Vector3, (), (x, y, z))

} // namespace maniple
