#pragma once

#include "network/match/NetworkOptions.h"

namespace maniple
{

struct JoinOptions : NetworkOptions
{
	Address address;
	std::vector<std::string> mods; ///< Names or paths of this machine's copies of the mods.
	std::string token; ///< From `--key`; it reclaims a seat that another machine took.
	PlayerId seat = 0; ///< 0 for the seat that this key holds, or else any open one.
	bool observe = false;
	bool download = false; ///< Download missing mods without asking.
	bool trustsNewKey = false;
	double retrySeconds = 60; ///< How long to try to reconnect after a lost connection.
};

} // namespace maniple
