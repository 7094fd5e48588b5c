#include "maths/Power.h"

#include <cmath>
#include <initializer_list>
#include <limits>

namespace maniple
{
namespace
{

constexpr double Infinity = std::numeric_limits<double>::infinity();

/// A number held as the unrounded sum of two doubles: about 106 bits.
struct DoubleDouble
{
	double high = 0;
	double low = 0;
};

constexpr DoubleDouble LogOfTwo{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

DoubleDouble ExactSum(double a, double b)
{
	const double sum = a + b;
	const double part = sum - a;
	return {sum, (a - (sum - part)) + (b - part)};
}

/// Splits a double into two parts of at most 26 bits each, whose products are exact.
DoubleDouble SplitMantissa(double value)
{
	const double scaled = value * 134217729.0;
	const double high = scaled - (scaled - value);
	return {high, value - high};
}

DoubleDouble operator+(DoubleDouble a, DoubleDouble b)
{
	const DoubleDouble sum = ExactSum(a.high, b.high);
	return ExactSum(sum.high, sum.low + (a.low + b.low));
}

DoubleDouble operator*(DoubleDouble a, DoubleDouble b)
{
	const double product = a.high * b.high;
	const DoubleDouble x = SplitMantissa(a.high);
	const DoubleDouble y = SplitMantissa(b.high);
	const double lost = ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
	return ExactSum(product, lost + (a.high * b.low + a.low * b.high));
}

DoubleDouble operator/(DoubleDouble a, DoubleDouble b)
{
	const double guess = a.high / b.high;
	return ExactSum(guess, (a + b * DoubleDouble{-guess}).high / b.high);
}

/// log(m) = 2 (s + s^3/3 + s^5/5 + ...) with s = (m - 1) / (m + 1). The small terms need only doubles.
DoubleDouble Logarithm(double value)
{
	int twos = 0;
	double mantissa = std::frexp(value, &twos);
	if (mantissa < 0.7071)
	{
		mantissa *= 2;
		--twos;
	}
	const DoubleDouble s = DoubleDouble{mantissa - 1} / ExactSum(mantissa, 1);
	const DoubleDouble square = s * s;
	double tail = 0;
	for (int n = 31; n >= 9; n -= 2)
		tail = (tail + 105.0 / n) * square.high;
	DoubleDouble series{tail};
	for (const double coefficient : {15.0, 21.0, 35.0})
		series = (series + DoubleDouble{coefficient}) * square;
	return s * (series + DoubleDouble{105}) / DoubleDouble{52.5} + LogOfTwo * DoubleDouble{static_cast<double>(twos)};
}

/// The Taylor series, times 24 so that its leading coefficients are exact.
double Exponential(DoubleDouble value)
{
	const double twos = std::round(value.high / LogOfTwo.high);
	const DoubleDouble rest = value + LogOfTwo * DoubleDouble{-twos};
	double tail = 0;
	for (int n = 18; n >= 5; --n)
		tail = (tail + 1) * rest.high / n;
	DoubleDouble series{tail};
	for (const double coefficient : {1.0, 4.0, 12.0, 24.0})
		series = (series + DoubleDouble{coefficient}) * rest;
	return std::ldexp(((series + DoubleDouble{24}) / DoubleDouble{24}).high, static_cast<int>(twos));
}

double PowerOfMagnitude(double size, double exponent)
{
	if (size == 1)
		return 1;
	const double extreme = (size > 1) == (exponent > 0) ? Infinity : 0;
	if (size == 0 || std::isinf(size))
		return extreme;
	const DoubleDouble logarithm = Logarithm(size);
	return std::abs(logarithm.high * exponent) > 800 ? extreme : Exponential(logarithm * DoubleDouble{exponent});
}

} // namespace

double Power(double base, double exponent)
{
	if (base == 1 || exponent == 0)
		return 1;
	const bool whole = std::floor(exponent) == exponent;
	if (std::isnan(base) || std::isnan(exponent) || (base < 0 && std::isfinite(base) && !whole))
		return std::numeric_limits<double>::quiet_NaN();
	const bool odd = whole && std::floor(exponent / 2) != exponent / 2;
	const double size = PowerOfMagnitude(std::abs(base), exponent);
	return std::signbit(base) && odd ? -size : size;
}

double PowerBySquaring(double base, std::int32_t exponent)
{
	double product = 1;
	double square = base;
	for (std::int64_t bits = std::abs(std::int64_t{exponent}); bits > 0; bits /= 2, square *= square)
		if (bits % 2 == 1)
			product *= square;
	if (exponent >= 0)
		return product;
	// The reciprocal of a product that overflows can still be a subnormal number.
	return std::isinf(product) ? Power(base, exponent) : 1 / product;
}

} // namespace maniple
