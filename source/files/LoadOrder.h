#pragma once

#include "files/Mod.h"

namespace maniple
{

/// Moves each mod behind its optional dependencies, and as its `loadAfter` and `loadBefore` ask. `mods` has
/// dependencies first, and an order that already obeys every rule stays as it is. Throws for a conflict, a cycle, or an
/// optional dependency of the wrong version.
std::vector<Mod> SortIntoLoadOrder(std::vector<Mod> mods);

/// Throws unless `found` has a version that `dependency`, which is an entry of `mod`, accepts.
void RequireVersion(const Mod& mod, const Dependency& dependency, const Mod& found);

/// Which mods build on which: directly or through others, and with the optional dependencies that are loaded.
class DependencyGraph
{
public:
	/// The mods are in load order, and must outlive the graph.
	explicit DependencyGraph(const std::vector<Mod>& loaded);

	/// Both are elements of the list. Every mod builds on itself.
	bool BuildsOn(const Mod& later, const Mod& earlier) const;

private:
	const Mod* first;
	std::vector<std::vector<bool>> bases; ///< By the places of both mods in the list.
};

} // namespace maniple
