#include "game/content/GameOfMods.h"

#include <algorithm>

namespace maniple
{

const Mod& FindGame(const FileSystem& files)
{
	if (const Mod* described = files.FindOwner(GameDescriptionFile))
		return *described;
	// The mods lie in one vector in load order, so their addresses give that order.
	const Mod* game = &files.GetMods().back();
	for (const std::string& script : files.List("gui/", ".js", false))
		if (const Mod* owner = files.FindOwner(script))
			game = std::min(game, owner);
	return *game;
}

} // namespace maniple
