#pragma once

#include "files/FileSystem.h"

namespace maniple
{

/// Finds the edits of rule files that the simulation has not taken: because it refused them, is still waiting for them
/// to be complete, or, as in a replay, takes none. Files that differed from the start, as a host's may, do not count.
class SimulationLag
{
public:
	explicit SimulationLag(const FileSystem& onDisk) : seen(onDisk.Frozen()) {}

	/// Reads the rule files again. Throws if one cannot be read.
	void Scan();

	/// A file whose text at the last scan is not that in `running`; empty if there is none.
	std::string FindUntaken(const FileSystem& running);

private:
	FileSystem seen;
	FileChanges untaken;
};

} // namespace maniple
