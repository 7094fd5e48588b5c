#include "files/Json.h"

#include "core/Text.h"
#include "files/Limits.h"
#include "files/PlainText.h"

#include <algorithm>
#include <boost/json/basic_parser.hpp>
#include <boost/json/value_stack.hpp>
#include <charconv>
#include <cmath>

// GCC splits empty cold parts off this parser. lld takes their unwind records for those of the next function, and an
// exception thrown there then aborts.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC push_options
#pragma GCC optimize("no-reorder-blocks-and-partition")
#include <boost/json/basic_parser_impl.hpp>
#pragma GCC pop_options
#else
#include <boost/json/basic_parser_impl.hpp>
#endif

namespace maniple
{
namespace
{

/// Stands in for the backslash of a lone surrogate's escape while Boost reads the text. No UTF-8 has this byte.
constexpr char SurrogateMark = '\xFF';
constexpr std::size_t EscapeSize = 6;

/// The number in the `\uXXXX` at the start of the text; 0 if there is none.
unsigned ReadEscape(std::string_view text)
{
	unsigned unit = 0;
	if (text.size() >= EscapeSize && (text[0] == '\\' || text[0] == SurrogateMark) && text[1] == 'u')
		std::from_chars(text.data() + 2, text.data() + EscapeSize, unit, 16);
	return unit;
}

/// Rewrites the two valid forms that Boost refuses: a lone surrogate, and an exponent too long for an `int`.
/// Every byte keeps its place, so that errors keep theirs.
std::string MaskForBoost(std::string text)
{
	// With an exponent of this many nines, any number that fits in a file is infinite or 0.
	constexpr std::size_t ExponentDigits = 9;
	bool isInString = false;
	for (std::size_t at = 0; at < text.size(); ++at)
		if (text[at] == '"')
			isInString = !isInString;
		else if (isInString && text[at] == '\\')
		{
			const std::string_view rest = std::string_view(text).substr(at);
			const unsigned unit = ReadEscape(rest);
			const bool isPair = (unit & 0xFC00) == 0xD800 && (ReadEscape(rest.substr(EscapeSize)) & 0xFC00) == 0xDC00;
			if (!isPair && (unit & 0xF800) == 0xD800)
				text[at] = SurrogateMark;
			at += isPair ? EscapeSize + 1 : 1;
		}
		else if (!isInString && (text[at] == 'e' || text[at] == 'E'))
		{
			const std::size_t start = at + (text[at + 1] == '+' || text[at + 1] == '-' ? 2 : 1);
			const std::size_t end = std::min(text.find_first_not_of("0123456789", start), text.size());
			if (std::min(text.find_first_not_of('0', start), end) + ExponentDigits < end)
				for (at = start; at < end; ++at)
					text[at] = at + ExponentDigits < end ? '0' : '9';
			at = end - 1;
		}
	return text;
}

/// Builds a value from the events of Boost's parser.
// NOLINTBEGIN(readability-identifier-naming): Boost chooses these names.
struct JsonBuilder
{
	using Failure = json::error_code;

	static constexpr std::size_t max_array_size = json::array::max_size();
	static constexpr std::size_t max_object_size = json::object::max_size();
	static constexpr std::size_t max_string_size = json::string::max_size();
	static constexpr std::size_t max_key_size = json::string::max_size();

	json::value_stack stack;
	std::string pending; ///< The parts of a string so far.

	bool on_document_begin(Failure&) { return stack.reset(), true; }
	bool on_array_end(std::size_t size, Failure&) { return stack.push_array(size), true; }
	bool on_object_end(std::size_t size, Failure&) { return stack.push_object(size), true; }
	bool on_string_part(std::string_view part, std::size_t, Failure&) { return pending += part, true; }
	bool on_key_part(std::string_view part, std::size_t, Failure&) { return pending += part, true; }
	bool on_string(std::string_view last, std::size_t, Failure&) { return stack.push_string(Finish(last)), true; }
	bool on_key(std::string_view last, std::size_t, Failure&) { return stack.push_key(Finish(last)), true; }
	bool on_uint64(std::uint64_t number, std::string_view, Failure&) { return stack.push_uint64(number), true; }
	bool on_bool(bool value, Failure&) { return stack.push_bool(value), true; }
	bool on_null(Failure&) { return stack.push_null(), true; }

	bool on_int64(std::int64_t number, std::string_view text, Failure&)
	{
		text == "-0" ? stack.push_double(-0.0) : stack.push_int64(number);
		return true;
	}

	bool on_double(double estimate, std::string_view text, Failure&)
	{
		// `from_chars` leaves this value if the text is beyond the range of a double.
		double number = std::copysign(std::abs(estimate) > 1 ? HUGE_VAL : 0.0, estimate);
		std::from_chars(text.data(), text.data() + text.size(), number);
		stack.push_double(number);
		return true;
	}

	static bool on_document_end(Failure&) { return true; }
	static bool on_array_begin(Failure&) { return true; }
	static bool on_object_begin(Failure&) { return true; }
	static bool on_number_part(std::string_view, Failure&) { return true; }
	static bool on_comment_part(std::string_view, Failure&) { return true; }
	static bool on_comment(std::string_view, Failure&) { return true; }

	std::string Finish(std::string_view last)
	{
		const std::string masked = std::exchange(pending, {}).append(last);
		std::string text;
		for (std::size_t at = 0; at < masked.size(); ++at)
			if (masked[at] != SurrogateMark)
				text += masked[at];
			else
			{
				const unsigned unit = ReadEscape(std::string_view(masked).substr(at));
				text += {'\xED', static_cast<char>(0x80 | (unit >> 6 & 0x3F)), static_cast<char>(0x80 | (unit & 0x3F))};
				at += EscapeSize - 1;
			}
		return text;
	}
};
// NOLINTEND(readability-identifier-naming)

/// Advice on how to mend a syntax error. `read` is the text up to the error.
std::string AdviseOnJson(std::string_view text, std::string_view read, const json::error_code& failure)
{
	const auto isDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
	const std::string_view rest = text.substr(read.size());
	if (Trim(text).empty())
		return "it is empty";
	if (rest.starts_with("NaN") || rest.starts_with("Infinity"))
		return "write a finite number, or null";
	if (rest.starts_with("```"))
		return "remove the lines of backticks around it";
	if (failure == json::error::too_deep)
		return fmt::format("nest at most {} deep", limits::JsonDepth);
	if (read.ends_with(',') && isDigit(read.size() - 2) && isDigit(read.size()))
		return "in a number, write a point, not a comma";
	if (!rest.empty() && static_cast<unsigned char>(rest.front()) >= 0x80)
		return "use plain quotes and spaces";
	return "look for a missing or extra comma, quote or bracket";
}

} // namespace

json::value ParseJson(std::string_view text, const SourcePosition& start)
{
	text = SkipByteOrderMark(text);
	RequireUtf8(text, start);
	json::parse_options options;
	options.max_depth = limits::JsonDepth;
	options.allow_invalid_utf8 = true; // For `SurrogateMark`.
	json::basic_parser<JsonBuilder> parser(options);
	json::error_code failure;
	const std::string masked = MaskForBoost(std::string(text));
	const std::string_view read = text.substr(0, parser.write_some(false, masked.data(), masked.size(), failure));
	if (!failure && read.size() < text.size())
		failure = json::error::extra_data;
	if (failure)
		throw Error(PositionAfter(read, start), "this is not valid JSON ({}); {}", failure.message(),
			AdviseOnJson(text, read, failure));
	return parser.handler().stack.release();
}

std::optional<json::value> TryParseJson(std::string_view text)
{
	try
	{
		return ParseJson(text, {});
	}
	catch (const Error&)
	{
		return std::nullopt;
	}
}

std::string SerializeJson(const json::value& value)
{
	std::string written = json::serialize(value);
	if (written.find('\xED') == std::string::npos && written.find("Infinity") == std::string::npos &&
		written.find("NaN") == std::string::npos)
		return written;
	std::string text;
	text.reserve(written.size());
	bool isInString = false;
	for (std::string_view rest = written; !rest.empty();)
	{
		const auto replace = [&](std::size_t size, std::string_view with) {
			text += with;
			rest.remove_prefix(size);
		};
		isInString = isInString != (rest.front() == '"');
		if (rest.front() == '\xED' && rest.size() > 2 && (rest[1] & 0xE0) == 0xA0)
			replace(3, fmt::format("\\u{:x}", 0xD000 | (rest[1] & 0x3F) << 6 | (rest[2] & 0x3F)));
		else if (!isInString && rest.starts_with("Infinity"))
			replace(8, "1e999");
		else if (!isInString && rest.starts_with("NaN"))
			replace(3, "null");
		else
		{
			const std::size_t size = rest.front() == '\\' ? 2 : 1;
			replace(size, rest.substr(0, size));
		}
	}
	return text;
}

} // namespace maniple
