#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;

namespace maniple
{

/// Where a font is: in `bytes`, or else on the disk.
struct FontFile
{
	std::filesystem::path path;
	int index = 0; ///< Among the fonts of a collection.
	std::string bytes;
};

using FontFilePtr = std::shared_ptr<const FontFile>;

/// FreeType, which each `Font` keeps open.
using FontEngine = std::shared_ptr<FT_LibraryRec_>;
FontEngine StartFontEngine();

struct GlyphBitmap
{
	int left = 0; ///< From the pen.
	int top = 0; ///< From the baseline, downward.
	int width = 0;
	int height = 0;
	bool hasColours = false; ///< Otherwise it is white, to be tinted.
	std::vector<std::uint8_t> rgba;
};

/// A font at one size. Its lengths are in pixels.
class Font
{
public:
	static constexpr int MaxPixels = 512;

	/// The glyph for a character that the font lacks. It is drawn as a box.
	static constexpr std::uint32_t MissingGlyph = 0;

	/// Throws, with the cause, if the file is no font that can be drawn.
	Font(FontEngine freeType, FontFilePtr source, int pixelsPerEm);

	bool Has(char32_t character) const;
	bool HasColours() const;

	/// From the top of a line to its baseline.
	int GetAscent() const;

	/// Empty for a glyph that is blank, broken or more than four times the font's size.
	GlyphBitmap Render(std::uint32_t glyph) const;

	hb_font_t* GetShaper() const { return shaper.get(); }

	/// Converts one of the shaper's lengths.
	float ToPixels(std::int32_t length) const { return static_cast<float>(length) / 64 * bitmapScale; }

	/// The room that the box of `MissingGlyph` takes.
	int GetMissingWidth() const { return pixels * 7 / 10 + 1; }

private:
	GlyphBitmap RenderMissing() const;

	FontEngine engine;
	FontFilePtr file;
	std::shared_ptr<FT_FaceRec_> face;
	std::shared_ptr<hb_font_t> shaper;
	int pixels;
	float bitmapScale = 1; ///< A font of pictures, as for emoji, has only some sizes, and is scaled from the nearest.
};

using FontPtr = std::shared_ptr<const Font>;

} // namespace maniple
