#pragma once

#include "game/match/Snapshot.h"

namespace maniple
{

/// What a match becomes through the requests that scripts have made in a tick: `Engine.LoadLevel`, `SaveGame` and their
/// kin. It depends only on the match's state and its rule files. So a replay or another machine comes to the same by
/// running the tick, and nothing is added to a recording or sent.
struct LevelChange
{
	std::shared_ptr<const json::object> attributes;
	SaveSlots slots;
	SavedComputers computers; ///< With states only if they come from a slot.
	bool keepsWorld = false; ///< See `Match::KeepWorld`.
	std::unique_ptr<World> world; ///< Null if the match stays in its world.
	std::vector<std::string> newSlots; ///< Those that hold the last world, and lack its computer players' states.

	/// Takes the requests out of `current`, and carries them out. One that fails is logged and has no effect if the
	/// world keeps going; otherwise this throws.
	void CarryOut(World& current);
};

} // namespace maniple
