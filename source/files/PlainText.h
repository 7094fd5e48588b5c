#pragma once

#include <string>
#include <string_view>

/// Text as editors save it, brought to one form, so that neither results nor hashes depend on the editor.
namespace maniple
{

/// As UTF-8, with no byte order mark and with LF after each line. UTF-16 is known by its mark.
std::string NormaliseText(std::string bytes);

/// With spaces in place of `//` and `/* */` comments, so that lines and columns stay.
std::string BlankJsonComments(std::string text);

/// The content of the file at `path` within a mod. What is no text file stays as it is.
std::string NormaliseFile(std::string_view path, std::string bytes);

/// "; write a point, not a comma" for a number such as `1,5`; otherwise empty.
std::string_view HintAtDecimalComma(std::string_view number);

} // namespace maniple
