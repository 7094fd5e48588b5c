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
	/// `onDisk` must be frozen. Files count as changed when they differ from it.
	Hotloader(FileSystem onDisk, Log reports);

	/// Waits for changes for up to `timeout`, and reloads the files that have been saved completely. A file that fails
	/// to load is reported, and is tried again with the next change. A deleted file stays in the match for a few
	/// seconds, and beyond that for as long as removing it would lose state. Returns whether the match was reloaded.
	bool Poll(Match& match, std::chrono::milliseconds timeout);

	/// For a match loaded from a save that carries hotloaded files: reloads those whose text on disk is different.
	void CatchUp(Match& match);

private:
	using Paths = std::set<std::string>;

	/// The files that are in folders and not in archives, each with the folder that it comes from.
	using LooseFiles = std::set<std::pair<std::string, const FileSource*>>;

	/// Returns whether there have been file events, and it is time to scan for what they changed.
	bool WaitForQuiet(std::chrono::milliseconds timeout);
	LooseFiles ListLooseFiles() const;

	/// Brings `seen`, `pending` and `absent` up to date, and gives the paths that changed. Gives nothing if an editor
	/// seems to be in the middle of saving.
	std::optional<Paths> Scan(Match& match);

	bool ReloadEdits(Match& match, const Paths& fresh);
	bool ReloadDeletions(Match& match);

	/// Tries each distinct set of pending files in turn until one loads, and reports only the last failure.
	bool ReloadFirstThatLoads(Match& match, std::vector<Paths> choices);
	bool TryReload(Match& match, const Paths& paths, bool report);

	FileSystem seen; ///< The files as they were on disk at the last scan.
	Log log;
	FolderWatcher watcher;
	std::optional<RestartWatch> restartWatch;
	LooseFiles loose; ///< At the last scan.
	FileChanges pending; ///< Changes that are on disk, and not yet in the match.
	Paths absent; ///< Pending files that are deleted or empty, as happens in the middle of a save or a checkout.
	Paths awaited; ///< Absent files that are still given time to come back.
	Stopwatch sinceAbsence;
	std::optional<Stopwatch> sinceEvent; ///< Set while there are events to look into.
	std::optional<Stopwatch> sinceFirstEvent;
};

} // namespace maniple
