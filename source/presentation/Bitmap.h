#pragma once

#include "presentation/Sdl.h"

#include <span>
#include <vector>

namespace maniple
{

/// Pixels in memory: red, green, blue and alpha, in rows from the top. Colours are not multiplied by alpha.
struct Bitmap
{
	static constexpr int MaxSide = 8192;

	/// Reads a PNG, a JPEG or another format of SDL_image. Throws with the cause, also for one past `MaxSide`.
	static Bitmap Decode(std::string_view bytes);

	std::string EncodePng() const;

	/// A copy of the same shape that is no wider than `maxWidth`.
	Bitmap Shrunk(int maxWidth) const;

	int width = 0;
	int height = 0;
	std::vector<std::uint8_t> rgba;
};

} // namespace maniple
