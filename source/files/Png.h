#pragma once

#include "core/Error.h"

#include <vector>

namespace maniple
{

struct RgbImage
{
	std::uint32_t width = 0;
	std::uint32_t height = 0;
	std::vector<std::uint8_t> pixels; ///< Red, green and blue, in rows from the top.
};

/// Throws, naming `file`, if it is damaged or has more than 8,192 pixels a side.
RgbImage DecodePng(std::string_view bytes, const std::string& file);

} // namespace maniple
