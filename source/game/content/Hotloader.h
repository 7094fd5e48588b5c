#pragma once

#include "files/FolderWatcher.h"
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
	/// is tried again with the next change. Returns whether the match was reloaded.
	bool Poll(Match& match, std::chrono::milliseconds timeout);

	/// Reloads the files of which a loaded save has brought its own text, where that on disk differs.
	void CatchUp(Match& match);

private:
	bool Settle(std::chrono::milliseconds timeout);
	bool Try(Match& match, const FileChanges& changes, bool report);

	FileSystem seen; ///< The files as they were on disk at the last look.
	Log log;
	FolderWatcher watcher;
	FileChanges pending; ///< On disk, and not in the match.
	std::optional<Stopwatch> sinceEvent; ///< Set while there are events to look into.
	std::optional<Stopwatch> sinceFirstEvent;
};

} // namespace maniple
