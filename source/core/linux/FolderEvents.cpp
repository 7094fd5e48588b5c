#include "core/FolderEvents.h"

#include "core/linux/Descriptors.h"
#include "core/linux/FileCalls.h"

#include <array>
#include <cerrno>
#include <fmt/core.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

namespace maniple
{
namespace
{

FolderEvents::Event TranslateInotify(const inotify_event& event)
{
	using Event = FolderEvents::Event;
	constexpr std::array<std::pair<std::uint32_t, Event::Kind>, 5> Kinds{
		{{IN_ISDIR, Event::Folder}, {IN_CREATE | IN_MOVED_TO, Event::Appeared}, {IN_MODIFY, Event::Written},
			{IN_CLOSE_WRITE, Event::Closed}, {IN_ATTRIB, Event::Attributes}}};
	if (event.len == 0)
		return {(event.mask & IN_Q_OVERFLOW) != 0 ? Event::Overflow : Event::Self, event.wd};
	for (const auto& [mask, kind] : Kinds)
		if ((event.mask & mask) != 0)
			return {kind, event.wd, event.name};
	return {Event::Gone, event.wd, event.name};
}

} // namespace

struct FolderEvents::Native
{
	explicit Native(int opened) : inotify(opened) {}

	const platform::FileDescriptor inotify;
};

FolderEvents::FolderEvents()
{
	if (const int opened = inotify_init1(IN_NONBLOCK | IN_CLOEXEC); opened >= 0)
		native = std::make_unique<Native>(opened);
}

FolderEvents::~FolderEvents() = default;

std::optional<FolderEvents::WatchId> FolderEvents::Add(const std::filesystem::path& folder)
{
	constexpr std::uint32_t Wanted = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE |
		IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR;
	if (!native)
		return std::nullopt;
	if (const int watch = inotify_add_watch(native->inotify.Get(), folder.c_str(), Wanted); watch >= 0)
		return watch;
	if (errno == ENOSPC || errno == ENOMEM)
		native.reset();
	return std::nullopt;
}

void FolderEvents::Remove(WatchId watch)
{
	if (native)
		inotify_rm_watch(native->inotify.Get(), watch);
}

std::optional<std::vector<FolderEvents::Event>> FolderEvents::Wait(std::chrono::nanoseconds timeout)
{
	const int descriptor = native ? native->inotify.Get() : -1;
	const int ready = platform::AwaitDescriptor(descriptor, POLLIN, timeout);
	if (ready == 0)
		return std::nullopt;
	std::vector<Event> events;
	alignas(inotify_event) std::array<char, 16384> buffer;
	for (ssize_t size = 0; ready > 0 && (size = read(descriptor, buffer.data(), buffer.size())) > 0;)
		for (const char* next = buffer.data(); next < buffer.data() + size;)
		{
			const auto& event = *reinterpret_cast<const inotify_event*>(next);
			next += sizeof(inotify_event) + event.len;
			events.push_back(TranslateInotify(event));
		}
	return events;
}

std::string GetFileStamp(const std::filesystem::path& path)
{
	struct stat status = {};
	if (stat(path.c_str(), &status) != 0)
		return {};
	if (S_ISDIR(status.st_mode))
		return fmt::format("{} {}", status.st_dev, status.st_ino);
	return fmt::format("{} {} {} {}.{} {}.{}", status.st_dev, status.st_ino, status.st_size, status.st_mtim.tv_sec,
		status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

} // namespace maniple
