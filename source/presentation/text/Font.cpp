#include "presentation/text/Font.h"

#include "core/Error.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <freetype/freetype.h>
#include <hb-ft.h>
#include <span>

namespace maniple
{
namespace
{

using GlyphTexel = std::array<int, 4>; ///< Red, green and blue times alpha, and alpha.

GlyphTexel ReadGlyphTexel(const FT_Bitmap& bitmap, int x, int y)
{
	const unsigned char* row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
	if (bitmap.pixel_mode == FT_PIXEL_MODE_BGRA)
		return {row[4 * x + 2], row[4 * x + 1], row[4 * x + 0], row[4 * x + 3]};
	const int alpha = bitmap.pixel_mode == FT_PIXEL_MODE_MONO ? (row[x / 8] >> (7 - x % 8) & 1) * 255 : row[x];
	return {alpha, alpha, alpha, alpha};
}

/// Fills `glyph.rgba`. Each of its pixels is the mean of those that it covers in `source`.
void CopyGlyphPixels(const FT_Bitmap& source, GlyphBitmap& glyph)
{
	const auto cover = [](int place, unsigned from, int to) {
		const int first = place * static_cast<int>(from) / to;
		return std::pair(first, std::max(first + 1, (place + 1) * static_cast<int>(from) / to));
	};
	for (int y = 0; y < glyph.height; ++y)
		for (int x = 0; x < glyph.width; ++x)
		{
			const auto [left, right] = cover(x, source.width, glyph.width);
			const auto [top, bottom] = cover(y, source.rows, glyph.height);
			GlyphTexel sum{};
			for (int row = top; row < bottom; ++row)
				for (int column = left; column < right; ++column)
					std::ranges::transform(sum, ReadGlyphTexel(source, column, row), sum.begin(), std::plus());
			for (const int channel : std::span(sum).first(3))
				glyph.rgba.push_back(
					static_cast<std::uint8_t>(sum[3] > 0 ? std::min(255.0 * channel / sum[3], 255.0) : 255));
			glyph.rgba.push_back(static_cast<std::uint8_t>(sum[3] / ((right - left) * (bottom - top))));
		}
}

} // namespace

FontEngine StartFontEngine()
{
	FT_Library library = nullptr;
	if (FT_Init_FreeType(&library) != 0)
		throw Error("cannot start FreeType, which draws the text");
	return {library, &FT_Done_FreeType};
}

Font::Font(FontEngine freeType, FontFilePtr source, int pixelsPerEm) :
	engine(std::move(freeType)), file(std::move(source)), pixels(pixelsPerEm)
{
	FT_Face opened = nullptr;
	if ((file->bytes.empty() ? FT_New_Face(engine.get(), file->path.c_str(), file->index, &opened)
							 : FT_New_Memory_Face(engine.get(), reinterpret_cast<const FT_Byte*>(file->bytes.data()),
								   static_cast<FT_Long>(file->bytes.size()), file->index, &opened)) != 0)
		throw Error("it is no whole TrueType, OpenType or WOFF font");
	face.reset(opened, &FT_Done_Face);
	if (FT_Select_Charmap(opened, FT_ENCODING_UNICODE) != 0)
		throw Error("it has no table of Unicode characters");
	const std::span sizes(opened->available_sizes, static_cast<std::size_t>(opened->num_fixed_sizes));
	const auto nearest = std::ranges::min_element(
		sizes, {}, [&](const FT_Bitmap_Size& size) { return std::abs(size.y_ppem / 64 - pixels); });
	const bool isScalable = FT_IS_SCALABLE(opened) && !FT_HAS_SBIX(opened);
	if (isScalable ? FT_Set_Pixel_Sizes(opened, 0, static_cast<FT_UInt>(pixels)) != 0
				   : sizes.empty() || nearest->y_ppem < 64 ||
				FT_Select_Size(opened, static_cast<FT_Int>(nearest - sizes.begin())) != 0)
		throw Error("it has no glyphs that can be drawn");
	if (!isScalable)
		bitmapScale = static_cast<float>(64 * pixels) / static_cast<float>(nearest->y_ppem);
	shaper.reset(hb_ft_font_create_referenced(opened), &hb_font_destroy);
	// The advances must be those of the hinted glyphs that are drawn.
	hb_ft_font_set_load_flags(shaper.get(), isScalable ? FT_LOAD_NO_BITMAP : FT_LOAD_COLOR);
}

bool Font::Has(char32_t character) const
{
	return FT_Get_Char_Index(face.get(), character) != MissingGlyph;
}

bool Font::HasColours() const
{
	return FT_HAS_COLOR(face);
}

int Font::GetAscent() const
{
	// Widgets put lines 1.2 em apart. A font that asks for much more is centred on that, as a browser does it.
	const float ascent = ToPixels(static_cast<std::int32_t>(face->size->metrics.ascender));
	const float height = ascent - ToPixels(static_cast<std::int32_t>(face->size->metrics.descender));
	const auto em = static_cast<float>(pixels);
	return static_cast<int>(
		std::clamp(height > 1.35F * em + 2 ? ascent - (height - 1.2F * em) / 2 : ascent, 0.F, 2 * em));
}

GlyphBitmap Font::RenderMissing() const
{
	const int height = pixels * 3 / 4 + 1;
	const int stroke = pixels / 20 + 1;
	GlyphBitmap box{stroke, -height, std::max(GetMissingWidth() - 2 * stroke, 1), height};
	for (int y = 0; y < box.height; ++y)
		for (int x = 0; x < box.width; ++x)
		{
			const bool isEdge = std::min({x, y, box.width - 1 - x, box.height - 1 - y}) < stroke;
			box.rgba.insert(box.rgba.end(), {255, 255, 255, static_cast<std::uint8_t>(isEdge ? 255 : 0)});
		}
	return box;
}

GlyphBitmap Font::Render(std::uint32_t glyph) const
{
	if (glyph == MissingGlyph)
		return RenderMissing();
	// Some fonts have outlines and also bitmaps with no greys, which would not match the text around them.
	if (FT_Load_Glyph(face.get(), glyph, FT_LOAD_COLOR | hb_ft_font_get_load_flags(shaper.get())) != 0)
		return {};
	const FT_GlyphSlotRec& slot = *face->glyph;
	const auto scaled = [&](auto length) {
		return static_cast<int>(std::lround(static_cast<float>(length) * bitmapScale));
	};
	const auto isTooLarge = [&] {
		const unsigned side = std::max(slot.bitmap.width, slot.bitmap.rows);
		return side > 4 * MaxPixels || scaled(side) > 4 * pixels + 2;
	};
	if (isTooLarge() || FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0 || isTooLarge())
		return {};
	const FT_Bitmap& source = slot.bitmap;
	const bool isColoured = source.pixel_mode == FT_PIXEL_MODE_BGRA;
	if (source.pitch <= 0 ||
		!(isColoured || source.pixel_mode == FT_PIXEL_MODE_GRAY || source.pixel_mode == FT_PIXEL_MODE_MONO))
		return {};
	GlyphBitmap bitmap{
		scaled(slot.bitmap_left), -scaled(slot.bitmap_top), scaled(source.width), scaled(source.rows), isColoured};
	CopyGlyphPixels(source, bitmap);
	return bitmap;
}

} // namespace maniple
