#pragma once

#include "game/storage/CommandFile.h"
#include "network/transport/Transport.h"

namespace maniple
{

/// A speed that means as fast as the machines can go.
constexpr unsigned FullSpeed = 0;

/// A change to one machine's state, outside lockstep, just before a tick's hash.
struct ForcedDesync
{
	std::uint32_t tick = 0;
	EntityId entity = InvalidEntity;
	std::string field;
	std::string value;
};

/// What hosting and joining both take.
struct NetworkOptions
{
	std::string name = "Player";
	std::string password;
	std::optional<Identity> identity; ///< With none, the player's own.
	bool headless = false;
	std::optional<std::uint32_t> ticks; ///< Counted from where the host began.
	std::vector<ForcedDesync> forcedDesyncs;
	CommandSchedule commands;
	std::filesystem::path record; ///< Empty for the player's own folder, as is the next.
	std::filesystem::path save;
	std::uint32_t autosaveTicks = 0; ///< Between two saves; 0 for none.
	std::function<void(std::uint32_t, const Digest&)> onAgreed = [](std::uint32_t, const Digest&) {};

	/// Gets each event, which has `event` and `text`. With none, the text goes to the log.
	std::function<void(const json::object&)> report;

	/// The tick at which `ticks` ends a match that began there.
	std::uint32_t FindLastTick(std::uint32_t firstTick) const
	{
		return firstTick + std::min(ticks.value_or(UINT32_MAX), UINT32_MAX - firstTick);
	}
};

} // namespace maniple
