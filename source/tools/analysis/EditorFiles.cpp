#include "tools/analysis/EditorFiles.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "script/ScriptLoader.h"
#include "simulation/bindings/EngineApi.h"
#include "tools/analysis/Analyser.h"
#include "tools/analysis/InterfaceNames.h"

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

using Texts = std::map<std::string, std::string>; ///< By path.

constexpr std::string_view Generated = ".maniple/";

/// A world in which some mods have loaded, and an analyser for it.
struct LoadedMods
{
	LoadedMods(const WorldSetup& setup, const FileSystem& files) :
		world(setup, std::make_shared<GameData>(files, setup.log)), analyser(world)
	{
	}

	json::array ListGlobals()
	{
		const std::vector<std::string> names = world.GetRealm().Global().Keys();
		return json::array(names.begin(), names.end());
	}

	World world;
	Analyser analyser;
};

/// A mod may be someone else's, so a link in it must not lead a write elsewhere.
fs::path PlaceWithin(const fs::path& folder, const std::string& path)
{
	fs::path place = (folder / path).lexically_normal();
	if (fs::weakly_canonical(place) != place || fs::is_symlink(place))
		throw Error({place.string()}, "this is reached through a link, so it is not written; remove the link");
	return place;
}

/// Returns whether the file had to change.
bool WriteIfChanged(const fs::path& folder, const std::string& path, const std::string& text)
{
	const fs::path place = PlaceWithin(folder, path);
	if (fs::is_regular_file(place) && ReadFile(place) == text)
		return false;
	std::error_code ignored; // The write then fails, and says why.
	fs::create_directories(place.parent_path(), ignored);
	OutputFile(place).Write(text);
	return true;
}

void AddFolder(Texts& texts, const fs::path& from, const std::string& to, const std::string& heading = {})
{
	for (const fs::directory_entry& entry : fs::directory_iterator(from))
		if (entry.is_regular_file())
			texts[to + entry.path().filename().string()] = heading + ReadFile(entry.path());
}

/// Every ES module but those of tests, and the classic scripts that they import.
std::vector<std::string> ListImportable(World& world)
{
	const FileSystem& files = world.GetData().files;
	std::vector<std::string> paths = files.List("", ".js", true);
	std::erase_if(paths, [&](const std::string& path) {
		return !(IsRuleFile(path) || path.starts_with("gui/")) || !IsModuleScript(world.GetRealm(), files, path);
	});
	std::ranges::move(ListImports(world.GetSetup().engine, files, paths), std::back_inserter(paths));
	return paths;
}

/// Makes the copies of other interface scripts agree with what an add-on's scripts see.
void ApplyAddOnScope(Texts& texts, const FileSystem& files, const Mod& mod, LoadedMods& loaded)
{
	const InterfacePlan plan(files);
	const auto found =
		std::ranges::find(plan.addOns, mod.path, [](const AddOnInterface& each) { return each.mod->path; });
	const auto owner =
		found == plan.addOns.end() ? GameOwner : static_cast<InterfaceOwner>(found - plan.addOns.begin());
	json::array own;
	for (const std::string& path : plan.scripts)
		if (const auto [author, partOf] = plan.Find(path); author == owner && partOf != GameOwner)
			own.emplace_back(path);
		else if (partOf != GameOwner && !plan.Needs(owner, author))
			texts.erase("inherited/" + path);
	std::vector<std::string> names;
	for (const json::value declared = loaded.analyser.Call("listTopLevelNames", own);
		 const json::value& name : declared.as_array())
		names.emplace_back(name.as_string());
	for (auto& [path, text] : texts)
		if (path.starts_with("library/") ||
			(path.starts_with("inherited/gui/") &&
				!IsModuleScript(loaded.world.GetRealm(), files, path.substr(path.find('/') + 1))))
			text = RenameDeclarations(text, names);
}

bool IsTypeScriptMod(const fs::path& folder)
{
	return fs::exists(folder / "tsconfig.json");
}

/// Brings the copied scripts into a TypeScript project. `tsc` would compile each of them, unless it lies in a folder
/// named node_modules. So each is copied there too, and a declaration file beside the first copy leads imports to it.
void AddInheritedPackage(Texts& texts, ModSourceMaps& sourceMaps)
{
	constexpr std::string_view Inherited = "inherited/";
	Texts added;
	for (const auto& [path, text] : texts)
	{
		if (!path.ends_with(".js"))
			continue;
		// A script that was compiled from TypeScript has lost its types, so its source takes its place.
		const bool isInherited = path.starts_with(Inherited);
		const auto map = isInherited ? sourceMaps.Find(path.substr(Inherited.size())) : nullptr;
		const bool hasTypes = map && map->sources.size() == 1 && map->sources[0].name.ends_with(".ts");
		if (const std::optional<std::string> typed = hasTypes ? map->sources[0].text : std::nullopt)
			added["node_modules/" + fs::path(path).replace_extension(".ts").string()] = "// @ts-nocheck\n" + *typed;
		else
			added["node_modules/" + path] = text;
		added["inherited.d.ts"] += fmt::format("import {};\n", Quote("./node_modules/" + path));
		const std::string copy =
			Quote(fs::path("node_modules/" + path).lexically_relative(fs::path(path).parent_path()).string());
		if (isInherited)
			added[fs::path(path).replace_extension(".d.ts").string()] =
				fmt::format("export * from {0};\nexport {{ default }} from {0};\n", copy);
	}
	texts.merge(added);
}

Texts Generate(const WorldSetup& setup, const FileSystem& files, const Mod& mod, const fs::path& data)
{
	// Copies are for completion. Their faults are not the modder's.
	const std::string unchecked = "// @ts-nocheck\n";
	Texts texts{{".gitignore", "*\n"}};
	AddFolder(texts, data / "types", "");
	AddFolder(texts, data / "types/projects", "");
	AddFolder(texts, data / "interface/library", "library/", unchecked);
	std::vector<std::string_view> folders{"gui/"};
	std::ranges::transform(ScriptFolders, std::back_inserter(folders), &ScriptFolder::path);
	for (const std::string_view folder : folders)
		for (const std::string& path : files.List(folder, ".js", false))
			if (const Mod* owner = files.FindOwner(path); owner && owner->path != mod.path)
				texts["inherited/" + path] = unchecked + files.Read(path);

	LoadedMods bare(setup, FileSystem(std::vector<Mod>()));
	LoadedMods loaded(setup, files);
	for (const std::string& path : ListImportable(loaded.world))
		if (const Mod* owner = files.FindOwner(path); owner && owner->path != mod.path)
			texts["inherited/" + path] = unchecked + files.Read(path);
	ApplyAddOnScope(texts, files, mod, loaded);
	texts["engine.d.ts"] = bare.analyser.CallForText("writeEngineDeclarations");
	texts["mods.d.ts"] = loaded.analyser.CallForText("writeModDeclarations", bare.ListGlobals());
	texts["templates.rng"] = loaded.analyser.CallForText("writeTemplateGrammar");
	if (IsTypeScriptMod(mod.path))
		AddInheritedPackage(texts, *loaded.world.GetData().sourceMaps);
	return texts;
}

/// An editor takes the nearest jsconfig.json, and each of these folders runs in a realm with its own globals.
Texts ListSettings(const fs::path& folder, const fs::path& data)
{
	Texts texts;
	AddFolder(texts, data / "starters/editor/.vscode", ".vscode/");
	if (IsTypeScriptMod(folder))
		return texts;
	for (const auto& [below, project] : std::map<std::string, std::string>{{"", "simulation"}, {"gui/", "gui"},
			 {"simulation/ai/", "ai"}, {"maps/random/", "maps"}, {"simulation/components/tests/", "tests"}})
	{
		std::string up = below.empty() ? "./" : "";
		for (const char letter : below)
			up += letter == '/' ? "../" : "";
		if (fs::is_directory(folder / below))
			texts[below + "jsconfig.json"] =
				fmt::format("{{ \"extends\": \"{}{}{}.json\" }}\n", up, Generated, project);
	}
	return texts;
}

} // namespace

std::string WriteListing(const WorldSetup& setup, const FileSystem& files, Listing listing)
{
	// Scripts may print as they load, which must not end up in a listing.
	const Log::Mute mute(setup.log, Log::Mute::Level::Scripts);
	if (listing == Listing::Schema)
		return LoadedMods(setup, files).analyser.CallForText("writeTemplateGrammar");
	if (listing != Listing::Mod)
		return LoadedMods(setup, FileSystem(std::vector<Mod>()))
			.analyser.CallForText(listing == Listing::Engine ? "writeEngineDeclarations" : "writeApiManual");
	std::vector<Mod> dependencies = files.GetMods();
	std::erase_if(dependencies, [](const Mod& mod) { return mod.requested; });
	const json::array inherited = LoadedMods(setup, FileSystem(std::move(dependencies))).ListGlobals();
	return LoadedMods(setup, files).analyser.CallForText("writeModDeclarations", inherited);
}

std::vector<std::string> WriteEditorFiles(
	const WorldSetup& setup, const FileSystem& files, const Mod& mod, const fs::path& data)
{
	const Log::Mute mute(setup.log, Log::Mute::Level::Scripts);
	const Texts texts = Generate(setup, files, mod, data);
	std::vector<std::string> changed;
	for (const auto& [path, text] : texts)
		if (WriteIfChanged(mod.path, std::string(Generated) + path, text))
			changed.push_back(std::string(Generated) + path);

	std::vector<fs::path> stale;
	for (const char* folder : {"inherited", "node_modules"})
		if (const fs::path copies = PlaceWithin(mod.path, std::string(Generated) + folder); fs::is_directory(copies))
			for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copies))
				if (!entry.is_directory() &&
					!texts.contains(entry.path().lexically_relative(mod.path / Generated).string()))
					stale.push_back(entry.path());
	for (const fs::path& path : stale)
		if (fs::remove(path))
			changed.push_back(path.lexically_relative(mod.path).string());

	// The settings are the modder's to change, so none is replaced.
	for (const auto& [path, text] : ListSettings(mod.path, data))
		if (!fs::exists(fs::symlink_status(mod.path / path)) && WriteIfChanged(mod.path, path, text))
			changed.push_back(path);
	return changed;
}

} // namespace maniple
