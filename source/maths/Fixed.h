#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace maniple
{

/// A signed number with 16 integer and 16 fraction bits.
/// Products and quotients round toward minus infinity. A result out of range saturates, as does division by zero.
class Fixed
{
public:
	static constexpr int FractionBits = 16;
	static constexpr std::int32_t One = 1 << FractionBits;

	constexpr Fixed() = default;

	static constexpr Fixed FromRaw(std::int32_t value)
	{
		Fixed result;
		result.raw = value;
		return result;
	}

	static constexpr Fixed Max() { return FromRaw(std::numeric_limits<std::int32_t>::max()); }
	static constexpr Fixed Min() { return FromRaw(std::numeric_limits<std::int32_t>::min()); }
	static constexpr Fixed Pi() { return FromRaw(205887); }

	/// The nearest number in range to a count of 65536ths.
	static constexpr Fixed Saturate(std::int64_t value)
	{
		return FromRaw(static_cast<std::int32_t>(std::clamp<std::int64_t>(value, Min().raw, Max().raw)));
	}

	/// A count of 65536ths, or nothing if it is out of range.
	static constexpr std::optional<Fixed> Checked(std::int64_t value)
	{
		return Saturate(value).raw == value ? std::optional(Saturate(value)) : std::nullopt;
	}

	static constexpr Fixed FromInt(std::int32_t value) { return Saturate(std::int64_t{value} * One); }

	static constexpr Fixed FromRatio(std::int32_t numerator, std::int32_t denominator)
	{
		return FromRaw(numerator) / FromRaw(denominator);
	}

	/// The nearest number, halves away from zero. Nothing for NaN and for values out of range.
	static std::optional<Fixed> FromDouble(double value);

	/// Reads a sign, digits and up to five decimals, and stops at any other character: "1e3" is 1, "abc" is 0.
	/// Nothing if the number is out of range.
	static std::optional<Fixed> Parse(std::string_view text);

	/// Whether `Parse` reads all of this text as a number.
	static bool IsDecimal(std::string_view text);

	constexpr std::int32_t Raw() const { return raw; }
	constexpr double ToDouble() const { return static_cast<double>(raw) / One; }
	constexpr std::int32_t Floor() const { return raw >> FractionBits; }

	/// The nearest integer, halves upward.
	constexpr std::int32_t Round() const
	{
		return static_cast<std::int32_t>((std::int64_t{raw} + One / 2) >> FractionBits);
	}

	/// The shortest text that parses back to this number.
	std::string ToString() const;

	constexpr Fixed Abs() const { return raw < 0 ? -*this : *this; }

	/// Rounded down; 0 for a negative number.
	Fixed Sqrt() const;

	constexpr std::optional<Fixed> CheckedAdd(Fixed other) const { return Checked(std::int64_t{raw} + other.raw); }
	constexpr std::optional<Fixed> CheckedMultiply(Fixed other) const { return Checked(WideProduct(other)); }

	constexpr Fixed operator-() const { return Saturate(-std::int64_t{raw}); }
	constexpr Fixed operator+(Fixed other) const { return Saturate(std::int64_t{raw} + other.raw); }
	constexpr Fixed operator-(Fixed other) const { return Saturate(std::int64_t{raw} - other.raw); }
	constexpr Fixed operator*(Fixed other) const { return Saturate(WideProduct(other)); }

	constexpr Fixed operator/(Fixed other) const
	{
		if (other.raw == 0)
			return Saturate(std::int64_t{raw} * One * One);
		const std::int64_t scaled = std::int64_t{raw} * One;
		const bool roundedUp = scaled % other.raw != 0 && (scaled < 0) != (other.raw < 0);
		return Saturate(scaled / other.raw - (roundedUp ? 1 : 0));
	}

	constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
	constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

	constexpr auto operator<=>(const Fixed&) const = default;

private:
	constexpr std::int64_t WideProduct(Fixed other) const { return (std::int64_t{raw} * other.raw) >> FractionBits; }

	std::int32_t raw = 0;
};

/// A constant, such as `0.25_fx`, rounded toward zero.
consteval Fixed operator""_fx(long double value)
{
	return Fixed::FromRaw(static_cast<std::int32_t>(value * Fixed::One));
}

consteval Fixed operator""_fx(unsigned long long value)
{
	return Fixed::FromInt(static_cast<std::int32_t>(value));
}

/// The largest integer whose square is at most `value`.
std::uint32_t IntegerSqrt(std::uint64_t value);

} // namespace maniple
