#pragma once

#include "files/Disk.h"
#include "presentation/bindings/InterfaceApi.h"
#include "presentation/ui/InterfaceScripts.h"
#include "presentation/window/Input.h"
#include "support/LampsMod.h"
#include "support/Pictures.h"

#include <cxxtest/TestSuite.h>

/// Text as scripts draw it, and as a player edits it.
class TestTextAndFields : public CxxTest::TestSuite
{
	/// A hidden window, in which a unit is a pixel.
	struct Page
	{
		explicit Page(const std::string& script = "")
		{
			maniple::FileChanges fonts{{"art/bad.ttf", "junk"}};
			for (const char* path : {"dejavu/DejaVuSans.ttf", "droid/DroidSansFallbackFull.ttf"})
				fonts["art/" + std::filesystem::path(path).filename().string()] =
					maniple::ReadFile(std::filesystem::path("/usr/share/fonts/truetype") / path);
			text.SetFiles(mod.files.With(fonts));
			if (script.empty())
				return;
			maniple::ScriptFiles files =
				maniple::ReadInterfaceFolder(MANIPLE_TESTS "/../binaries/data/interface", "library");
			for (const std::string& name : {std::string("Fonts"), script})
				files.emplace_back(
					"gui/" + name + ".js", maniple::test::LampsMod::Read("presentation/scripts/text/" + name + ".js"));
			scripts.emplace(mod.setup.engine, mod.setup.log, files, [&](maniple::Realm& realm) {
				DefineDrawApi(realm, &canvas, &text);
				DefineKeyboardApi(realm, &input.typing, &display, nullptr);
			});
			Frame();
		}

		/// Gives what the scripts print. `fields` replace those of the frame.
		std::string Frame(const std::string& fields = "{}")
		{
			maniple::json::object frame = maniple::ParseJson(fields, {}).as_object();
			const maniple::json::object collected = input.Collect();
			frame.insert(collected.begin(), collected.end());
			frame.insert({{"width", 960}, {"height", 720}, {"time", 0}, {"mouse", {{"x", -1}, {"y", -1}}}});
			display.BeginFrame();
			canvas.BeginFrame();
			scripts->DrawFrame(frame, "[]", nullptr, 1);
			return std::exchange(mod.printed, {});
		}

		Page& Press(SDL_Keycode key, Uint16 modifiers = 0)
		{
			input.HandleEvent({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
			return *this;
		}

		Page& Type(std::string_view typed, Uint32 type = SDL_TEXTINPUT)
		{
			SDL_Event event{.edit = {.type = type, .start = 1}};
			typed.copy(event.edit.text, sizeof event.edit.text - 1);
			input.HandleEvent(event);
			return *this;
		}

		/// The top left corner of the window.
		maniple::Bitmap Look(int width, int height)
		{
			const maniple::Bitmap whole = maniple::test::TakePicture(canvas);
			maniple::Bitmap part{width, height};
			for (auto row = whole.rgba.begin(); std::ssize(part.rgba) < 4L * width * height; row += 4L * whole.width)
				part.rgba.insert(part.rgba.end(), row, row + 4L * width);
			return part;
		}

		std::string Logged() const
		{
			std::string all;
			for (const maniple::Diagnostic& each : mod.logged)
				all += each.ToString() + "\n";
			return all;
		}

		maniple::test::LampsMod mod;
		maniple::Display display{true};
		maniple::Canvas canvas{display, mod.setup.log};
		maniple::TextRenderer text{canvas, mod.setup.log};
		maniple::Input input;
		std::optional<maniple::InterfaceScripts> scripts;
	};

	/// Releases of FreeType hint a little differently.
	static constexpr maniple::test::PictureTolerance ForText{64, 0.004};

public:
	void test_each_script_is_shaped_in_its_direction_in_one_draw_call_and_bad_fonts_warn_once()
	{
		Page page("Scripts");
		page.Frame();
		ASSERT_PICTURE(page.Look(380, 216), "text-scripts", ForText);
		TS_ASSERT_EQUALS(page.canvas.stats.drawCalls, 1U);
		TS_ASSERT_EQUALS(page.mod.logged.size(), 3U);
		ASSERT_TEXT_CONTAINS(page.Logged(), "art/none.ttf: warning: no loaded mod has this file",
			"art/bad.ttf: warning: this file cannot be decoded (it is no whole TrueType", "no font has U+10FFFF");
	}

	void test_text_that_stays_looks_the_same_and_takes_two_triangles_a_line()
	{
		Page page("Scripts");
		for (int i = 0; i < 10; ++i)
			page.Frame();
		ASSERT_PICTURE(page.Look(380, 216), "text-scripts", ForText);
		TS_ASSERT_EQUALS(page.canvas.stats.triangles, 2U * 8);
	}

	void test_paragraphs_wrap_and_align_as_their_languages_do()
	{
		Page page("Wrapped");
		ASSERT_PICTURE(page.Look(380, 130), "text-wrapped", ForText);
	}

	void test_the_systems_fonts_stand_in_for_what_the_engines_lack()
	{
		Page page;
		// A Chinese character is one em wide, and lam and alef join into less than they take apart.
		TS_ASSERT_DELTA(page.text.Measure("你好世界", {20}), 80, 1);
		TS_ASSERT_LESS_THAN(page.text.Measure("سلام", {20}), page.text.Measure("س\u200Cل\u200Cا\u200Cم", {20}) - 4);
		TS_ASSERT_EQUALS(page.Logged(), "");
	}

	void test_a_chinese_line_never_begins_with_a_stop_and_no_line_is_too_wide()
	{
		Page page;
		std::vector<std::string> lines;
		for (const auto& line : page.text.Wrap("你好世界。你好\n\nab cd", 85, {20}))
		{
			lines.push_back(line.text);
			TS_ASSERT_LESS_THAN_EQUALS(line.width, 85);
		}
		TS_ASSERT_EQUALS(lines, (std::vector<std::string>{"你好世", "界。你好", "", "ab cd"}));
		TS_ASSERT_EQUALS(page.text.Wrap("abc", 0, {20}).size(), 3U);
	}

	void test_characters_of_a_right_to_left_word_run_leftward()
	{
		Page page;
		const auto characters = page.text.Locate("a לא", {20, "art/DejaVuSans.ttf"});
		TS_ASSERT_EQUALS(characters.size(), 4U);
		TS_ASSERT(!characters.at(0).isRightToLeft && characters.at(2).isRightToLeft);
		TS_ASSERT_LESS_THAN(characters.at(1).x, characters.at(3).x);
		TS_ASSERT_DELTA(characters.at(3).x + characters.at(3).width, characters.at(2).x, 0.01);
	}

	void test_text_beyond_the_limit_is_left_out_with_one_warning()
	{
		Page page;
		const auto measure = [&](std::size_t length) { return page.text.Measure(std::string(length, 'x'), {10}); };
		TS_ASSERT_EQUALS(measure(10'000'000), measure(70'000));
		TS_ASSERT_EQUALS(page.Logged(), "warning: a text is longer than 64 KiB, so its end is left out\n");
	}

	void test_a_field_takes_a_frames_keys_in_order_and_erases_whole_characters_and_words()
	{
		Page page("Field");
		TS_ASSERT_EQUALS(page.Type("one twx").Press(SDLK_BACKSPACE).Type("o e\u0301").Frame(), "one two e\u0301");
		TS_ASSERT_EQUALS(page.Press(SDLK_BACKSPACE).Press(SDLK_HOME).Press(SDLK_DELETE).Frame(), "ne two ");
		TS_ASSERT_EQUALS(page.Press(SDLK_RIGHT, KMOD_LCTRL).Type("+").Frame(), "ne +two ");
		TS_ASSERT_EQUALS(page.Press(SDLK_END).Press(SDLK_BACKSPACE, KMOD_LCTRL).Frame(), "ne +");
	}

	void test_a_selection_is_cut_and_pasted_and_a_paste_becomes_one_line_that_fits()
	{
		Page page("Field");
		page.Type("ab 世界 שלום").Press(SDLK_HOME).Press(SDLK_RIGHT);
		for (int i = 0; i < 6; ++i)
			page.Press(SDLK_RIGHT, KMOD_LSHIFT);
		page.Frame();
		ASSERT_PICTURE(page.Look(300, 38), "text-selection", ForText);
		TS_ASSERT_EQUALS(page.Press(SDLK_x, KMOD_LCTRL).Frame(), "aלום");
		TS_ASSERT_EQUALS(page.Press(SDLK_a, KMOD_LCTRL).Press(SDLK_v, KMOD_LCTRL).Frame(), "b 世界 ש");
		SDL_SetClipboardText(("1\r\n2\t" + std::string(1 << 20, 'x')).c_str());
		TS_ASSERT_EQUALS(
			page.Press(SDLK_a, KMOD_LCTRL).Press(SDLK_v, KMOD_LCTRL).Frame(), "1 2 " + std::string(26, 'x'));
	}

	void test_a_click_sets_the_caret_and_a_second_one_selects_the_word()
	{
		Page page("Field");
		const std::string click =
			fmt::format(R"({{"mouse": {{"x": {}, "y": 20}}, "inputs": [{{"name": "Mouse Left", "down": true}}]}})",
				12 + page.text.Measure("one t", {}));
		page.Type("one two three").Frame();
		page.Frame(click);
		page.Frame(click);
		TS_ASSERT_EQUALS(page.Type("2").Frame(), "one 2 three");
	}

	void test_a_composition_is_shown_and_takes_the_keys_until_the_input_method_commits_it()
	{
		Page page("Field");
		TS_ASSERT_EQUALS(page.Type("Hi ").Type("你hao", SDL_TEXTEDITING).Press(SDLK_BACKSPACE).Frame(), "Hi ");
		ASSERT_PICTURE(page.Look(300, 38), "text-composition", ForText);
		TS_ASSERT_EQUALS(page.Type("你好").Frame(), "Hi 你好");
	}

	void test_scripts_reach_the_clipboard_only_through_the_players_keys_in_a_field()
	{
		Page page("Sticks");
		SDL_SetClipboardText("secret");
		page.input.typing.Copy("spam");
		TS_ASSERT(page.Press(SDLK_v, KMOD_LCTRL).input.Collect().at("edits").as_array().empty());
		const std::unique_ptr<char, maniple::SdlDeleter<&SDL_free>> held(SDL_GetClipboardText());
		TS_ASSERT_EQUALS(std::string(held.get()), "secret");
	}

	void test_an_action_is_as_strong_as_its_stick_and_two_keys_are_no_faster_than_one()
	{
		Page page("Sticks");
		TS_ASSERT_EQUALS(page.Frame(R"({"axes": {"Pad1 leftx": -0.25}})"), "0.25 -0.25 0.00");
		TS_ASSERT_EQUALS(page.Frame(R"({"held": ["D", "W"]})"), "0 0.71 -0.71");
	}
};
