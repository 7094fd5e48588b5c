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

	/// Makes `IsWriteOpen` forget the files that are still open.
	void ForgetOpenWrites() { openWrites.clear(); }

private:
	struct Watch
	{
		std::filesystem::path folder;
		std::set<std::string> prefixes; ///< The folder's paths within the mod; links can give it several.
	};

	void WatchAll();
	bool HandleEvents(const std::vector<FolderEvents::Event>& batch);
	bool Poll();

	const std::vector<std::filesystem::path> roots;
	FolderEvents events;
	std::map<FolderEvents::WatchId, Watch> watched;
	std::set<std::pair<FolderEvents::WatchId, std::string>> openWrites;

	/// The stamp of each root and link. They are polled, because no event tells when a folder on the way to one is
	/// swapped.
	std::map<std::filesystem::path, std::string> targets;

	Digest lastDigest; ///< Used once the system has run out of watches.
	Stopwatch sincePoll;
	double pollInterval = 0; ///< Seconds.
};

/// A digest that changes when a file that the engine can use is edited, added or removed. It reads no contents.
/// `ignored` has canonical paths.
Digest DigestFolders(
	const std::vector<std::filesystem::path>& folders, const std::set<std::filesystem::path>& ignored = {});

} // namespace maniple
