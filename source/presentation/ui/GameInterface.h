#pragma once

#include "files/FolderWatcher.h"
#include "game/content/GameOfMods.h"
#include "presentation/bindings/SceneApi.h"
#include "presentation/ui/InterfaceScripts.h"
#include "presentation/ui/InterfaceServices.h"
#include "presentation/ui/SimulationLag.h"

namespace maniple
{

/// Runs the scripts under a game's `gui/`, and hotloads them along with its images, fonts, sounds and translations.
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

	/// For the menus: `name`, `description`, `shellMessages`, `addOns` and `interfaceFailure`.
	json::object Describe() const;

	/// Whether the game's own scripts have met an error, in loading or in any frame. An add-on's does not count.
	bool HasEverFailed() const { return hasEverFailed; }

	/// It rises in a frame that an add-on has cut short, by failing or by meeting the time limit.
	std::size_t CountAddOnFaults() const { return failedAddOns + (scripts ? scripts->GetAddOns().CountStalled() : 0); }

	/// The name of the game's mod, which also names its saves and its storage.
	const std::string& GetName() const { return FindGame(files).name; }

private:
	/// Reloads once files have changed and then stayed unchanged for a moment, and the simulation has taken its part.
	void ReloadIfChanged();
	void Rescan();

	/// Loads the scripts of `files`. If that throws, the old ones go on.
	void Load();

	/// Replaces the scripts with new ones that leave out the add-ons that have failed.
	void Restart();
	void Start(InterfaceMods mods, const json::value& nextDescription);

	/// Reports an error, and keeps it in `loadFailure`.
	void Attempt(const std::function<void()>& action);

	/// All that decides whether the scripts must be loaded again.
	ScriptFiles ReadSources() const;

	/// It changes when a script or a data file of a failed add-on does.
	std::string DigestFailedAddOns() const;
	const std::optional<Diagnostic>& GetFailure() const;

	const InterfaceServices& services;
	Session& session;
	FileSystem files;
	FolderWatcher watcher;
	std::optional<Stopwatch> sinceFirstChange;
	Stopwatch sinceLastChange;
	SimulationLag lag{files};
	bool hasScanFailed = false;
	bool isLoadDue = false;
	bool hasToldOfWait = false;
	bool translatesInLoad = false;
	std::uint32_t translationRevision = 0;
	ScriptFiles runningSources; ///< What the last load that worked had read.
	std::size_t failedAddOns = 0; ///< How many had failed when `failedAddOnsDigest` was made.
	std::string failedAddOnsDigest;
	bool hasEverFailed = false;
	ScriptFiles lastRead; ///< What the last load read, whether or not it worked.
	json::value description; ///< From gui/game.json.
	GameApiContext apiContext;
	SceneApiContext sceneContext{services.canvas, services.log};
	std::unique_ptr<InterfaceScripts> scripts;
	std::optional<Diagnostic> loadFailure;
	std::vector<Event> events; ///< Those that scripts have not seen yet.
};

} // namespace maniple
