#pragma once

#include "files/Json.h"

namespace maniple
{

/// Rows of figures. Every row has the same keys, in the same order.
using Table = std::vector<json::object>;

Table MeasureDesync();
Table MeasureRejoin();

} // namespace maniple
