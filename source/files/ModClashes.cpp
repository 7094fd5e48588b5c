#include "files/ModClashes.h"

#include "files/LoadOrder.h"

namespace maniple
{

std::vector<ModClash> FindClashes(const FileSystem& files)
{
	const DependencyGraph graph(files.GetMods());
	std::vector<ModClash> clashes;
	for (const Mod& mod : files.GetMods())
		for (const auto& source : mod.sources)
			for (const std::string& path : source->List())
				if (const Mod* winner = files.FindOwner(path);
					winner && path.find('/') != std::string::npos && !graph.BuildsOn(*winner, mod))
					clashes.push_back({mod.name, winner->name, {path},
						fmt::format(
							"{} and {} both have {}; that of {} is used", mod.name, winner->name, path, winner->name)});
	return clashes;
}

} // namespace maniple
