#pragma once

#include "presentation/Sdl.h"

#include <optional>

namespace maniple
{

/// Reaches IBus and Fcitx through the X server, by the XIM protocol. SDL talks to those two only over D-Bus, which the
/// sandbox closes. What they give comes as SDL's own events for text.
class X11InputMethod
{
public:
	/// Null if SDL does the job itself, or if no input method answers.
	static std::unique_ptr<X11InputMethod> Connect(SDL_Window* window);

	virtual ~X11InputMethod() = default;

	/// Call it in each frame. The input method gets keys only while there is a caret, so it takes none from a game.
	virtual void SetCaret(const std::optional<SDL_Rect>& caret) = 0;
};

} // namespace maniple
