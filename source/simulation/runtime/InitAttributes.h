#pragma once

#include "files/FileSystem.h"
#include "script/ScriptState.h"
#include "simulation/runtime/CallGuard.h"
#include "simulation/runtime/ScriptTables.h"

namespace maniple
{

/// The settings with which a match began, which scripts see as `InitAttributes`, and the map scripts that they name.
class InitAttributes
{
public:
	InitAttributes(const FileSystem& source, Realm& scriptRealm, ScriptState& globals, const ScriptTables& tables,
		CallGuard& calls) :
		files(source),
		realm(scriptRealm), scriptState(globals), scripts(tables), guard(calls)
	{
	}

	/// `attributes` is a JSON object. A map's set-up calls this a second time, once it has completed the settings.
	void Set(std::string attributes);

	const std::string& GetJson() const { return text; }

	/// As `GetJson`, unless the attributes hold `beforeLobby`. A lobby adds names and seats, and a mod that ignores
	/// those should have the hash that it has offline.
	const std::string& GetHashedJson() const { return hashedText; }

	/// Runs `settings.TriggerScripts` from `maps/`, and `mapScript`, if the attributes name a map.
	void RunMapScripts();
	bool HasMapScripts() const { return !mapScripts.empty(); }
	bool IsRunningMapScripts() const { return isRunningMapScripts; }

private:
	const FileSystem& files;
	Realm& realm;
	ScriptState& scriptState;
	const ScriptTables& scripts;
	CallGuard& guard;
	std::string text;
	std::string hashedText;
	std::vector<std::pair<std::string, std::optional<std::string>>> mapScripts; ///< Paths, with any inline text.
	bool isRunningMapScripts = false;
};

} // namespace maniple
