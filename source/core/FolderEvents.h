#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace maniple
{

/// What the system tells of changes in some folders, but not in those below them.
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
			Folder, ///< Anything about a folder within it. The rest are about other entries.
			Appeared,
			Written, ///< And not yet closed.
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

	/// Nothing if it cannot be watched. A folder has one id, by whatever path it is reached.
	std::optional<WatchId> Add(const std::filesystem::path& folder);
	void Remove(WatchId watch);

	/// All that have come. Nothing if the time ran out first, and an empty list if a signal came first.
	std::optional<std::vector<Event>> Wait(std::chrono::nanoseconds longest);

private:
	struct Native;

	std::unique_ptr<Native> native;
};

/// Which file or folder a path leads to, and for a file, its version. Empty if there is none.
std::string StampTarget(const std::filesystem::path& path);

} // namespace maniple
