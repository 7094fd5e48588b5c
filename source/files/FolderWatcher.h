#pragma once

#include "core/Digest.h"
#include "core/FolderEvents.h"
#include "core/Stopwatch.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace maniple
{

/// Tells that something changed under some mods' folders, but not what: editors save in too many ways to trust the
/// events. It watches the paths, whatever folders or links come to lie there. It polls if the system has run out of
/// watches.
class FolderWatcher
{
public:
	explicit FolderWatcher(const std::vector<std::filesystem::path>& folders);

	/// Whether anything changed since the last call. It waits for a change, up to the timeout or a signal.
	bool Wait(std::chrono::milliseconds timeout);

	/// Whether a file of a mod has been written to and not yet closed.
	bool IsWriteOpen() const { return !openWrites.empty(); }

	/// Stops waiting for those files to be closed.
	void ForgetOpenWrites() { openWrites.clear(); }

private:
	struct Watch
	{
		std::filesystem::path folder;
		std::set<std::string> prefixes; ///< Its paths within the mod, of which links make several.
	};

	void WatchAll();
	bool Take(const std::vector<FolderEvents::Event>& news);
	bool Look();

	const std::vector<std::filesystem::path> roots;
	FolderEvents events;
	std::map<FolderEvents::WatchId, Watch> watched;
	std::set<std::pair<FolderEvents::WatchId, std::string>> openWrites;

	/// What the roots and the links led to. No event tells when something on the way there is swapped.
	std::map<std::filesystem::path, std::string> targets;

	Digest survey; ///< While polling.
	Stopwatch sinceLook;
	double lookInterval = 0; ///< Seconds.
};

/// Changes when a file that the engine can use is edited, comes or goes. It reads no contents. `ignored` has canonical
/// paths.
Digest SurveyFolders(
	const std::vector<std::filesystem::path>& folders, const std::set<std::filesystem::path>& ignored = {});

} // namespace maniple
