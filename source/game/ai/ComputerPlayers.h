#pragma once

#include "game/ai/BotKind.h"

namespace maniple
{

class ScriptedPlayer;

/// By key: `ai:SEAT` for a scripted player, the name of a `BotKind` for all its bots, and `orders:SEAT` for orders that
/// are given and have not run.
using ComputerStates = std::map<std::string, std::string>;

/// The computer players' part of a snapshot.
struct SavedComputers
{
	/// Null in a file of format 2, whose states and world tell who they are.
	std::optional<ComputerSeats> seats;

	ComputerStates states; ///< A player that has none here starts afresh.
};

/// The computer players of one match: scripted players, and bots. It must not outlive its world.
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
	struct Bots
	{
		const BotKind* kind = nullptr;
		std::vector<PlayerId> players;
		std::unique_ptr<BotGroup> group;
	};

	/// Reports a failure and goes on, or throws it, as the world does.
	void Attempt(const std::string& who, const std::function<void()>& action) const;

	World* world;
	const Mode mode;
	ComputerSeats seats;
	ComputerStates unusedStates; ///< Of players that do not run, until the next tick outdates them.
	std::map<PlayerId, std::unique_ptr<ScriptedPlayer>> scripted;
	std::vector<Bots> bots;
	std::map<PlayerId, std::vector<Command>> orders; ///< Of the scripted players that have thought for the coming tick.
};

/// Drops the state of every bot, so that they start afresh.
void ForgetBots(ComputerStates& states, const NativeCatalog& natives);

} // namespace maniple
