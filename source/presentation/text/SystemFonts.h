#pragma once

#include "presentation/text/Font.h"

#include <map>

struct _FcConfig;
struct _FcFontSet;

namespace maniple
{

/// Finds the fonts that are installed on this machine, through fontconfig, which starts when it is first needed.
class SystemFonts
{
public:
	struct Wish
	{
		char32_t character;
		bool isBold;
		bool isEmoji;
	};

	/// The best font that has the character; null if none has. `language` is the reader's, because Chinese, Japanese
	/// and Korean draw the same characters in different ways.
	FontFilePtr Find(const Wish& wish, const std::string& language);

private:
	/// All fonts, best first. `language` is in fontconfig's form.
	const _FcFontSet* Sort(const Wish& wish, const std::string& language);

	std::shared_ptr<_FcConfig> config;
	std::map<std::pair<std::string, bool>, std::shared_ptr<_FcFontSet>> sorted; ///< By language and boldness.
	std::map<std::pair<std::string, int>, FontFilePtr> files; ///< By path and index, so that each is opened once.
};

} // namespace maniple
