#include "game/view/KeyClashes.h"

#include "core/Text.h"
#include "files/JsonOutline.h"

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

using ActionPositions = std::map<std::string, SourcePosition>;

/// The actions of gui/game.json whose inputs an add-on's patches set.
ActionPositions FindPatchedActions(const FileSystem& files, const AddOnInterface& addOn)
{
	ActionPositions positions;
	for (const std::string& id : addOn.gamePatches)
		if (const std::string text = files.TryReadUnpatched(id).value_or(""); TryParseJson(text))
			if (const JsonOutline patch = OutlineJson(text, id); const JsonOutline* actions = patch.Find("actions"))
				for (const JsonOutline& action : actions->children)
					if (action.Find("inputs"))
						positions[action.key] = {id, action.line, action.column};
	return positions;
}

/// Which action has each input.
class InputUsers
{
public:
	/// Adds one mod's actions, which may share inputs on purpose. Those that have a position are checked against the
	/// ones added before. `chosen` has the player's inputs for them, and `moved` has those that the game gives them.
	void Add(const json::object& actions, const std::string& whose, const ActionPositions& positions,
		const json::value& chosen, const json::value& moved = {})
	{
		std::map<std::string, std::string> own;
		for (const auto& [name, action] : actions)
			for (const std::string& input : ListFirstInputs(
					 {&MemberOrNull(chosen, name), &MemberOrNull(moved, name), &MemberOrNull(action, "inputs")}))
			{
				const std::string user = fmt::format("the action {} of {}", Quote(name), whose);
				own.emplace(input, user);
				// The controls screen has shown the player any clash of a key that they chose.
				if (positions.contains(name) && users.contains(input) && !MemberOrNull(chosen, name).is_array())
					clashes.push_back({Severity::Warning, positions.at(name),
						fmt::format("{} is bound to both {} and {}; choose another here, or under Options, Controls",
							Quote(input), user, users.at(input)),
						{}});
			}
		users.merge(own);
	}

	std::vector<Diagnostic> clashes;

private:
	std::map<std::string, std::string> users; ///< The first action of each input, described.
};

} // namespace

const json::object& GetEngineActions()
{
	static const json::object actions = ParseJson(EngineActions, {}).as_object();
	return actions;
}

std::vector<Diagnostic> FindKeyClashes(
	const InterfacePlan& plan, const json::value& description, const BindingFinder& findChosen)
{
	const auto chosenFor = [&](std::optional<InterfaceOwner> owner) {
		return findChosen ? findChosen(owner) : json::value();
	};
	const json::value& described = MemberOrNull(description, "actions");
	json::object ofGame = described.is_object() ? described.get_object() : json::object();
	// An action that is patched counts as that of the last add-on to patch it.
	std::vector<std::pair<json::object, ActionPositions>> patched(plan.addOns.size());
	for (std::size_t i = plan.addOns.size(); i-- > 0;)
		for (const auto& [name, position] : patched[i].second = FindPatchedActions(plan.files, plan.addOns[i]))
			if (ofGame.contains(name))
			{
				patched[i].first[name] = ofGame[name];
				ofGame.erase(name);
			}

	InputUsers users;
	users.Add(ofGame, "the game", {}, chosenFor(GameOwner));
	users.Add(GetEngineActions(), "the engine", {}, chosenFor(std::nullopt),
		MemberOrNull(MemberOrNull(description, "shell"), "inputs"));
	for (std::size_t i = 0; i < plan.addOns.size(); ++i)
	{
		const AddOnInterface& addOn = plan.addOns[i];
		const std::string whose = "the add-on " + addOn.mod->name;
		users.Add(patched[i].first, whose, patched[i].second, chosenFor(GameOwner));
		users.Add(
			addOn.declared.actions, whose, addOn.declared.actionPositions, chosenFor(static_cast<InterfaceOwner>(i)));
	}
	return users.clashes;
}

} // namespace maniple
