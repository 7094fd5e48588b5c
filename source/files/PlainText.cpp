#include "files/PlainText.h"

#include "core/Text.h"
#include "files/FileNames.h"

#include <algorithm>
#include <boost/locale/utf.hpp>

namespace maniple
{
namespace
{

std::string DecodeUtf16(std::string_view bytes, bool isBigEndian)
{
	namespace utf = boost::locale::utf;
	std::u16string units;
	for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
		units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + (isBigEndian ? 0 : 1)]) << 8 |
			static_cast<unsigned char>(bytes[at + (isBigEndian ? 1 : 0)]));
	std::string text;
	for (auto at = units.cbegin(); at != units.cend();)
	{
		constexpr utf::code_point Replacement = 0xFFFD;
		const utf::code_point point = utf::utf_traits<char16_t>::decode(at, units.cend());
		utf::utf_traits<char>::encode(utf::is_valid_codepoint(point) ? point : Replacement, std::back_inserter(text));
	}
	return text;
}

} // namespace

std::string NormaliseText(std::string bytes)
{
	if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
		bytes = DecodeUtf16(bytes, bytes.front() == '\xFE');
	bytes.erase(0, bytes.size() - SkipByteOrderMark(bytes).size());
	std::size_t kept = std::min(bytes.find('\r'), bytes.size());
	for (std::size_t at = kept; at < bytes.size(); ++at)
		if (bytes[at] != '\r' || bytes[at + 1] != '\n')
			bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
	bytes.resize(kept);
	return bytes;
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
			// One that is never closed is left for the parser to report.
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
