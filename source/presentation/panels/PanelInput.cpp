#include "presentation/panels/PanelInput.h"

#include <algorithm>
#include <imgui.h>
#include <utility>

#if IMGUI_VERSION_NUM < 18700
#include <backends/imgui_impl_sdl.h>
#else
#include <backends/imgui_impl_sdl2.h>
#endif

namespace maniple
{
namespace
{

/// A tab takes a press only if the pointer was over it in the frame before, so each press is held back by one frame.
bool IsPress(const SDL_Event& event)
{
	return event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
}

} // namespace

#if IMGUI_VERSION_NUM < 18700

PanelInput::PanelInput(const Display& display)
{
	ImGui_ImplSDL2_InitForOpenGL(display.GetWindow(), SDL_GL_GetCurrentContext());
}

void PanelInput::HandleEvent(const SDL_Event& event)
{
	isPressHeld = isPressHeld || IsPress(event);
	// This version sees only what is down during a frame, and would miss a key that went down and up before it.
	if (event.type == SDL_KEYUP)
		held.push_back(event);
	else
		ImGui_ImplSDL2_ProcessEvent(&event);
}

void PanelInput::BeginFrame()
{
	ImGui_ImplSDL2_NewFrame();
	if (isPressHeld || isPressDue)
		ImGui::GetIO().MouseDown[0] = !isPressHeld;
}

void PanelInput::ReleaseKeys()
{
	std::ranges::fill(ImGui::GetIO().KeysDown, false);
}

#else

PanelInput::PanelInput(const Display& display)
{
	ImGui_ImplSDL2_InitForOpenGL(display.GetWindow(), SDL_GL_GetCurrentContext());
}

void PanelInput::HandleEvent(const SDL_Event& event)
{
	isPressHeld = isPressHeld || IsPress(event);
	// This version queues events, so all that follows a press must wait behind it.
	if (isPressHeld)
		held.push_back(event);
	else
		ImGui_ImplSDL2_ProcessEvent(&event);
}

void PanelInput::BeginFrame()
{
	ImGui_ImplSDL2_NewFrame();
}

void PanelInput::ReleaseKeys()
{
	ImGui::GetIO().ClearEventsQueue();
	ImGui::GetIO().ClearInputKeys();
}

#endif

PanelInput::~PanelInput()
{
	ImGui_ImplSDL2_Shutdown();
}

void PanelInput::EndFrame()
{
	isPressDue = std::exchange(isPressHeld, false);
	for (const SDL_Event& event : std::exchange(held, {}))
		ImGui_ImplSDL2_ProcessEvent(&event);
}

} // namespace maniple
