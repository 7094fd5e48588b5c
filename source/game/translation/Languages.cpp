#include "game/translation/Languages.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <unicode/locid.h>
#include <unicode/uchar.h>

namespace maniple
{
namespace
{

icu::Locale ParseLanguage(std::string code)
{
	// gettext gives the script as a modifier.
	for (const auto& [modifier, script] : {std::pair("@latin", "_Latn"), {"@cyrillic", "_Cyrl"}})
		if (code.ends_with(modifier))
			code.insert(code.find_first_of("_@"), script);
	return icu::Locale::createCanonical(code.substr(0, code.find_first_of(".@")).c_str());
}

icu::Locale WithScriptAndRegion(icu::Locale locale)
{
	UErrorCode status = U_ZERO_ERROR;
	locale.addLikelySubtags(status);
	return locale;
}

} // namespace

std::string FindSystemLanguage()
{
	for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
		if (const char* value = std::getenv(variable); value && *value)
		{
			std::string code(value, std::strcspn(value, ":"));
			if (const std::size_t dot = code.find('.'); dot != std::string::npos)
				code.erase(dot, code.find('@', dot) - dot);
			return code.empty() || code == "C" || code == "POSIX" ? "en" : code;
		}
	return "en";
}

std::vector<std::string> RankLanguages(const std::string& wanted, const std::vector<std::string>& offered)
{
	const icu::Locale reader = WithScriptAndRegion(ParseLanguage(wanted));
	std::vector<std::pair<int, std::string>> ranked;
	for (const std::string& code : offered)
	{
		const icu::Locale written = ParseLanguage(code);
		const icu::Locale full = WithScriptAndRegion(written);
		const std::string_view region = written.getCountry();
		if (std::string_view(full.getLanguage()) == reader.getLanguage() &&
			std::string_view(full.getScript()) == reader.getScript())
			ranked.emplace_back(code == wanted ? 0 : region == reader.getCountry() ? 1 : region.empty() ? 2 : 3, code);
	}
	std::ranges::sort(ranked);
	std::vector<std::string> codes;
	for (auto& [rank, code] : ranked)
		codes.push_back(std::move(code));
	return codes;
}

std::string NameLanguage(const std::string& code)
{
	const icu::Locale locale = ParseLanguage(code);
	icu::UnicodeString name;
	// For a language that it does not know, ICU gives the code.
	if (locale.getDisplayLanguage(icu::Locale::getEnglish(), name) == icu::UnicodeString(locale.getLanguage()))
		return {};
	locale.getDisplayName(locale, name);
	std::string text;
	return name.replace(0, name.moveIndex32(0, 1), u_totitle(name.char32At(0))).toUTF8String(text);
}

bool IsRightToLeft(const std::string& code)
{
	return ParseLanguage(code).isRightToLeft();
}

} // namespace maniple
