#pragma once

#include "game/match/Snapshot.h"
#include "network/match/NetworkOptions.h"

namespace maniple
{

struct HostOptions : NetworkOptions
{
	Address address{"", 20595};
	PlayerId joiners = 1; ///< How many players the lobby waits for, besides the host.
	PlayerId seat = 0; ///< The host's seat; 0 for its own in a save, or else the first open one.
	bool dedicated = false; ///< The host takes no seat.
	bool watch = false;
	bool announce = false;
	bool upnp = false;
	bool offersDownloads = true;
	bool stopOnDesync = false;
	bool stopOnError = false;
	bool waitForDropped = false;
	unsigned maxRepairs = 3; ///< For one client within 1,000 ticks.
	unsigned speed = 100;
	std::filesystem::path reports; ///< The folder for desync reports; empty for the user's own.

	std::vector<std::string> maps; ///< Played in turn. If empty, every match has the map of `attributes`.
	unsigned matches = 1; ///< 0 for no end.

	json::object attributes; ///< The set-up of a new match.
	std::optional<Snapshot> saved; ///< If set, this save is hosted in place of a new match.
};

} // namespace maniple
