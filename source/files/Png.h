#pragma once

#include "core/Error.h"

#include <vector>

namespace maniple
{

struct HeightImage
{
	std::uint32_t width = 0;
	std::uint32_t height = 0;
	std::vector<std::uint16_t> pixels; ///< In rows from the top.
};

/// The highest colour channel of each pixel, as it is stored: gamma and transparency are for showing, and are ignored.
/// A sample of 8 bits is multiplied by 256; one of fewer is first stretched to 8.
/// Throws, naming `file`, if it is damaged or has more than 8,192 pixels a side.
HeightImage DecodeHeightPng(std::string_view bytes, const std::string& file);

} // namespace maniple
