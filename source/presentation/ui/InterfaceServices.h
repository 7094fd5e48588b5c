#pragma once

#include "presentation/bindings/InterfaceApi.h"

namespace maniple
{

/// What a game's interface and the engine's menus share.
struct InterfaceServices
{
	ScriptEngine& engine;
	Canvas& canvas;
	TextRenderer& textRenderer;
	Audio& audio;
	TextInput& typing;
	Translator& translator;
	UserFiles& userFiles;
	std::filesystem::path interfaceFolder; ///< Holds the engine's own interface scripts.
	Log log;

	/// Defines the globals that every interface has: `Draw`, `Sound`, `Keyboard`, `Locale`, and a `Storage` that is
	/// private to `owner`.
	void DefineSharedApi(Realm& realm, const std::string& owner) const
	{
		DefineDrawApi(realm, &canvas, &textRenderer);
		DefineSoundApi(realm, &audio);
		DefineKeyboardApi(realm, &typing, &canvas.GetDisplay(), &translator);
		DefineLocaleApi(
			realm, &translator, owner == "shell" ? Translator::Order::EngineFirst : Translator::Order::GameFirst);
		DefineStorageApi(realm, &userFiles, owner);
	}

	/// Switches to the files of another game, or to none, or reads the same ones again.
	void SetFiles(const std::optional<FileSystem>& files) const
	{
		canvas.SetFiles(files);
		textRenderer.SetFiles(files);
		audio.SetFiles(files);
		translator.SetGame(files ? files->GetMods() : std::vector<Mod>());
	}
};

} // namespace maniple
