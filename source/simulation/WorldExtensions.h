#pragma once

#include "files/FileSystem.h"
#include "script/Realm.h"
#include "simulation/commands/Command.h"
#include "simulation/types/Extensions.h"

namespace maniple
{

class World;

// Extensions for `GameNatives::AddExtension`.

/// Adapts a realm to mods that were written for another engine. It is called for the realms of the simulation, of
/// random maps and of tests, once they have their `Engine` and before any of the mods' scripts runs. What it does must
/// depend on the files alone.
struct RealmAdapter
{
	std::function<void(Realm& realm, const FileSystem& files, const Log& log)> adapt;
};

inline void AdaptRealm(const Extensions& extensions, Realm& realm, const FileSystem& files, const Log& log)
{
	for (const RealmAdapter& adapter : extensions.List<RealmAdapter>())
		adapter.adapt(realm, files, log);
}

/// More functions for the simulation's `Engine`. They are defined before the world has any entity.
struct EngineFunctions
{
	std::function<void(World& world, const ScriptValue& engine)> define;
};

/// Runs commands in C++. It sees each command of a player before the mods' `ProcessCommand` does.
struct CommandHandler
{
	/// Returns whether it has taken the command, which the mods then do not get.
	std::function<bool(World& world, const Command& command)> run;
};

} // namespace maniple
