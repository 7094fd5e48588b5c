#pragma once

#include "maths/Fixed.h"
#include "maths/Random.h"

#include <string>
#include <vector>

namespace maniple
{

struct Clock
{
	Fixed tickLength; ///< Seconds.
	std::uint32_t tick = 0; ///< Ticks are numbered from 1; this is the one running or last run.
};

/// Something that a script tells the world outside, such as a sound to play. It is in no save or hash.
struct Event
{
	std::string type;
	std::string json;
};

/// What a world knows that belongs to no entity. The world keeps it private, and lends it to the parts that need it.
struct WorldState
{
	Clock clock;
	Random random = Random::FromSeed(1);
	std::vector<Event> events; ///< Those of the tick running or last run.
	bool hasStepped = false; ///< Since this world was made or loaded.
	bool hasEnded = false;
	bool isLoading = false;
};

} // namespace maniple
