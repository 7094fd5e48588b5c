#include "presentation/window/Input.h"

#include "core/Text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace maniple
{
namespace
{

constexpr std::array MouseButtons{"Left", "Middle", "Right", "Back", "Forward"};

/// The share of its travel within which a stick or a trigger counts as let go. Worn sticks rest off centre.
constexpr double DeadZone = 0.15;

} // namespace

void Input::HandleEvent(const SDL_Event& event)
{
	typing.HandleEvent(event);
	switch (event.type)
	{
	case SDL_KEYDOWN:
	case SDL_KEYUP:
		return Set(SDL_GetScancodeName(event.key.keysym.scancode), event.type == SDL_KEYDOWN, event.key.repeat != 0);
	case SDL_MOUSEMOTION:
		mouse = {event.motion.x, event.motion.y};
		return;
	case SDL_MOUSEWHEEL:
		wheel += event.wheel.y;
		return;
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
	{
		mouse = {event.button.x, event.button.y};
		const std::size_t before = changes.size();
		Set(fmt::format(
				"Mouse {}", MouseButtons[std::clamp<std::size_t>(event.button.button, 1, MouseButtons.size()) - 1]),
			event.type == SDL_MOUSEBUTTONDOWN);
		if (changes.size() > before)
			changes.back().as_object().insert({{"x", mouse.x}, {"y", mouse.y}});
		return;
	}
	case SDL_CONTROLLERBUTTONDOWN:
	case SDL_CONTROLLERBUTTONUP:
		if (const char* button =
				SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button)))
			Set(PadName(event.cbutton.which) + button, event.type == SDL_CONTROLLERBUTTONDOWN);
		return;
	case SDL_CONTROLLERAXISMOTION:
		if (const char* axis =
				SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(event.caxis.axis)))
			for (const int sign : {-1, 1})
			{
				// It takes a firmer push to press than to hold, so that a stick at the edge does not chatter.
				const std::string name = PadName(event.caxis.which) + (sign < 0 ? "-" : "+") + axis;
				Set(name, sign * event.caxis.value > (held.contains(name) ? 10000 : 14000));
			}
		return;
	case SDL_CONTROLLERDEVICEADDED:
		return AddController(event.cdevice.which);
	case SDL_CONTROLLERDEVICEREMOVED:
		return RemoveController(event.cdevice.which);
	default:
		return;
	}
}

void Input::Set(const std::string& name, bool down, bool repeat)
{
	const bool changed = down ? held.insert(name).second : held.erase(name) > 0;
	if (!name.empty() && (changed || repeat))
		changes.push_back({{"name", name}, {"down", down}, {"repeat", repeat && !changed}});
}

json::object Input::ReadAxes() const
{
	json::object axes;
	for (std::size_t pad = 0; pad < controllers.size(); ++pad)
		for (int axis = 0; controllers[pad] && axis < SDL_CONTROLLER_AXIS_MAX; ++axis)
		{
			const auto read = [&](int which) {
				return SDL_GameControllerGetAxis(controllers[pad].get(), static_cast<SDL_GameControllerAxis>(which)) /
					double{SDL_JOYSTICK_AXIS_MAX};
			};
			// A stick's dead zone is a circle, so that a slight slant is not lost. Its two axes are neighbours.
			const double length = std::hypot(read(axis), axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? read(axis ^ 1) : 0);
			const double strength = std::min((length - DeadZone) / (1 - DeadZone), 1.0);
			axes[fmt::format(
				"Pad{} {}", pad + 1, SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis)))] =
				strength > 0 ? read(axis) / length * strength : 0;
		}
	return axes;
}

json::object Input::Collect()
{
	json::object collected = typing.Collect();
	collected.insert({{"inputs", std::exchange(changes, {})}, {"held", json::array(held.begin(), held.end())},
		{"wheel", std::exchange(wheel, 0)}, {"axes", ReadAxes()}});
	return collected;
}

void Input::AddController(int device)
{
	if (!PadName(SDL_JoystickGetDeviceInstanceID(device)).empty())
		return;
	const auto gap = std::ranges::find_if(controllers, [](const Controller& each) { return !each; });
	(gap == controllers.end() ? controllers.emplace_back() : *gap).reset(SDL_GameControllerOpen(device));
}

void Input::RemoveController(SDL_JoystickID id)
{
	const std::string pad = PadName(id);
	for (const std::string& name : std::set(held))
		if (!pad.empty() && name.starts_with(pad))
			Set(name, false);
	for (Controller& each : controllers)
		if (each && each.get() == SDL_GameControllerFromInstanceID(id))
			each.reset();
}

std::string Input::PadName(SDL_JoystickID id) const
{
	for (std::size_t i = 0; i < controllers.size(); ++i)
		if (controllers[i] && controllers[i].get() == SDL_GameControllerFromInstanceID(id))
			return fmt::format("Pad{} ", i + 1);
	return {};
}

std::string ExplainInputName(const std::string& name)
{
	std::vector<std::string> names;
	for (int code = 0; code < SDL_NUM_SCANCODES; ++code)
		if (std::string key = SDL_GetScancodeName(static_cast<SDL_Scancode>(code)); !key.empty())
			names.push_back(std::move(key));
	for (const char* button : MouseButtons)
		names.push_back(fmt::format("Mouse {}", button));
	if (std::ranges::count(names, name) > 0 || MatchesWildcard(name, "Pad? ?*"))
		return {};
	// This lookup ignores letter case.
	const std::string_view meant = SDL_GetScancodeName(SDL_GetScancodeFromName(name.c_str()));
	return fmt::format("there is no key {}{}", Quote(name),
		meant.empty() ? Suggest(name, names) : fmt::format("; did you mean {}?", Quote(meant)));
}

std::string LabelInput(const std::string& name)
{
	const SDL_Keycode key = SDL_GetKeyFromScancode(SDL_GetScancodeFromName(name.c_str()));
	// SDL makes capitals only of ASCII letters.
	if (std::string label; key > 0x7F && (key & SDLK_SCANCODE_MASK) == 0)
		return icu::UnicodeString(u_toupper(key)).toUTF8String(label);
	const std::string label = SDL_GetKeyName(key);
	return label.empty() ? name : label;
}

} // namespace maniple
