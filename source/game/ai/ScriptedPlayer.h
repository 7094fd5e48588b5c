#pragma once

#include "game/view/WorldView.h"

namespace maniple
{

/// The scripts of `simulation/ai/NAME`, in a realm of their own. They read the world, and act through commands alone.
class ScriptedPlayer
{
public:
	/// `saved` is what `Save` gave, or empty for a new player.
	ScriptedPlayer(const WorldSetup& setup, const FileSystem& source, PlayerId seat, std::string chosen, Random seeded,
		std::string_view saved);

	static std::string NameIn(std::string_view saved);

	/// Adds its orders for the next tick.
	void Think(World& world, std::vector<Command>& commands);

	/// The events that its next `Think` gets.
	void Tell(std::span<const Event> events) { unread = EventsToJson(events); }

	std::string Save();

private:
	void Restore(std::string_view saved);

	const PlayerId player;
	const std::string name;
	const Log log;
	const FileSystem files;
	std::string unread = "[]";
	Random random;
	Realm realm;
	ScriptState state;
	WorldView view;
	ScriptValue mind;
	std::vector<std::string> defaults; ///< The fields that its constructor set.
};

} // namespace maniple
