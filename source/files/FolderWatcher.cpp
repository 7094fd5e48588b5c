#include "files/FolderWatcher.h"

#include "core/Files.h"
#include "files/FileNames.h"
#include "files/Limits.h"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <functional>
#include <utility>

namespace maniple
{
namespace fs = std::filesystem;
namespace
{

/// Whether the engine can use a file. Logs, saves and recordings may also lie in a mod's folder, and change all the
/// time.
bool IsModContent(std::string_view path)
{
	constexpr std::array<std::string_view, 11> OtherEndings{
		DeletedSuffix, ".glsl", ".jpg", ".ogg", ".otf", ".pmp", ".png", ".pyromod", ".ttf", ".wav", ".zip"};
	constexpr std::array<std::string_view, 7> TextAndSoundEndings{
		".flac", ".mp3", ".opus", ".po", ".ttc", ".woff", ".woff2"};
	constexpr std::array<std::string_view, 4> ModelEndings{".bin", ".glb", ".gltf", ".jpeg"};
	const auto hasEnding = [&](std::string_view ending) { return path.ends_with(ending); };
	return IsRuleFile(path) || IsTextFile(path) || std::ranges::any_of(TextAndSoundEndings, hasEnding) ||
		std::ranges::any_of(ModelEndings, hasEnding) || std::ranges::any_of(OtherEndings, hasEnding);
}

/// Visits everything in a mod's folder that is not ignored, each folder before it is listed. Links are followed within
/// the mod.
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
		ancestors.push_back(real);
		// A failure is ignored: files come and go during the walk, and what it misses shows up as another change.
		std::error_code gone;
		for (const fs::directory_entry& entry : platform::ListFolder(real, gone))
		{
			const std::string name = entry.path().filename().string();
			if (IsIgnoredPath(name))
				continue;
			if (const fs::path inner = FindInnerFolder(entry); inner.empty())
				visit(entry, prefix + name);
			else
				Enter(entry, inner, prefix + name + "/");
		}
		ancestors.pop_back();
	}

	/// The real folder to descend into. Empty for a file, and for a link that loops or leads out of the mod.
	fs::path FindInnerFolder(const fs::directory_entry& entry)
	{
		std::error_code gone;
		if (!entry.is_directory(gone))
			return {};
		if (!entry.is_symlink(gone))
			return entry.path();
		const fs::path real = fs::canonical(entry.path(), gone);
		const bool isInside = std::ranges::mismatch(root, real).in1 == root.end();
		return isInside && std::ranges::count(ancestors, real) == 0 && ++links <= limits::FolderLinks ? real
																									  : fs::path();
	}

	const fs::path& root;
	const Visit& visit;
	std::vector<fs::path> ancestors;
	std::size_t links = 0;
};

} // namespace

Digest DigestFolders(const std::vector<fs::path>& folders, const std::set<fs::path>& ignored)
{
	std::string all;
	for (const fs::path& folder : folders)
	{
		std::set<std::string> lines;
		ModWalk::Run(folder, [&](const fs::directory_entry& entry, const std::string& path) {
			if (!path.ends_with('/') && IsModContent(path) && !ignored.contains(entry.path()))
				lines.insert(fmt::format("{} {}\n", path, GetFileStamp(entry.path())));
		});
		for (const std::string& line : lines)
			all += line;
	}
	return Digest::Of(all);
}

FolderWatcher::FolderWatcher(const std::vector<fs::path>& folders) : roots(folders)
{
	WatchAll();
}

void FolderWatcher::WatchAll()
{
	const std::map<FolderEvents::WatchId, Watch> before = std::exchange(watched, {});
	targets.clear();
	const auto add = [&](const fs::directory_entry& entry, const std::string& path) {
		std::error_code gone;
		const bool isFolder = path.empty() || path.ends_with('/');
		if (entry.is_symlink(gone) && (!entry.is_regular_file(gone) || IsModContent(path)))
			targets[entry.path()] = GetFileStamp(entry.path());
		if (const std::optional<FolderEvents::WatchId> watch = isFolder ? events.Add(entry.path()) : std::nullopt)
		{
			watched[*watch].folder = entry.path();
			watched[*watch].prefixes.insert(path);
		}
	};
	for (const fs::path& root : roots)
	{
		targets[root] = GetFileStamp(root);
		ModWalk::Run(root, add);
	}
	if (!events.IsAvailable())
		lastDigest = DigestFolders(roots);
	else
		for (const auto& [watch, old] : before)
			if (!watched.contains(watch))
				events.Remove(watch);
}

bool FolderWatcher::HandleEvents(const std::vector<FolderEvents::Event>& batch)
{
	using Event = FolderEvents::Event;
	bool changed = false;
	bool needsRewatch = false;
	for (const Event& event : batch)
	{
		const auto watch = watched.find(event.watch);
		// After an overflow, new folders may have come unseen.
		needsRewatch =
			needsRewatch || event.kind == Event::Overflow || (watch != watched.end() && event.kind == Event::Self);
		if (watch == watched.end() || event.kind == Event::Self || IsIgnoredPath(event.name))
			continue;
		std::error_code gone;
		if (event.kind == Event::Folder ||
			(event.kind == Event::Appeared && fs::is_symlink(watch->second.folder / event.name, gone)))
			needsRewatch = true;
		else if (std::ranges::any_of(watch->second.prefixes,
					 [&](const std::string& prefix) { return IsModContent(prefix + event.name); }))
		{
			changed = true;
			if (event.kind == Event::Written)
				openWrites.emplace(event.watch, event.name);
			else if (event.kind != Event::Attributes)
				openWrites.erase({event.watch, event.name});
		}
	}
	if (needsRewatch)
		WatchAll();
	return changed || needsRewatch;
}

bool FolderWatcher::Poll()
{
	const Stopwatch elapsed;
	bool changed = false;
	if (!events.IsAvailable())
	{
		const Digest now = DigestFolders(roots);
		changed = std::exchange(lastDigest, now) != now;
	}
	else if (std::ranges::any_of(targets, [](const auto& each) { return GetFileStamp(each.first) != each.second; }))
	{
		changed = true;
		WatchAll();
	}
	// However large the mods are, polling takes at most a twentieth of the time.
	pollInterval = std::max(0.1, 20 * elapsed.Seconds());
	sincePoll = {};
	return changed;
}

bool FolderWatcher::Wait(std::chrono::milliseconds timeout)
{
	const Stopwatch waited;
	const auto secondsLeft = [&] { return std::chrono::duration<double>(timeout).count() - waited.Seconds(); };
	do
	{
		if (sincePoll.Seconds() >= pollInterval && Poll())
			return true;
		const std::chrono::duration<double> pause(
			std::max(std::min(secondsLeft(), pollInterval - sincePoll.Seconds()), 0.0));
		if (const auto batch = events.Wait(std::chrono::ceil<std::chrono::milliseconds>(pause)))
			return HandleEvents(*batch);
	}
	while (secondsLeft() > 0);
	return false;
}

} // namespace maniple
