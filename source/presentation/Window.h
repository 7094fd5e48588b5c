#pragma once

#include "game/session/SessionContext.h"

namespace maniple
{

struct WindowOptions
{
	std::filesystem::path interfaceFolder;
	SessionMaker first; ///< Makes the first session. Without it, the window opens on the menu.
	std::optional<std::uint32_t> ticks; ///< Close the window after this many ticks.
	std::filesystem::path screenshot; ///< If set, run `ticks` at once with no window, and draw into this file.
	unsigned framesPerSecond = 0; ///< A limit; 0 for the one in the player's options.
	std::function<void(Match&)> afterTick = [](Match&) {};
	bool pausesOnError = false; ///< See `SessionContext`.
	bool closeWhenOver = false; ///< Close the window when a network game ends.
	std::function<void(Session&)> beforeClose = [](Session&) {};
	unsigned measuredFrames = 0; ///< How many more frames to draw after the screenshot, for `reportFrameCost`.
	std::function<void(const json::object&)> reportFrameCost; ///< Gets what `MeasureFrameCost` gives.
};

/// Does nothing in `maniple-window`. In `maniple`, which is linked without SDL, it restarts the command in
/// `maniple-window` and never returns. Call it before entering the sandbox, which forbids starting a program.
void RequireWindow();

/// Opens the window, and returns when it is closed.
void RunWindow(const WorldSetup& setup, const ModFinder& finder, const WindowOptions& options);

/// Defines the globals of a game's interface, apart from `World`, for `maniple types` to list. They must not be called.
void DefineGameApiForListing(Realm& realm);

/// Defines the menus' global `Shell`, for `maniple types` to list. Its functions must not be called.
void DefineShellApiForListing(Realm& realm);

} // namespace maniple
