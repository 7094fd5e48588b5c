#pragma once

#include "presentation/window/Input.h"

#include <cxxtest/TestSuite.h>

class TestInput : public CxxTest::TestSuite
{
	static std::string Held(maniple::Input& input)
	{
		for (SDL_Event event; SDL_PollEvent(&event);)
			input.HandleEvent(event);
		return maniple::json::serialize(input.Collect().at("held"));
	}

public:
	void test_a_tap_within_one_frame_is_reported_and_not_held()
	{
		maniple::Input input;
		SDL_Event event{};
		event.key.keysym.scancode = SDL_SCANCODE_SPACE;
		for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP})
		{
			event.type = type;
			input.HandleEvent(event);
		}
		const maniple::json::object frame = input.Collect();
		TS_ASSERT_EQUALS(maniple::json::serialize(frame.at("inputs")),
			R"([{"name":"Space","down":true,"repeat":false},{"name":"Space","down":false,"repeat":false}])");
		TS_ASSERT(frame.at("held").as_array().empty());
		TS_ASSERT(input.Collect().at("inputs").as_array().empty());
	}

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
			const auto readAxis = [&] { return input.Collect().at("axes").at(pad + " leftx").as_double(); };
			TS_ASSERT_EQUALS(readAxis(), 0);
			for (const auto& [raw, share] : {std::pair<Sint16, double>(18841, 0.5), {-32768, -1}})
			{
				SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, raw);
				Held(input);
				TS_ASSERT_DELTA(readAxis(), share, 0.001);
			}
			SDL_JoystickDetachVirtual(device);
			TS_ASSERT_EQUALS(Held(input), "[]");
		}
		SDL_Quit();
	}
};
