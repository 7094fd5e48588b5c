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

	/// Calls a function that js/Analysis.js returns.
	json::value Call(const char* function, const json::value& argument = {});

	/// The same, for one that gives text.
	std::string Write(const char* function, const json::value& argument = {});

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
