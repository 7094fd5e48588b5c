#pragma once

#include "files/FolderWatcher.h"
#include "game/hotload/RestartWatch.h"
#include "game/match/Match.h"

namespace maniple
{

/// Watches the folders of a match's mods, and reloads what changes there.
class Hotloader
{
public:
	/// Changes count from the state of `onDisk`, which must be frozen.
	Hotloader(FileSystem onDisk, Log reports);

	/// Waits for changes for up to `timeout`, and reloads those that have settled. A file that fails is reported, and
	/// is tried again with the next change. One that is gone stays in the match for some seconds, and for as long as
	/// its loss would cost state. Returns whether the match was reloaded.
	bool Poll(Match& match, std::chrono::milliseconds timeout);

	/// Reloads the files of which a loaded save has brought its own text, where that on disk differs.
	void CatchUp(Match& match);

private:
	using Paths = std::set<std::string>;
	using LooseFiles = std::set<std::pair<std::string, const FileSource*>>;

	bool Settle(std::chrono::milliseconds timeout);
	LooseFiles ListLooseFiles() const;

	/// Brings `seen`, `pending` and `absent` up to date, and gives the paths that changed. Nothing if a save seems to
	/// be under way.
	std::optional<Paths> Scan(Match& match);

	bool ReloadEdits(Match& match, const Paths& fresh);
	bool ReloadDeletions(Match& match);

	/// Tries each different set of pending files in turn until one loads, and reports only the last failure.
	bool TryEach(Match& match, std::vector<Paths> choices);
	bool Try(Match& match, const Paths& paths, bool report);

	FileSystem seen; ///< The files as they were on disk at the last look.
	Log log;
	FolderWatcher watcher;
	std::optional<RestartWatch> restartWatch;
	LooseFiles loose; ///< At the last look.
	FileChanges pending; ///< On disk, and not in the match.
	Paths absent; ///< Those pending that are deleted or empty, as a file is in the middle of a save or a checkout.
	Paths awaited; ///< Those absent that are still given time to come back.
	Stopwatch sinceAbsence;
	std::optional<Stopwatch> sinceEvent; ///< Set while there are events to look into.
	std::optional<Stopwatch> sinceFirstEvent;
};

} // namespace maniple
