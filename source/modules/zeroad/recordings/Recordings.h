#pragma once

#include "game/storage/ForeignFiles.h"

/// The files in which 0 A.D.'s own engine keeps a match.
namespace maniple
{

/// A replay, `commands.txt`. docs/guides/0ad-replays.md describes it.
ForeignFormat DescribeCommandsFile();

/// A saved game, `.0adsave`, which is only recognised.
ForeignFormat DescribeSavedGame();

} // namespace maniple
