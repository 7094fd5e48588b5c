#pragma once

#include "game/match/Match.h"

namespace maniple
{

/// A match, and the mods under it as they are on disk.
struct OpenedMatch
{
	FileSystem files;
	std::unique_ptr<Match> match;
};

/// The name of the computer player in each seat that has one.
using ComputerSeats = std::map<PlayerId, std::string>;

/// These add what is missing on the way to `settings`, or to one player's entry in its `PlayerData`.
json::object& SettingsOf(json::object& attributes);
json::object& PlayerDataOf(json::object& attributes, PlayerId player);

/// From `settings.PlayerData`, whose first entry is player 1.
ComputerSeats FindComputerSeats(const json::value& attributes);

/// The larger of `settings.Players` and the length of `settings.PlayerData`, and at least 1.
PlayerId CountPlayers(const json::value& attributes);

/// Nothing until the `Player` of each seat says that it has `won` or is `defeated`.
std::optional<std::vector<PlayerId>> FindWinners(World& world);

/// These also start the computer players. Those in `more` are added to a save's own.
OpenedMatch StartMatch(const WorldSetup& setup, const FileSystem& files, const json::object& attributes);
OpenedMatch LoadMatch(
	const WorldSetup& setup, const FileSystem& files, const SaveGame& save, const ComputerSeats& more = {});

} // namespace maniple
