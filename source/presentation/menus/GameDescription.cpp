#include "presentation/menus/GameDescription.h"

#include <algorithm>

namespace maniple
{
namespace
{

bool IsLabelled(const json::value& entry)
{
	const json::value* label = entry.is_object() ? entry.get_object().if_contains("label") : nullptr;
	return label && label->is_string();
}

} // namespace

json::value ReadGameDescription(const FileSystem& files)
{
	const SourcePosition where{files.NameWithPatches(GameDescriptionFile)};
	json::value description = ParseJson(files.TryRead(GameDescriptionFile).value_or("{}"), where);
	if (!description.is_object())
		throw Error(where, "this must be a JSON object");
	// The engine's own menus show the actions and modes, and must not fail on a mod's mistake.
	const json::value* actions = description.get_object().if_contains("actions");
	const json::value* modes = description.get_object().if_contains("modes");
	const auto isAction = [](const json::key_value_pair& entry) {
		const json::value* inputs =
			IsLabelled(entry.value()) ? entry.value().get_object().if_contains("inputs") : nullptr;
		return inputs && inputs->is_array() && std::ranges::all_of(inputs->get_array(), &json::value::is_string);
	};
	if (actions && !(actions->is_object() && std::ranges::all_of(actions->get_object(), isAction)))
		throw Error(where, R"(write each of "actions" as "fire": {{"label": "Fire", "inputs": ["Space"]}})");
	if (modes && !(modes->is_array() && std::ranges::all_of(modes->get_array(), &IsLabelled)))
		throw Error(where, R"(write "modes" as [{{"label": "One player", "settings": {{}}}}])");
	return description;
}

} // namespace maniple
