#include "tools/ModWatch.h"

#include "core/Platform.h"
#include "core/Stopwatch.h"

#include <fmt/core.h>
#include <utility>

namespace maniple
{

ModWatch::ModWatch(const FileSystem& files, const std::vector<std::filesystem::path>& outputs) :
	folders(files.ListFolders()), watcher(folders)
{
	for (const std::filesystem::path& output : outputs)
		ignored.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(output)));
	last = Survey();
}

Digest ModWatch::Survey() const
{
	namespace fs = std::filesystem;
	const std::set<fs::path> kinds{".js", ".json", ".xml", ".map", ".pmp", ".zip", ".DELETED"};
	std::set<std::string> lines;
	// Files come and go during the walk. What it misses for that raises another event.
	std::error_code gone;
	for (const fs::path& folder : folders)
		for (fs::recursive_directory_iterator entry(fs::weakly_canonical(folder, gone), gone), end; entry != end;
			 entry.increment(gone))
			if (entry->path().filename().native().starts_with('.'))
				entry.disable_recursion_pending();
			else if (kinds.contains(entry->path().extension()) && !ignored.contains(entry->path()))
				lines.insert(fmt::format("{} {} {}\n", entry->path().native(), entry->file_size(gone),
					entry->last_write_time(gone).time_since_epoch().count()));
	std::string all;
	for (const std::string& line : lines)
		all += line;
	return Digest::Of(all);
}

bool ModWatch::AwaitChange()
{
	using namespace std::chrono_literals;
	while (!platform::StopRequested())
	{
		if (!watcher.Wait(200ms))
			continue;
		// An editor may save in several steps; and a log in the folder may never be quiet.
		for (const Stopwatch clock; clock.Seconds() < 0.5;)
			if (!watcher.Wait(40ms) && !watcher.IsWriteOpen())
				break;
		watcher.ForgetOpenWrites();
		if (const Digest now = Survey(); now != std::exchange(last, now))
			return true;
	}
	return false;
}

} // namespace maniple
