#pragma once

#include "network/protocol/Limits.h"
#include "simulation/EntityId.h"

#include <map>

namespace maniple
{

/// Counts the pauses and the paused time of each player in one match. The host's own are not counted.
class Pauses
{
public:
	/// Starts a player's pause. Throws if they have no pauses or no time left.
	void Begin(PlayerId player, double now);
	void End(double now);

	/// The player whose pause is running; 0 if there is none.
	PlayerId GetPauser() const { return pauser; }

	/// Whether the running pause has used up its player's time.
	bool IsOverdue(double now) const;

private:
	struct Spent
	{
		unsigned pauses = 0;
		double seconds = 0;
	};

	std::map<PlayerId, Spent> spent;
	PlayerId pauser = 0;
	double since = 0;
};

} // namespace maniple
