#pragma once

#include "presentation/window/Display.h"

#include <vector>

namespace maniple
{

/// Hands SDL's events to Dear ImGui, so that it misses none, however slow the frames are. ImGui takes input in one way
/// up to version 1.86 and in another after it, and only this class knows which. ImGui's context must outlive it.
class PanelInput
{
public:
	explicit PanelInput(const Display& display);
	PanelInput(const PanelInput&) = delete;
	PanelInput& operator=(const PanelInput&) = delete;
	~PanelInput();

	void HandleEvent(const SDL_Event& event);
	void BeginFrame();
	void EndFrame();

	/// Call it while the panels are closed. They get no events then, so a key would stay down.
	void ReleaseKeys();

private:
	std::vector<SDL_Event> held; ///< Events that are held back until the end of the frame.
	bool isPressHeld = false; ///< A left click came in this frame.
	bool isPressDue = false; ///< A left click was held back in the previous frame.
};

} // namespace maniple
