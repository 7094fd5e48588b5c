#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maniple
{

/// The text without ASCII white space at either end.
std::string_view Trim(std::string_view text);

/// The runs of characters between ASCII white space.
std::vector<std::string> SplitWords(std::string_view text);

std::string Join(const std::vector<std::string>& parts, std::string_view separator);

/// Changes ASCII letters only, in every locale.
std::string ToLowerCase(std::string_view text);

/// The text without a leading UTF-8 byte order mark.
std::string_view SkipByteOrderMark(std::string_view text);

/// The candidate that `word` is most likely a misspelling of; empty if none is close.
std::string FindClosest(std::string_view word, const std::vector<std::string>& candidates);

/// "; did you mean X?" with the closest candidate between `open` and `close`; empty if none is close.
std::string Suggest(std::string_view word, const std::vector<std::string>& candidates, std::string_view open = "\"",
	std::string_view close = "\"");

/// Whether a file's name or path matches a pattern in which `*` is any run of bytes and `?` is any one byte. No other
/// character is special, and the locale has no effect.
bool MatchesWildcard(std::string_view text, std::string_view pattern);

/// The text as a JSON string, quotes included. Bytes above 127 stay as they are.
std::string Quote(std::string_view text);

/// A count with its noun, such as "1 error" or "2 errors".
std::string CountOf(std::size_t count, std::string_view noun);

/// Lets a map with `std::string` keys be searched by `std::string_view`.
struct TextHash
{
	using is_transparent = void;
	std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

} // namespace maniple
