#pragma once

#include "network/match/NetworkOptions.h"

namespace maniple
{

struct JoinOptions : NetworkOptions
{
	Address address;
	std::vector<std::string> mods; ///< Where the local copies are.
	std::string token; ///< It reclaims a seat that was taken with another key.
	PlayerId seat = 0; ///< 0 for one's own, or else any.
	bool observe = false;
	bool download = false; ///< Without it, a window asks first.
	bool trustsNewKey = false;
	double retrySeconds = 60; ///< For a connection that was lost.
};

} // namespace maniple
