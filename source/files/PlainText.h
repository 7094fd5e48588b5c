#pragma once

#include "core/Error.h"

#include <string>
#include <string_view>

/// Brings text from any editor to one form, so that neither results nor hashes depend on the editor.
namespace maniple
{

/// The text as UTF-8, with no byte order mark and with LF line ends. UTF-16 is known by its byte order mark. Bytes that
/// are not UTF-8 stay, because only each language's parser knows whether they lie in a comment.
std::string NormaliseText(std::string bytes);

/// The offset of the first byte, from `from` on, that is not UTF-8; `npos` if there is none.
std::size_t FindNonUtf8(std::string_view text, std::size_t from = 0);

/// The text as UTF-8, with each byte that is not UTF-8 read as a letter of Windows-1252.
std::string DecodeWindowsBytes(std::string_view text);

/// Throws, with its line and column, for a byte that is not UTF-8. `start` is where the text begins in its file.
void RequireUtf8(std::string_view text, const SourcePosition& start);

/// The line and column that follow `text`, which begins on the line of `start`.
SourcePosition PositionAfter(std::string_view text, SourcePosition start);

/// The text with each accent joined to its letter (NFC), as keyboards type them. macOS stores them apart in file names.
std::string ComposeAccents(std::string text);

/// The text with spaces in place of `//` and `/* */` comments, so that lines and columns stay.
std::string BlankJsonComments(std::string text);

/// Applies `NormaliseText` to a mod's text file, and `BlankJsonComments` to a JSON file. Any other file stays as it is.
std::string NormaliseFile(std::string_view path, std::string bytes);

/// "; write a point, not a comma" for a number such as `1,5`; otherwise empty.
std::string_view HintAtDecimalComma(std::string_view number);

} // namespace maniple
