#pragma once

#include "maths/Power.h"
#include "maths/Random.h"
#include "maths/Vector.h"
#include "support/Property.h"

#include <cmath>

class TestFixed : public CxxTest::TestSuite
{
	using Fixed = maniple::Fixed;
	__extension__ using Exact = __int128;

	/// Of every magnitude, with the extremes often.
	static std::int32_t AnyRaw()
	{
		const auto bits = *rc::gen::resize(100, rc::gen::arbitrary<std::int32_t>());
		const int shift = *rc::gen::resize(100, rc::gen::inRange(-2, 32));
		if (shift < 0)
			return shift == -1 ? INT32_MIN : INT32_MAX;
		return bits >> shift;
	}

	static std::int32_t Clamp(Exact value)
	{
		return static_cast<std::int32_t>(std::clamp<Exact>(value, INT32_MIN, INT32_MAX));
	}

	static Exact FloorDivide(Exact a, Exact b) { return (a - (a % b + b) % b) / b; }

public:
	void test_arithmetic_is_exact_integer_arithmetic_floored_and_saturated()
	{
		maniple::test::CheckProperty(20000, [] {
			const std::int32_t a = AnyRaw();
			const std::int32_t b = AnyRaw();
			const Fixed x = Fixed::FromRaw(a);
			const Fixed y = Fixed::FromRaw(b);
			const Exact product = FloorDivide(Exact{a} * b, 65536);
			RC_ASSERT((x + y).Raw() == Clamp(Exact{a} + b));
			RC_ASSERT((x - y).Raw() == Clamp(Exact{a} - b));
			RC_ASSERT((-x).Raw() == Clamp(-Exact{a}));
			RC_ASSERT((x * y).Raw() == Clamp(product));
			RC_ASSERT(x.CheckedMultiply(y).has_value() == (Clamp(product) == product));
			RC_ASSERT(x.Round() == Clamp(FloorDivide(Exact{a} + 32768, 65536)));
			if (b != 0)
				RC_ASSERT((x / y).Raw() == Clamp(FloorDivide(Exact{a} * 65536, b)));
		});
	}

	void test_square_roots_and_lengths_are_rounded_down()
	{
		maniple::test::CheckProperty(5000, [] {
			const std::int32_t a = AnyRaw() / 2;
			const std::int32_t b = AnyRaw() / 2;
			const auto isRootOf = [](Exact root, Exact square) {
				return root * root <= square && (root + 1) * (root + 1) > square;
			};
			RC_ASSERT(isRootOf(Fixed::FromRaw(a).Sqrt().Raw(), Exact{std::max(a, 0)} * 65536));
			RC_ASSERT(isRootOf(
				maniple::Vector2{Fixed::FromRaw(a), Fixed::FromRaw(b)}.Length().Raw(), Exact{a} * a + Exact{b} * b));
		});
	}

	void test_text_parses_back_to_the_same_number()
	{
		maniple::test::CheckProperty(20000, [] {
			const Fixed x = Fixed::FromRaw(AnyRaw());
			RC_ASSERT(Fixed::Parse(x.ToString()) == x);
			RC_ASSERT(Fixed::FromDouble(x.ToDouble()) == x);
		});
	}

	void test_division_by_zero_and_conversions_out_of_range_are_defined()
	{
		TS_ASSERT(Fixed::FromRaw(1) / Fixed() == Fixed::Max());
		TS_ASSERT(Fixed::FromRaw(-1) / Fixed() == Fixed::Min());
		TS_ASSERT(Fixed() / Fixed() == Fixed());
		TS_ASSERT(!Fixed::Parse("32768"));
		TS_ASSERT(!Fixed::Parse("99999999999999999999999"));
		TS_ASSERT(!Fixed::FromDouble(NAN));
		TS_ASSERT(Fixed::FromDouble(-0.5 / 65536) == Fixed::FromRaw(-1));
	}

	void test_trigonometry_is_within_one_step_of_the_c_library()
	{
		maniple::test::CheckProperty(10000, [] {
			const Fixed x = Fixed::FromRaw(AnyRaw());
			const Fixed y = Fixed::FromRaw(AnyRaw());
			const auto isNear = [](Fixed found, double expected) {
				return std::abs(found.ToDouble() - expected) <= 1.0 / 65536;
			};
			RC_ASSERT(isNear(maniple::Sin(x), std::sin(x.ToDouble())));
			RC_ASSERT(isNear(maniple::Cos(x), std::cos(x.ToDouble())));
			RC_ASSERT(isNear(maniple::Atan2(y, x), std::atan2(y.ToDouble(), x.ToDouble())));
		});
	}

	void test_power_is_within_half_a_unit_of_long_double()
	{
		maniple::test::CheckProperty(10000, [] {
			const double base = std::abs(AnyRaw() / 65536.0) + 1e-3;
			const double exponent = AnyRaw() / 67108864.0;
			const long double expected = powl(base, exponent);
			const double found = maniple::Power(base, exponent);
			RC_ASSERT(std::abs(found - expected) <= 0.52L * (std::nextafter(found, INFINITY) - found));
		});
		TS_ASSERT_EQUALS(maniple::Power(-2, 3), -8.0);
		TS_ASSERT_EQUALS(maniple::Power(10, 22), 1e22);
		TS_ASSERT(std::isnan(maniple::Power(-2, 0.5)));
	}

	void test_random_numbers_are_those_of_lrand48()
	{
		maniple::Random random = maniple::Random::FromSeed(12345);
		srand48(12345);
		for (int i = 0; i < 100; ++i)
			TS_ASSERT_EQUALS(static_cast<long>(random.Next()), lrand48());
	}
};
