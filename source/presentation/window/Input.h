#pragma once

#include "presentation/window/TextInput.h"

#include <map>
#include <set>

namespace maniple
{

/// Turns SDL's events into presses and releases of named inputs: a key such as "Left" or "A" (by its place on a US
/// keyboard), "Mouse Left", or a controller's button or stick, such as "Pad1 a" and "Pad2 -leftx".
class Input
{
public:
	void HandleEvent(const SDL_Event& event);

	/// Returns the `inputs` and `wheel` movement since the last call, what is `held` now, the controllers' `axes`, and
	/// what `TextInput` gives. A mouse button's entry in `inputs` also has `x` and `y`, in SDL's points.
	json::object Collect();

	SDL_Point GetMouse() const { return mouse; }

	TextInput typing;

private:
	using Controller = std::unique_ptr<SDL_GameController, SdlDeleter<&SDL_GameControllerClose>>;

	void Set(const std::string& name, bool down, bool repeat = false);
	json::object ReadAxes() const;
	void AddController(int device);
	void RemoveController(SDL_JoystickID id);

	/// Such as "Pad1 ", with the space; empty for a controller that is not open.
	std::string PadName(SDL_JoystickID id) const;

	std::vector<Controller> controllers; ///< Pad 1 is at index 0. An unplugged pad leaves a null.
	std::set<std::string> held;
	json::array changes;
	int wheel = 0;
	SDL_Point mouse{-100, -100};
};

/// Why no key, mouse button or controller has that name, with a likely mend. Empty if one has.
std::string ExplainInputName(const std::string& name);

/// What the player's keyboard layout has on the key of that name, such as "Z" for "W" on a French one. Any other
/// input's name stays as it is.
std::string LabelInput(const std::string& name);

} // namespace maniple
