#include "files/FolderWatcher.h"

#include "core/Error.h"
#include "files/FileNames.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

bool IsOfInterest(std::string_view name, bool isFolder)
{
	constexpr std::array<std::string_view, 4> OtherEndings{".DELETED", ".ogg", ".png", ".wav"};
	return !IsLitter(name) &&
		(isFolder || IsTextFile(name) ||
			std::ranges::any_of(OtherEndings, [&](std::string_view ending) { return name.ends_with(ending); }));
}

} // namespace

FolderWatcher::FolderWatcher(const std::vector<fs::path>& folders) : descriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC))
{
	if (descriptor < 0)
		throw Error("cannot watch files: {}; raise fs.inotify.max_user_instances", std::strerror(errno));
	for (const fs::path& folder : folders)
		Add(folder);
}

FolderWatcher::~FolderWatcher()
{
	close(descriptor);
}

void FolderWatcher::Add(const fs::path& folder)
{
	const int watch = inotify_add_watch(
		descriptor, folder.c_str(), IN_MODIFY | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ONLYDIR);
	if (watch < 0 && errno == ENOSPC)
		throw Error({folder.string()}, "cannot watch this folder; raise fs.inotify.max_user_watches");
	if (watch < 0)
		return;
	watched[watch] = folder;
	std::error_code ignored;
	for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
		if (entry.is_directory(ignored) && !entry.is_symlink(ignored) &&
			IsOfInterest(entry.path().filename().string(), true))
			Add(entry.path());
}

bool FolderWatcher::Wait(std::chrono::milliseconds timeout)
{
	pollfd request{descriptor, POLLIN, 0};
	if (poll(&request, 1, static_cast<int>(timeout.count())) <= 0)
		return false;
	bool changed = false;
	alignas(inotify_event) std::array<char, 16384> buffer;
	for (ssize_t size = 0; (size = read(descriptor, buffer.data(), buffer.size())) > 0;)
		for (const char* next = buffer.data(); next < buffer.data() + size;)
		{
			const auto& event = *reinterpret_cast<const inotify_event*>(next);
			next += sizeof(inotify_event) + event.len;
			const std::string name = event.len > 0 ? event.name : "";
			const bool isFolder = (event.mask & IN_ISDIR) != 0;
			if (!(event.mask & IN_Q_OVERFLOW) && !IsOfInterest(name, isFolder))
				continue;
			changed = true;
			if (isFolder && (event.mask & (IN_CREATE | IN_MOVED_TO)))
				Add(watched[event.wd] / name);
			else if (event.mask & IN_MODIFY)
				openWrites.emplace(event.wd, name);
			else
				openWrites.erase({event.wd, name});
		}
	return changed;
}

} // namespace maniple
