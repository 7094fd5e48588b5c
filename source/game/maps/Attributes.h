#pragma once

#include "files/Json.h"
#include "simulation/EntityId.h"

#include <map>

/// What the engine itself reads and writes in a match's `InitAttributes`.
namespace maniple
{

/// The name of the computer player in each seat that has one.
using ComputerSeats = std::map<PlayerId, std::string>;

/// `attributes.settings`, which is created if it is missing.
json::object& SettingsOf(json::object& attributes);

/// One player's entry in `settings.PlayerData`. It and those before it are created if they are missing.
json::object& PlayerDataOf(json::object& attributes, PlayerId player);

/// The `AI` of each entry of `settings.PlayerData`, whose first entry is player 1.
ComputerSeats FindComputerSeats(const json::value& attributes);

/// The larger of `settings.Players` and the length of `settings.PlayerData`, and at least 1.
PlayerId CountPlayers(const json::value& attributes);

/// `settings.AISeed`, or else `settings.Seed`, or else 0.
std::uint32_t FindComputerSeed(const json::value& attributes);

} // namespace maniple
