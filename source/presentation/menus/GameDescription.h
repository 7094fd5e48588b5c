#pragma once

#include "files/FileSystem.h"
#include "files/Json.h"

namespace maniple
{

/// The file that describes a game to the engine's menus: its label, modes and actions.
constexpr std::string_view GameDescriptionFile = "gui/game.json";

/// The contents of that file, or an empty object if no mod has it. Throws if it has the wrong form.
json::value ReadGameDescription(const FileSystem& files);

} // namespace maniple
