#include "app/ModWatch.h"

#include "app/Application.h"
#include "core/Platform.h"
#include "files/FolderWatcher.h"

namespace maniple
{
namespace
{

/// False if the process is asked to stop first.
bool AwaitChange(FolderWatcher& watcher)
{
	using namespace std::chrono_literals;
	while (!watcher.Wait(200ms))
		if (platform::StopRequested())
			return false;
	// An editor saves in several steps.
	for (int round = 0; round < 10 && (watcher.Wait(50ms) || watcher.IsWriteOpen()); ++round)
		continue;
	watcher.ForgetOpenWrites();
	return !platform::StopRequested();
}

} // namespace

int RunOnMods(const Options& options, const std::function<int(const FileSystem&)>& action)
{
	if (!options.Has("watch"))
		return action(OpenMods(options));
	platform::CatchStopRequests();
	const Log log = Log::Console();
	std::vector<std::filesystem::path> folders = OpenMods(options).ListFolders();
	std::optional<FolderWatcher> watcher(folders);
	int status = 0;
	do
	{
		try
		{
			const FileSystem files = OpenMods(options);
			// mod.json may name other dependencies now.
			if (std::exchange(folders, files.ListFolders()) != files.ListFolders())
				watcher.emplace(folders);
			status = action(files);
		}
		catch (const Error& error)
		{
			log.report(error.GetDiagnostic());
			status = 1;
		}
		log.Note("waiting for a change; Ctrl-C ends it");
	}
	while (watcher && AwaitChange(*watcher));
	return status;
}

} // namespace maniple
