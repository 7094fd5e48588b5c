#include "files/ModFinder.h"

#include "core/Error.h"
#include "core/Product.h"
#include "core/Text.h"
#include "files/LoadOrder.h"

#include <algorithm>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

const Mod* FindNamed(const std::vector<Mod>& mods, std::string_view name)
{
	const auto found = std::find_if(mods.begin(), mods.end(), [&](const Mod& mod) { return mod.name == name; });
	return found == mods.end() ? nullptr : &*found;
}

/// The files of the `ExternalMods::baseFolder` beside a mod, if there is one and the mod has no dependencies.
std::vector<std::shared_ptr<const FileSource>> OpenBase(const Mod& mod, std::span<const ExternalMods> external)
{
	const fs::path base = FindBaseFolder(mod.path.parent_path(), external);
	const bool usesBase = mod.dependencies.empty() && !base.empty();
	return usesBase ? OpenSources(base) : std::vector<std::shared_ptr<const FileSource>>();
}

} // namespace

/// The mods in one folder.
class ModFinder::Listing
{
public:
	explicit Listing(const fs::path& folder) : paths(ListModsIn(folder))
	{
		for (const fs::path& path : paths)
		{
			byFileName.try_emplace(path.filename().string(), path);
			if (IsModArchive(path))
				byFileName.try_emplace(path.stem().string(), path);
		}
	}

	/// A match by file name comes first, so that a broken mod of that name is reported. Then it looks at the name in
	/// each `mod.json`, skipping broken mods.
	std::optional<Mod> Find(const std::string& name)
	{
		if (const auto found = byFileName.find(name); found != byFileName.end())
			return ReadManifest(found->second);
		while (!byName.contains(name) && manifestsRead < paths.size())
		{
			try
			{
				const Mod mod = ReadManifest(paths[manifestsRead++]);
				byName.try_emplace(mod.name, mod);
			}
			catch (const Error&)
			{
				continue;
			}
		}
		return byName.contains(name) ? std::optional(byName.at(name)) : std::nullopt;
	}

private:
	std::vector<fs::path> paths;
	std::map<std::string, fs::path> byFileName;
	std::map<std::string, Mod> byName;
	std::size_t manifestsRead = 0;
};

struct ModFinder::Resolution
{
	std::vector<Mod> requested;
	std::vector<Mod> ordered;
	std::vector<std::string> waiting; ///< The chain of mods whose dependencies are being added, to detect a cycle.
};

ModFinder::ModFinder(const fs::path& bundledMods, std::span<const ExternalMods> others) :
	external(others.begin(), others.end()), folders(ListModFolders(bundledMods, external))
{
}

ModFinder ModFinder::Cached() const
{
	ModFinder copy = *this;
	if (!listings)
		copy.listings = std::make_shared<std::map<std::string, Listing>>();
	return copy;
}

std::optional<Mod> ModFinder::FindIn(const fs::path& folder, const std::string& name) const
{
	return listings ? listings->try_emplace(folder.string(), folder).first->second.Find(name)
					: Listing(folder).Find(name);
}

std::vector<Mod> ModFinder::List() const
{
	std::vector<Mod> mods;
	for (const fs::path& folder : folders)
		for (const fs::path& path : ListModsIn(folder))
		{
			try
			{
				if (Mod mod = ReadManifest(path); !FindNamed(mods, mod.name))
					mods.push_back(std::move(mod));
			}
			catch (const Error&)
			{
				continue;
			}
		}
	return mods;
}

std::optional<Mod> ModFinder::FindByName(const std::string& name) const
{
	for (const fs::path& folder : folders)
		if (std::optional<Mod> mod = FindIn(folder, name))
		{
			mod->location = name;
			return mod;
		}
	return std::nullopt;
}

std::string ModFinder::ExplainMissing(const std::string& name) const
{
	for (const ExternalMods& program : external)
		if (const auto hint = program.installHints.find(name); hint != program.installHints.end())
			return "; " + hint->second;
	std::vector<std::string> known;
	for (const fs::path& folder : folders)
		for (const fs::path& path : ListModsIn(folder))
			known.push_back(path.stem().string());
	const std::string suggestion = Suggest(name, known);
	return suggestion.empty()
		? fmt::format("; give its folder or zip with --mod, or put it in $XDG_DATA_HOME/{}/mods", GetProduct().name)
		: suggestion;
}

Mod ModFinder::Find(const std::string& word) const
{
	std::error_code ignored;
	const bool isPath = word.find('/') != std::string::npos;
	if (fs::is_regular_file(fs::path(word) / "mod.json", ignored) || IsModArchive(word))
		return ReadManifest(word);
	if (std::optional<Mod> mod = isPath ? std::nullopt : FindByName(word))
		return *mod;
	if (fs::exists(word, ignored))
		return ReadManifest(word);
	if (isPath)
		throw Error({word}, "there is no such mod folder or archive; give the mod's place with --mod");
	throw Error("there is no mod named {}{}", Quote(word), ExplainMissing(word));
}

Mod ModFinder::FindDependency(const Mod& mod, const Dependency& dependency, const Resolution& resolution) const
{
	for (const std::vector<Mod>* known : {&resolution.ordered, &resolution.requested})
		if (const Mod* found = FindNamed(*known, dependency.name))
			return *found;
	if (std::optional<Mod> found = FindByName(dependency.name))
		return *found;
	if (std::optional<Mod> found = FindIn(mod.path.parent_path(), dependency.name))
		return *found;
	throw Error(mod.PlaceInManifest(dependency.line), "{} depends on the mod {}, which is missing{}", mod.name,
		Quote(dependency.name), ExplainMissing(dependency.name));
}

void ModFinder::Add(Mod mod, Resolution& resolution) const
{
	const SourcePosition where{(mod.path / "mod.json").string()};
	if (const Mod* same = FindNamed(resolution.ordered, mod.name))
	{
		if (same->path != mod.path)
			throw Error(where, "the mod at {} is also named {}; rename one", same->path.string(), Quote(mod.name));
		return;
	}
	std::vector<std::string>& waiting = resolution.waiting;
	waiting.push_back(mod.name);
	for (const Dependency& dependency : mod.dependencies)
	{
		Mod found = FindDependency(mod, dependency, resolution);
		if (const auto start = std::ranges::find(waiting, found.name); start != waiting.end())
			throw Error(mod.PlaceInManifest(dependency.line),
				"these mods depend on each other in a cycle: {} -> {}; remove one entry",
				Join({start, waiting.end()}, " -> "), found.name);
		RequireVersion(mod, dependency, found);
		Add(std::move(found), resolution);
	}
	waiting.pop_back();

	// Earlier sources have lower priority: the base folder, then the archives in the mod's folder, then its loose
	// files.
	for (const auto& layers : {OpenArchives(mod.path), OpenBase(mod, external)})
		mod.sources.insert(mod.sources.begin(), layers.begin(), layers.end());
	resolution.ordered.push_back(std::move(mod));
}

std::vector<Mod> ModFinder::Resolve(const std::vector<std::string>& words) const
{
	const ModFinder finder = Cached();
	Resolution resolution;
	for (const std::string& word : words)
		resolution.requested.emplace_back(finder.Find(word)).requested = true;
	for (const Mod& mod : resolution.requested)
		finder.Add(mod, resolution);
	return SortIntoLoadOrder(std::move(resolution.ordered));
}

} // namespace maniple
