#pragma once

#include "game/match/Match.h"
#include "network/protocol/Requests.h"
#include "network/server/HostOptions.h"
#include "network/server/Seats.h"

namespace maniple
{

/// The set-up before a match and between matches. `Handle` throws if the change cannot be made.
class Lobby
{
public:
	/// The arguments must outlive this object.
	Lobby(const HostOptions& chosen, const FileSystem& mods, Seats& table) :
		host(chosen), files(mods), seats(table), attributes(chosen.attributes)
	{
	}

	/// Arranges the seats, and loads each map or the save once, so that a broken one is found before anyone joins.
	void Prepare(const WorldSetup& setup, const SeatHolder& own);

	void Handle(const protocol::ChooseTeam& choice);
	void Handle(const protocol::ChooseOption& choice);
	void Handle(const protocol::SetSeatCount& change);
	void Handle(const protocol::ChangeSettings& change);

	/// Whether a host with no window has the players that it waits for.
	bool IsFull() const;
	bool IsEveryoneReady(Peers& peers) const;

	/// Builds the next match, with the seats as they are now.
	std::unique_ptr<Match> CreateMatch(const WorldSetup& setup) const;

	bool HasAnotherMatch() const { return host.matches == 0 || played + 1 < host.matches; }

	/// Moves on to the next map and seed.
	void PrepareNextMatch();

	bool IsSave() const { return host.saved.has_value(); }
	const json::object& GetAttributes() const { return attributes; }

	/// The content of the first match, as it would start with the command line's settings.
	const protocol::Content& GetContent() const { return content; }

private:
	void RequireNewMatch() const;

	const HostOptions& host;
	const FileSystem& files;
	Seats& seats;
	json::object attributes;
	protocol::Content content;
	unsigned played = 0;
};

} // namespace maniple
