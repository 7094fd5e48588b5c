#pragma once

#include "core/Log.h"
#include "core/Stopwatch.h"
#include "files/FileSystem.h"
#include "files/SourceMap.h"

#include <mutex>

namespace maniple
{

/// The source maps of some mods' scripts, for errors, `check`, the debugger and the profiler.
///
/// A map and its sources are read straight from the mod that has the script, and not through the layered tree. So an
/// add-on's script never gets the map of the one that it replaces, and no read is recorded in a manifest.
class ModSourceMaps
{
public:
	/// `running` has the scripts as they run, which may no longer be as they are on disk.
	ModSourceMaps(FileSystem running, Log warnings) : files(std::move(running)), log(std::move(warnings)) {}

	/// Null if the script has no map. A broken or stale map gives null and one warning. A map is read again when it
	/// changes, because an edit to a source may leave the script as it was.
	std::shared_ptr<const SourceMap> Find(const std::string& script);

	/// Sets the `original` of a place in a script that has a map.
	void Follow(SourcePosition& where);

private:
	struct Entry
	{
		std::shared_ptr<const SourceMap> map;
		std::map<std::filesystem::path, std::filesystem::file_time_type> times; ///< Of the loose files that were read.
		Stopwatch sinceCheck;
		std::string warning; ///< The last one given.
	};

	void Load(const std::string& script, Entry& entry) const;
	const Mod* FindModOf(const std::string& script) const;

	const FileSystem files;
	const Log log;
	std::mutex mutex;
	std::map<std::string, Entry> entries;
};

} // namespace maniple
