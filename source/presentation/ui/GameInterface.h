#pragma once

#include "files/FolderWatcher.h"
#include "game/content/GameOfMods.h"
#include "presentation/ui/InterfaceScripts.h"
#include "presentation/ui/InterfaceServices.h"

namespace maniple
{

/// Runs the scripts under a game's `gui/`, and hotloads them along with its images and sounds.
class GameInterface
{
public:
	/// `mods` are the match's, and any more that change only the interface.
	GameInterface(const InterfaceServices& shared, Session& shown, std::vector<Mod> mods);
	GameInterface(const GameInterface&) = delete;
	GameInterface& operator=(const GameInterface&) = delete;
	~GameInterface();

	/// Hands the events of a tick to the next frame.
	void AddEvents(std::span<const Event> more) { events.insert(events.end(), more.begin(), more.end()); }

	/// `progress` is how far through the last tick to draw, from 0 to 1.
	void DrawFrame(const json::object& frame, double progress);

	/// For the menus: `name`, `description`, `shellMessages` and `interfaceFailure`.
	json::object Describe() const;

	/// The name of the game's mod, which also names its saves and its storage.
	const std::string& GetName() const { return FindGame(files).name; }

private:
	/// Reloads once files have changed and then stayed unchanged for a moment.
	void ReloadIfChanged();
	void Load();

	const InterfaceServices& services;
	Session& session;
	FileSystem files;
	FolderWatcher watcher;
	std::optional<Stopwatch> sinceChange;
	ScriptFiles lastRead; ///< What the last load read, whether or not it worked.
	json::value description; ///< From gui/game.json.
	GameApiContext apiContext;
	std::unique_ptr<InterfaceScripts> scripts;
	std::optional<Diagnostic> loadFailure;
	std::vector<Event> events; ///< Those that scripts have not seen yet.
};

} // namespace maniple
