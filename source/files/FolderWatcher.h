#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace maniple
{

/// Tells that something changed under some folders, but not what: editors save in too many ways to trust the events.
class FolderWatcher
{
public:
	explicit FolderWatcher(const std::vector<std::filesystem::path>& folders);
	FolderWatcher(const FolderWatcher&) = delete;
	FolderWatcher& operator=(const FolderWatcher&) = delete;
	~FolderWatcher();

	/// Whether anything changed since the last call. It waits for a change, up to the timeout or a signal.
	bool Wait(std::chrono::milliseconds timeout);

	/// Whether a file of a mod has been written to and not yet closed.
	bool IsWriteOpen() const { return !openWrites.empty(); }

	/// Stops waiting for those files to be closed.
	void ForgetOpenWrites() { openWrites.clear(); }

private:
	void Add(const std::filesystem::path& folder);

	int descriptor;
	std::map<int, std::filesystem::path> watched;
	std::set<std::pair<int, std::string>> openWrites;
};

} // namespace maniple
