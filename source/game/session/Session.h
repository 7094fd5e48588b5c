#pragma once

#include "game/match/Match.h"
#include "game/session/FrameClock.h"

namespace maniple
{

/// A match as a window sees it, whoever drives it.
class Session
{
public:
	virtual ~Session() = default;

	/// Not yet, in a lobby. Once it has one, it always has.
	virtual bool HasMatch() const { return true; }

	/// The reference holds until the next call of another method.
	virtual Match& GetMatch() = 0;

	/// It grows when another match takes the place of the last, as on a server with a list of maps.
	virtual unsigned CountMatches() const { return 1; }

	/// Lets time pass, and calls `afterTick` after each tick that this brings. That returns whether to go on.
	virtual void Advance(double seconds, const std::function<bool()>& afterTick);

	/// Runs the next tick now, paused or not. Returns false if it cannot.
	virtual bool Step() = 0;

	virtual Snapshot TakeSnapshot() { return GetMatch().TakeSnapshot(); }

	/// Whether the window keeps autosaves of it.
	virtual bool NeedsSaving() const { return true; }

	/// The players for whom this machine gives orders.
	virtual std::vector<PlayerId> GetSeats() = 0;
	virtual void Send(Command command) = 0;

	virtual void SetPaused(bool wanted) { paused = wanted; }
	virtual void SetSpeed(unsigned percent) { speed = percent; }

	/// Says something to the other machines, or to the lobby: a `type`, such as "chat", and its details.
	virtual void Tell(const json::object&) {}

	/// Events for the interface that do not come from the world, such as flares.
	virtual std::vector<Event> TakeEvents() { return {}; }

	/// For the menus: `kind`, and whatever that kind has to show.
	virtual json::object Describe() = 0;

	bool IsPaused() const { return paused || failure; }
	unsigned GetSpeed() const { return speed; }

	/// The error that holds the match up, if there is one.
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
