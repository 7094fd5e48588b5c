#include "presentation/text/TextRenderer.h"

#include <algorithm>
#include <cmath>
#include <unicode/utf8.h>
#include <utility>

namespace maniple
{
namespace
{

/// Above these, glyphs that no line uses are freed at the end of a frame.
constexpr std::size_t KeptGlyphPixels = 1 << 20;
constexpr std::size_t KeptGlyphs = 8192;

/// These bound the memory that one frame's text can take.
constexpr std::size_t MaxGlyphPixels = 32 << 20;
constexpr std::size_t MaxLineBytes = 1 << 20;

std::size_t CountGlyphPixels(const ImagePtr& image)
{
	return image ? static_cast<std::size_t>(image->GetSize().x) * static_cast<std::size_t>(image->GetSize().y) : 0;
}

std::vector<std::uint8_t> MakeClearPixels(int width, int height)
{
	std::vector<std::uint8_t> rgba(static_cast<std::size_t>(4L * width * height), 255);
	for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4)
		rgba[alpha] = 0;
	return rgba;
}

/// With a clear pixel all around, so that the glyph's edges stay smooth when it is turned.
GlyphBitmap AddMargin(const GlyphBitmap& glyph)
{
	GlyphBitmap wider{glyph.left - 1, glyph.top - 1, glyph.width + 2, glyph.height + 2, glyph.hasColours};
	if (glyph.rgba.empty())
		return wider;
	wider.rgba = MakeClearPixels(wider.width, wider.height);
	for (std::ptrdiff_t row = 0; row < glyph.height; ++row)
		std::copy_n(glyph.rgba.begin() + 4 * row * glyph.width, 4 * glyph.width,
			wider.rgba.begin() + 4 * ((row + 1) * wider.width + 1));
	return wider;
}

} // namespace

TextRenderer::TextRenderer(Canvas& target, const Log& reports) : canvas(target), log(reports), fonts(reports) {}

void TextRenderer::SetFiles(const std::optional<FileSystem>& files)
{
	fonts.SetFiles(files);
	ForgetLines();
}

void TextRenderer::SetLanguage(const std::string& code)
{
	if (code == fonts.GetLanguage())
		return;
	fonts.SetLanguage(code);
	ForgetLines();
}

void TextRenderer::ForgetLines()
{
	lines.clear();
	lineBytes = mergedPixels = 0;
}

std::string_view TextRenderer::Limit(std::string_view text)
{
	if (text.size() <= MaxTextBytes)
		return text;
	if (!std::exchange(hasWarnedOfLength, true))
		log.Warn({}, fmt::format("a text is longer than {} KiB, so its end is left out", MaxTextBytes >> 10));
	std::size_t length = MaxTextBytes;
	while (length > 0 && U8_IS_TRAIL(text[length]))
		--length;
	return text.substr(0, length);
}

TextRenderer::Line& TextRenderer::GetLine(std::string_view text, const Style& style)
{
	text = Limit(text);
	const auto pixels =
		static_cast<int>(std::fmin(std::fmax(std::round(style.size * canvas.GetPixelsPerUnit()), 1), Font::MaxPixels));
	key = {static_cast<char>(pixels), static_cast<char>(pixels >> 8), static_cast<char>(style.direction)};
	key.append(style.font).append(1, '\0').append(text);
	auto found = lines.find(key);
	if (found == lines.end())
	{
		Line line{shaper.Shape(text, fonts.Open(style.font, pixels), style.direction)};
		if (lineBytes + key.size() > MaxLineBytes)
			ForgetLines();
		lineBytes += key.size();
		found = lines.emplace(key, std::move(line)).first;
	}
	found->second.lastFrame = frame;
	return found->second;
}

TextRenderer::GlyphImage TextRenderer::GetImage(const ShapedLine::Glyph& glyph)
{
	if (const auto found = glyphs.find({glyph.font, glyph.number}); found != glyphs.end())
		return found->second;
	if (glyphPixels > MaxGlyphPixels)
	{
		if (!std::exchange(hasWarnedOfGlyphs, true))
			log.Warn({}, "too many different large letters are in use at once, so some are left out");
		return {};
	}
	const GlyphBitmap bitmap = AddMargin(glyph.font->Render(glyph.number));
	GlyphImage made{bitmap.rgba.empty() ? nullptr : canvas.MakeImage(bitmap.width, bitmap.height, bitmap.rgba),
		{bitmap.left, bitmap.top}, bitmap.hasColours};
	glyphPixels += CountGlyphPixels(made.image);
	return glyphs[{glyph.font, glyph.number}] = std::move(made);
}

void TextRenderer::Merge(Line& line)
{
	constexpr int MaxWidth = 2000;
	constexpr int MaxHeight = 64;
	constexpr std::size_t MaxMergedPixels = 2 << 20;
	if (!line.images || line.images->size() < 2 || line.shaped.width > MaxWidth || mergedPixels > MaxMergedPixels)
		return;
	SDL_Rect area{};
	for (const auto& [image, offset, hasColours] : *line.images)
	{
		const SDL_Rect covered{offset.x, offset.y, image->GetSize().x, image->GetSize().y};
		SDL_UnionRect(&area, &covered, &area);
		if (hasColours || area.w > MaxWidth || area.h > MaxHeight)
			return;
	}
	std::vector<std::uint8_t> rgba = MakeClearPixels(area.w, area.h);
	for (const ShapedLine::Glyph& glyph : line.shaped.glyphs)
	{
		const GlyphBitmap bitmap = glyph.font->Render(glyph.number);
		for (int i = 0; i < bitmap.width * bitmap.height; ++i)
			if (const SDL_Point at{glyph.x + bitmap.left + i % bitmap.width, glyph.y + bitmap.top + i / bitmap.width};
				SDL_PointInRect(&at, &area))
			{
				std::uint8_t& alpha = rgba[4 * static_cast<std::size_t>((at.y - area.y) * area.w + at.x - area.x) + 3];
				alpha += (255 - alpha) * bitmap.rgba[4 * static_cast<std::size_t>(i) + 3] / 255;
			}
	}
	line.images = std::vector<GlyphImage>(1, GlyphImage{canvas.MakeImage(area.w, area.h, rgba), {area.x, area.y}});
	mergedPixels += line.mergedPixels = rgba.size() / 4;
}

void TextRenderer::Draw(std::string_view text, SDL_FPoint corner, const Style& style, SDL_Color colour)
{
	Line& line = GetLine(text, style);
	if (!line.images)
	{
		std::vector<GlyphImage>& images = line.images.emplace();
		for (const ShapedLine::Glyph& glyph : line.shaped.glyphs)
			if (const auto [image, offset, hasColours] = GetImage(glyph); image)
				images.push_back({image, {glyph.x + offset.x, glyph.y + offset.y}, hasColours});
	}
	// Text that changes in each frame is not worth merging.
	constexpr int SteadyDraws = 8;
	if (line.timesDrawn < SteadyDraws && ++line.timesDrawn == SteadyDraws)
		Merge(line);
	for (const auto& [image, offset, hasColours] : *line.images)
		canvas.DrawUnscaled(image, corner, offset, hasColours ? SDL_Color{255, 255, 255, colour.a} : colour);
}

float TextRenderer::Measure(std::string_view text, const Style& style)
{
	return std::floor(GetLine(text, style).shaped.width) / canvas.GetPixelsPerUnit();
}

std::vector<TextRenderer::WrappedLine> TextRenderer::Wrap(std::string_view text, float width, const Style& style)
{
	// `Measure` rounds down, and what it says fits must fit.
	const float pixels = std::floor(width * canvas.GetPixelsPerUnit() + 0.01F) + 0.99F;
	text = Limit(text);
	std::vector<WrappedLine> wrapped;
	for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1)
	{
		end = std::min(text.find('\n', start), text.size());
		const std::string_view paragraph = text.substr(start, end - start);
		Line& whole = GetLine(paragraph, style);
		if (std::exchange(whole.wrapWidth, pixels) != pixels || whole.wrapped.empty())
			whole.wrapped = whole.shaped.width <= pixels || paragraph.empty()
				? std::vector{std::string(paragraph)}
				: shaper.Wrap(paragraph, whole.shaped, pixels);
		const bool isRightToLeft = whole.shaped.isRightToLeft;
		const Style ofLines{
			style.size, style.font, isRightToLeft ? TextDirection::RightToLeft : TextDirection::LeftToRight};
		// A copy, because measuring may drop `whole`.
		for (std::string& line : std::vector(whole.wrapped))
		{
			const float lineWidth = Measure(line, ofLines);
			wrapped.push_back({std::move(line), lineWidth, isRightToLeft});
		}
	}
	return wrapped;
}

std::vector<ShapedLine::Character> TextRenderer::Locate(std::string_view text, const Style& style)
{
	std::vector<ShapedLine::Character> characters = GetLine(text, style).shaped.characters;
	for (ShapedLine::Character& character : characters)
	{
		character.x /= canvas.GetPixelsPerUnit();
		character.width /= canvas.GetPixelsPerUnit();
	}
	return characters;
}

void TextRenderer::FreeUnusedGlyphs()
{
	std::erase_if(glyphs, [&](const auto& entry) {
		const bool isUnused = entry.second.image.use_count() <= 1;
		glyphPixels -= isUnused ? CountGlyphPixels(entry.second.image) : 0;
		return isUnused;
	});
}

void TextRenderer::EndFrame()
{
	constexpr std::uint64_t KeptFrames = 30;
	// Once in a while is enough, since each pass looks at all that is kept.
	if (++frame % KeptFrames != 0 && glyphPixels < MaxGlyphPixels / 4)
		return;
	const std::uint64_t age = glyphPixels < MaxGlyphPixels / 4 ? KeptFrames : 1;
	std::erase_if(lines, [&](const auto& entry) {
		const bool isOld = entry.second.lastFrame + age < frame;
		lineBytes -= isOld ? entry.first.size() : 0;
		mergedPixels -= isOld ? entry.second.mergedPixels : 0;
		return isOld;
	});
	if (glyphPixels > KeptGlyphPixels || glyphs.size() > KeptGlyphs)
		FreeUnusedGlyphs();
	fonts.CloseUnused();
}

} // namespace maniple
