#pragma once

namespace maniple
{

/// C's `pow`, from IEEE additions, products and quotients alone, so that it gives the same bits on every CPU.
/// The error is below 0.51 units in the last place, for results that are not subnormal.
double Power(double base, double exponent);

} // namespace maniple
