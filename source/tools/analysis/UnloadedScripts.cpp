#include "tools/analysis/UnloadedScripts.h"

#include "core/Text.h"
#include "simulation/bindings/EngineApi.h"

#include <set>

namespace maniple
{
namespace
{

constexpr std::string_view InterfaceFolder = "gui/";
constexpr std::string_view ComputersFolder = "simulation/ai/";
constexpr std::string_view RandomMapsFolder = "maps/random/";

std::string_view ParentFolderOf(std::string_view path)
{
	return path.substr(0, path.rfind('/') + 1);
}

std::vector<std::string> ListLoadedFolders()
{
	std::vector<std::string> folders{std::string(InterfaceFolder)};
	for (const ScriptFolder& folder : ScriptFolders)
		folders.emplace_back(folder.path);
	return folders;
}

/// Whether the engine runs the script because of where it lies.
bool IsLoadedByFolder(std::string_view path)
{
	const std::string_view folder = ParentFolderOf(path);
	const bool isTest = path.find("/tests/") != std::string_view::npos ||
		path.substr(folder.size()).starts_with("test_") || path.ends_with("_test.js");
	const bool isComputer = path.starts_with(ComputersFolder) && std::ranges::count(path, '/') == 3;
	return path.ends_with(".js") && (isTest || isComputer || std::ranges::count(ListLoadedFolders(), folder) > 0);
}

/// Scripts under maps/, and libraries of computer players, are loaded by a name that other files give. That name may be
/// put together at run time, so it is enough if any of them has the last part of it.
class NamedScripts
{
public:
	NamedScripts(const FileSystem& files, std::string mapSettings) : text(std::move(mapSettings))
	{
		for (const std::string_view folder : RuleFolders)
			for (const std::string& path : files.List(folder, "", true))
				if (path.ends_with(".json") || path.ends_with(".js"))
					text += files.Read(path);
	}

	bool Has(std::string_view path) const
	{
		std::string_view folder = ParentFolderOf(path);
		const std::string_view name = path.substr(folder.size());
		const bool isLibrary =
			path.starts_with(ComputersFolder) || (path.starts_with(RandomMapsFolder) && folder != RandomMapsFolder);
		folder.remove_suffix(1);
		return HasString(name) || (isLibrary && HasString(folder.substr(folder.rfind('/') + 1)));
	}

private:
	bool HasString(std::string_view lastPart) const
	{
		constexpr std::string_view Quotes = "\"'`";
		for (std::size_t at = 1; (at = text.find(lastPart, at)) != std::string::npos; ++at)
			if ((text[at - 1] == '/' || Quotes.find(text[at - 1]) != std::string_view::npos) &&
				Quotes.find(text[at + lastPart.size()]) != std::string_view::npos)
				return true;
		return false;
	}

	std::string text;
};

/// Whether a script outside the engine's folders is meant for the engine, and is no tool of the modder's.
bool UsesEngine(const std::string& text)
{
	return text.find("Engine.Register") != std::string::npos || text.find("Gui.On") != std::string::npos ||
		text.find("RegisterComputer(") != std::string::npos;
}

std::string ExplainUnloaded(const std::string& path)
{
	if (!path.ends_with(".js"))
		return "because its name does not end in .js; rename it";
	if (path.starts_with("maps/"))
		return "because no map, map script or import names it; name it in a map's settings, or delete it";
	const std::string_view folder = ParentFolderOf(path);
	std::string above;
	for (const std::string& loaded : ListLoadedFolders())
		if (folder.starts_with(loaded) && loaded.size() > above.size())
			above = loaded;
	if (!above.empty())
		return fmt::format(
			"because subfolders of {0} are not, and no script imports it; move it to {0}, or import it", above);
	const std::string hint = Suggest(folder, ListLoadedFolders());
	return fmt::format("because scripts are not run from this folder, and none imports it{}",
		hint.empty() ? "; move it to one such as simulation/components/, or import it" : hint);
}

} // namespace

void CheckUnloadedScripts(Realm& realm, const FileSystem& files, const std::string& mapSettings, const Log& log)
{
	// A mod with pages of XML under gui/ has an interface of another kind, whose scripts those pages name.
	const bool hasPages = !files.List(InterfaceFolder, ".xml", true).empty();
	std::optional<NamedScripts> named;
	std::vector<std::string> loaded;
	std::set<std::string> unloaded;
	for (const std::string& path : files.List("", "", true))
	{
		if (!(path.ends_with(".js") || path.ends_with(".mjs") || path.ends_with(".cjs")) ||
			path.find("node_modules/") != std::string::npos ||
			(hasPages && path.starts_with(InterfaceFolder) && !IsLoadedByFolder(path)))
			continue;
		const bool mayBeNamed = path.starts_with("maps/") || path.starts_with(ComputersFolder);
		if (IsLoadedByFolder(path) || (mayBeNamed && (named ? *named : named.emplace(files, mapSettings)).Has(path)))
			loaded.push_back(path);
		else if (const bool isInEngineFolder = path.starts_with(InterfaceFolder) ||
					 std::ranges::any_of(
						 RuleFolders, [&](std::string_view folder) { return path.starts_with(folder); });
				 isInEngineFolder || UsesEngine(files.Read(path)))
			unloaded.insert(path);
	}
	if (!unloaded.empty())
		for (const std::string& imported :
			ListImports(realm.GetEngine(), files, std::move(loaded), GetModuleRules(realm)))
			unloaded.erase(imported);
	for (const std::string& path : unloaded)
		log.Warn({path, 1, 1}, "this script is never loaded, " + ExplainUnloaded(path));
}

} // namespace maniple
