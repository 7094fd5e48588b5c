#pragma once

#include "presentation/AssetCache.h"
#include "presentation/text/SystemFonts.h"

#include <set>

namespace maniple
{

/// The fonts that a line of text is set in, at one size.
struct FontChain
{
	std::vector<FontPtr> fonts; ///< In the order in which they are tried. The first gives the baseline.
	int pixels = 0;
	bool isBold = false;
};

/// Opens the mods', the engine's and the system's fonts, and chooses one for each character.
class FontLibrary
{
public:
	/// Throws if the engine's own font is not installed.
	explicit FontLibrary(Log reports);

	/// Switches to other files for the mods' fonts, or to none.
	void SetFiles(const std::optional<FileSystem>& files);

	void SetLanguage(const std::string& code) { language = code; }
	const std::string& GetLanguage() const { return language; }

	/// Each of `names`, which are on separate lines, is a path in the mods, or a name that `FindFont` knows. The
	/// engine's font for text comes last, and so stands in for a file that is missing or broken.
	FontChain Open(std::string_view names, int pixels);

	/// The font for one character as a reader sees it, which may be several code points. If the chain has none, it is
	/// one of the system's. If that has none either, it is the chain's first, and there is one warning for each script.
	FontPtr Choose(const FontChain& chain, std::u32string_view character);

	/// Closes the fonts that nothing uses, if many are open.
	void CloseUnused();

private:
	FontFilePtr Decode(std::string_view bytes) const;
	FontPtr OpenOwn(const std::string& name, int pixels);

	/// Null if it cannot be opened.
	FontPtr TryOpen(const FontFilePtr& file, int pixels);
	void WarnOfMissing(char32_t character);

	const Log log;
	const FontEngine engine = StartFontEngine();
	AssetCache<FontFilePtr> ofMods;
	std::map<std::string, FontFilePtr> ofEngine; ///< By name.
	SystemFonts ofSystem;
	std::map<std::pair<FontFilePtr, int>, FontPtr> open; ///< By file and size.
	std::set<std::string> missingScripts;
	std::string language = "en";
};

/// Whether a font's name is a path in the mods.
inline bool IsFontPath(std::string_view name)
{
	return name.find_first_of("./") != std::string_view::npos;
}

} // namespace maniple
