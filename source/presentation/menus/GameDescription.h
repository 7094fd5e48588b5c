#pragma once

#include "files/Json.h"
#include "game/content/GameOfMods.h"

namespace maniple
{

/// The contents of the `GameDescriptionFile`, or an empty object if no mod has it. Throws if it has the wrong form.
json::value ReadGameDescription(const FileSystem& files);

} // namespace maniple
