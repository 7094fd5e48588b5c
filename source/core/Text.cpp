#include "core/Text.h"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <locale>
#include <numeric>

namespace maniple
{
namespace
{

bool IsAsciiSpace(char letter)
{
	return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/// Counts the insertions, deletions, changes and swaps of neighbours that turn one text into another, ignoring case.
std::size_t EditDistance(std::string_view from, std::string_view to)
{
	const std::string a = ToLowerCase(from);
	const std::string b = ToLowerCase(to);
	std::vector<std::size_t> older(b.size() + 1);
	std::vector<std::size_t> old(b.size() + 1);
	std::vector<std::size_t> row(b.size() + 1);
	std::iota(row.begin(), row.end(), 0);
	for (std::size_t i = 1; i <= a.size(); ++i)
	{
		older.swap(old);
		old.swap(row);
		row[0] = i;
		for (std::size_t j = 1; j <= b.size(); ++j)
		{
			row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				row[j] = std::min(row[j], older[j - 2] + 1);
		}
	}
	return row.back();
}

} // namespace

std::string_view Trim(std::string_view text)
{
	return boost::algorithm::trim_copy_if(text, &IsAsciiSpace);
}

std::vector<std::string> SplitWords(std::string_view text)
{
	std::vector<std::string> words;
	boost::algorithm::split(words, text, &IsAsciiSpace, boost::algorithm::token_compress_on);
	std::erase(words, "");
	return words;
}

std::string Join(const std::vector<std::string>& parts, std::string_view separator)
{
	return boost::algorithm::join(parts, separator);
}

std::string ToLowerCase(std::string_view text)
{
	std::string lower(text);
	std::use_facet<std::ctype<char>>(std::locale::classic()).tolower(lower.data(), lower.data() + lower.size());
	return lower;
}

std::string_view SkipByteOrderMark(std::string_view text)
{
	return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string FindClosest(std::string_view word, const std::vector<std::string>& candidates)
{
	std::size_t limit = std::clamp<std::size_t>(word.size() / 3, 1, 3) + 1;
	std::string closest;
	for (const std::string& candidate : candidates)
	{
		if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= limit)
			continue;
		if (const std::size_t distance = EditDistance(word, candidate); distance < limit && candidate != word)
		{
			limit = distance;
			closest = candidate;
		}
	}
	return closest;
}

std::string Suggest(
	std::string_view word, const std::vector<std::string>& candidates, std::string_view open, std::string_view close)
{
	const std::string closest = FindClosest(word, candidates);
	if (closest.empty())
		return {};
	return fmt::format("{}; did you mean {}{}{}?", EditDistance(word, closest) == 0 ? "; letter case matters" : "",
		open, closest, close);
}

std::string Quote(std::string_view text)
{
	std::string quoted = boost::json::serialize(boost::json::string_view(text));
	// Saves name keys by their quoted text, and the save format spells \b, \f and \r by number.
	for (std::size_t at = 0; (at = quoted.find('\\', at)) != std::string::npos; at += 2)
		if (const std::size_t which = std::string_view("bfr").find(quoted[at + 1]); which != std::string_view::npos)
			quoted.replace(at + 1, 1, std::array{"u0008", "u000c", "u000d"}[which]);
	return quoted;
}

std::string CountOf(std::size_t count, std::string_view noun)
{
	return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace maniple
