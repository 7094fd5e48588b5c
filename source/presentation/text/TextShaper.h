#pragma once

#include "presentation/text/FontLibrary.h"

namespace maniple
{

enum class TextDirection
{
	Automatic, ///< That of the first letter.
	LeftToRight,
	RightToLeft
};

/// One line of text, laid out in pixels from its top left corner.
struct ShapedLine
{
	struct Glyph
	{
		FontPtr font;
		std::uint32_t number;
		int x; ///< Of the pen, which is on the baseline.
		int y;
	};

	/// What a reader takes for one character, such as a letter with its accents. A caret stands only between these.
	struct Character
	{
		std::int32_t index = 0; ///< In UTF-16 code units, as scripts count.
		float x = 0;
		float width = 0;
		bool isRightToLeft = false;
	};

	std::vector<Glyph> glyphs; ///< From the left.
	std::vector<Character> characters; ///< In the order of reading.
	float width = 0;
	bool isRightToLeft = false;
};

/// Turns UTF-8 into glyphs. ICU finds the directions, the scripts and the breaks, and HarfBuzz shapes each run.
class TextShaper
{
public:
	explicit TextShaper(FontLibrary& library);
	~TextShaper();

	/// A line break or a tab counts as a space.
	ShapedLine Shape(std::string_view text, const FontChain& chain, TextDirection direction);

	/// Breaks a text into lines no wider than `width`, where its language allows, and within a word that is too long
	/// for a line by itself. `whole` is the text in one line. The spaces at a break are left out.
	std::vector<std::string> Wrap(std::string_view text, const ShapedLine& whole, float width);

	/// The index, in UTF-16 code units, at which each word begins.
	std::vector<std::int32_t> FindWords(std::string_view text);

private:
	struct Tools;
	class Layout;

	FontLibrary& fonts;
	std::unique_ptr<Tools> tools;
};

} // namespace maniple
