#include "files/PlainText.h"

#include "core/Text.h"
#include "files/FileNames.h"

#include <algorithm>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>
#include <utility>

namespace maniple
{

std::string NormaliseText(std::string bytes)
{
	UErrorCode status = U_ZERO_ERROR;
	const auto size = static_cast<std::int32_t>(bytes.size());
	if (const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
		encoding && encoding != std::string_view("UTF-8"))
		icu::UnicodeString(std::exchange(bytes, {}).data(), size, encoding).toUTF8String(bytes);
	bytes.erase(0, bytes.size() - SkipByteOrderMark(bytes).size());
	std::size_t kept = std::min(bytes.find('\r'), bytes.size());
	for (std::size_t at = kept; at < bytes.size(); ++at)
		if (bytes[at] != '\r' || bytes[at + 1] != '\n')
			bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
	bytes.resize(kept);
	return bytes;
}

std::size_t FindNonUtf8(std::string_view text, std::size_t from)
{
	for (std::size_t next = from; next < text.size();)
	{
		const std::size_t start = next;
		UChar32 point = 0;
		U8_NEXT(text.data(), next, text.size(), point); // NOLINT: ICU's macro.
		if (point < 0)
			return start;
	}
	return std::string_view::npos;
}

std::string DecodeWindowsBytes(std::string_view text)
{
	// From 0xA0 on, a byte is its own code point.
	constexpr std::u16string_view From0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
	static_assert(From0x80.size() == 0x20);
	std::string decoded;
	for (std::size_t at = 0; (at = FindNonUtf8(text)) != std::string_view::npos; text.remove_prefix(at + 1))
	{
		const auto byte = static_cast<unsigned char>(text[at]);
		icu::UnicodeString(byte < 0xA0 ? From0x80[byte - 0x80U] : char16_t{byte})
			.toUTF8String(decoded.append(text.substr(0, at)));
	}
	return decoded.append(text);
}

void RequireUtf8(std::string_view text, const SourcePosition& start)
{
	if (const std::size_t at = FindNonUtf8(text); at != std::string_view::npos)
		throw Error(PositionAfter(text.substr(0, at), start), "the byte 0x{:02X} is not UTF-8; save the file as UTF-8",
			static_cast<unsigned char>(text[at]));
}

SourcePosition PositionAfter(std::string_view text, SourcePosition start)
{
	start.line = std::max(start.line, 1U) + static_cast<std::uint32_t>(std::ranges::count(text, '\n'));
	start.column = static_cast<std::uint32_t>(text.size() - text.rfind('\n'));
	return start;
}

std::string ComposeAccents(std::string text)
{
	if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; }))
		return text;
	UErrorCode status = U_ZERO_ERROR;
	std::string composed;
	icu::StringByteSink sink(&composed);
	if (const icu::Normalizer2* normalizer = icu::Normalizer2::getNFCInstance(status))
		normalizer->normalizeUTF8(0, text, sink, nullptr, status);
	return U_SUCCESS(status) ? composed : text;
}

std::string BlankJsonComments(std::string text)
{
	bool isInString = false;
	for (std::size_t at = 0; at < text.size(); ++at)
	{
		if (text[at] == '"')
			isInString = !isInString;
		else if (isInString && text[at] == '\\')
			++at;
		else if (!isInString && text[at] == '/' && (text[at + 1] == '/' || text[at + 1] == '*'))
		{
			const bool isBlock = text[at + 1] == '*';
			const std::size_t close = text.find(isBlock ? "*/" : "\n", at + 2);
			// A comment that is never closed is left for the parser to report.
			if (isBlock && close == std::string::npos)
				break;
			for (const std::size_t end = isBlock ? close + 2 : std::min(close, text.size()); at < end; ++at)
				text[at] = text[at] == '\n' ? '\n' : ' ';
			--at;
		}
	}
	return text;
}

std::string NormaliseFile(std::string_view path, std::string bytes)
{
	if (IsTextFile(path))
		bytes = NormaliseText(std::move(bytes));
	return path.ends_with(".json") ? BlankJsonComments(std::move(bytes)) : std::move(bytes);
}

std::string_view HintAtDecimalComma(std::string_view number)
{
	const bool fits = std::ranges::count(number, ',') == 1 &&
		number.find_first_not_of("+-0123456789,") == std::string_view::npos && number.size() > 1;
	return fits ? "; write a point, not a comma" : "";
}

} // namespace maniple
