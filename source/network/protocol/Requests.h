#pragma once

#include "network/protocol/Messages.h"

/// What a person can ask of a network session, and its form as JSON, in which the window's menus speak.
namespace maniple::protocol
{

// These never travel: they come from the host's own window or console.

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

/// With no name, it opens the seat to anyone.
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
	Name who; ///< A name, or the number of a seat, as in the next.
};
MANIPLE_FIELDS(GiveSeat, player, who)

struct Kick
{
	static constexpr std::string_view Type = "kick";
	Name who;
	bool ban = false;
};
MANIPLE_FIELDS(Kick, who, ban)

struct Unban
{
	static constexpr std::string_view Type = "unban";
	Name who;
};
MANIPLE_FIELDS(Unban, who)

/// A client's own: it agrees to the download that it has been asked about.
struct AcceptDownload
{
	static constexpr std::string_view Type = "download";
};
MANIPLE_FIELDS(AcceptDownload)

using Request = std::variant<Chat, Flare, Pause, Speed, Ready, ChooseSeat, ChooseTeam, ChooseOption, StartMatch,
	SetSeatCount, ChangeSettings, SetWaiting, SeatComputer, GiveSeat, Kick, Unban, AcceptDownload>;

/// From a `type` and the fields of that request. A missing field keeps its default. Throws for a wrong one.
Request RequestFromJson(const json::object& object);

json::value ToJson(const Status& status);
json::value ToJson(const Info& info);

} // namespace maniple::protocol
