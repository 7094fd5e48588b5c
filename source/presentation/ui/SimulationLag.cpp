#include "presentation/ui/SimulationLag.h"

namespace maniple
{

void SimulationLag::Scan()
{
	const FileChanges fresh = seen.FindChangesOnDisk();
	seen = seen.With(fresh);
	for (const auto& [path, text] : fresh)
		untaken[path] = text;
}

std::string SimulationLag::FindUntaken(const FileSystem& running)
{
	while (!untaken.empty() && running.TryReadUnpatched(untaken.begin()->first) == untaken.begin()->second)
		untaken.erase(untaken.begin());
	return untaken.empty() ? "" : untaken.begin()->first;
}

} // namespace maniple
