#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace maniple
{

/// The operating system's notifications of changes in some folders. Sub-folders must be added one by one.
class FolderEvents
{
public:
	using WatchId = int;

	struct Event
	{
		enum Kind
		{
			Overflow, ///< Events were lost. It has no watch.
			Self, ///< The watched folder itself has changed, moved or gone. It has no name.
			Folder, ///< Any event about a sub-folder. The remaining kinds are about files and links.
			Appeared,
			Written, ///< Written to, and not yet closed.
			Closed,
			Attributes,
			Gone
		};

		Kind kind = Overflow;
		WatchId watch = -1;
		std::string name;
	};

	FolderEvents();
	~FolderEvents();

	/// False once the system has run out of watches. No event comes after that.
	bool IsAvailable() const { return native != nullptr; }

	/// Starts watching a folder, or returns nothing if it cannot. A folder has one id, by whatever path it is reached.
	std::optional<WatchId> Add(const std::filesystem::path& folder);
	void Remove(WatchId watch);

	/// Waits for events, and returns all that are queued. Returns nothing on a timeout, and an empty list on a signal.
	std::optional<std::vector<Event>> Wait(std::chrono::nanoseconds timeout);

private:
	struct Native;

	std::unique_ptr<Native> native;
};

/// A text that changes when a path leads to another file or folder, or when its file is edited. Empty if the path leads
/// nowhere.
std::string GetFileStamp(const std::filesystem::path& path);

} // namespace maniple
