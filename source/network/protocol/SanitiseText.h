#pragma once

#include <string>
#include <string_view>

namespace maniple
{

/// Makes another machine's text safe to show: without control characters or marks that change the direction of text,
/// and at most `longest` characters.
std::string SanitiseText(std::string_view text, std::size_t longest);

} // namespace maniple
