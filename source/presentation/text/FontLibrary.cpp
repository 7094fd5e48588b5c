#include "presentation/text/FontLibrary.h"

#include "files/FontFiles.h"

#include <algorithm>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace maniple
{
namespace
{

/// Whether a code point only steers the shaping, as joiners and marks of direction do, and needs no glyph.
bool IsInvisible(char32_t character)
{
	return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool WantsEmoji(std::u32string_view character)
{
	return character.find(U'\uFE0F') != std::u32string_view::npos ||
		(u_hasBinaryProperty(static_cast<UChar32>(character.front()), UCHAR_EMOJI_PRESENTATION) &&
			character.find(U'\uFE0E') == std::u32string_view::npos);
}

} // namespace

FontLibrary::FontLibrary(Log reports) :
	log(std::move(reports)), ofMods([this](std::string_view bytes) { return Decode(bytes); }, nullptr, log)
{
	FindFont("text");
}

FontFilePtr FontLibrary::Decode(std::string_view bytes) const
{
	constexpr std::size_t MaxBytes = 64 << 20;
	constexpr int TrialPixels = 20;
	if (bytes.size() > MaxBytes)
		throw Error("a font may have at most {} MiB", MaxBytes >> 20);
	FontFilePtr file = std::make_shared<FontFile>(FontFile{.bytes = std::string(bytes)});
	const Font trial(engine, file, TrialPixels);
	return file;
}

void FontLibrary::SetFiles(const std::optional<FileSystem>& files)
{
	if (ofMods.SetFiles(files))
		open.clear();
}

FontPtr FontLibrary::TryOpen(const FontFilePtr& file, int pixels)
{
	if (!file)
		return nullptr;
	const auto [entry, isNew] = open.try_emplace({file, pixels});
	try
	{
		if (isNew)
			entry->second = std::make_shared<Font>(engine, file, pixels);
		return entry->second;
	}
	catch (const Error&)
	{
		return nullptr;
	}
}

FontPtr FontLibrary::OpenOwn(const std::string& name, int pixels)
{
	if (!ofEngine.contains(name))
		ofEngine.emplace(name, std::make_shared<FontFile>(FontFile{FindFont(name)}));
	FontPtr font = TryOpen(ofEngine.at(name), pixels);
	if (!font)
		throw Error({ofEngine.at(name)->path.string()}, "cannot open a font of the engine; install it again");
	return font;
}

FontChain FontLibrary::Open(std::string_view names, int pixels)
{
	FontChain chain{.pixels = pixels};
	while (!names.empty())
	{
		const std::string name(names.substr(0, names.find('\n')));
		names.remove_prefix(std::min(name.size() + 1, names.size()));
		if (FontPtr font = IsFontPath(name) ? TryOpen(ofMods.Get(name), pixels) : OpenOwn(name, pixels))
			chain.fonts.push_back(std::move(font));
		chain.isBold = chain.isBold || name == "bold";
	}
	chain.fonts.push_back(OpenOwn("text", pixels));
	return chain;
}

FontPtr FontLibrary::Choose(const FontChain& chain, std::u32string_view character)
{
	const bool isEmoji = WantsEmoji(character);
	const auto hasAll = [&](const FontPtr& font) {
		return font &&
			std::ranges::all_of(character, [&](char32_t each) { return font->Has(each) || IsInvisible(each); });
	};
	for (const FontPtr& font : chain.fonts)
		if (hasAll(font) && (!isEmoji || font->HasColours()))
			return font;
	std::vector<FontPtr> choices = chain.fonts;
	// An accent may be rarer than its letter, so each code point may lead to another font.
	for (const char32_t each : character.substr(0, 4))
		if (FontPtr font = IsInvisible(each)
				? nullptr
				: TryOpen(ofSystem.Find({each, chain.isBold, isEmoji}, language), chain.pixels))
			choices.insert(isEmoji && font->HasColours() ? choices.begin() : choices.end(), font);
	if (const auto whole = std::ranges::find_if(choices, hasAll); whole != choices.end())
		return *whole;
	for (const FontPtr& font : choices)
		if (font->Has(character.front()))
			return font;
	WarnOfMissing(character.front());
	return chain.fonts.front();
}

void FontLibrary::WarnOfMissing(char32_t character)
{
	UErrorCode status = U_ZERO_ERROR;
	const UScriptCode code = uscript_getScript(static_cast<UChar32>(character), &status);
	const bool isLetter = code != USCRIPT_COMMON && code != USCRIPT_INHERITED && code != USCRIPT_UNKNOWN;
	const std::string script = isLetter ? uscript_getName(code) : "a symbol";
	const bool isEastAsian =
		code == USCRIPT_HAN || code == USCRIPT_HIRAGANA || code == USCRIPT_KATAKANA || code == USCRIPT_HANGUL;
	const char* package = isEastAsian                    ? "fonts-noto-cjk"
		: WantsEmoji(std::u32string_view(&character, 1)) ? "fonts-noto-color-emoji"
														 : "fonts-noto-core";
	if (missingScripts.insert(script).second)
		log.Warn({},
			fmt::format("no font has U+{:04X} ({}), so a box is drawn; install a font that has, such as the package {}",
				static_cast<std::uint32_t>(character), script, package));
}

void FontLibrary::CloseUnused()
{
	constexpr std::size_t MaxOpen = 96;
	if (open.size() > MaxOpen)
		std::erase_if(open, [](const auto& entry) { return entry.second.use_count() <= 1; });
}

} // namespace maniple
