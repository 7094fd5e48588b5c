#pragma once

#include "core/Error.h"
#include "files/FileSource.h"

#include <optional>

namespace maniple
{

/// An entry of `dependencies` or of another list of mods in mod.json, such as "base>=1.2".
struct Dependency
{
	std::string name;
	std::string relation; ///< Empty for any version.
	std::string version;
	std::uint32_t line = 0; ///< In mod.json.

	bool Accepts(std::string_view found) const;
};

struct Mod
{
	std::string name;
	std::string version;
	std::vector<Dependency> dependencies;
	std::optional<std::uint32_t> tickMs;
	std::string defaultMap;

	std::filesystem::path path; ///< Its folder or archive.
	std::string location; ///< What `--mod` needs to find it again: its name, or an absolute path.
	bool requested = false; ///< Named by the user, and not only by another mod.
	std::vector<std::shared_ptr<const FileSource>> sources; ///< A later one overrides an earlier one.

	std::string label; ///< The name that players see; `name` if mod.json has none.
	std::string description;
	std::vector<Dependency> optionalDependencies; ///< Count as dependencies if they are loaded, and never load a mod.
	std::vector<Dependency> conflicts; ///< Mods that cannot be loaded with this one.
	std::vector<Dependency> loadAfter;
	std::vector<Dependency> loadBefore;
	std::vector<Diagnostic> warnings; ///< The parts of mod.json that have no effect, for `check`.

	SourcePosition PlaceInManifest(std::uint32_t line) const { return {(path / "mod.json").string(), line}; }
};

/// Reads only `mod.json`, which is quick even beside a huge archive. `path` is a folder or a zip. The result's
/// `sources` hold a folder's loose files, and no archives.
Mod ReadManifest(const std::filesystem::path& path);

/// Opens a mod that is a zip, or the archives directly in a mod's folder that are no backups.
std::vector<std::shared_ptr<const FileSource>> OpenArchives(const std::filesystem::path& path);

/// Opens a mod's files: its archives, and then any loose files.
std::vector<std::shared_ptr<const FileSource>> OpenSources(const std::filesystem::path& path);

bool IsModArchive(const std::filesystem::path& path);

} // namespace maniple
