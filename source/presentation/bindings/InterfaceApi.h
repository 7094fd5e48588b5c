#pragma once

#include "game/session/Session.h"
#include "game/storage/UserFiles.h"
#include "game/translation/Translator.h"
#include "presentation/audio/Audio.h"
#include "presentation/menus/MenuLists.h"
#include "presentation/menus/ModsMenu.h"
#include "presentation/text/TextRenderer.h"
#include "presentation/window/TextInput.h"
#include "script/DefineApi.h"

/// The globals of interface scripts, one to a file; `World` is in game/view/. To add a function, add a `DefineApi` call
/// to its global's file, and run build/types.
///
/// `maniple types` calls these with null pointers, to list the functions with no window or match. So use a pointer only
/// inside a function's lambda. What it points to must outlive the realm.
namespace maniple
{

/// What the functions of `Game` act on.
struct GameApiContext
{
	Session& session;
	const FileSystem& files;
	UserFiles& userFiles;
	std::string name; ///< The game's name, under which the player's key bindings are stored.
	json::array shellMessages; ///< What scripts have given to `Game.TellShell` in this frame.
	double progress = 1; ///< How far through the last tick this frame is drawn, from 0 to 1.
};

/// The type and the details of a call of `Shell.Request`.
using ShellRequest = std::pair<std::string, ScriptValue>;

void DefineDrawApi(Realm& realm, Canvas* canvas, TextRenderer* textRenderer);
void DefineSoundApi(Realm& realm, Audio* audio);
void DefineKeyboardApi(Realm& realm, TextInput* typing, const Display* display, Translator* translator);

/// The part of `Draw` that is for text. `DefineDrawApi` calls it.
void DefineTextApi(Realm& realm, const ScriptValue& draw, TextRenderer* textRenderer);

/// Defines `Locale`, and `gettext` with its kin.
void DefineLocaleApi(Realm& realm, Translator* translator, Translator::Order order);

/// `owner` names the store, so that each game, and the menus, have their own.
void DefineStorageApi(Realm& realm, UserFiles* userFiles, const std::string& owner);

/// `description` is the game's gui/game.json.
void DefineGameApi(Realm& realm, GameApiContext* game, const json::value& description);

/// Adds `Draw.TileMap`, which only a game's interface has.
void DefineTileDrawApi(Realm& realm, Canvas* canvas, TextRenderer* textRenderer, GameApiContext* game);

/// `Shell` is for the engine's own menus alone. Their requests are queued in `requests`.
void DefineShellApi(
	Realm& realm, MenuLists* lists, ModsMenu* mods, Translator* translator, std::vector<ShellRequest>* requests);

inline ScriptValue JsonToScript(Realm& realm, const json::value& value)
{
	return realm.ParseJson(SerializeJson(value));
}

} // namespace maniple
