#include "script/loader/ImportRules.h"

#include "core/Text.h"
#include "files/PlainText.h"
#include "script/ScriptLoader.h"

#include <algorithm>
#include <set>

namespace maniple
{
namespace
{

struct ImportReach
{
	std::string_view kind;
	std::vector<std::string> folders;

	bool Has(std::string_view path) const
	{
		return std::ranges::any_of(folders, [&](const std::string& folder) { return path.starts_with(folder); });
	}
};

ImportReach FindReach(std::string_view importer)
{
	if (importer.starts_with("gui/"))
		return {"interface scripts", {"gui/", "simulation/", "globalscripts/"}};
	if (importer.starts_with("simulation/") || importer.starts_with("globalscripts/"))
		return {importer.starts_with("simulation/ai/") ? "computer players" : "simulation scripts",
			{"simulation/", "globalscripts/"}};
	// The script inside a map file has no path of its own, and ends up here too.
	return {"map scripts", {"maps/", "simulation/", "globalscripts/"}};
}

std::string_view FolderOfScript(std::string_view path)
{
	return path.substr(0, path.rfind('/') + 1);
}

/// The specifier that names `path` in `importer`.
std::string MakeSpecifier(std::string_view importer, const std::string& path, bool isRelative)
{
	if (!isRelative)
		return path;
	std::string up;
	std::string_view folder = FolderOfScript(importer);
	for (; !path.starts_with(folder); folder = FolderOfScript(folder.substr(0, folder.size() - 1)))
		up += "../";
	return (up.empty() ? "./" : up) + path.substr(folder.size());
}

/// The specifier that was probably meant, for one that names no file; empty if none is likely.
std::string GuessSpecifier(const FileSystem& files, std::string_view importer, const std::string& specifier)
{
	std::vector<std::string> candidates;
	for (const std::string& folder : FindReach(importer).folders)
		std::ranges::move(files.List(folder, ".js", true), std::back_inserter(candidates));
	std::erase(candidates, importer);
	const bool isRelative = specifier.starts_with('.');
	std::string meant = specifier;
	if (meant.ends_with(".ts") || meant.ends_with(".mjs"))
		meant.resize(meant.rfind('.'));
	for (const char* ending : {"", ".js", "/index.js"})
		for (const char* start : {"", "./"})
			if (std::ranges::count(candidates, ResolveSpecifier(importer, start + meant + ending)) > 0)
				return start + meant + ending;

	meant = ResolveSpecifier(importer, meant.ends_with(".js") ? meant : meant + ".js");
	const auto nameOf = [](const std::string& path) { return ToLowerCase(path.substr(path.rfind('/') + 1)); };
	std::vector<std::string> namesakes = candidates;
	std::erase_if(namesakes, [&](const std::string& path) { return nameOf(path) != nameOf(meant); });
	std::string closest = FindClosest(meant, namesakes.empty() ? candidates : namesakes);
	if (closest.empty() && !namesakes.empty())
		closest = namesakes.front();
	return closest.empty() ? "" : MakeSpecifier(importer, closest, isRelative);
}

/// A mod, and all that it depends on, directly or not.
std::vector<const Mod*> ListWithDependencies(const FileSystem& files, const Mod& mod)
{
	std::vector<const Mod*> found{&mod};
	std::set<std::string_view> names{mod.name};
	for (std::size_t next = 0; next < found.size(); ++next)
		for (const Dependency& dependency : found[next]->dependencies)
			if (const auto other = std::ranges::find(files.GetMods(), dependency.name, &Mod::name);
				other != files.GetMods().end() && names.insert(other->name).second)
				found.push_back(&*other);
	return found;
}

/// Throws for a file that is there only because some unrelated mod is loaded.
void RequireDependency(const FileSystem& files, const SourcePosition& where, const std::string& path)
{
	const Mod* importing = files.FindOwner(where.file);
	const Mod* providing = files.FindOwner(path);
	// Text that was reloaded or came with a save belongs to no known mod.
	if (!importing || !providing || importing == providing || files.GetChanges().contains(where.file) ||
		files.GetChanges().contains(path))
		return;
	const std::vector<const Mod*> allowed = ListWithDependencies(files, *importing);
	if (std::ranges::count(allowed, providing) > 0)
		return;
	// Any mod may replace a file that another imports.
	for (const Mod* mod : allowed)
		for (const auto& source : mod->sources)
			if (std::ranges::count(source->List(), path) > 0)
				return;
	throw Error(where,
		"{0} belongs to the mod {1}, which {2} does not depend on; add \"{1}\" to \"dependencies\" in the mod.json of {2}",
		path, providing->name, importing->name);
}

/// Throws if a script of the match imports a file that joining does not compare.
void RequireSameOnEveryMachine(const SourcePosition& where, const std::string& path)
{
	constexpr std::string_view Computers = "simulation/ai/";
	if (where.file.starts_with("gui/") || (where.file.find("/tests/") != std::string::npos && !IsRuleFile(where.file)))
		return;
	if (!IsRuleFile(path))
		throw Error(where, "{} is in a tests/ folder, which is no part of a match; move it out of there", path);
	if (path.starts_with(Computers) && !where.file.starts_with(Computers))
		throw Error(where,
			"{} belongs to a computer player, and may differ between the machines of a match; move it to a folder such "
			"as simulation/library/",
			path);
}

} // namespace

std::string ResolveSpecifier(std::string_view importer, std::string_view specifier)
{
	const bool isRelative = specifier.starts_with("./") || specifier.starts_with("../");
	const std::string joined = fmt::format("{}{}/", isRelative ? FolderOfScript(importer) : "", specifier);
	std::vector<std::string> parts;
	for (std::size_t start = 0, end = 0; (end = joined.find('/', start)) != std::string::npos; start = end + 1)
	{
		std::string part = joined.substr(start, end - start);
		if (part == ".." && parts.empty())
			return {};
		if (part == "..")
			parts.pop_back();
		else if (!part.empty() && part != ".")
			parts.push_back(std::move(part));
	}
	// One file must have one path, or it would run twice.
	return ComposeAccents(Join(parts, "/"));
}

std::string FindImportedFile(
	const FileSystem& files, const SourcePosition& where, const std::string& specifier, const ModuleRules& rules)
{
	std::string path = ResolveSpecifier(where.file, specifier);
	const ImportReach reach = FindReach(where.file);
	const std::string folders = Join(reach.folders, ", ");
	if (path.empty() && !specifier.empty())
		throw Error(
			where, "{} leads out of the mods; {} can import only from {}", Quote(specifier), reach.kind, folders);
	if (!files.Exists(path))
	{
		const std::string guess = GuessSpecifier(files, where.file, specifier);
		if (!guess.empty())
			throw Error(where, "no loaded mod has the file {}; did you mean {}?", path, Quote(guess));
		if (reach.Has(path))
			throw Error(where, "no loaded mod has the file {}", path);
		if (!specifier.starts_with('.'))
			throw Error(where,
				"{} names no file that {} can import; begin with ./ or ../, or with one of {}, because there are no "
				"packages or URLs",
				Quote(specifier), reach.kind, folders);
	}
	if (!reach.Has(path))
		throw Error(where, "{} can import only from {}, and not {}", reach.kind, folders, path);
	if (!path.ends_with(".js"))
		throw Error(where, "only a .js file can be imported, and not {}{}", path,
			!path.ends_with(".json")             ? ""
				: where.file.starts_with("gui/") ? "; read it with Game.ReadJson"
												 : "; read it with Engine.ReadJSONFile");
	RequireSameOnEveryMachine(where, path);
	if (!rules.isLenient)
		RequireDependency(files, where, path);
	return path;
}

ScriptScope ScopeOfImported(std::string_view path)
{
	for (const char* folder : {"globalscripts/", "gui/", "maps/random/", "simulation/ai/"})
		if (path.starts_with(folder))
			return ScriptScope::Global;
	return ScriptScope::Function;
}

} // namespace maniple
