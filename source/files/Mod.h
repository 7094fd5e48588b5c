#pragma once

#include "files/FileSource.h"

#include <optional>

namespace maniple
{

/// An entry of `dependencies`, such as "0ad>=0.0.26".
struct Dependency
{
	std::string name;
	std::string relation; ///< Empty for any version.
	std::string version;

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
};

/// Reads `mod.json` alone, which is quick even beside a huge archive. `path` is a folder or a zip. The sources are only
/// a folder's loose files, which are those that `path` leads to at the time.
Mod ReadManifest(const std::filesystem::path& path);

/// Opens a mod that is a zip, or the archives directly in a mod's folder that are no backups.
std::vector<std::shared_ptr<const FileSource>> OpenArchives(const std::filesystem::path& path);

/// Opens a mod's files: its archives, and then any loose files.
std::vector<std::shared_ptr<const FileSource>> OpenSources(const std::filesystem::path& path);

bool IsModArchive(const std::filesystem::path& path);

} // namespace maniple
