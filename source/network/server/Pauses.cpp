#include "network/server/Pauses.h"

#include "core/Error.h"

namespace maniple
{

void Pauses::Begin(PlayerId player, double now)
{
	Spent& own = spent[player];
	if (own.pauses >= limits::Pauses || own.seconds >= limits::PauseSeconds)
		throw Error("you have no pause left: a player has {} in a match, and {} s in all", limits::Pauses,
			limits::PauseSeconds);
	++own.pauses;
	pauser = player;
	since = now;
}

void Pauses::End(double now)
{
	if (pauser > 0)
		spent[pauser].seconds += now - since;
	pauser = 0;
}

bool Pauses::IsOverdue(double now) const
{
	return pauser > 0 && spent.at(pauser).seconds + now - since >= limits::PauseSeconds;
}

} // namespace maniple
