#pragma once

#include "core/Error.h"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

namespace maniple
{

namespace json = boost::json;

/// Throws with the line and column of a syntax error. `start` is where the text begins in its file.
json::value ParseJson(std::string_view text, const SourcePosition& start);

} // namespace maniple
