#pragma once

#include "core/Log.h"
#include "core/Profile.h"
#include "core/TaskPool.h"
#include "script/ValueWriter.h"
#include "simulation/types/NativeType.h"

namespace maniple
{

class WorldWatcher;

/// What a world needs from the program around it. Only `usesFormat2Rules` changes what the simulation computes.
struct WorldSetup
{
	/// The same with no profile and no watcher, for a world that runs beside the one that they follow.
	WorldSetup WithoutTools() const
	{
		WorldSetup plain = *this;
		plain.profile = nullptr;
		plain.watcher = nullptr;
		return plain;
	}

	ScriptEngine& engine;
	const NativeCatalog& natives;
	Log log;
	bool keepGoing = false; ///< Log a failed handler or template, instead of ending the match.
	bool strictLoad = false; ///< `keepGoing` counts only from the first tick on.
	ObjectAccess access = ObjectAccess::Direct;
	Profile* profile = nullptr; ///< Gets the time of each phase.
	TaskPool* tasks = nullptr; ///< Without one, systems run on the calling thread.
	WorldWatcher* watcher = nullptr;

	/// For a replay of format 2: local entities do not run in read-only mode, a reload carries only the components'
	/// fields, and a map does not complete `beforeLobby`.
	bool usesFormat2Rules = false;
};

/// Runs a phase of a tick, or other work of a match, under that name for the profile and the watcher.
void RunSection(const WorldSetup& setup, std::string_view name, const std::function<void()>& action);

} // namespace maniple
