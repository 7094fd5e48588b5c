#pragma once

#include "files/Png.h"
#include "support/Assertions.h"

#include <zlib.h>

class TestHeightPng : public CxxTest::TestSuite
{
	using Bytes = std::vector<std::uint8_t>;

	enum Colour : std::uint8_t
	{
		Grey = 0,
		Rgb = 2,
		Palette = 3,
		GreyAlpha = 4,
		Rgba = 6
	};

	static std::string BigEndian(uLong value)
	{
		return {char(value >> 24), char(value >> 16), char(value >> 8), char(value)};
	}

	static std::string Chunk(const std::string& kind, const Bytes& data)
	{
		const std::string body = kind + std::string(data.begin(), data.end());
		return BigEndian(data.size()) + body +
			BigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
	}

	/// An image of one pixel.
	static std::string Image(std::uint8_t depth, Colour colour, Bytes pixel, const std::string& chunks = "")
	{
		pixel.insert(pixel.begin(), 0);
		Bytes packed(64);
		uLongf size = packed.size();
		compress(packed.data(), &size, pixel.data(), pixel.size());
		packed.resize(size);
		return "\x89PNG\r\n\x1A\n" + Chunk("IHDR", {0, 0, 0, 1, 0, 0, 0, 1, depth, colour, 0, 0, 0}) + chunks +
			Chunk("IDAT", packed) + Chunk("IEND", {});
	}

	static int HeightOf(const std::string& image) { return maniple::DecodeHeightPng(image, "a.png").pixels.at(0); }

public:
	void test_heights_are_as_stored_whatever_the_gamma_and_transparency()
	{
		const std::string linear = Chunk("gAMA", {0, 1, 0x86, 0xA0});
		for (const std::string& image : {Image(8, Grey, {100}), Image(8, Grey, {100}, linear),
				 Image(8, GreyAlpha, {100, 0}), Image(8, Rgb, {3, 100, 7}, linear), Image(8, Rgba, {3, 7, 100, 128}),
				 Image(8, Grey, {100}, Chunk("tRNS", {0, 100})),
				 Image(8, Palette, {1}, linear + Chunk("PLTE", {9, 9, 9, 100, 3, 7}) + Chunk("tRNS", {0, 0}))})
			TS_ASSERT_EQUALS(HeightOf(image), 25600);
		TS_ASSERT_EQUALS(HeightOf(Image(16, Grey, {0x12, 0x34})), 0x1234);
		TS_ASSERT_EQUALS(HeightOf(Image(16, GreyAlpha, {0xFF, 0xFF, 0, 0}, linear)), 0xFFFF);
		TS_ASSERT_EQUALS(HeightOf(Image(16, Rgba, {0, 1, 0x12, 0x34, 0x12, 0x33, 0xFF, 0})), 0x1234);
		TS_ASSERT_EQUALS(HeightOf(Image(1, Grey, {0x80})), 255 * 256);
		TS_ASSERT_EQUALS(HeightOf(Image(4, Grey, {0x50}, linear)), 0x55 * 256);
	}

	void test_a_damaged_image_is_named()
	{
		for (const std::string& image : {std::string("junk, and no image"), Image(8, Grey, {100}).substr(0, 45)})
			ASSERT_ERROR_CONTAINS(HeightOf(image), "a.png: error: this cannot be read as a PNG image");
	}
};
