#pragma once

#include "maths/Fixed.h"

/// Angles are in radians. Integer arithmetic throughout; each result is within one 65536th of the true value.
namespace maniple
{

Fixed Sin(Fixed angle);
Fixed Cos(Fixed angle);

/// The angle from +x to (x, y), from -pi to pi; 0 for the origin.
Fixed Atan2(Fixed y, Fixed x);

} // namespace maniple
