#pragma once

#include "network/protocol/Messages.h"

/// The requests that a user makes of their own machine, from its window or console, and which are never sent. All but
/// `AcceptDownload` are for the host alone. This file also converts requests and replies to and from the menus' JSON.
namespace maniple::protocol
{

struct StartMatch
{
	static constexpr std::string_view Type = "start";
};
MANIPLE_FIELDS(StartMatch)

struct SetSeatCount
{
	static constexpr std::string_view Type = "seats";
	std::uint32_t count = 0;
};
MANIPLE_FIELDS(SetSeatCount, count)

struct ChangeSettings
{
	static constexpr std::string_view Type = "settings";
	Settings settings;
};
MANIPLE_FIELDS(ChangeSettings, settings)

/// Whether the match waits for a player who has dropped.
struct SetWaiting
{
	static constexpr std::string_view Type = "wait";
	bool wait = false;
};
MANIPLE_FIELDS(SetWaiting, wait)

/// Gives a seat to the computer player `name`. An empty name opens the seat to anyone.
struct SeatComputer
{
	static constexpr std::string_view Type = "computer";
	PlayerId player = 0;
	ShortText name;
};
MANIPLE_FIELDS(SeatComputer, player, name)

struct GiveSeat
{
	static constexpr std::string_view Type = "give";
	PlayerId player = 0;
	Name who; ///< A name, or the number of a seat.
};
MANIPLE_FIELDS(GiveSeat, player, who)

struct Kick
{
	static constexpr std::string_view Type = "kick";
	Name who; ///< A name, or the number of a seat.
	bool ban = false;
};
MANIPLE_FIELDS(Kick, who, ban)

struct Unban
{
	static constexpr std::string_view Type = "unban";
	Name who;
};
MANIPLE_FIELDS(Unban, who)

/// For a client: agrees to the download that its user was asked about.
struct AcceptDownload
{
	static constexpr std::string_view Type = "download";
};
MANIPLE_FIELDS(AcceptDownload)

/// All that `NetworkSession::Ask` takes.
using Request = boost::mp11::mp_append<PlayerRequests,
	std::variant<StartMatch, SetSeatCount, ChangeSettings, SetWaiting, SeatComputer, GiveSeat, Kick, Unban,
		AcceptDownload>>;

/// Builds the request whose `Type` is the object's `type`. A missing field keeps its default. Throws for an unknown
/// type, or a field of the wrong kind.
Request RequestFromJson(const json::object& object);

json::value ToJson(const Status& status);
json::value ToJson(const Info& info);

} // namespace maniple::protocol
