#include "files/Json.h"

#include "core/Text.h"

#include <algorithm>
#include <boost/json/stream_parser.hpp>

namespace maniple
{

json::value ParseJson(std::string_view text, const SourcePosition& start)
{
	text = SkipByteOrderMark(text);
	json::parse_options options;
	options.max_depth = 256;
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
	const bool wide = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
	throw Error(where, "this is not valid JSON ({}); {}", failure.message(),
		wide ? "save the file as UTF-8" : "look for a comment, or a missing or extra comma, quote or bracket");
}

} // namespace maniple
