#pragma once

#include "game/view/WorldView.h"
#include "presentation/ui/AddOnRunner.h"
#include "presentation/ui/StallGuard.h"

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
	/// Runs `scripts`, which begin with the library, and then those of `mods`. Throws if one fails that is no add-on's.
	/// `defineApi` adds the realm's globals.
	InterfaceScripts(ScriptEngine& engine, Log reports, const ScriptFiles& scripts,
		const std::function<void(Realm&)>& defineApi, InterfaceMods mods = {});

	/// Runs the scripts' frame handlers. `world` may be null. Returns whether the scripts capture the input.
	bool DrawFrame(const json::object& frame, const std::string& events, World* world, double progress);

	/// Whether `DrawFrame` does nothing for now, because the scripts have met the time limit again and again.
	bool IsResting() const { return stalls.IsResting(); }

	const AddOnRunner& GetAddOns() const { return addOns; }

	/// The first error that the last frame met, if any, apart from those of add-ons.
	const std::optional<Diagnostic>& GetFailure() const { return failure; }

private:
	/// Keeps an error in `failure`, so that the rest of the frame goes on.
	void Attempt(const std::function<void()>& action);

	const Log log;
	Random random;
	Realm realm;
	WorldView view;
	AddOnRunner addOns;
	ScriptValue gui;
	std::optional<Diagnostic> failure;
	std::set<std::string> reported; ///< Positions of the errors logged so far, which would recur in every frame.
	StallGuard stalls;
};

} // namespace maniple
