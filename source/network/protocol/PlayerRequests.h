#pragma once

#include "network/protocol/Codec.h"
#include "network/protocol/RequestContext.h"

#include <algorithm>
#include <fmt/format.h>

/// The messages that any player may send to the host, each with its handlers: chat, flares, pauses and the like.
///
/// To add one, write a struct here and add it to the end of `PlayerRequests`. The struct has:
/// - `Type`, the name by which the menus send it as JSON;
/// - its fields, of the types in FieldTypes.h, all listed in `MANIPLE_FIELDS`;
/// - `ObserversMaySend = true`, if it is not only for players;
/// - one or both of the handlers `OnHost` and `OnEveryMachine`.
///
/// `void OnHost(RequestContext&)` runs first, on the host alone. It may change the fields, or throw an `Error`, which
/// refuses the request and is shown to the sender.
///
/// `void OnEveryMachine(RequestContext&) const` makes the host relay the request. It then runs on the host and on each
/// client, between the same two ticks.
///
/// A request that needs the server's seats or lobby has a `Handle` overload in server/HostRequests.cpp in place of
/// `OnHost`. A request with no handler does not compile. Send a request with `NetworkSession::Ask`.
namespace maniple::protocol
{

struct Chat
{
	static constexpr std::string_view Type = "chat";
	static constexpr bool ObserversMaySend = true;
	Text<limits::ChatLength> text;

	void OnEveryMachine(RequestContext& context) const
	{
		const std::string line = context.sender + ": " + text;
		context.AddChatLine(line);
		context.Report("chat", line);
	}
};
MANIPLE_FIELDS(Chat, text)

/// Points out a place on the map.
struct Flare
{
	static constexpr std::string_view Type = "flare";
	double x = 0;
	double z = 0;

	void OnEveryMachine(RequestContext& context) const
	{
		const json::object place{{"x", x}, {"z", z}};
		context.SendToInterface("flare", place);
		if (context.isHeadless)
			context.Report("flare", fmt::format("{} sent a flare at {} {}", context.sender, x, z), place);
	}
};
MANIPLE_FIELDS(Flare, x, z)

/// The host relays it only if the sender has a pause left; see server/Pauses.h.
struct Pause
{
	static constexpr std::string_view Type = "pause";
	bool paused = false;

	void OnEveryMachine(RequestContext& context) const
	{
		context.SetPaused(paused);
		context.Report(paused ? "pause" : "resume",
			fmt::format("{} {} the match after tick {}", context.sender, paused ? "paused" : "resumed", context.tick));
	}
};
MANIPLE_FIELDS(Pause, paused)

struct Speed
{
	static constexpr std::string_view Type = "speed";
	std::uint32_t percent = 0; ///< Or `FullSpeed`.

	void OnHost(const RequestContext& context)
	{
		if (!context.isFromHostUser)
			percent = std::clamp(percent, limits::MinPlayerSpeed, limits::MaxPlayerSpeed);
	}

	void OnEveryMachine(RequestContext& context) const
	{
		context.SetSpeed(percent);
		const std::string shown = percent == FullSpeed ? "max" : fmt::format("{}%", percent);
		context.Report("speed", fmt::format("{} set the speed to {}", context.sender, shown), {{"percent", percent}});
	}
};
MANIPLE_FIELDS(Speed, percent)

/// Says whether the sender is ready for the match to start.
struct Ready
{
	static constexpr std::string_view Type = "ready";
	bool ready = false;
};
MANIPLE_FIELDS(Ready, ready)

/// Moves the sender to an open seat in the lobby.
struct ChooseSeat
{
	static constexpr std::string_view Type = "sit";
	static constexpr bool ObserversMaySend = true;
	PlayerId player = 0;
};
MANIPLE_FIELDS(ChooseSeat, player)

struct ChooseTeam
{
	static constexpr std::string_view Type = "team";
	PlayerId player = 0; ///< 0 for the sender's own seat. Only the host may name another.
	std::uint32_t team = 0;
};
MANIPLE_FIELDS(ChooseTeam, player, team)

/// Sets one of the `seatOptions` that the mod's gui/game.json offers.
struct ChooseOption
{
	static constexpr std::string_view Type = "option";
	PlayerId player = 0; ///< 0 for the sender's own seat. Only the host may name another.
	ShortText key;
	Json<1024> value;
};
MANIPLE_FIELDS(ChooseOption, player, key, value)

/// A request's place in this list decides its number on the wire, so add new ones at the end.
using PlayerRequests = std::variant<Chat, Flare, Pause, Speed, Ready, ChooseSeat, ChooseTeam, ChooseOption>;

} // namespace maniple::protocol
