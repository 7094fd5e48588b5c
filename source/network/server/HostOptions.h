#pragma once

#include "game/match/Snapshot.h"
#include "network/match/NetworkOptions.h"

namespace maniple
{

struct HostOptions : NetworkOptions
{
	Address address{"", 20595};
	PlayerId joiners = 1;
	PlayerId seat = 0; ///< The one that the host would like; 0 for its own in a save, or else the first.
	bool dedicated = false;
	bool watch = false;
	bool announce = false;
	bool upnp = false;
	bool offersDownloads = true;
	bool stopOnDesync = false;
	bool stopOnError = false;
	bool waitForDropped = false;
	unsigned maxRepairs = 3; ///< Of one machine in 1,000 ticks.
	unsigned speed = 100;
	std::filesystem::path reports; ///< Empty for the player's own folder.

	std::vector<std::string> maps; ///< They take turns. With none, each match has the map of `attributes`.
	unsigned matches = 1; ///< 0 for no end.

	json::object attributes; ///< For a new match, or else:
	std::optional<Snapshot> saved;
};

} // namespace maniple
