#include "core/Text.h"

#include <algorithm>
#include <fmt/core.h>
#include <numeric>

namespace maniple
{
namespace
{

constexpr std::string_view WhiteSpace = " \t\n\r\f\v";

char Lower(char letter)
{
	return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, changes and swaps of neighbours, ignoring case.
std::size_t EditDistance(std::string_view a, std::string_view b)
{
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
			row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (Lower(a[i - 1]) == Lower(b[j - 1]) ? 0 : 1)});
			if (i > 1 && j > 1 && Lower(a[i - 1]) == Lower(b[j - 2]) && Lower(a[i - 2]) == Lower(b[j - 1]))
				row[j] = std::min(row[j], older[j - 2] + 1);
		}
	}
	return row.back();
}

} // namespace

std::string_view Trim(std::string_view text)
{
	const std::size_t first = text.find_first_not_of(WhiteSpace);
	if (first == std::string_view::npos)
		return {};
	return text.substr(first, text.find_last_not_of(WhiteSpace) - first + 1);
}

std::vector<std::string> SplitWords(std::string_view text)
{
	std::vector<std::string> words;
	for (std::size_t start = text.find_first_not_of(WhiteSpace); start != std::string_view::npos;)
	{
		const std::size_t end = text.find_first_of(WhiteSpace, start);
		words.emplace_back(text.substr(start, end - start));
		start = text.find_first_not_of(WhiteSpace, end);
	}
	return words;
}

std::string Join(const std::vector<std::string>& parts, std::string_view separator)
{
	std::string joined;
	for (const std::string& part : parts)
	{
		if (&part != parts.data())
			joined += separator;
		joined += part;
	}
	return joined;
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

bool MatchesWildcard(std::string_view text, std::string_view pattern)
{
	std::size_t next = 0;
	std::size_t star = std::string_view::npos;
	std::size_t resume = 0;
	for (std::size_t i = 0; i < text.size();)
	{
		if (next < pattern.size() && pattern[next] == '*')
		{
			star = next++;
			resume = i;
		}
		else if (next < pattern.size() && (pattern[next] == '?' || pattern[next] == text[i]))
		{
			++next;
			++i;
		}
		else if (star != std::string_view::npos)
		{
			next = star + 1;
			i = ++resume;
		}
		else
			return false;
	}
	return pattern.find_first_not_of('*', next) == std::string_view::npos;
}

std::string Quote(std::string_view text)
{
	std::string quoted = "\"";
	for (const char letter : text)
	{
		if (letter == '"' || letter == '\\')
			quoted += {'\\', letter};
		else if (letter == '\n')
			quoted += "\\n";
		else if (letter == '\t')
			quoted += "\\t";
		else if (static_cast<unsigned char>(letter) < 0x20)
			quoted += fmt::format("\\u{:04x}", static_cast<int>(letter));
		else
			quoted += letter;
	}
	return quoted + "\"";
}

std::string CountOf(std::size_t count, std::string_view noun)
{
	return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace maniple
