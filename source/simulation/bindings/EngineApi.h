#pragma once

#include "files/FileSystem.h"
#include "script/DefineApi.h"
#include "simulation/types/NativeType.h"

#include <array>

/// The globals and `Engine` functions that need no world, so that maps, bots and tests share them.
namespace maniple
{

class ScriptState;

struct ScriptFolder
{
	std::string_view path;
	ScriptScope scope;
};

/// In load order. Subfolders are left out.
constexpr std::array<ScriptFolder, 4> ScriptFolders{
	{{"globalscripts/", ScriptScope::Global}, {"simulation/components/interfaces/", ScriptScope::Function},
		{"simulation/helpers/", ScriptScope::Function}, {"simulation/components/", ScriptScope::Function}}};

/// `SYSTEM_ENTITY` and the like, and the engine's `IID_*` and `MT_*`.
void DefineConstants(Realm& realm, const NativeCatalog& natives, ScriptValue::Access access);

/// Reading data files, and the profiler's marks. `files` and `log` must outlive the realm.
/// A `state` is told of each file that is read.
void DefineFileApi(Realm& realm, const ScriptValue& engine, const FileSystem& files, const Log& log,
	bool mayReadMaps = false, ScriptState* state = nullptr);

/// Defines a function `name(folder)` that runs `PARENT/folder/*.js` in global scope, once for each folder.
void DefineLibraryLoader(
	Realm& realm, const ScriptValue& target, const char* name, const FileSystem& files, const std::string& parent);

} // namespace maniple
