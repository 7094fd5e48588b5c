#pragma once

#include "game/ai/ComputerPlayers.h"
#include "game/content/ModReference.h"
#include "game/match/MatchResult.h"
#include "serialization/StateSnapshot.h"

namespace maniple
{

/// The person to whom a seat of a network match belongs. Nothing in it is secret.
struct SeatHolder
{
	std::string name;
	std::string key; ///< The fingerprint of the person's long-term public key.
	std::string tokenHash; ///< Of the token that reclaims the seat from another machine.
};

using SeatHolders = std::map<PlayerId, SeatHolder>;

struct Snapshot;

/// What scripts have saved with `Engine.SaveGame`, by name. Each has only its tick, state, computer players and
/// attributes.
using SaveSlots = std::map<std::string, std::shared_ptr<const Snapshot>>;

/// A whole match between two ticks: a save, a keyframe, or what a joiner is sent. Any thread may read it.
struct Snapshot
{
	std::string engineVersion = MANIPLE_VERSION;
	std::vector<ModReference> mods;
	std::shared_ptr<const Manifest> manifest; ///< Null in a file of format 2.
	std::uint32_t tick = 0;
	FileChanges reloaded; ///< The files that hotloading has changed since the mods were opened.
	StateSnapshot state;
	SavedComputers computers;
	std::shared_ptr<const SeatHolders> holders; ///< Null for a match that was never hosted.
	std::optional<MatchResult> result;
	std::string thumbnail; ///< A PNG, or empty.

	/// What the level was started with, before the map added its own settings. Null in a file that has none.
	std::shared_ptr<const json::object> attributes;
	SaveSlots slots;
};

} // namespace maniple
