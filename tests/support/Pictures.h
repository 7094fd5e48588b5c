#pragma once

#include "files/Disk.h"
#include "presentation/render/Canvas.h"

#include <cstdlib>
#include <cxxtest/TestSuite.h>
#include <fstream>

namespace maniple::test
{

/// What a canvas has drawn into the window.
inline Bitmap TakePicture(Canvas& canvas)
{
	canvas.Flush();
	return canvas.GetDisplay().ReadPixels();
}

/// A pixel as "#rrggbb".
inline std::string ColourAt(const Bitmap& picture, int x, int y)
{
	const auto pixel = std::span(picture.rgba)
						   .subspan(4 *
								   (static_cast<std::size_t>(y) * static_cast<std::size_t>(picture.width) +
									   static_cast<std::size_t>(x)),
							   3);
	return fmt::format("#{:02x}{:02x}{:02x}", pixel[0], pixel[1], pixel[2]);
}

/// How far two pictures may differ, since drivers round and filter in their own ways.
struct PictureTolerance
{
	int channel = 12; ///< A pixel differs if its red, green or blue does by more than this, of 255.
	double share = 0.002; ///< Of the pixels that may differ.
};

/// Says how a picture differs from tests/presentation/pictures/NAME.png; nothing if it is within the tolerance. One
/// that differs is written to the folder for temporary files. With MANIPLE_PICTURES=write in the environment, it
/// replaces the expected picture instead: look at it before you commit it.
inline std::string ComparePicture(const Bitmap& picture, const std::string& name, PictureTolerance tolerance = {})
{
	const std::filesystem::path file = MANIPLE_TESTS "/presentation/pictures/" + name + ".png";
	std::ifstream stream(file, std::ios::binary);
	std::string problem = "there is no " + file.string();
	if (stream)
	{
		const Bitmap expected = Bitmap::Decode(std::string(std::istreambuf_iterator<char>(stream), {}));
		problem = fmt::format("it is {} by {} pixels, and should be {} by {}", picture.width, picture.height,
			expected.width, expected.height);
		if (picture.width == expected.width && picture.height == expected.height)
		{
			int differing = 0;
			for (std::size_t i = 0; i < picture.rgba.size(); i += 4)
			{
				const auto differs = [&](std::size_t at) {
					return std::abs(picture.rgba[at] - expected.rgba[at]) > tolerance.channel;
				};
				differing += differs(i) || differs(i + 1) || differs(i + 2) ? 1 : 0;
			}
			if (differing <= tolerance.share * picture.width * picture.height)
				return "";
			problem = fmt::format("{} pixels differ from {}", differing, file.string());
		}
	}
	const char* mode = std::getenv("MANIPLE_PICTURES");
	const bool replaces = mode && mode == std::string_view("write");
	const std::filesystem::path actual =
		replaces ? file : std::filesystem::temp_directory_path() / ("maniple-" + file.filename().string());
	std::filesystem::create_directories(actual.parent_path());
	WriteFileAtomically(actual, picture.EncodePng());
	return replaces ? "" : problem + "; see " + actual.string();
}

} // namespace maniple::test

/// ASSERT_PICTURE(BITMAP, NAME[, TOLERANCE]): see `ComparePicture`.
#define ASSERT_PICTURE(...) TS_ASSERT_EQUALS(maniple::test::ComparePicture(__VA_ARGS__), "")
