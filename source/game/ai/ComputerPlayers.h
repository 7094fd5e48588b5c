#pragma once

#include "game/maps/Attributes.h"
#include "simulation/World.h"

namespace maniple
{

class BotHost;
class ScriptedPlayer;

/// `ai:SEAT` for a scripted player, `bots` for all bots, and `orders:SEAT` for orders that are given and have not run.
using ComputerStates = std::map<std::string, std::string>;

/// The computer players' part of a snapshot.
struct SavedComputers
{
	/// Null in a file of format 2, whose states and world tell who they are.
	std::optional<ComputerSeats> seats;

	ComputerStates states; ///< A player that has none here starts afresh.
};

/// Those of one match, of both kinds: scripted players, and bots of 0 A.D.'s kind. It must not outlive its world.
class ComputerPlayers
{
public:
	enum class Mode
	{
		Run,
		Known ///< Their orders come from a host or a recording, so only their seats are kept.
	};

	/// The seats that a new world's attributes and set-up give to computer players.
	static ComputerSeats FindSeats(World& world);

	/// Those in `more` take the seats that `saved` leaves free.
	ComputerPlayers(World& played, SavedComputers saved, Mode chosen, const ComputerSeats& more = {});
	ComputerPlayers(const ComputerPlayers&) = delete;
	ComputerPlayers& operator=(const ComputerPlayers&) = delete;
	~ComputerPlayers();

	Mode GetMode() const { return mode; }
	const ComputerSeats& GetSeats() const { return seats; }

	/// What they order for the coming tick, by seat. Each thinks once, however often this is called.
	std::vector<Command> GetOrders();

	/// Shows them the tick that has run. `sent` has their states after it, if they run elsewhere and those are known.
	void AfterTick(ComputerStates sent = {});

	/// Whether `Save` gives the state of each.
	bool HasStates() const { return mode == Mode::Run || seats.empty() || !unusedStates.empty(); }

	/// Goes on with a world that has the same state and files. If it throws, nothing has changed.
	void MoveTo(World& next);

	SavedComputers Save();

	/// With these seats, and the states of those who keep theirs. Throws if a bot would come or go.
	SavedComputers SaveFor(const ComputerSeats& wanted);

private:
	/// Reports a failure and goes on, or throws it, as the world does.
	void Attempt(const std::string& who, const std::function<void()>& action) const;

	World* world;
	const Mode mode;
	ComputerSeats seats;
	ComputerStates unusedStates; ///< Of players that do not run, until the next tick outdates them.
	std::map<PlayerId, std::unique_ptr<ScriptedPlayer>> scripted;
	std::unique_ptr<BotHost> bots;
	std::map<PlayerId, std::vector<Command>> orders; ///< Of the scripted players that have thought for the coming tick.
};

} // namespace maniple
