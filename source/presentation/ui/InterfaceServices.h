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
	UserFiles& userFiles;
	std::filesystem::path interfaceFolder; ///< Holds the engine's own interface scripts.
	Log log;

	/// Defines the globals that every interface has: `Draw`, `Sound`, and a `Storage` that is private to `owner`.
	void DefineSharedApi(Realm& realm, const std::string& owner) const
	{
		DefineDrawApi(realm, &canvas, &textRenderer);
		DefineSoundApi(realm, &audio);
		DefineStorageApi(realm, &userFiles, owner);
	}
};

} // namespace maniple
