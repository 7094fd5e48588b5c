#pragma once

#include "simulation/World.h"
#include "tools/analysis/Targets.h"

namespace maniple
{

/// Whether a file is from a mod that the user named, and not only from a dependency.
bool IsOwnFile(const FileSystem& files, std::string_view path);

/// Runs the scripts in js/ on a world whose mods have loaded. They see what is registered there, and parse its scripts.
class Analyser
{
public:
	explicit Analyser(World& loaded);

	/// Calls one of the functions that js/Analysis.js exports, and returns its result as JSON.
	json::value Call(const char* function, const json::value& argument = {});

	/// Calls one of those functions that returns a string.
	std::string CallForText(const char* function, const json::value& argument = {});

	Targets targets;

private:
	ScriptValue Invoke(const char* function, const json::value& argument);
	ScriptValue MakeHost();

	World& world;
	Random random = Random::FromSeed(1);
	Realm realm;
	ScriptValue functions;
};

} // namespace maniple
