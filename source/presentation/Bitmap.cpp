#include "presentation/Bitmap.h"

#include <SDL_image.h>
#include <cstring>
#include <stb_image.h>

namespace maniple
{
namespace
{

/// A surface over a bitmap's own memory. SDL has no type for one that is only read.
Surface ViewAsSurface(const Bitmap& bitmap)
{
	auto* pixels = const_cast<std::uint8_t*>(bitmap.rgba.data()); // NOLINT(cppcoreguidelines-pro-type-const-cast)
	return Surface(CheckSdl(SDL_CreateRGBSurfaceWithFormatFrom(
								pixels, bitmap.width, bitmap.height, 32, 4 * bitmap.width, SDL_PIXELFORMAT_RGBA32),
		"hold a picture"));
}

Bitmap MakeBlankBitmap(int width, int height)
{
	return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(4L * width * height))};
}

void RequireBitmapSize(int width, int height)
{
	if (std::max(width, height) > Bitmap::MaxSide)
		throw Error("it is {} by {} pixels, and the most is {} a side", width, height, Bitmap::MaxSide);
}

} // namespace

Bitmap Bitmap::Decode(std::string_view bytes)
{
	// A small file can unpack to gigabytes, and SDL_image cannot tell a size without decoding.
	if (int columns = 0, rows = 0; IMG_isPNG(SdlStream(ReadFrom(bytes)).get()) != 0 && bytes.size() >= 24)
	{
		// stb refuses to report the largest sizes, so a PNG's is read from its header.
		std::memcpy(&columns, &bytes[16], 4);
		std::memcpy(&rows, &bytes[20], 4);
		RequireBitmapSize(static_cast<int>(SDL_SwapBE32(columns)), static_cast<int>(SDL_SwapBE32(rows)));
	}
	else if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
				 &columns, &rows, nullptr) != 0)
		RequireBitmapSize(columns, rows);
	const Surface loaded(IMG_Load_RW(ReadFrom(bytes), 1));
	if (!loaded)
		throw Error("{}", SDL_GetError());
	RequireBitmapSize(loaded->w, loaded->h);
	const Surface plain(CheckSdl(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0), "convert it"));
	Bitmap bitmap = MakeBlankBitmap(plain->w, plain->h);
	SDL_ConvertPixels(plain->w, plain->h, SDL_PIXELFORMAT_RGBA32, plain->pixels, plain->pitch, SDL_PIXELFORMAT_RGBA32,
		bitmap.rgba.data(), 4 * plain->w);
	return bitmap;
}

std::string Bitmap::EncodePng() const
{
	std::string bytes(rgba.size() * 2 + 1024, '\0');
	const SdlStream out(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
	if (IMG_SavePNG_RW(ViewAsSurface(*this).get(), out.get(), 0) != 0)
		throw Error("cannot take a picture: {}", SDL_GetError());
	bytes.resize(static_cast<std::size_t>(SDL_RWtell(out.get())));
	return bytes;
}

Bitmap Bitmap::Shrunk(int maxWidth) const
{
	Bitmap picture = *this;
	// By halves, so that thin lines are not skipped.
	while (picture.width > maxWidth)
	{
		const int next = std::max(maxWidth, picture.width / 2);
		Bitmap smaller = MakeBlankBitmap(next, std::max(1, picture.height * next / picture.width));
		SDL_SoftStretchLinear(ViewAsSurface(picture).get(), nullptr, ViewAsSurface(smaller).get(), nullptr);
		picture = std::move(smaller);
	}
	return picture;
}

} // namespace maniple
