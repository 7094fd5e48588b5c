#pragma once

#include "game/ai/BotKind.h"

namespace maniple
{

class ScriptedPlayer;

/// The saved states of computer players. The key is `ai:SEAT` for a scripted player, the name of a `BotKind` for all
/// bots of that kind, or `orders:SEAT` for orders that a scripted player has given and that have not run yet.
using ComputerStates = std::map<std::string, std::string>;

/// The computer players' part of a snapshot.
struct SavedComputers
{
	/// Missing in a file of format 2; the seats are then inferred from `states` and the world.
	std::optional<ComputerSeats> seats;

	ComputerStates states; ///< A player that has none here starts afresh.
};

/// The computer players of one match: scripted players, and bots. It must not outlive its world.
class ComputerPlayers
{
public:
	enum class Mode
	{
		Run, ///< They think on this machine.
		External ///< Their orders come from a host or a recording, so only their seats are kept.
	};

	/// The seats that a new world's attributes and set-up give to computer players.
	static ComputerSeats FindSeats(World& world);

	/// The players in `more` take the seats that `saved` leaves free.
	ComputerPlayers(World& played, SavedComputers saved, Mode chosen, const ComputerSeats& more = {});
	ComputerPlayers(const ComputerPlayers&) = delete;
	ComputerPlayers& operator=(const ComputerPlayers&) = delete;
	~ComputerPlayers();

	Mode GetMode() const { return mode; }
	const ComputerSeats& GetSeats() const { return seats; }

	/// The commands of all computer players for the coming tick. Each player thinks once a tick, however often this is
	/// called.
	std::vector<Command> GetOrders();

	/// Lets the players see the tick that has just run. In `Mode::External`, `sent` has their states after that tick,
	/// if the host has sent them.
	void AfterTick(ComputerStates sent = {});

	/// Whether `Save` can give every player's state. In `Mode::External` that holds only after a tick that came with
	/// the states.
	bool HasStates() const { return mode == Mode::Run || seats.empty() || !externalStates.empty(); }

	/// Switches to another world that has the same state and files. If it throws, nothing has changed.
	void MoveTo(World& next);

	SavedComputers Save();

	/// As `Save`, but with the seats changed to `wanted`; only players that keep their seat keep their state. Throws if
	/// a bot would gain or lose a seat.
	SavedComputers SaveFor(const ComputerSeats& wanted);

private:
	struct Bots
	{
		const BotKind* kind = nullptr;
		std::vector<PlayerId> players;
		std::unique_ptr<BotGroup> group;
	};

	/// Runs a player's code. An error is logged under `keepGoing`, and is thrown otherwise, with `who` added to it.
	void RunGuarded(const std::string& who, const std::function<void()>& action) const;

	World* world;
	const Mode mode;
	ComputerSeats seats;
	ComputerStates externalStates; ///< In `Mode::External`: as last received, and dropped at the next tick.
	std::map<PlayerId, std::unique_ptr<ScriptedPlayer>> scripted;
	std::vector<Bots> bots;
	std::map<PlayerId, std::vector<Command>>
		orders; ///< For the coming tick, from each scripted player that has thought.
};

/// Drops the state of every bot, so that they start afresh.
void DropBotStates(ComputerStates& states, const NativeCatalog& natives);

} // namespace maniple
