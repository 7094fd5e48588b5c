#include "tools/analysis/InterfaceNames.h"

#include "game/content/GameOfMods.h"
#include "game/view/KeyClashes.h"

#include <regex>

namespace maniple
{
namespace
{

/// Null if the file is broken, which is reported elsewhere.
json::value TryReadGameDescription(const FileSystem& files)
{
	try
	{
		const json::value description = ParseJson(files.TryRead(GameDescriptionFile).value_or("{}"), {});
		return description.is_object() ? description : json::value();
	}
	catch (const Error&)
	{
		return {};
	}
}

/// Adds the keys of `table` to `names`, if it is an object. Null stands for names that are not known, and stays null.
void AppendNames(json::value& names, const json::value* table)
{
	if (names.is_array() && table && table->is_object())
		for (const json::key_value_pair& entry : table->get_object())
			names.get_array().emplace_back(entry.key());
}

void AppendDeclared(json::value& names, const AddOnInterface& addOn, json::object AddOnDeclarations::*kind)
{
	const json::value table = addOn.declared.*kind;
	if (addOn.fault)
		names = nullptr;
	AppendNames(names, &table);
}

} // namespace

void CheckAddOnDeclarations(const FileSystem& files, const Log& log)
{
	const InterfacePlan plan(files);
	for (const AddOnInterface& addOn : plan.addOns)
		if (addOn.fault)
			log.Report(*addOn.fault);
	for (const Diagnostic& clash : FindKeyClashes(plan, TryReadGameDescription(files)))
		log.Report(clash);
}

json::object ListInterfaceNames(const FileSystem& files)
{
	const InterfacePlan plan(files);
	const json::value description = TryReadGameDescription(files);
	json::object ofGame{{"actions", nullptr}, {"options", json::array()}, {"places", nullptr}};
	if (description.is_object())
		for (const char* kind : {"actions", "places"})
			AppendNames(ofGame[kind] = json::array(), description.get_object().if_contains(kind));
	for (const AddOnInterface& addOn : plan.addOns)
		AppendDeclared(ofGame["places"], addOn, &AddOnDeclarations::places);

	json::array ofAddOns;
	for (InterfaceOwner owner = 0; owner < std::ssize(plan.addOns); ++owner)
	{
		json::object names = ofGame;
		std::vector<InterfaceOwner> visible = plan.GetAddOn(owner).needs;
		visible.push_back(owner);
		for (const InterfaceOwner each : visible)
		{
			AppendDeclared(names["actions"], plan.GetAddOn(each), &AddOnDeclarations::actions);
			AppendDeclared(names["options"], plan.GetAddOn(each), &AddOnDeclarations::options);
		}
		ofAddOns.push_back(std::move(names));
	}
	json::object authors;
	for (const auto& [path, file] : plan.addOnFiles)
		authors[path] = file.author;
	return {{"ofGame", std::move(ofGame)}, {"ofAddOns", std::move(ofAddOns)}, {"authors", std::move(authors)}};
}

std::string RenameDeclarations(std::string_view script, const std::vector<std::string>& names)
{
	constexpr std::size_t MaxStart = 200;
	static const std::regex declaration(R"((?:const|let|var|class|(?:async )?function\*?) +([\w$]+))");
	std::string renamed;
	while (!script.empty())
	{
		const std::size_t length = std::min(script.find('\n'), script.size() - 1) + 1;
		std::string line(script.substr(0, length));
		script.remove_prefix(length);
		const std::string start = line.substr(0, MaxStart);
		if (std::smatch found; std::regex_search(start, found, declaration, std::regex_constants::match_continuous) &&
			std::ranges::count(names, found.str(1)) > 0)
			line.insert(static_cast<std::size_t>(found.length()), "$hidden");
		renamed += line;
	}
	return renamed;
}

} // namespace maniple
