#include "game/session/Session.h"

namespace maniple
{

void Session::Advance(double seconds, const std::function<bool()>& afterTick)
{
	if (IsPaused())
		return;
	const Stopwatch watch;
	clock.Accumulate(seconds, speed);
	clock.Run(
		GetTickSeconds(), [&] { return Step() && afterTick(); }, [&] { return watch.Seconds(); });
}

} // namespace maniple
