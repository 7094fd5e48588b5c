#pragma once

#include "network/protocol/Limits.h"
#include "simulation/EntityId.h"

#include <map>

namespace maniple
{

/// What each player has spent of their pauses in one match. The host's own are not counted.
class Pauses
{
public:
	/// Throws if that player has none left.
	void Begin(PlayerId player, double now);
	void End(double now);

	/// 0 unless a player's pause is running.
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
