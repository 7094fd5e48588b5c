#pragma once

#include "core/Error.h"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <optional>

/// JSON with the values that scripts see. Boost's own `parse` rounds numbers wrongly and refuses lone surrogates.
namespace maniple
{

namespace json = boost::json;

/// Reads what `JSON.parse` reads. A lone surrogate is held as the three bytes that UTF-8 would give its number.
/// Throws with the line and column of a mistake. `start` is where the text begins in its file.
json::value ParseJson(std::string_view text, const SourcePosition& start);

/// As `ParseJson`, but returns nothing in place of throwing.
std::optional<json::value> TryParseJson(std::string_view text);

/// As `json::serialize`, but lone surrogates and infinities are written so that they read back the same.
std::string SerializeJson(const json::value& value);

} // namespace maniple
