#include "presentation/text/TextShaper.h"

#include <algorithm>
#include <cmath>
#include <hb.h>
#include <span>
#include <unicode/brkiter.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>

namespace maniple
{
namespace
{

icu::UnicodeString ToOneLine(std::string_view text)
{
	icu::UnicodeString line = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
	for (std::int32_t i = 0; i < line.length(); ++i)
		if (u_iscntrl(line[i]) && u_charType(line[i]) != U_FORMAT_CHAR)
			line.setCharAt(i, u' ');
	return line;
}

/// One of ICU's finders of boundaries, made on first use, because each loads tables.
class BoundaryFinder
{
public:
	explicit BoundaryFinder(icu::BreakIterator* (*maker)(const icu::Locale&, UErrorCode&)) : make(maker) {}

	/// `text` must outlive the use of the result.
	icu::BreakIterator& Begin(const icu::UnicodeString& text)
	{
		if (UErrorCode status = U_ZERO_ERROR; !iterator)
			iterator.reset(make(icu::Locale::getRoot(), status));
		if (!iterator)
			throw Error("cannot lay out text, because ICU lacks its data");
		iterator->setText(text);
		return *iterator;
	}

private:
	icu::BreakIterator* (*make)(const icu::Locale&, UErrorCode&);
	std::unique_ptr<icu::BreakIterator> iterator;
};

} // namespace

struct TextShaper::Tools
{
	BoundaryFinder characters{&icu::BreakIterator::createCharacterInstance};
	BoundaryFinder words{&icu::BreakIterator::createWordInstance};
	BoundaryFinder lines{&icu::BreakIterator::createLineInstance};
	icu::LocalUBiDiPointer directions{ubidi_open()};
	std::shared_ptr<hb_buffer_t> buffer{hb_buffer_create(), &hb_buffer_destroy};
};

/// The work on one line.
class TextShaper::Layout
{
public:
	Layout(TextShaper& owner, std::string_view utf8, const FontChain& chain) :
		fonts(owner.fonts), tools(*owner.tools), text(ToOneLine(utf8)), baseline(chain.fonts.front()->GetAscent())
	{
		icu::BreakIterator& boundaries = tools.characters.Begin(text);
		std::u32string points;
		for (std::int32_t start = 0, end = 0; (end = boundaries.next()) != icu::BreakIterator::DONE; start = end)
		{
			points.clear();
			for (std::int32_t at = start; at < end; at = text.moveIndex32(at, 1))
				points += static_cast<char32_t>(text.char32At(at));
			characterAt.resize(static_cast<std::size_t>(end), line.characters.size());
			line.characters.push_back({start});
			looks.push_back({fonts.Choose(chain, points), FindScript(points.front())});
		}
		hasGlyphs.resize(looks.size());
		// Spaces, digits and punctuation are shaped with the letters before them, or else with those after them.
		for (std::size_t i = 1; i < looks.size(); ++i)
			looks[i].script = looks[i].script == HB_SCRIPT_COMMON ? looks[i - 1].script : looks[i].script;
		for (std::size_t i = looks.size(); i-- > 1;)
			looks[i - 1].script = looks[i - 1].script == HB_SCRIPT_COMMON ? looks[i].script : looks[i - 1].script;
	}

	ShapedLine Run(TextDirection direction)
	{
		UErrorCode status = U_ZERO_ERROR;
		UBiDi* bidi = tools.directions.getAlias();
		const UBiDiLevel level =
			direction == TextDirection::Automatic ? UBIDI_DEFAULT_LTR : direction == TextDirection::RightToLeft;
		ubidi_setPara(bidi, text.getBuffer(), text.length(), level, nullptr, &status);
		line.isRightToLeft = ubidi_getParaLevel(bidi) == 1;
		for (std::int32_t run = 0, runs = text.isEmpty() ? 0 : ubidi_countRuns(bidi, &status); run < runs; ++run)
		{
			std::int32_t start = 0;
			std::int32_t length = 0;
			const bool isRightToLeft = ubidi_getVisualRun(bidi, run, &start, &length) == UBIDI_RTL;
			AddRun({CountBefore(start), CountBefore(start + length)}, isRightToLeft);
		}
		return std::move(line);
	}

private:
	/// What must be the same for characters to be shaped together.
	struct Look
	{
		FontPtr font;
		hb_script_t script;

		bool operator==(const Look&) const = default;
	};

	/// Indexes into the line's characters.
	struct Range
	{
		std::size_t first;
		std::size_t end;
	};

	static hb_script_t FindScript(char32_t character)
	{
		const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
		return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
	}

	/// How many characters begin before a code unit.
	std::size_t CountBefore(std::int32_t index) const
	{
		return index == 0 ? 0 : characterAt[static_cast<std::size_t>(index) - 1] + 1;
	}

	std::int32_t IndexOf(std::size_t character) const
	{
		return character < looks.size() ? line.characters[character].index : text.length();
	}

	/// Adds characters of one direction to the right end of the line.
	void AddRun(Range run, bool isRightToLeft)
	{
		std::vector<Range> parts;
		for (std::size_t i = run.first; i < run.end; ++i)
			if (i == run.first || looks[i] != looks[i - 1])
				parts.push_back({i, i + 1});
			else
				++parts.back().end;
		if (isRightToLeft)
			std::ranges::reverse(parts);
		for (const Range& part : parts)
		{
			const float left = line.width;
			AddGlyphs(part, isRightToLeft);
			PlaceCharacters(part, left, isRightToLeft);
		}
	}

	void AddGlyphs(Range part, bool isRightToLeft)
	{
		const FontPtr& font = looks[part.first].font;
		hb_buffer_t* buffer = tools.buffer.get();
		hb_buffer_clear_contents(buffer);
		// It gets the whole text, so that a letter joins its neighbour also where the font changes.
		hb_buffer_add_utf16(buffer, reinterpret_cast<const std::uint16_t*>(text.getBuffer()), text.length(),
			static_cast<unsigned>(IndexOf(part.first)), IndexOf(part.end) - IndexOf(part.first));
		hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
		hb_buffer_set_script(buffer, looks[part.first].script);
		hb_buffer_set_language(buffer, hb_language_from_string(fonts.GetLanguage().c_str(), -1));
		hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
		hb_shape(font->GetShaper(), buffer, nullptr, 0);

		unsigned count = 0;
		const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
		const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
		const auto floor = [](float pixels) { return static_cast<int>(std::floor(std::clamp(pixels, -1e8F, 1e8F))); };
		for (unsigned i = 0; i < count; ++i)
		{
			line.glyphs.push_back({font, glyphs[i].codepoint, floor(line.width + font->ToPixels(places[i].x_offset)),
				baseline - floor(font->ToPixels(places[i].y_offset))});
			const float advance = glyphs[i].codepoint == Font::MissingGlyph
				? static_cast<float>(font->GetMissingWidth())
				: font->ToPixels(places[i].x_advance);
			const std::size_t character = characterAt[glyphs[i].cluster];
			line.characters[character].width += advance;
			hasGlyphs[character] = true;
			line.width += advance;
		}
	}

	/// The characters of a ligature share its width.
	void PlaceCharacters(Range part, float left, bool isRightToLeft)
	{
		float passed = 0;
		for (std::size_t first = part.first, end = 0; first < part.end; first = end)
		{
			for (end = first + 1; end < part.end && !hasGlyphs[end];)
				++end;
			const float width = line.characters[first].width / static_cast<float>(end - first);
			for (ShapedLine::Character& character : std::span(line.characters).subspan(first, end - first))
			{
				character = {
					character.index, isRightToLeft ? line.width - passed - width : left + passed, width, isRightToLeft};
				passed += width;
			}
		}
	}

	FontLibrary& fonts;
	Tools& tools;
	const icu::UnicodeString text;
	const int baseline;
	ShapedLine line;
	std::vector<std::size_t> characterAt; ///< For each code unit.
	std::vector<Look> looks; ///< For each character.
	std::vector<bool> hasGlyphs; ///< For each character.
};

TextShaper::TextShaper(FontLibrary& library) : fonts(library), tools(std::make_unique<Tools>()) {}
TextShaper::~TextShaper() = default;

ShapedLine TextShaper::Shape(std::string_view text, const FontChain& chain, TextDirection direction)
{
	return Layout(*this, text, chain).Run(direction);
}

std::vector<std::string> TextShaper::Wrap(std::string_view text, const ShapedLine& whole, float width)
{
	const icu::UnicodeString units = ToOneLine(text);
	const std::vector<ShapedLine::Character>& characters = whole.characters;
	icu::BreakIterator& breaks = tools->lines.Begin(units);
	const auto isSpace = [&](std::int32_t index) { return u_isWhitespace(units[index]); };

	std::vector<std::string> lines;
	for (std::size_t first = 0, end = 0; first < characters.size(); first = end)
	{
		// Spaces may hang past the edge, and a line has at least one character.
		float taken = characters[first].width;
		for (end = first + 1; end < characters.size(); ++end)
			if ((taken += characters[end].width) > width && !isSpace(characters[end].index))
				break;
		if (end < characters.size())
			if (const std::int32_t allowed = breaks.preceding(characters[end].index + 1);
				allowed > characters[first].index)
				while (end > first + 1 && characters[end].index > allowed)
					--end;
		const std::int32_t start = characters[first].index;
		std::int32_t stop = end < characters.size() ? characters[end].index : units.length();
		while (end < characters.size() && stop > start && isSpace(stop - 1))
			--stop;
		units.tempSubStringBetween(start, stop).toUTF8String(lines.emplace_back());
	}
	return lines;
}

std::vector<std::int32_t> TextShaper::FindWords(std::string_view text)
{
	const icu::UnicodeString units = ToOneLine(text);
	icu::BreakIterator& boundaries = tools->words.Begin(units);
	std::vector<std::int32_t> starts;
	for (std::int32_t start = 0, end = 0; (end = boundaries.next()) != icu::BreakIterator::DONE; start = end)
		if (boundaries.getRuleStatus() >= UBRK_WORD_NONE_LIMIT)
			starts.push_back(start);
	return starts;
}

} // namespace maniple
