#include "network/protocol/SanitiseText.h"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace maniple
{

std::string SanitiseText(std::string_view text, std::size_t longest)
{
	namespace utf = boost::locale::utf;
	std::string plain;
	for (const char* at = text.begin(); at != text.end() && longest > 0; --longest)
	{
		const utf::code_point point = utf::utf_traits<char>::decode(at, text.end());
		const bool isControl = point < 0x20 || (point >= 0x7F && point < 0xA0) || point == 0x200E || point == 0x200F ||
			(point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069) || point > 0x10FFFF;
		utf::utf_traits<char>::encode(isControl ? '?' : point, std::back_inserter(plain));
	}
	return plain;
}

} // namespace maniple
