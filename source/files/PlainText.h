#pragma once

#include "core/Error.h"

#include <string>
#include <string_view>

/// Text as editors save it, brought to one form, so that neither results nor hashes depend on the editor.
namespace maniple
{

/// As UTF-8, with no byte order mark and with LF after each line. UTF-16 is known by its mark. Bytes that are not
/// UTF-8 stay, because only the reader of each language knows whether they lie in a comment.
std::string NormaliseText(std::string bytes);

/// The offset of the first byte, from `from` on, that is not UTF-8; `npos` if there is none.
std::size_t FindNonUtf8(std::string_view text, std::size_t from = 0);

/// Throws, with its line and column, for a byte that is not UTF-8. `start` is where the text begins in its file.
void RequireUtf8(std::string_view text, const SourcePosition& start);

/// The place that follows `text`, which begins on the line of `start`.
SourcePosition PlaceAfter(std::string_view text, SourcePosition start);

/// With each accent joined to its letter (NFC), as keyboards type them. macOS stores the two apart in file names.
std::string ComposeAccents(std::string text);

/// With spaces in place of `//` and `/* */` comments, so that lines and columns stay.
std::string BlankJsonComments(std::string text);

/// The content of the file at `path` within a mod. What is no text file stays as it is.
std::string NormaliseFile(std::string_view path, std::string bytes);

/// "; write a point, not a comma" for a number such as `1,5`; otherwise empty.
std::string_view HintAtDecimalComma(std::string_view number);

} // namespace maniple
