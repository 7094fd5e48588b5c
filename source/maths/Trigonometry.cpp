#include "maths/Trigonometry.h"

#include <cstdlib>

namespace maniple
{
namespace
{

/// The working precision: 30 fraction bits, so that a product of two values below 2 fits 64 bits.
constexpr int Bits = 30;
constexpr std::int64_t Unit = std::int64_t{1} << Bits;
constexpr std::int64_t HalfPi = 1686629713;

Fixed Narrow(std::int64_t size, bool negative)
{
	constexpr int Shift = Bits - Fixed::FractionBits;
	const std::int64_t rounded = (size + (1 << (Shift - 1))) >> Shift;
	return Fixed::Saturate(negative ? -rounded : rounded);
}

/// The sine of |angle| plus some quarter turns.
Fixed ShiftedSine(Fixed angle, std::int64_t quarters)
{
	const std::int64_t size = std::abs(std::int64_t{angle.Raw()}) << (Bits - Fixed::FractionBits);
	quarters += size / HalfPi;
	const std::int64_t x = quarters % 2 == 0 ? size % HalfPi : HalfPi - size % HalfPi;
	const std::int64_t square = (x * x) >> Bits;
	std::int64_t series = Unit;
	for (std::int64_t n = 12; n >= 2; n -= 2)
		series = Unit - ((square * series) >> Bits) / (n * (n + 1));
	return Narrow((x * series) >> Bits, quarters % 4 >= 2);
}

/// The arc tangent of a ratio from 0 to 1.
std::int64_t Atan(std::int64_t ratio)
{
	// Past tan(pi/8) the series is slow, so measure from the diagonal there.
	const bool fromDiagonal = ratio > Unit * 53 / 128;
	const std::int64_t x = fromDiagonal ? (ratio - Unit) * Unit / (ratio + Unit) : ratio;
	const std::int64_t square = (x * x) >> Bits;
	std::int64_t series = 0;
	for (std::int64_t n = 17; n >= 1; n -= 2)
		series = Unit / n - ((square * series) >> Bits);
	return ((x * series) >> Bits) + (fromDiagonal ? HalfPi / 2 : 0);
}

} // namespace

Fixed Sin(Fixed angle)
{
	return ShiftedSine(angle, angle.Raw() < 0 ? 2 : 0);
}

Fixed Cos(Fixed angle)
{
	return ShiftedSine(angle, 1);
}

Fixed Atan2(Fixed y, Fixed x)
{
	const std::int64_t rise = std::abs(std::int64_t{y.Raw()});
	const std::int64_t run = std::abs(std::int64_t{x.Raw()});
	if (rise == 0 && run == 0)
		return {};
	const std::int64_t acute = rise <= run ? Atan(rise * Unit / run) : HalfPi - Atan(run * Unit / rise);
	return Narrow(x.Raw() < 0 ? 2 * HalfPi - acute : acute, y.Raw() < 0);
}

} // namespace maniple
