#include "files/Png.h"

#include <png.h>

namespace maniple
{

RgbImage DecodePng(std::string_view bytes, const std::string& file)
{
	constexpr std::uint32_t Widest = 8192;
	png_image image{.version = PNG_IMAGE_VERSION};
	const auto check = [&](int succeeded) {
		if (succeeded == 0)
			throw Error({file}, "this cannot be read as a PNG image: {}", std::string_view(image.message));
	};
	check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
	if (std::max(image.width, image.height) > Widest)
	{
		png_image_free(&image);
		throw Error({file}, "this image has more than {} pixels a side", Widest);
	}
	image.format = PNG_FORMAT_RGB;
	// Without it, libpng would take 16-bit values for light and bend them.
	image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
	RgbImage result{image.width, image.height, std::vector<std::uint8_t>(std::size_t{3} * image.width * image.height)};
	check(png_image_finish_read(&image, nullptr, result.pixels.data(), 0, nullptr));
	return result;
}

} // namespace maniple
