#pragma once

#include "simulation/World.h"

namespace maniple
{

/// Warns of edits that no reload can bring into a running match: to `mod.json`, to a zip in a mod's folder, to the map,
/// and to what the map's trigger scripts do at the start.
class RestartWatch
{
public:
	/// Edits count from the files that the world has.
	explicit RestartWatch(const World& world);

	/// Logs each edit once.
	void Report(const Log& log);

private:
	using Versions = std::map<std::string, Digest>;

	bool IsOfMap(const std::string& path) const;
	Versions ReadVersions() const;

	std::vector<Mod> mods;
	std::string map; ///< Its path, with no ending; empty if there is none.
	std::set<std::string> triggers;
	Versions known; ///< By the path within the mods for the map's files, and by the path on disk for the others.
};

} // namespace maniple
