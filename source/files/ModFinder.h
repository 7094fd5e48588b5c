#pragma once

#include "files/Mod.h"
#include "files/ModPlaces.h"

namespace maniple
{

/// Turns the words after `--mod` into the mods to load.
class ModFinder
{
public:
	/// Looks among the bundled mods, then the user's, then the system's, then those of other programs.
	explicit ModFinder(const std::filesystem::path& bundledMods, std::span<const ExternalMods> others = {});

	/// The mods and all that they depend on, opened, in load order. Each word is a folder, a zip or a name.
	/// A dependency is one of the named mods, or else found by name, or else one beside the mod that needs it.
	std::vector<Mod> Resolve(const std::vector<std::string>& words) const;

	/// The mod that one word names, not opened.
	Mod Find(const std::string& word) const;

	/// Every mod that can be found by name, not opened. Broken ones are passed over.
	std::vector<Mod> List() const;

	/// Where names are looked up, in order. The first has the bundled mods.
	const std::vector<std::filesystem::path>& GetFolders() const { return folders; }

	/// A copy that lists each folder of mods only once, for finding many. It misses later changes, and is for one
	/// thread.
	ModFinder Cached() const;

private:
	struct Resolution;
	class Listing;

	std::optional<Mod> FindIn(const std::filesystem::path& folder, const std::string& name) const;
	std::optional<Mod> FindByName(const std::string& name) const;
	std::string ExplainMissing(const std::string& name) const;
	Mod FindDependency(const Mod& mod, const Dependency& dependency, const Resolution& resolution) const;
	void Add(Mod mod, Resolution& resolution) const;

	std::vector<ExternalMods> external;
	std::vector<std::filesystem::path> folders;
	std::shared_ptr<std::map<std::string, Listing>> listings; ///< By folder. Null unless `Cached`.
};

} // namespace maniple
