#pragma once

#include "presentation/window/Display.h"

#include <vector>

namespace maniple
{

/// Hands SDL's events to Dear ImGui, so that it misses none, however slow the frames are. ImGui takes input in one way
/// up to version 1.86 and in another after it, and only this class knows. It needs ImGui's context for all its life.
class PanelInput
{
public:
	explicit PanelInput(const Display& display);
	PanelInput(const PanelInput&) = delete;
	PanelInput& operator=(const PanelInput&) = delete;
	~PanelInput();

	void Take(const SDL_Event& event);
	void BeginFrame();
	void EndFrame();

	/// While the panels are shut they get no events, so a key would stay down.
	void ReleaseKeys();

private:
	std::vector<SDL_Event> held; ///< Until the end of the frame.
	bool isPressHeld = false;
	bool isPressDue = false;
};

} // namespace maniple
