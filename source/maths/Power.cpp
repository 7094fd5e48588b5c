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
struct Wide
{
	double high = 0;
	double low = 0;
};

constexpr Wide LogOfTwo{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

Wide ExactSum(double a, double b)
{
	const double sum = a + b;
	const double part = sum - a;
	return {sum, (a - (sum - part)) + (b - part)};
}

/// Two halves of at most 26 bits, whose products are exact.
Wide Halve(double value)
{
	const double scaled = value * 134217729.0;
	const double high = scaled - (scaled - value);
	return {high, value - high};
}

Wide operator+(Wide a, Wide b)
{
	const Wide sum = ExactSum(a.high, b.high);
	return ExactSum(sum.high, sum.low + (a.low + b.low));
}

Wide operator*(Wide a, Wide b)
{
	const double product = a.high * b.high;
	const Wide x = Halve(a.high);
	const Wide y = Halve(b.high);
	const double lost = ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
	return ExactSum(product, lost + (a.high * b.low + a.low * b.high));
}

Wide operator/(Wide a, Wide b)
{
	const double guess = a.high / b.high;
	return ExactSum(guess, (a + b * Wide{-guess}).high / b.high);
}

/// log(m) = 2 (s + s^3/3 + s^5/5 + ...) with s = (m - 1) / (m + 1). The small terms need only doubles.
Wide Logarithm(double value)
{
	int twos = 0;
	double mantissa = std::frexp(value, &twos);
	if (mantissa < 0.7071)
	{
		mantissa *= 2;
		--twos;
	}
	const Wide s = Wide{mantissa - 1} / ExactSum(mantissa, 1);
	const Wide square = s * s;
	double tail = 0;
	for (int n = 31; n >= 9; n -= 2)
		tail = (tail + 105.0 / n) * square.high;
	Wide series{tail};
	for (const double coefficient : {15.0, 21.0, 35.0})
		series = (series + Wide{coefficient}) * square;
	return s * (series + Wide{105}) / Wide{52.5} + LogOfTwo * Wide{static_cast<double>(twos)};
}

/// The Taylor series, times 24 so that its leading coefficients are exact.
double Exponential(Wide value)
{
	const double twos = std::round(value.high / LogOfTwo.high);
	const Wide rest = value + LogOfTwo * Wide{-twos};
	double tail = 0;
	for (int n = 18; n >= 5; --n)
		tail = (tail + 1) * rest.high / n;
	Wide series{tail};
	for (const double coefficient : {1.0, 4.0, 12.0, 24.0})
		series = (series + Wide{coefficient}) * rest;
	return std::ldexp(((series + Wide{24}) / Wide{24}).high, static_cast<int>(twos));
}

double PowerOfSize(double size, double exponent)
{
	if (size == 1)
		return 1;
	const double extreme = (size > 1) == (exponent > 0) ? Infinity : 0;
	if (size == 0 || std::isinf(size))
		return extreme;
	const Wide logarithm = Logarithm(size);
	return std::abs(logarithm.high * exponent) > 800 ? extreme : Exponential(logarithm * Wide{exponent});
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
	const double size = PowerOfSize(std::abs(base), exponent);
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
