#pragma once

#include "presentation/window/Input.h"

#include <cxxtest/TestSuite.h>

class TestInput : public CxxTest::TestSuite
{
	static std::string Held(maniple::Input& input)
	{
		for (SDL_Event event; SDL_PollEvent(&event);)
			input.Take(event);
		return maniple::json::serialize(input.Collect().at("held"));
	}

public:
	void test_a_controllers_buttons_and_sticks_get_names_and_are_released_when_it_is_unplugged()
	{
		SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
		TS_ASSERT_EQUALS(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
		{
			maniple::Input input;
			const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 15, 0);
			SDL_Joystick* stick = SDL_JoystickOpen(device);
			TS_ASSERT_EQUALS(Held(input), "[]");
			const std::string pad = fmt::format("Pad{}", device + 1);
			SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
			SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
			TS_ASSERT_EQUALS(Held(input), fmt::format(R"(["{0} -leftx","{0} a"])", pad));
			SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 4000);
			TS_ASSERT_EQUALS(Held(input), fmt::format(R"(["{} a"])", pad));
			SDL_JoystickDetachVirtual(device);
			TS_ASSERT_EQUALS(Held(input), "[]");
		}
		SDL_Quit();
	}
};
