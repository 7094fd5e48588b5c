#include "presentation/text/SystemFonts.h"

#include "core/Text.h"

#include <fontconfig/fontconfig.h>
#include <fstream>
#include <span>
#include <unicode/locid.h>
#include <unicode/uscript.h>

namespace maniple
{
namespace
{

/// The language, in fontconfig's form, whose fonts suit a character best.
std::string ChooseFontLanguage(char32_t character, const std::string& ofReader)
{
	UErrorCode status = U_ZERO_ERROR;
	const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
	const bool isShared = script == USCRIPT_HAN || script == USCRIPT_COMMON;
	const bool readsHan = ofReader.starts_with("zh") || ofReader.starts_with("ja") || ofReader.starts_with("ko");
	icu::Locale locale((isShared && readsHan ? ofReader : std::string("und_") + uscript_getShortName(script)).c_str());
	locale.addLikelySubtags(status);
	const std::string language = locale.getLanguage();
	return language == "zh" ? "zh-" + ToLowerCase(locale.getCountry()) : language;
}

const FcChar8* AsFontconfigText(const char* text)
{
	return reinterpret_cast<const FcChar8*>(text);
}

} // namespace

const FcFontSet* SystemFonts::Sort(const Wish& wish, const std::string& language)
{
	const auto [entry, isNew] = sorted.try_emplace({language, wish.isBold});
	if (!isNew)
		return entry->second.get();
	if (FcConfig* loaded = config ? nullptr : FcInitLoadConfigAndFonts())
		config.reset(loaded, &FcConfigDestroy);
	if (!config)
		return nullptr;
	const std::shared_ptr<FcPattern> pattern(FcPatternCreate(), &FcPatternDestroy);
	FcPatternAddString(pattern.get(), FC_FAMILY, AsFontconfigText(wish.isEmoji ? "emoji" : "sans-serif"));
	FcPatternAddString(pattern.get(), FC_LANG, AsFontconfigText(language.c_str()));
	FcPatternAddInteger(pattern.get(), FC_WEIGHT, wish.isBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
	FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
	FcDefaultSubstitute(pattern.get());
	FcResult result = FcResultMatch;
	if (FcFontSet* fonts = FcFontSort(config.get(), pattern.get(), FcFalse, nullptr, &result))
		entry->second.reset(fonts, &FcFontSetDestroy);
	return entry->second.get();
}

FontFilePtr SystemFonts::Find(const Wish& wish, const std::string& language)
{
	const FcFontSet* fonts = Sort(wish, wish.isEmoji ? "und-zsye" : ChooseFontLanguage(wish.character, language));
	if (!fonts)
		return nullptr;
	for (const FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont)))
	{
		FcCharSet* characters = nullptr;
		FcChar8* path = nullptr;
		FcBool isScalable = FcFalse;
		int index = 0;
		FcPatternGetBool(font, FC_SCALABLE, 0, &isScalable);
		FcPatternGetInteger(font, FC_INDEX, 0, &index);
		if (!isScalable || FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
			!FcCharSetHasChar(characters, wish.character) ||
			FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
			continue;
		const auto [entry, isNew] = files.try_emplace({reinterpret_cast<const char*>(path), index});
		// The list comes from a cache, and may name a font that is gone, or that the sandbox keeps from us.
		if (isNew && std::ifstream(entry->first.first))
			entry->second = std::make_shared<FontFile>(FontFile{entry->first.first, index});
		if (entry->second)
			return entry->second;
	}
	return nullptr;
}

} // namespace maniple
