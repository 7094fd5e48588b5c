#include "game/view/KeyClashes.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

constexpr std::string_view EngineActions = R"({
	"menu": { "label": "Menu", "inputs": ["Escape", "Pad1 start", "Pad2 start"] },
	"pause": { "label": "Pause", "inputs": ["P", "Pause"] },
	"step": { "label": "Single step", "inputs": ["."] },
	"speed": { "label": "Speed", "inputs": ["F3"] },
	"quickSave": { "label": "Quick save", "inputs": ["F5"] },
	"quickLoad": { "label": "Quick load", "inputs": ["F9"] },
	"fullScreen": { "label": "Full screen", "inputs": ["F11"] },
	"screenshot": { "label": "Screenshot", "inputs": ["F12"] },
	"panels": { "label": "Developer panels", "inputs": ["F1"] },
	"chat": { "label": "Network: chat", "inputs": ["C"] },
	"rewind": { "label": "Replay: back 5 s", "inputs": ["Left", "Pad1 leftshoulder"] },
	"forward": { "label": "Replay: on 5 s", "inputs": ["Right", "Pad1 rightshoulder"] },
	"takeOver": { "label": "Replay: take over", "inputs": ["T", "Pad1 y"] }
})";

/// Null if there is no such member. What players and games have written may have any form.
const json::value& MemberOrNull(const json::value& object, std::string_view key)
{
	static const json::value none;
	const json::value* member = object.is_object() ? object.get_object().if_contains(key) : nullptr;
	return member ? *member : none;
}

/// The strings of the first value that is an array.
std::vector<std::string> ListFirstInputs(std::initializer_list<const json::value*> choices)
{
	std::vector<std::string> inputs;
	const auto* const list = std::ranges::find_if(choices, [](const json::value* each) { return each->is_array(); });
	if (list != choices.end())
		for (const json::value& input : (*list)->get_array())
			if (input.is_string())
				inputs.emplace_back(input.get_string());
	return inputs;
}

} // namespace

const json::object& GetEngineActions()
{
	static const json::object actions = ParseJson(EngineActions, {}).as_object();
	return actions;
}

std::vector<Diagnostic> FindKeyClashes(
	const InterfacePlan& plan, const json::value& description, const BindingFinder& findChosen)
{
	std::vector<Diagnostic> clashes;
	std::map<std::string, std::string> users; // The first action of each input, described.
	const auto add = [&](std::optional<InterfaceOwner> owner, const json::object& actions, const std::string& whose) {
		const json::value chosen = findChosen ? findChosen(owner) : json::value();
		const json::value moved = owner ? json::value() : MemberOrNull(MemberOrNull(description, "shell"), "inputs");
		std::map<std::string, std::string> own; // One mod may give an input two uses on purpose.
		for (const auto& [name, action] : actions)
			for (const std::string& input : ListFirstInputs(
					 {&MemberOrNull(chosen, name), &MemberOrNull(moved, name), &MemberOrNull(action, "inputs")}))
			{
				const std::string user = fmt::format("the action {} of {}", Quote(name), whose);
				own.emplace(input, user);
				// The controls screen has shown the player any clash of a key that they chose.
				if (owner && *owner != GameOwner && users.contains(input) && !MemberOrNull(chosen, name).is_array())
					clashes.push_back({Severity::Warning, plan.GetAddOn(*owner).declared.actionPositions.at(name),
						fmt::format("{} is bound to both {} and {}; choose another here, or under Options, Controls",
							Quote(input), user, users.at(input)),
						{}});
			}
		users.merge(own);
	};
	if (const json::value& actions = MemberOrNull(description, "actions"); actions.is_object())
		add(GameOwner, actions.get_object(), "the game");
	add(std::nullopt, GetEngineActions(), "the engine");
	for (InterfaceOwner owner = 0; const AddOnInterface& addOn : plan.addOns)
		add(owner++, addOn.declared.actions, "the add-on " + addOn.mod->name);
	return clashes;
}

} // namespace maniple
