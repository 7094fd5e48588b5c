#pragma once

#include "game/session/SessionContext.h"

namespace maniple
{

struct WindowOptions
{
	std::filesystem::path interfaceFolder;
	SessionMaker first; ///< With none, the window opens on the menu.
	std::optional<std::uint32_t> ticks; ///< Close after this many.
	std::filesystem::path screenshot; ///< Run those ticks at once, with no window, and draw the last into this file.
	unsigned framesPerSecond = 0; ///< The most; 0 for the display's own rate.
	std::function<void(Match&)> afterTick = [](Match&) {};
	bool closeWhenOver = false; ///< When a network game ends.
	std::function<void(Session&)> beforeClose = [](Session&) {};
};

/// Returns only in the program that has the window. The other hands its command over to that one, which it can do only
/// before it enters the sandbox.
void RequireWindow();

/// Opens the window, and returns when it is closed.
void RunWindow(const WorldSetup& setup, const ModFinder& finder, const WindowOptions& options);

} // namespace maniple
