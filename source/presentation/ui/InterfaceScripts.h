#pragma once

#include "game/view/WorldView.h"

namespace maniple
{

/// The path and the text of each script, in the order to run them.
using ScriptFiles = std::vector<std::pair<std::string, std::string>>;

/// The scripts of one folder of the engine's own interface.
ScriptFiles ReadInterfaceFolder(const std::filesystem::path& root, const std::string& folder);

/// A realm that draws a part of the window: the engine's menus, or a mod's interface. No error in it ends the game.
class InterfaceScripts
{
public:
	/// Throws if a script fails to load. `defineApi` adds the realm's globals. ES modules import from `files`.
	InterfaceScripts(ScriptEngine& engine, Log reports, const ScriptFiles& scripts,
		const std::function<void(Realm&)>& defineApi, const FileSystem& files = FileSystem(std::vector<Mod>()));

	/// Runs the scripts' frame handlers. `world` may be null. Returns whether the scripts capture the input.
	bool DrawFrame(const json::object& frame, const std::string& events, World* world, double progress);

	/// The error that the last frame met, if any.
	const std::optional<Diagnostic>& GetFailure() const { return failure; }

private:
	const Log log;
	Random random;
	Realm realm;
	WorldView view;
	ScriptValue gui;
	std::optional<Diagnostic> failure;
	std::set<std::string> reported; ///< Positions of the errors logged so far, which would recur in every frame.
	bool stopped = false; ///< Set by a fatal error such as the time limit, which would stall every frame.
};

} // namespace maniple
