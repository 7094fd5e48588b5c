#include "files/Json.h"

#include "core/Text.h"
#include "files/Limits.h"

#include <algorithm>
#include <boost/json/stream_parser.hpp>

namespace maniple
{
namespace
{

/// `read` is the text up to the mistake.
std::string AdviseOnJson(std::string_view text, std::string_view read, const json::error_code& failure)
{
	const auto isDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
	const std::string_view rest = text.substr(read.size());
	if (Trim(text).empty())
		return "it is empty";
	if (rest.starts_with("NaN") || rest.starts_with("Infinity"))
		return "write a finite number, or null";
	if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
		return "save the file as UTF-8";
	if (failure == json::error::too_deep)
		return fmt::format("nest at most {} deep", limits::JsonDepth);
	if (read.ends_with(',') && isDigit(read.size() - 2) && isDigit(read.size()))
		return "in a number, write a point, not a comma";
	if (!rest.empty() && static_cast<unsigned char>(rest.front()) >= 0x80)
		return "save the file as UTF-8, with plain quotes and spaces";
	return "look for a missing or extra comma, quote or bracket";
}

} // namespace

json::value ParseJson(std::string_view text, const SourcePosition& start)
{
	text = SkipByteOrderMark(text);
	json::parse_options options;
	options.max_depth = limits::JsonDepth;
	json::stream_parser parser({}, options);
	json::error_code failure;
	const std::string_view read = text.substr(0, parser.write(text.data(), text.size(), failure));
	if (!failure)
		parser.finish(failure);
	if (!failure)
		return parser.release();

	SourcePosition where = start;
	where.line = std::max(start.line, 1U) + static_cast<std::uint32_t>(std::count(read.begin(), read.end(), '\n'));
	where.column = static_cast<std::uint32_t>(read.size() - read.rfind('\n'));
	throw Error(where, "this is not valid JSON ({}); {}", failure.message(), AdviseOnJson(text, read, failure));
}

} // namespace maniple
