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

/// Another way for a random map's script to give its map than by calling `Engine.ExportMap` as it loads.
struct MapScriptRunner
{
	/// Called once a map's script, or a test under `maps/`, has run. Returns what `Engine.ExportMap` takes, or
	/// `undefined`.
	std::function<ScriptValue(Realm& realm, const FileSystem& files, const std::string& script)> finish;

	/// The error for a script that has given no map. Empty for the usual one.
	std::function<std::string(const FileSystem& files)> explainNoMap;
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
