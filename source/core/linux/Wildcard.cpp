#include "core/Text.h"

#include <boost/algorithm/string/replace.hpp>
#include <clocale>
#include <fnmatch.h>

namespace maniple
{

bool MatchesWildcard(std::string_view text, std::string_view pattern)
{
	// `fnmatch` would take a null for the end of the pattern. No file name holds one.
	if (pattern.find('\0') != std::string_view::npos)
		return false;
	const std::string name(text);
	const std::string withPlainBrackets = boost::algorithm::replace_all_copy(std::string(pattern), "[", "[[]");

	// Simulation scripts see the result, and in a UTF-8 locale `?` would match a character in place of a byte.
	static auto* const classic = newlocale(LC_ALL_MASK, "C", nullptr);
	auto* const before = uselocale(classic);
	const bool matches = fnmatch(withPlainBrackets.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
	uselocale(before);
	return matches;
}

} // namespace maniple
