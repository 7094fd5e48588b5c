#include "game/view/AddOnDeclarations.h"

#include "core/Text.h"
#include "files/JsonOutline.h"
#include "files/PlainText.h"

#include <algorithm>
#include <cmath>

namespace maniple
{
namespace
{

/// Checks a gui/addon.json closely, because the engine's own menus show it and must not fail on a mod's mistake.
class DeclarationReader
{
public:
	explicit DeclarationReader(const std::string& path) : file(path) {}

	AddOnDeclarations Read(std::string_view text) const
	{
		const JsonOutline root = OutlineJson(text, file);
		RequireKeys(root, {"actions", "options", "places"}, R"(write the file as {"actions": {}, "options": {}})");
		AddOnDeclarations declared;
		for (const JsonOutline& section : root.children)
		{
			if (!section.IsObject())
				throw Error(PlaceOf(section), "{} must be an object, with an entry for each name", Quote(section.key));
			for (const JsonOutline& entry : section.children)
				if (section.key == "actions")
				{
					declared.actions[entry.key] = ReadAction(entry);
					declared.actionPositions[entry.key] = PlaceOf(entry);
				}
				else if (section.key == "options")
					declared.options[entry.key] = ReadOption(entry);
				else if (!(declared.places[entry.key] = ValueOf(entry)).is_string())
					throw Error(
						PlaceOf(entry), R"(write each of "places" as "left": "Where it is, and what it is for")");
		}
		return declared;
	}

private:
	static json::value ValueOf(const JsonOutline& outline) { return ParseJson(outline.text, {}); }
	SourcePosition PlaceOf(const JsonOutline& outline) const { return {file, outline.line, outline.column}; }

	void RequireKeys(const JsonOutline& entry, const std::vector<std::string>& known, std::string_view form) const
	{
		if (!entry.IsObject())
			throw Error(PlaceOf(entry), "{}", form);
		for (const JsonOutline& member : entry.children)
			if (std::ranges::count(known, member.key) == 0)
			{
				const std::string hint = Suggest(member.key, known);
				throw Error(PlaceOf(member), "{} means nothing here{}", Quote(member.key),
					hint.empty() ? "; the keys are " + Join(known, ", ") : hint);
			}
	}

	json::object ReadLabelled(
		const JsonOutline& entry, const std::vector<std::string>& known, std::string_view form) const
	{
		RequireKeys(entry, known, form);
		json::object object = ValueOf(entry).as_object();
		if (!object["label"].is_string() || (object.contains("about") && !object["about"].is_string()))
			throw Error(PlaceOf(entry), "{}", form);
		return object;
	}

	json::object ReadAction(const JsonOutline& entry) const
	{
		constexpr std::string_view Form =
			R"(write each of "actions" as "fire": {"label": "Fire", "inputs": ["Space"]})";
		json::object action = ReadLabelled(entry, {"label", "inputs"}, Form);
		if (!action["inputs"].is_array() || !std::ranges::all_of(action["inputs"].get_array(), &json::value::is_string))
			throw Error(PlaceOf(entry), "{}", Form);
		return action;
	}

	json::object ReadOption(const JsonOutline& entry) const
	{
		constexpr std::string_view Form =
			R"(write each of "options" as "shown": {"label": "Show it", "default": true}, )"
			R"(or with "choices", or with "min" and "max")";
		if (const JsonOutline* choices = entry.Find("choices"))
			return CompleteChoice(ReadLabelled(entry, {"label", "about", "default", "choices"}, Form), entry, *choices);
		json::object option = ReadLabelled(entry, {"label", "about", "default", "choices", "min", "max", "step"}, Form);
		if (option.contains("min") || option.contains("max") || option.contains("step"))
			return CompleteSlider(std::move(option), entry);
		if (!option.emplace("default", false).first->value().is_bool())
			throw Error(PlaceOf(entry), "{}", Form);
		return option;
	}

	json::object CompleteChoice(json::object option, const JsonOutline& entry, const JsonOutline& choices) const
	{
		constexpr std::string_view Form = R"(write "choices" as [{"label": "Small", "value": 1}], )"
										  "each with another string, number or boolean for its value";
		if (!option["choices"].is_array() || choices.children.empty())
			throw Error(PlaceOf(choices), "{}", Form);
		// Scripts see no difference between 1 and 1.0.
		const auto asScriptsSee = [](const json::value& value) {
			return value.is_number() ? json::value(value.to_number<double>()) : value;
		};
		std::vector<json::value> values;
		for (const JsonOutline& choice : choices.children)
		{
			json::value value = asScriptsSee(ReadLabelled(choice, {"label", "value"}, Form)["value"]);
			if (value.is_null() || value.is_structured() || std::ranges::count(values, value) > 0)
				throw Error(PlaceOf(choice), "{}", Form);
			values.push_back(std::move(value));
		}
		if (std::ranges::count(values, asScriptsSee(option.emplace("default", values.front()).first->value())) == 0)
			throw Error(PlaceOf(*entry.Find("default")), "the default must be the value of one of the choices");
		return option;
	}

	json::object CompleteSlider(json::object option, const JsonOutline& entry) const
	{
		const auto number = [&](std::string_view key, double absent) {
			const json::value* value = option.if_contains(key);
			return !value ? absent : value->is_number() ? value->to_number<double>() : std::nan("");
		};
		const double least = number("min", std::nan(""));
		const double most = number("max", std::nan(""));
		const double initial = number("default", least);
		if (!std::isfinite(most - least) || least >= most || !std::isfinite(number("step", 1)) ||
			number("step", 1) <= 0)
			throw Error(
				PlaceOf(entry), R"(a slider needs numbers for "min" and a greater "max", and any "step" above 0)");
		if (std::isnan(initial) || initial < least || initial > most)
			throw Error(PlaceOf(*entry.Find("default")), "the default must be a number from {} to {}", least, most);
		option["default"] = initial;
		return option;
	}

	const std::string& file;
};

} // namespace

std::optional<std::string> ReadOwnFile(const Mod& mod, std::string_view path)
{
	for (auto source = mod.sources.rbegin(); source != mod.sources.rend(); ++source)
		if (std::ranges::count((*source)->List(), path) > 0)
			return NormaliseFile(path, (*source)->Read(std::string(path)));
	return std::nullopt;
}

AddOnDeclarations ParseAddOnDeclarations(std::string_view text, const std::string& file)
{
	return DeclarationReader(file).Read(text);
}

json::object DescribeAddOn(const Mod& mod, const AddOnDeclarations& declared)
{
	return {{"name", mod.name}, {"label", mod.label}, {"needs", json::array()}, {"actions", declared.actions},
		{"options", declared.options}, {"places", declared.places}};
}

} // namespace maniple
