#pragma once

#include "files/FileSystem.h"
#include "script/Realm.h"

#include <array>

/// The globals and `Engine` functions that are written in C++. docs/script-api.md describes them.
namespace maniple
{

class World;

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
void DefineConstants(Realm& realm, ScriptValue::Access access);

/// Reading data files, and the profiler's marks. `files` and `log` must outlive the realm.
void DefineFileApi(
	Realm& realm, const ScriptValue& engine, const FileSystem& files, const Log& log, bool mayReadMaps = false);

/// Defines a function `name(folder)` that runs `PARENT/folder/*.js` in global scope, once for each folder.
void DefineLibraryLoader(
	Realm& realm, const ScriptValue& target, const char* name, const FileSystem& files, const std::string& parent);

void DefineRegistrationApi(World& world, const ScriptValue& engine);
void DefineEntityApi(World& world, const ScriptValue& engine);

/// What `Engine.GetTemplate` gives: for a name that is no template, a logged error and `undefined`.
ScriptValue GetTemplateForScript(World& world, const std::string& name, bool validate);

} // namespace maniple
