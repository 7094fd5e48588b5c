#include "presentation/menus/AddOnChoices.h"

#include "game/content/GameOfMods.h"
#include "game/maps/MapSetup.h"

#include <algorithm>
#include <set>

namespace maniple
{
namespace
{

using ModSet = std::set<const Mod*>;

/// The mods other than the game and what it is built on.
ModSet ListAddOns(const FileSystem& files)
{
	const Mod& game = FindGame(files);
	std::set<std::string> base{game.name};
	ModSet addOns;
	// Backwards, because a mod's dependencies load before it.
	for (auto mod = files.GetMods().rbegin(); mod != files.GetMods().rend(); ++mod)
		if (!base.contains(mod->name))
			addOns.insert(&*mod);
		else
			for (const Dependency& dependency : mod->dependencies)
				base.insert(dependency.name);
	return addOns;
}

/// "Two rivers" for `random/two_rivers`.
std::string LabelFromName(const std::string& name)
{
	std::string label = name.substr(name.rfind('/') + 1);
	std::ranges::replace(label, '_', ' ');
	if (!label.empty() && label.front() >= 'a' && label.front() <= 'z')
		label.front() = static_cast<char>(label.front() - 'a' + 'A');
	return label;
}

bool HasField(const json::value& entry, std::string_view key, std::string_view text)
{
	const json::value* field = entry.is_object() ? entry.get_object().if_contains(key) : nullptr;
	return field && field->is_string() && field->get_string() == text;
}

json::object& ObjectIn(json::object& parent, std::string_view key)
{
	return parent[key].is_object() ? parent[key].get_object() : parent[key].emplace_object();
}

json::array& ArrayIn(json::object& parent, std::string_view key)
{
	return parent[key].is_array() ? parent[key].get_array() : parent[key].emplace_array();
}

void AddNewChoices(json::array& choices, const std::map<std::string, json::object>& more)
{
	for (const auto& entry : more)
		if (std::ranges::none_of(
				choices, [&](const json::value& each) { return HasField(each, "value", entry.first); }))
			choices.emplace_back(entry.second);
}

json::object DescribeMap(
	const NativeCatalog& natives, const FileSystem& files, const std::string& path, const std::string& name)
{
	json::object choice{
		{"label", LabelFromName(name)}, {"value", name}, {"about", "From " + files.FindOwner(path)->label}};
	json::object settings;
	try
	{
		if (IsMapFile(natives, path))
			settings = ReadMap(natives, files, path, Log()).settings;
		else if (json::value all = ParseJson(files.Read(path), {path}); all.is_object())
			settings = ObjectIn(all.get_object(), "settings");
	}
	catch (const Error& error)
	{
		choice["about"] = error.what();
	}
	for (const auto& [field, setting] : {std::pair("label", "Name"), std::pair("about", "Description")})
		if (settings[setting].is_string())
			choice[field] = settings[setting];
	return choice;
}

void AddMapChoices(
	json::object& description, const NativeCatalog& natives, const FileSystem& files, const ModSet& addOns)
{
	constexpr std::string_view Folder = "maps/";
	const std::vector<std::string> names = ListMaps(natives, files);
	std::map<std::string, json::object> maps;
	for (const std::string& path : files.List(Folder, "", true))
		if (const std::string name = path.substr(Folder.size(), path.rfind('.') - Folder.size());
			addOns.contains(files.FindOwner(path)) && std::ranges::binary_search(names, name) &&
			(IsMapFile(natives, path) || path.ends_with(".json")))
			maps.emplace(name, DescribeMap(natives, files, path, name));
	// The setting `Map` counts only where there is a default.
	const std::string byDefault = FindDefaultMap(files);
	if (maps.empty() || byDefault.empty())
		return;
	json::array& options = ArrayIn(ObjectIn(description, "setup"), "options");
	auto* option = std::ranges::find_if(options, [](const json::value& each) { return HasField(each, "key", "Map"); });
	if (option == options.end())
		option = options.insert(options.begin(), json::object{{"key", "Map"}, {"label", "Map"}});
	json::array& choices = ArrayIn(option->as_object(), "choices");
	if (choices.empty() && !maps.contains(byDefault))
		choices.emplace_back(json::object{{"label", LabelFromName(byDefault)}, {"value", byDefault}});
	AddNewChoices(choices, maps);
	// The first choice must be the default, which an add-on may have changed.
	auto* first =
		std::ranges::find_if(choices, [&](const json::value& each) { return HasField(each, "value", byDefault); });
	if (first != choices.end())
		std::rotate(choices.begin(), first, first + 1);
}

void AddComputerChoices(json::object& description, const FileSystem& files, const ModSet& addOns)
{
	constexpr std::string_view Folder = "simulation/ai/";
	std::map<std::string, json::object> computers;
	for (const std::string& path : files.List(Folder, ".js", true))
	{
		const Mod* owner = files.FindOwner(path);
		// A folder whose scripts register no player is a library.
		if (const std::string name = path.substr(Folder.size(), path.rfind('/') - Folder.size());
			addOns.contains(owner) && std::ranges::count(path, '/') == 3 &&
			files.Read(path).find("RegisterComputer") != std::string::npos)
			computers[name] = {{"label", LabelFromName(name)}, {"value", name}, {"about", "From " + owner->label}};
	}
	if (computers.empty())
		return;
	json::array& choices = ArrayIn(ObjectIn(description, "setup"), "computers");
	if (choices.empty() && !files.List("simulation/ai/default/", ".js", false).empty())
		choices.emplace_back(json::object{{"label", "Computer"}, {"value", "default"}});
	AddNewChoices(choices, computers);
}

} // namespace

void AddAddOnChoices(json::object& description, const NativeCatalog& natives, const FileSystem& files)
{
	const ModSet addOns = ListAddOns(files);
	json::array labels;
	for (const Mod* addOn : addOns)
		labels.emplace_back(addOn->label);
	description["addOns"] = std::move(labels);
	AddMapChoices(description, natives, files, addOns);
	AddComputerChoices(description, files, addOns);
}

} // namespace maniple
