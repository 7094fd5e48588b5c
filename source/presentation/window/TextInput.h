#pragma once

#include "files/Json.h"
#include "presentation/window/X11InputMethod.h"

namespace maniple
{

/// What a text field needs of the keyboard: typing and editing keys in their order, the input method, and the
/// clipboard. Scripts reach the clipboard only when the player presses a key for it.
class TextInput
{
public:
	/// The window must outlive this.
	void ConnectInputMethod(SDL_Window* window);

	void HandleEvent(const SDL_Event& event);

	/// Returns the `text` and the `edits` since the last call, and the input method's `composition`. types/frame.d.ts
	/// describes them.
	json::object Collect();

	/// Says that a field has the keyboard in this frame. `caret` is in SDL's points.
	void SetCaret(const SDL_Rect& caret) { nextCaret = caret; }

	/// Does nothing unless the last `Collect` gave a "copy" or a "cut".
	void Copy(const std::string& copied) const;

private:
	void HandleKey(const SDL_Keysym& key);
	void Insert(const std::string& inserted);
	void Compose(const std::string& unfinished, int caret);
	void MoveCaret();

	std::unique_ptr<X11InputMethod> overX11;
	std::string text;
	json::array edits;
	std::string composition;
	int compositionCaret = 0; ///< In code points.
	std::optional<SDL_Rect> fieldCaret; ///< Of the last frame.
	std::optional<SDL_Rect> nextCaret;
	bool mayCopy = false;
};

} // namespace maniple
