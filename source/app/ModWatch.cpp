#include "app/ModWatch.h"

#include "app/Application.h"
#include "core/Platform.h"
#include "core/Stopwatch.h"
#include "files/FileNames.h"
#include "files/FolderWatcher.h"

namespace maniple
{
namespace
{

/// Waits for an edit to some mods.
class ModWatch
{
public:
	/// Changes count from now. Those to `outputs` do not.
	ModWatch(const FileSystem& files, const std::vector<NamedPath>& outputs) :
		folders(files.ListFolders()), watcher(folders)
	{
		for (const NamedPath& output : outputs)
			ignored.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(output.second)));
		last = Survey();
	}

	/// Returns true once an edit has settled, and false when a signal asks to stop.
	bool AwaitChange()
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

private:
	Digest Survey() const
	{
		namespace fs = std::filesystem;
		const std::set<fs::path> otherKinds{".pmp", ".zip", ".DELETED", ".png", ".wav", ".ogg", ".ttf", ".otf"};
		std::set<std::string> lines;
		// Files come and go during the walk. What it misses for that raises another event.
		std::error_code gone;
		for (const fs::path& folder : folders)
			for (fs::recursive_directory_iterator entry(fs::weakly_canonical(folder, gone), gone), end; entry != end;
				 entry.increment(gone))
				if (IsLitter(entry->path().filename().native()))
					entry.disable_recursion_pending();
				else if ((IsTextFile(entry->path().native()) || otherKinds.contains(entry->path().extension())) &&
					!ignored.contains(entry->path()))
					lines.insert(fmt::format("{} {} {}\n", entry->path().native(), entry->file_size(gone),
						entry->last_write_time(gone).time_since_epoch().count()));
		std::string all;
		for (const std::string& line : lines)
			all += line;
		return Digest::Of(all);
	}

	const std::vector<std::filesystem::path> folders;
	std::set<std::filesystem::path> ignored;
	FolderWatcher watcher;
	Digest last;
};

} // namespace

int RunOnMods(
	const Options& options, const std::function<int(const FileSystem&)>& action, const std::vector<NamedPath>& outputs)
{
	FileSystem files = OpenMods(options);
	if (!options.Has("watch"))
		return action(files);
	platform::CatchStopRequests();
	const Log log = Log::Console();
	while (true)
	{
		// The watch starts before the files are read, so that no edit falls between the two.
		ModWatch watch(files, outputs);
		int status = 1;
		try
		{
			const std::vector<std::filesystem::path> watched = files.ListFolders();
			files = OpenMods(options);
			// mod.json may name other dependencies now.
			if (files.ListFolders() != watched)
				continue;
			status = action(files);
		}
		catch (const Error& error)
		{
			log.report(error.GetDiagnostic());
		}
		log.Note("waiting for a change; Ctrl-C ends it");
		if (!watch.AwaitChange())
			return status;
	}
}

} // namespace maniple
