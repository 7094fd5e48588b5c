#pragma once

#include "files/FileSystem.h"

namespace maniple
{

/// The file that describes a game to the engine's menus: its label, modes and actions. A mod that has it is a game.
constexpr std::string_view GameDescriptionFile = "gui/game.json";

/// The mod that is the game among a match's mods. It names the saves, the replays, the storage and the key bindings,
/// whichever add-ons are on. It is the last mod that has a `GameDescriptionFile`, or else the first that has interface
/// scripts, or else the last mod.
const Mod& FindGame(const FileSystem& files);

} // namespace maniple
