#pragma once

#include "simulation/LenientGame.h"
#include "simulation/runtime/WorldSetup.h"

namespace maniple
{

/// The set-up for a match that people play: a script's error or a missing template is reported once, and the match goes
/// on. Mods that fail before the first tick are still refused, unless they are a `LenientGame` or `setup` keeps going
/// already.
inline WorldSetup ForgiveErrors(WorldSetup setup, const FileSystem& files)
{
	setup.strictLoad = !setup.keepGoing && !IsLenientGame(setup.natives.extensions, files);
	setup.keepGoing = true;
	setup.log = setup.log.WithoutRepeats();
	return setup;
}

} // namespace maniple
