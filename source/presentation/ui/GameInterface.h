#pragma once

#include "files/FolderWatcher.h"
#include "game/session/Session.h"
#include "game/storage/UserFiles.h"
#include "presentation/audio/Audio.h"
#include "presentation/render/Canvas.h"
#include "presentation/ui/InterfaceScripts.h"

namespace maniple
{

/// What the interface of a game or of the menus works with.
struct Devices
{
	ScriptEngine& engine;
	Canvas& canvas;
	Audio& audio;
	UserFiles& userFiles;
	std::filesystem::path interfaceFolder;
	Log log;

	/// Defines `Draw`, `Sound`, and a `Storage` of the owner's own.
	void DefineApi(Realm& realm, const std::string& owner) const;
};

/// The scripts under a game's `gui/`, with its art and sound. All three hotload.
class GameInterface
{
public:
	GameInterface(const Devices& shared, Session& shown);
	GameInterface(const GameInterface&) = delete;
	GameInterface& operator=(const GameInterface&) = delete;
	~GameInterface();

	/// Hands the events of a tick to the next frame.
	void AddEvents(std::span<const Event> more) { events.insert(events.end(), more.begin(), more.end()); }

	void DrawFrame(const json::object& frame, double progress);

	/// For the menus: `name`, `description`, `told` and `interfaceFailure`.
	json::object Describe() const;

	/// That of the last mod, which names the game's saves and its storage.
	const std::string& GetName() const { return files.GetMods().back().name; }

private:
	void Poll();
	void Load();
	void DefineApi(Realm& realm, const json::value& settings);

	const Devices& devices;
	Session& session;
	FileSystem files;
	FolderWatcher watcher;
	std::optional<Stopwatch> sinceChange;
	ScriptFiles tried; ///< What the last load read, whether or not it worked.
	json::value description; ///< From gui/game.json.
	std::unique_ptr<InterfaceScripts> scripts;
	std::optional<Diagnostic> loadFailure;
	std::vector<Event> events;
	json::array told; ///< To the menus, in this frame.
};

/// A mod's `gui/game.json`, or an empty object. Throws if it is broken.
json::value ReadGameDescription(const FileSystem& files);

} // namespace maniple
