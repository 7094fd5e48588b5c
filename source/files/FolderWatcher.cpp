#include "files/FolderWatcher.h"

#include "files/FileNames.h"
#include "files/Limits.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <functional>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Logs, saves and recordings may lie in a mod's folder, and change all the time.
bool IsModContent(std::string_view path)
{
	constexpr std::array<std::string_view, 10> OtherEndings{
		".DELETED", ".jpg", ".ogg", ".otf", ".pmp", ".png", ".pyromod", ".ttf", ".wav", ".zip"};
	return IsRuleFile(path) || IsTextFile(path) ||
		std::ranges::any_of(OtherEndings, [&](std::string_view ending) { return path.ends_with(ending); });
}

/// Which file or folder a path leads to, and for a file, its version. Empty if there is none.
std::string StampTarget(const fs::path& path)
{
	struct stat facts = {};
	if (stat(path.c_str(), &facts) != 0)
		return {};
	if (S_ISDIR(facts.st_mode))
		return fmt::format("{} {}", facts.st_dev, facts.st_ino);
	return fmt::format("{} {} {} {}.{} {}.{}", facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtim.tv_sec,
		facts.st_mtim.tv_nsec, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec);
}

/// Visits all but the litter in a mod's folder, each folder before it is listed. Links are followed within the mod.
class ModWalk
{
public:
	/// Gets the path within the mod, which ends in `/` for a folder and is empty for the root.
	using Visit = std::function<void(const fs::directory_entry& entry, const std::string& path)>;

	static void Run(const fs::path& folder, const Visit& visit)
	{
		std::error_code missing;
		if (const fs::path root = fs::canonical(folder, missing); !missing)
			ModWalk(root, visit).Enter(fs::directory_entry(root, missing), root, "");
	}

private:
	ModWalk(const fs::path& top, const Visit& visitor) : root(top), visit(visitor) {}

	void Enter(const fs::directory_entry& folder, const fs::path& real, const std::string& prefix)
	{
		visit(folder, prefix);
		trail.push_back(real);
		// Files come and go during the walk. What it misses for that shows as another change.
		std::error_code gone;
		for (fs::directory_iterator entry(real, gone), end; entry != end; entry.increment(gone))
		{
			const std::string name = entry->path().filename().string();
			if (IsLitter(name))
				continue;
			if (const fs::path inner = FindInnerFolder(*entry); inner.empty())
				visit(*entry, prefix + name);
			else
				Enter(*entry, inner, prefix + name + "/");
		}
		trail.pop_back();
	}

	/// Empty for a file, and for a link that loops or leads out of the mod.
	fs::path FindInnerFolder(const fs::directory_entry& entry)
	{
		std::error_code gone;
		if (!entry.is_directory(gone))
			return {};
		if (!entry.is_symlink(gone))
			return entry.path();
		const fs::path real = fs::canonical(entry.path(), gone);
		const bool isInside = std::ranges::mismatch(root, real).in1 == root.end();
		return isInside && std::ranges::count(trail, real) == 0 && ++links <= limits::FolderLinks ? real : fs::path();
	}

	const fs::path& root;
	const Visit& visit;
	std::vector<fs::path> trail;
	std::size_t links = 0;
};

} // namespace

Digest SurveyFolders(const std::vector<fs::path>& folders, const std::set<fs::path>& ignored)
{
	std::string all;
	for (const fs::path& folder : folders)
	{
		std::set<std::string> lines;
		ModWalk::Run(folder, [&](const fs::directory_entry& entry, const std::string& path) {
			if (!path.ends_with('/') && IsModContent(path) && !ignored.contains(entry.path()))
				lines.insert(fmt::format("{} {}\n", path, StampTarget(entry.path())));
		});
		for (const std::string& line : lines)
			all += line;
	}
	return Digest::Of(all);
}

FolderWatcher::FolderWatcher(const std::vector<fs::path>& folders) :
	roots(folders), descriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC))
{
	WatchAll();
}

FolderWatcher::~FolderWatcher()
{
	if (descriptor >= 0)
		close(descriptor);
}

void FolderWatcher::WatchAll()
{
	constexpr std::uint32_t Events =
		IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
	const std::map<int, Watch> before = std::exchange(watched, {});
	targets.clear();
	const auto add = [&](const fs::directory_entry& entry, const std::string& path) {
		std::error_code gone;
		const bool isFolder = path.empty() || path.ends_with('/');
		if (entry.is_symlink(gone) && (!entry.is_regular_file(gone) || IsModContent(path)))
			targets[entry.path()] = StampTarget(entry.path());
		if (!isFolder || descriptor < 0)
			return;
		if (const int watch = inotify_add_watch(descriptor, entry.path().c_str(), Events | IN_ONLYDIR); watch >= 0)
		{
			watched[watch].folder = entry.path();
			watched[watch].prefixes.insert(path);
		}
		else if (errno == ENOSPC || errno == ENOMEM)
			close(std::exchange(descriptor, -1));
	};
	for (const fs::path& root : roots)
	{
		targets[root] = StampTarget(root);
		ModWalk::Run(root, add);
	}
	if (descriptor < 0)
		survey = SurveyFolders(roots);
	else
		for (const auto& [watch, old] : before)
			if (!watched.contains(watch))
				inotify_rm_watch(descriptor, watch);
}

bool FolderWatcher::ReadEvents()
{
	bool changed = false;
	bool isReshaped = false;
	alignas(inotify_event) std::array<char, 16384> buffer;
	for (ssize_t size = 0; (size = read(descriptor, buffer.data(), buffer.size())) > 0;)
		for (const char* next = buffer.data(); next < buffer.data() + size;)
		{
			const auto& event = *reinterpret_cast<const inotify_event*>(next);
			next += sizeof(inotify_event) + event.len;
			const auto watch = watched.find(event.wd);
			// After an overflow, new folders may have come unseen.
			isReshaped = isReshaped || (event.mask & IN_Q_OVERFLOW) != 0 || (watch != watched.end() && event.len == 0);
			if (watch == watched.end() || event.len == 0 || IsLitter(event.name))
				continue;
			const std::string name = event.name;
			std::error_code gone;
			if ((event.mask & IN_ISDIR) != 0 ||
				((event.mask & (IN_CREATE | IN_MOVED_TO)) != 0 && fs::is_symlink(watch->second.folder / name, gone)))
				isReshaped = true;
			else if (std::ranges::any_of(watch->second.prefixes,
						 [&](const std::string& prefix) { return IsModContent(prefix + name); }))
			{
				changed = true;
				if ((event.mask & IN_MODIFY) != 0)
					openWrites.emplace(event.wd, name);
				else if ((event.mask & IN_ATTRIB) == 0)
					openWrites.erase({event.wd, name});
			}
		}
	if (isReshaped)
		WatchAll();
	return changed || isReshaped;
}

bool FolderWatcher::Look()
{
	const Stopwatch effort;
	bool changed = false;
	if (descriptor < 0)
	{
		const Digest now = SurveyFolders(roots);
		changed = std::exchange(survey, now) != now;
	}
	else if (std::ranges::any_of(targets, [](const auto& each) { return StampTarget(each.first) != each.second; }))
	{
		changed = true;
		WatchAll();
	}
	// However large the mods are, looking takes at most a twentieth of the time.
	lookInterval = std::max(0.1, 20 * effort.Seconds());
	sinceLook = {};
	return changed;
}

bool FolderWatcher::Wait(std::chrono::milliseconds timeout)
{
	const Stopwatch waited;
	const auto secondsLeft = [&] { return std::chrono::duration<double>(timeout).count() - waited.Seconds(); };
	do
	{
		if (sinceLook.Seconds() >= lookInterval && Look())
			return true;
		const double seconds = std::max(std::min(secondsLeft(), lookInterval - sinceLook.Seconds()), 0.0);
		// With a negative descriptor, this only sleeps.
		pollfd request{descriptor, POLLIN, 0};
		if (const int ready = poll(&request, 1, static_cast<int>(std::ceil(seconds * 1000))); ready != 0)
			return ready > 0 && ReadEvents();
	}
	while (secondsLeft() > 0);
	return false;
}

} // namespace maniple
