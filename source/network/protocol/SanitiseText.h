#pragma once

#include <string>
#include <string_view>

namespace maniple
{

/// Makes another machine's text safe to show. Control characters and marks that change the direction of text become
/// `?`, and the text is cut to `longest` characters.
std::string SanitiseText(std::string_view text, std::size_t longest);

} // namespace maniple
