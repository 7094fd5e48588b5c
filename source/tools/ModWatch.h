#pragma once

#include "core/Digest.h"
#include "files/FileSystem.h"
#include "files/FolderWatcher.h"

namespace maniple
{

/// Waits for an edit to some mods, for a command that then does all its work again.
class ModWatch
{
public:
	/// Changes count from now. Those to `outputs`, the command's own files, do not.
	ModWatch(const FileSystem& files, const std::vector<std::filesystem::path>& outputs);

	/// Returns true once an edit has settled, and false when a signal asks to stop.
	bool AwaitChange();

private:
	Digest Survey() const;

	const std::vector<std::filesystem::path> folders;
	std::set<std::filesystem::path> ignored;
	FolderWatcher watcher;
	Digest last;
};

} // namespace maniple
