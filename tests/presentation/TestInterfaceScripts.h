#pragma once

#include "presentation/bindings/InterfaceApi.h"
#include "presentation/menus/GameDescription.h"
#include "presentation/ui/InterfaceScripts.h"
#include "presentation/window/Input.h"
#include "support/LampsMod.h"
#include "support/Pictures.h"

#include <cxxtest/TestSuite.h>

class TestInterfaceScripts : public CxxTest::TestSuite
{
	using LampsMod = maniple::test::LampsMod;

	/// A hidden window, in which a unit is a pixel.
	struct Screen
	{
		/// Draws two frames of an interface script, after one tick of the mod.
		void Run(const std::string& script)
		{
			const std::unique_ptr<maniple::Match> match = mod.StartMatch();
			match->Step(match->Decide());
			maniple::ScriptFiles files =
				maniple::ReadInterfaceFolder(MANIPLE_TESTS "/../binaries/data/interface", "library");
			files.emplace_back("gui/Main.js", script);
			maniple::InterfaceScripts scripts(mod.setup.engine, mod.setup.log, files, [&](maniple::Realm& realm) {
				DefineDrawApi(realm, &canvas, &textRenderer);
				DefineSoundApi(realm, &audio);
			});
			maniple::json::object frame = maniple::Input().Collect();
			frame.insert(
				{{"width", 960}, {"height", 720}, {"time", 0}, {"seconds", 0}, {"mouse", {{"x", -1}, {"y", -1}}}});
			for (int i = 0; i < 2; ++i)
			{
				display.BeginFrame();
				canvas.BeginFrame();
				scripts.DrawFrame(frame, "[]", &match->GetWorld(), 1);
			}
		}

		std::string ColourAt(int x, int y) { return maniple::test::ColourAt(maniple::test::TakePicture(canvas), x, y); }

		LampsMod mod;
		maniple::Display display{true};
		maniple::Canvas canvas{display, mod.setup.log};
		maniple::TextRenderer textRenderer{canvas};
		maniple::Audio audio{mod.setup.log};
	};

	static std::string Script(const std::string& name)
	{
		return LampsMod::Read("presentation/scripts/" + name + ".js");
	}

public:
	void test_shapes_and_widgets_are_drawn_where_they_are_put()
	{
		Screen screen;
		screen.Run(Script("Shapes"));
		TS_ASSERT_EQUALS(screen.ColourAt(200, 30), "#00ff00");
		TS_ASSERT_EQUALS(screen.ColourAt(330, 30), "#0000ff");
		TS_ASSERT_EQUALS(screen.ColourAt(55, 5), "#ff0000");
		TS_ASSERT_EQUALS(screen.ColourAt(95, 5), "#ff0000");
		TS_ASSERT_DIFFERS(screen.ColourAt(105, 5), "#ff0000");
		TS_ASSERT_EQUALS(screen.ColourAt(182, 12), screen.ColourAt(900, 1));
		TS_ASSERT_EQUALS(screen.ColourAt(45, 5), screen.ColourAt(900, 1));
	}

	void test_drawing_is_clipped_and_tinted_and_the_topmost_mark_is_picked()
	{
		Screen screen;
		screen.Run(Script("Clipped"));
		TS_ASSERT_EQUALS(screen.ColourAt(19, 19), "#ffffff");
		TS_ASSERT_EQUALS(screen.ColourAt(20, 20), screen.ColourAt(900, 1));
		TS_ASSERT_EQUALS(screen.ColourAt(110, 10), "#00ff00");
		TS_ASSERT_EQUALS(screen.canvas.Pick({10, 10}), 7U);
		TS_ASSERT_EQUALS(screen.canvas.Pick({30, 30}), 8U);
		TS_ASSERT_EQUALS(screen.canvas.Pick({90, 90}), maniple::InvalidEntity);
	}

	void test_text_is_measured_in_proportion_to_its_length_and_size()
	{
		Screen screen;
		const float width = screen.textRenderer.Measure("abcd", {20, "code"});
		TS_ASSERT_LESS_THAN(20, width);
		TS_ASSERT_DELTA(screen.textRenderer.Measure("abcdabcd", {40, "code"}), 4 * width, 12);
	}

	void test_a_missing_or_broken_asset_gives_a_placeholder_and_one_warning()
	{
		Screen screen;
		const maniple::FileSystem files =
			screen.mod.files.With({{"art/bad.png", "junk"}, {"audio/bad.wav", "junk"}, {"audio/empty.ogg", ""}});
		screen.canvas.images.SetFiles(files);
		screen.audio.SetFiles(files);
		screen.Run(Script("MissingAssets"));
		std::string warned;
		for (const maniple::Diagnostic& each : screen.mod.logged)
			warned += each.severity == maniple::Severity::Warning ? each.where.file + " " : "? ";
		TS_ASSERT_EQUALS(warned, "art/none.png art/bad.png audio/none.wav audio/bad.wav audio/empty.ogg ");
		TS_ASSERT_EQUALS(screen.ColourAt(30, 5), "#ff00ff");
		TS_ASSERT_EQUALS(screen.ColourAt(70, 5), "#ff00ff");
	}

	void test_a_failing_handler_is_logged_once_and_the_next_one_still_draws()
	{
		Screen screen;
		screen.Run(Script("OneHandlerFails"));
		TS_ASSERT_EQUALS(screen.mod.logged.size(), 1U);
		ASSERT_TEXT_CONTAINS(screen.mod.logged.at(0).message, R"("red" is no colour)");
		TS_ASSERT_EQUALS(screen.ColourAt(5, 5), "#0000ff");
	}

	void test_scripts_get_copies_of_the_world()
	{
		Screen screen;
		screen.Run(Script("ChangesItsCopy"));
		const std::string lamp = R"({"entity":2,"name":"lamp","owner":-1,"position":{"x":4,"z":5,"angle":0},)"
								 R"("state":{"oil":9,"log":{"fills":[],"by":[["maker",2]]}},"template":{"Size":"3"}})"
								 "\n";
		TS_ASSERT_EQUALS(screen.mod.printed, lamp + lamp);
	}

	void test_an_unknown_interface_gives_nothing_and_one_warning()
	{
		Screen screen;
		screen.Run("Gui.OnFrame(() => print(World.Select('Positon').length, World.Get(2, 'Positon'), ' '))");
		TS_ASSERT_EQUALS(screen.mod.printed, "0null 0null ");
		TS_ASSERT_EQUALS(screen.mod.logged.size(), 1U);
		ASSERT_TEXT_CONTAINS(screen.mod.logged.at(0).ToString(),
			R"(warning: this world has no interface "Positon"; did you mean "Position"?)");
	}

	void test_a_misshapen_game_description_is_reported_with_its_right_form()
	{
		const LampsMod mod;
		const auto read = [&](const char* text) {
			maniple::ReadGameDescription(mod.files.With({{"gui/game.json", text}}));
		};
		TS_ASSERT_THROWS_ASSERT(read(R"({"actions": {"fire": ["Space"]}})"), const maniple::Error& error,
			ASSERT_TEXT_CONTAINS(error.GetDiagnostic().ToString(),
				R"(gui/game.json: error: write each of "actions" as "fire": {"label": "Fire", "inputs": ["Space"]})"));
		TS_ASSERT_THROWS_ASSERT(read(R"({"modes": ["One"]})"), const maniple::Error& error,
			ASSERT_TEXT_CONTAINS(
				error.GetDiagnostic().ToString(), R"(gui/game.json: error: write "modes" as [{"label": "One player")"));
	}
};
