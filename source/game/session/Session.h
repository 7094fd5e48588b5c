#pragma once

#include "game/match/Match.h"
#include "game/session/FrameClock.h"

namespace maniple
{

/// What the window drives: a match, together with the source of its input, which is this machine, a host or a replay.
class Session
{
public:
	virtual ~Session() = default;

	/// False in the first lobby of a network game. Once true, it stays true.
	virtual bool HasMatch() const { return true; }

	/// The reference holds until the next call of another method.
	virtual Match& GetMatch() = 0;

	/// How many matches the session has started. A server with a list of maps plays several.
	virtual unsigned CountMatches() const { return 1; }

	/// Lets real time pass, runs the ticks that become due, and calls `afterTick` after each. If `afterTick` returns
	/// false, no more run in this call.
	virtual void Advance(double seconds, const std::function<bool()>& afterTick);

	/// Runs the next tick now, paused or not. Returns false if it cannot.
	virtual bool Step() = 0;

	virtual Snapshot TakeSnapshot() { return GetMatch().TakeSnapshot(); }

	/// Whether the window should write autosaves.
	virtual bool NeedsSaving() const { return true; }

	/// The players for whom this machine gives orders.
	virtual std::vector<PlayerId> GetSeats() = 0;
	virtual void Send(Command command) = 0;

	virtual void SetPaused(bool wanted) { paused = wanted; }
	virtual void SetSpeed(unsigned percent) { speed = percent; }

	/// Sends a request to the other machines, or to the lobby: a `type`, such as "chat", and its details.
	virtual void Tell(const json::object&) {}

	/// Events for the interface that do not come from the world, such as flares.
	virtual std::vector<Event> TakeEvents() { return {}; }

	/// For the menus: `kind`, and whatever that kind has to show.
	virtual json::object Describe() = 0;

	bool IsPaused() const { return paused || failure; }
	unsigned GetSpeed() const { return speed; }

	/// The error that has paused the match, if there is one.
	const std::optional<Diagnostic>& GetFailure() const { return failure; }

	/// See `FrameClock::GetProgress`.
	double GetProgress() { return IsPaused() ? 1 : clock.GetProgress(GetTickSeconds()); }

protected:
	double GetTickSeconds() { return GetMatch().GetWorld().GetData().GetTickMs() / 1000.0; }

	FrameClock clock;
	bool paused = false;
	unsigned speed = 100;
	std::optional<Diagnostic> failure;
};

} // namespace maniple
