#pragma once

#include "presentation/render/Canvas.h"
#include "presentation/text/TextShaper.h"

#include <unordered_map>

namespace maniple
{

/// Draws, measures and wraps text, in units. Lines keep their layout while they are in use, and glyphs are images in
/// the canvas's atlas, so text adds no draw calls.
class TextRenderer
{
public:
	/// What is beyond this many bytes of a text is left out, with one warning.
	static constexpr std::size_t MaxTextBytes = 64 << 10;

	struct Style
	{
		float size = 20; ///< Units.
		std::string font = "text"; ///< As `FontLibrary::Open` takes it.
		TextDirection direction = TextDirection::Automatic;
	};

	struct WrappedLine
	{
		std::string text;
		float width;
		bool isRightToLeft; ///< Of its paragraph.
	};

	/// Throws if the default font is not installed.
	explicit TextRenderer(Canvas& target, const Log& reports = Log());

	/// Switches to other files for the mods' fonts, or to none.
	void SetFiles(const std::optional<FileSystem>& files);

	/// The reader's language, which some glyphs depend on.
	void SetLanguage(const std::string& code);

	/// Draws one line. `corner` is its top left.
	void Draw(std::string_view text, SDL_FPoint corner, const Style& style, SDL_Color colour);

	/// The width of one line.
	float Measure(std::string_view text, const Style& style);

	/// Breaks a text at its line ends, and wherever else it must to be no wider than `width`.
	std::vector<WrappedLine> Wrap(std::string_view text, float width, const Style& style);

	/// The characters of one line, in the order of reading.
	std::vector<ShapedLine::Character> Locate(std::string_view text, const Style& style);

	std::vector<std::int32_t> FindWords(std::string_view text) { return shaper.FindWords(Limit(text)); }

	/// Frees what has not been used lately.
	void EndFrame();

private:
	struct GlyphImage
	{
		ImagePtr image; ///< Null for a blank.
		SDL_Point offset{}; ///< Pixels.
		bool hasColours = false;
	};

	struct Line
	{
		ShapedLine shaped;
		std::optional<std::vector<GlyphImage>> images; ///< Made when it is first drawn.
		float wrapWidth = -1; ///< The pixels that `wrapped` is for.
		std::vector<std::string> wrapped;
		std::uint64_t lastFrame = 0;
		int timesDrawn = 0; ///< Counted only until `Merge` is tried.
		std::size_t mergedPixels = 0;
	};

	std::string_view Limit(std::string_view text);
	Line& GetLine(std::string_view text, const Style& style);
	GlyphImage GetImage(const ShapedLine::Glyph& glyph);

	/// Replaces a line's images with one, unless it is large or has colours. A software driver pays for each triangle,
	/// which for small glyphs costs more than their pixels.
	void Merge(Line& line);
	void ForgetLines();
	void FreeUnusedGlyphs();

	Canvas& canvas;
	const Log log;
	FontLibrary fonts;
	TextShaper shaper{fonts};
	std::unordered_map<std::string, Line> lines; ///< By style and text.
	std::string key; ///< Kept between calls of `GetLine`, to reuse its memory.
	std::map<std::pair<FontPtr, std::uint32_t>, GlyphImage> glyphs;
	std::size_t glyphPixels = 0; ///< Of all `glyphs`.
	std::size_t mergedPixels = 0; ///< Of all `lines`.
	std::size_t lineBytes = 0; ///< Of the keys of `lines`.
	std::uint64_t frame = 0;
	bool hasWarnedOfLength = false;
	bool hasWarnedOfGlyphs = false;
};

} // namespace maniple
