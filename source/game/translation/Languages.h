#pragma once

#include <string>
#include <vector>

/// Languages by their codes, such as "de", "pt_BR" or "zh-Hant".
namespace maniple
{

/// The language that the environment asks for, by gettext's variables; "en" if it names none.
std::string FindSystemLanguage();

/// Those of `offered` that a reader of `wanted` can read, best first: that very one, the language with no region, and
/// then other regions with the same script.
std::vector<std::string> RankLanguages(const std::string& wanted, const std::vector<std::string>& offered);

/// Its name in itself, such as "Deutsch". Empty if the code is of no known language.
std::string NameLanguage(const std::string& code);

bool IsRightToLeft(const std::string& code);

} // namespace maniple
