#pragma once

#include "game/view/WorldView.h"

namespace maniple
{

/// A computer player made of the scripts in `simulation/ai/NAME`. They run in a realm of their own, read the world, and
/// act only through commands.
class ScriptedPlayer
{
public:
	/// `saved` is what `Save` gave, or empty for a new player.
	ScriptedPlayer(const WorldSetup& setup, const FileSystem& source, PlayerId seat, std::string chosen, Random seeded,
		std::string_view saved);

	/// The NAME of the player whose `Save` gave these bytes.
	static std::string ReadName(std::string_view saved);

	/// Calls the script's `Think`, and appends the orders that it returns to `commands`.
	void Think(World& world, std::vector<Command>& commands);

	/// Sets the events that the next `Think` gets.
	void SetEvents(std::span<const Event> events) { pendingEvents = EventsToJson(events); }

	std::string Save();

private:
	void Restore(std::string_view saved);

	const PlayerId player;
	const std::string name;
	const Log log;
	const FileSystem files;
	std::string pendingEvents = "[]"; ///< As JSON.
	Random random;
	Realm realm;
	ScriptState state;
	WorldView view;
	ScriptValue instance; ///< Of the class that the scripts gave to `RegisterComputer`.
	std::vector<std::string> constructorFields; ///< Saved, so that a load can tell a deleted field from a new one.
};

} // namespace maniple
