#pragma once

#include "game/maps/MapData.h"
#include "simulation/templates/GameData.h"

namespace maniple
{

// Extensions for `GameNatives::AddExtension`.

/// A kind of map file. Each file under `maps/` with its suffix is a map, except under `maps/random/`.
struct MapFormat
{
	std::string suffix; ///< With the dot.

	/// Throws with the file and line of a mistake. Any thread may call it.
	std::function<MapData(const FileSystem& files, const std::string& path)> read;
};

/// More functions for the `Engine` of random maps' scripts.
struct MapScriptApi
{
	std::function<void(Realm& realm, const ScriptValue& engine, GameData& data)> define;
};

/// JS that fills in the settings of a match on a map, before the mods' scripts see them.
struct SettingsScript
{
	std::string name; ///< For error messages.

	/// Defines `main(files)`, which returns a `CompleteSettings` as js/MatchSettings.js declares it. `files` has the
	/// file functions of `Engine`, and `Math.random` is seeded by the match.
	const char* source = nullptr;
};

} // namespace maniple
