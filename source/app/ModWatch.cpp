#include "app/ModWatch.h"

#include "app/Application.h"
#include "core/Platform.h"
#include "core/Stopwatch.h"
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
		last = DigestFolders(folders, ignored);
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
			if (const Digest now = DigestFolders(folders, ignored); now != std::exchange(last, now))
				return true;
		}
		return false;
	}

private:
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
			log.Report(error.GetDiagnostic());
		}
		log.Note("waiting for a change; Ctrl-C ends it");
		if (!watch.AwaitChange())
			return status;
	}
}

} // namespace maniple
