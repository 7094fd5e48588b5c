#pragma once

#include "serialization/StateGraph.h"

#include <optional>

namespace maniple
{

/// A value on one line, much as a script would write it. An object that is met more than once is `#7={...}` the first
/// time and `#7` after that. Past `limit` characters the text is cut, and ends in "...".
std::string ShowValue(const StateGraph& graph, const StateValue& value, std::size_t limit = std::string::npos);

/// The step from an object to one of its keys: `.name`, or `["a name"]`.
std::string ShowKeyStep(std::string_view key);

/// Joins the steps of a path, leaving out the middle of a very long one.
std::string ShowPath(const std::vector<std::string>& steps);

struct DumpedComponent
{
	std::string type;
	std::vector<std::pair<std::string, std::string>> fields; ///< Name and shown value.
	std::string value; ///< Shown in place of fields, where the saved state is not a plain object.
};

struct DumpedEntity
{
	std::uint32_t id = 0;
	std::string templateName;
	std::vector<DumpedComponent> components;
};

/// The state as text, by ascending entity. It can be narrowed to one entity and to one component type.
std::vector<DumpedEntity> DumpState(
	const StateGraph& saved, std::optional<std::uint32_t> entity, const std::optional<std::string>& type);

} // namespace maniple
