#include "files/Png.h"

#include <algorithm>
#include <csetjmp>
#include <png.h>

namespace maniple
{
namespace
{

class PngReader
{
public:
	PngReader(std::string_view bytes, const std::string& name) : rest(bytes), file(name)
	{
		png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, &OnError, [](png_structp, png_const_charp) {});
		info = png_create_info_struct(png);
		png_set_read_fn(png, this, &OnRead);
	}
	PngReader(const PngReader&) = delete;
	PngReader& operator=(const PngReader&) = delete;
	~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

	HeightImage Read()
	{
		constexpr std::uint32_t MaxSide = 8192;
		if (!info)
			throw std::bad_alloc();
		Guard([&] { png_read_info(png, info); });
		HeightImage image{png_get_image_width(png, info), png_get_image_height(png, info)};
		if (std::max(image.width, image.height) > MaxSide)
			throw Error({file}, "this image has more than {} pixels a side", MaxSide);
		Guard([&] {
			png_set_expand(png);
			png_set_strip_alpha(png);
			png_set_interlace_handling(png);
			png_read_update_info(png, info);
		});
		const std::size_t rowSize = png_get_rowbytes(png, info);
		std::vector<png_byte> samples(rowSize * image.height);
		std::vector<png_bytep> rows;
		for (std::size_t at = 0; at < samples.size(); at += rowSize)
			rows.push_back(&samples[at]);
		Guard([&] { png_read_image(png, rows.data()); });

		const std::size_t sampleSize = png_get_bit_depth(png, info) / 8;
		const std::size_t pixelSize = sampleSize * png_get_channels(png, info);
		image.pixels.resize(samples.size() / pixelSize);
		for (std::size_t at = 0; at < samples.size(); at += sampleSize)
		{
			std::uint16_t& pixel = image.pixels[at / pixelSize];
			pixel =
				std::max(pixel, static_cast<std::uint16_t>(samples[at] << 8 | (sampleSize > 1 ? samples[at + 1] : 0)));
		}
		return image;
	}

private:
	/// libpng leaves a failed call by `longjmp`, so the action must make no object that has a destructor.
	template<class Action>
	void Guard(const Action& action)
	{
		if (setjmp(png_jmpbuf(png)) != 0)
			throw Error({file}, "this cannot be read as a PNG image: {}", cause);
		action();
	}

	static void OnError(png_structp source, png_const_charp message)
	{
		static_cast<PngReader*>(png_get_error_ptr(source))->cause = message;
		png_longjmp(source, 1);
	}

	static void OnRead(png_structp source, png_bytep target, std::size_t size)
	{
		std::string_view& bytes = static_cast<PngReader*>(png_get_io_ptr(source))->rest;
		if (bytes.size() < size)
			png_error(source, "it is cut short");
		bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(target), size));
	}

	std::string_view rest;
	const std::string& file;
	std::string cause;
	png_structp png = nullptr;
	png_infop info = nullptr;
};

} // namespace

HeightImage DecodeHeightPng(std::string_view bytes, const std::string& file)
{
	return PngReader(bytes, file).Read();
}

} // namespace maniple
