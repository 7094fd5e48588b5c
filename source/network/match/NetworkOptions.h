#pragma once

#include "game/storage/CommandFile.h"
#include "network/protocol/Limits.h"
#include "network/transport/Transport.h"

namespace maniple
{

/// What `--poke` asks for: a change to one machine's state alone, just before it hashes a tick.
struct ForcedDesync
{
	std::uint32_t tick = 0;
	EntityId entity = InvalidEntity;
	std::string field;
	std::string value;
};

/// The options that hosting and joining share.
struct NetworkOptions
{
	std::string name = "Player";
	std::string password;
	std::optional<Identity> identity; ///< If unset, it is loaded from the user's key file.
	bool headless = false;
	std::optional<std::uint32_t> ticks; ///< How many ticks to play, counted from where the host began.
	std::vector<ForcedDesync> forcedDesyncs;
	CommandSchedule commands;
	std::filesystem::path record; ///< The replay's path; empty for the user's own folder.
	std::filesystem::path save; ///< The save's path; empty for the user's own folder.
	std::uint32_t autosaveTicks = 0; ///< Between two saves; 0 for none.

	/// Called once for each tick that is agreed, in order, with its hash.
	std::function<void(std::uint32_t, const Digest&)> onAgreed = [](std::uint32_t, const Digest&) {};

	/// Receives each event, as an object with `event` and `text`. If unset, the text goes to the log.
	std::function<void(const json::object&)> report;

	/// The tick at which `ticks` ends a match that began at `firstTick`.
	std::uint32_t FindLastTick(std::uint32_t firstTick) const
	{
		return firstTick + std::min(ticks.value_or(UINT32_MAX), UINT32_MAX - firstTick);
	}
};

} // namespace maniple
