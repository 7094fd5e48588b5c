#include "game/view/InterfacePlan.h"

#include "files/LoadOrder.h"
#include "game/content/GameOfMods.h"

#include <algorithm>
#include <set>

namespace maniple
{
namespace
{

using OwnPaths = std::set<std::string, std::less<>>;

/// What a mod has under gui/, whether or not a later mod replaces it.
OwnPaths ListOwnInterfaceFiles(const Mod& mod)
{
	OwnPaths paths;
	for (const auto& source : mod.sources)
		for (std::string& path : source->List())
			if (path.starts_with("gui/"))
				paths.insert(std::move(path));
	return paths;
}

bool HasInterface(const OwnPaths& paths)
{
	return std::ranges::any_of(
		paths, [](const std::string& path) { return path.ends_with(".js") || path == AddOnFile; });
}

/// Null if there is no gui/game.json, and the first mod with an interface is only one add-on among others.
const Mod* FindInterfaceGame(const FileSystem& files, const std::vector<OwnPaths>& paths, const DependencyGraph& graph)
{
	const std::vector<Mod>& mods = files.GetMods();
	if (mods.empty())
		return nullptr;
	const Mod& game = FindGame(files);
	for (std::size_t i = 0; i < mods.size() && !files.Exists(GameDescriptionFile); ++i)
		if (&mods[i] == &game
				? paths[i].contains(AddOnFile)
				: HasInterface(paths[i]) && !graph.BuildsOn(mods[i], game) && !graph.BuildsOn(game, mods[i]))
			return nullptr;
	return &game;
}

AddOnInterface ReadAddOnInterface(const Mod& mod, bool hasDeclarations)
{
	AddOnInterface addOn;
	addOn.mod = &mod;
	try
	{
		// The whole path, because every add-on has a file of this name.
		if (hasDeclarations)
			addOn.declared =
				ParseAddOnDeclarations(ReadOwnFile(mod, AddOnFile).value_or("{}"), (mod.path / AddOnFile).string());
	}
	catch (const Error& error)
	{
		addOn.fault = error.GetDiagnostic();
	}
	return addOn;
}

void SortInterfaceScripts(InterfacePlan& plan)
{
	std::set<InterfaceOwner> amongGame{GameOwner};
	for (const std::string& path : plan.scripts)
		if (const auto [author, partOf] = plan.Find(path); author != partOf)
		{
			amongGame.insert(author);
			amongGame.insert(plan.GetAddOn(author).needs.begin(), plan.GetAddOn(author).needs.end());
		}
	std::ranges::stable_sort(plan.scripts, {}, [&](const std::string& path) {
		const InterfaceOwner author = plan.Find(path).author;
		return amongGame.contains(author) ? GameOwner : author;
	});
}

} // namespace

InterfacePlan::InterfacePlan(FileSystem mods) : files(std::move(mods)), scripts(files.List("gui/", ".js", false))
{
	const std::vector<Mod>& all = files.GetMods();
	const DependencyGraph graph(all);
	std::vector<OwnPaths> paths(all.size());
	std::ranges::transform(all, paths.begin(), &ListOwnInterfaceFiles);
	const Mod* game = FindInterfaceGame(files, paths, graph);

	std::vector<InterfaceOwner> owners(all.size(), GameOwner);
	for (std::size_t i = 0; i < all.size(); ++i)
	{
		std::vector<std::string> patches;
		std::ranges::copy_if(files.ListPatchesOf(GameDescriptionFile), std::back_inserter(patches),
			[&](const std::string& id) { return files.FindOwner(id) == &all[i]; });
		if ((!HasInterface(paths[i]) && patches.empty()) || (game && graph.BuildsOn(*game, all[i])))
			continue;
		owners[i] = static_cast<InterfaceOwner>(addOns.size());
		addOns.push_back(ReadAddOnInterface(all[i], paths[i].contains(AddOnFile)));
		addOns.back().gamePatches = std::move(patches);
		std::vector<std::size_t> bases;
		for (std::size_t earlier = 0; earlier < i; ++earlier)
			if (!paths[earlier].empty() && (owners[earlier] == GameOwner || graph.BuildsOn(all[i], all[earlier])))
			{
				bases.push_back(earlier);
				if (owners[earlier] != GameOwner)
					addOns.back().needs.push_back(owners[earlier]);
			}
		for (const std::string& path : paths[i])
			if (files.FindOwner(path) == &all[i])
			{
				const auto replaced =
					std::ranges::find_if(bases, [&](std::size_t base) { return paths[base].contains(path); });
				addOnFiles[path] = {owners[i], owners[replaced == bases.end() ? i : *replaced]};
			}
	}
	SortInterfaceScripts(*this);
}

bool InterfacePlan::Needs(InterfaceOwner later, InterfaceOwner earlier) const
{
	return later != GameOwner && std::ranges::count(GetAddOn(later).needs, earlier) > 0;
}

InterfaceFile InterfacePlan::Find(std::string_view path) const
{
	const auto found = addOnFiles.find(path);
	return found == addOnFiles.end() ? InterfaceFile() : found->second;
}

} // namespace maniple
