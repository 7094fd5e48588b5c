#pragma once

#include "core/Error.h"

#include <vector>

namespace maniple
{

/// A JSON value as it was written, with its place. It points into the text that it was read from.
struct JsonOutline
{
	std::string key; ///< Empty for the root, and in an array.
	std::string_view writtenKey; ///< With its quotes and escapes.
	std::string_view text; ///< The whole value.
	std::uint32_t line = 0; ///< Of the key if it has one, or else of the value.
	std::uint32_t column = 0;
	std::vector<JsonOutline> children; ///< Of two equal keys, the last value stands in the place of the first.

	bool IsObject() const { return text.starts_with('{'); }
	bool IsNull() const { return text == "null"; }

	/// Null if it has no such key.
	const JsonOutline* Find(std::string_view name) const;
};

/// Throws as `ParseJson` does.
JsonOutline OutlineJson(std::string_view text, const std::string& file);

} // namespace maniple
