#pragma once

#include <cstdint>

namespace maniple
{

/// C's `pow`, from IEEE additions, products and quotients alone, so that it gives the same bits on every CPU.
/// The error is below 0.51 units in the last place, for results that are not subnormal.
double Power(double base, double exponent);

/// A power by repeated squaring, which rounds at each step. Scripts get it for a whole exponent.
double PowerBySquaring(double base, std::int32_t exponent);

} // namespace maniple
