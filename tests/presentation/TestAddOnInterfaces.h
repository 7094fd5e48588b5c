#pragma once

#include "files/ModFinder.h"
#include "game/view/KeyClashes.h"
#include "presentation/bindings/InterfaceApi.h"
#include "presentation/ui/InterfaceScripts.h"
#include "presentation/ui/SimulationLag.h"
#include "presentation/window/Input.h"
#include "support/DiskFixture.h"
#include "support/LampsMod.h"
#include "support/Pictures.h"

#include <boost/algorithm/string/replace.hpp>
#include <cxxtest/TestSuite.h>

class TestAddOnInterfaces : public CxxTest::TestSuite
{
	using Files = maniple::test::DiskFixture::Files;

	static std::string Script(const std::string& name, const std::string& word = "NAME", const std::string& by = "")
	{
		return boost::replace_all_copy(
			maniple::test::LampsMod::Read("presentation/scripts/add-ons/" + name + ".js"), word, by);
	}

	/// A game with one place, and its add-ons, in a hidden window in which a unit is a pixel.
	struct Hud
	{
		static constexpr const char* Description =
			R"({"places": {"side": ""}, "actions": {"fire": {"label": "Fire", "inputs": ["Space"]}}})";

		Hud() { Add("game", {{"gui/Main.js", Script("Game")}, {"gui/game.json", Description}}, ""); }

		void Add(const std::string& name, Files files, const std::string& needs = R"("game")")
		{
			files["mod.json"] = fmt::format(R"({{"name": "{}", "version": "1", "dependencies": [{}]}})", name, needs);
			folders.push_back(disk.Write(name, files).string());
		}

		maniple::FileSystem Open() const { return maniple::FileSystem(maniple::ModFinder(disk.root).Resolve(folders)); }

		void Start()
		{
			const auto defineApi = [&](maniple::Realm& realm) {
				DefineDrawApi(realm, &canvas, &textRenderer);
				DefineGameApi(realm, nullptr, maniple::ParseJson(Description, {}));
				realm.Run("stub", "Game.GetBindings = () => null", maniple::ScriptScope::Global);
			};
			scripts.emplace(mod.setup.engine, mod.setup.log,
				maniple::ReadInterfaceFolder(MANIPLE_TESTS "/../binaries/data/interface", "library"), defineApi,
				maniple::InterfaceMods{maniple::InterfacePlan(Open()), {}, &userFiles});
		}

		/// Gives what the scripts print in a frame that has the event `bell`, and a press of `input` if it is not
		/// empty.
		std::string Frame(const std::string& input = "", int x = -1, int y = -1)
		{
			if (!scripts)
				Start();
			maniple::json::object frame = maniple::Input().Collect();
			frame.insert({{"width", 960}, {"height", 720}, {"time", 0}, {"mouse", {{"x", x}, {"y", y}}}});
			if (!input.empty())
				frame["inputs"].as_array().push_back({{"name", input}, {"down", true}});
			display.BeginFrame();
			canvas.BeginFrame();
			scripts->DrawFrame(frame, R"([{"type": "bell"}])", nullptr, 1);
			return std::exchange(mod.printed, {});
		}

		std::string ColourAt(int x, int y) { return maniple::test::ColourAt(maniple::test::TakePicture(canvas), x, y); }

		std::string Logged() const
		{
			std::string text;
			for (const maniple::Diagnostic& each : mod.logged)
				text += each.ToString() + "\n";
			return text;
		}

		maniple::test::DiskFixture disk;
		std::vector<std::string> folders;
		maniple::test::LampsMod mod;
		maniple::UserFiles userFiles{mod.setup.log, disk.root / "user"};
		maniple::Display display{true};
		maniple::Canvas canvas{display, mod.setup.log};
		maniple::TextRenderer textRenderer{canvas};
		std::optional<maniple::InterfaceScripts> scripts;
	};

	static std::string Declare(const std::string& key, int size)
	{
		return fmt::format(R"({{"actions": {{"toggle": {{"label": "T", "inputs": ["{}"]}}}},)"
						   "\n"
						   R"("options": {{"size": {{"label": "S", "min": 0, "max": 99, "default": {}}}}}}})",
			key, size);
	}

public:
	void test_each_add_on_has_its_own_names_and_those_of_its_dependencies()
	{
		Hud hud;
		hud.Add("a", {{"gui/A1.js", Script("Names", "NAME", "a")}, {"gui/A2.js", Script("Describe")}});
		hud.Add("b", {{"gui/B1.js", Script("Names", "NAME", "b")}, {"gui/Z.js", Script("Describe")}});
		hud.Add("c", {{"gui/C.js", "count += 10;" + Script("Describe")}}, R"("a")");
		hud.Add("d", {{"gui/D.js", "print(Badge, typeof count, ' ');"}});
		TS_ASSERT_EQUALS(hud.Frame(), "gameundefined a11 a12 game b1 ");
		TS_ASSERT_EQUALS(hud.Logged(), "");
	}

	void test_a_file_that_replaces_one_of_the_games_is_the_games_and_sees_its_add_ons_names()
	{
		Hud hud;
		hud.disk.Write("game", {{"gui/Skin.js", "const Skin = 'old';"}, {"gui/Top.js", "print(Skin, ' ');"}});
		hud.Add("a",
			{{"gui/Helper.js", Script("Names", "NAME", "a")},
				{"gui/Skin.js", "const Skin = describe();\nGui.OnFrame(() => missing());"}});
		TS_ASSERT_EQUALS(hud.Frame(), "a1 game ");
		TS_ASSERT(hud.scripts->GetAddOns().GetFailures().empty());
		ASSERT_TEXT_CONTAINS(hud.Logged(), "gui/Skin.js:2:", "missing is not defined");
	}

	void test_any_error_switches_off_one_add_on_with_one_message()
	{
		for (const std::string fault : {"let = ;", "missing();", "throw 5;", "Gui.OnFrame(() => { throw 'text'; });",
				 "Gui.OnEvent('bell', () => null.a);", "Actions.OnPress('fire', () => missing());",
				 "Gui.OnFrame(() => Actions.IsHeld('none'));", "Gui.AddPanel('side', () => missing());",
				 "Gui.AddPanel('side', () => 'text');",
				 "Gui.AddPanel('side', () => ({ width: 1, height: 1, draw: () => missing() }));",
				 "Gui.OnFrame(async() => missing());", "Gui.OnFrame(function again() { again(); });", "Gui.OnFrame(5);",
				 "import './None.js';", "export const a = Gui.AddPanel('side', () => missing());"})
		{
			Hud hud;
			hud.Add("bad", {{"gui/Bad.js", "\n" + fault}});
			hud.Add("good", {{"gui/Good.js", Script("Square", "COLOUR", "#00ff00")}});
			for (int i = 0; i < 2; ++i)
			{
				TSM_ASSERT_EQUALS(fault, hud.Frame("Space"), "game+Space ");
				TSM_ASSERT_EQUALS(fault, hud.ColourAt(50, 50) + hud.ColourAt(905, 705), "#00ff00#ffffff");
			}
			TSM_ASSERT_EQUALS(fault, hud.mod.logged.size(), 1U);
			TSM_ASSERT(fault, hud.Logged().starts_with("gui/Bad.js:2:"));
			ASSERT_TEXT_CONTAINS(hud.Logged(), R"(the interface of the add-on "bad" is switched off)");
			TSM_ASSERT(fault, !hud.scripts->GetFailure() && !hud.scripts->GetAddOns().NeedsRestart());
		}
	}

	void test_a_clip_that_an_add_on_leaves_open_hides_nothing_of_others()
	{
		Hud hud;
		hud.Add("narrow", {{"gui/A.js", "Gui.OnFrame(() => Draw.Clip(0, 0, 1, 1));"}});
		hud.Add("good", {{"gui/Good.js", Script("Square", "COLOUR", "#00ff00")}});
		hud.Frame();
		TS_ASSERT_EQUALS(hud.ColourAt(50, 50) + hud.ColourAt(905, 705), "#00ff00#ffffff");
		TS_ASSERT_EQUALS(hud.Logged(), "");
	}

	void test_an_error_in_a_wrapped_function_of_the_game_is_the_add_ons_and_asks_for_a_restart()
	{
		Hud hud;
		hud.Add("bad", {{"gui/Bad.js", "describe = () => missing();"}});
		hud.Frame();
		ASSERT_TEXT_CONTAINS(hud.Logged(), "gui/Bad.js:1:", R"("bad" is switched off)");
		TS_ASSERT(!hud.scripts->GetFailure() && hud.scripts->GetAddOns().NeedsRestart());
	}

	void test_a_misspelt_place_gets_a_suggestion()
	{
		Hud hud;
		hud.Add("bad", {{"gui/Bad.js", "Gui.AddPanel('sied', () => false);"}});
		hud.Start();
		ASSERT_TEXT_CONTAINS(hud.Logged(), "gui/Bad.js:1:", R"(there is no place "sied"; did you mean "side"?)");
	}

	void test_panels_lie_in_load_order_and_keep_their_clicks()
	{
		Hud hud;
		hud.Add("red", {{"gui/Z.js", Script("Square", "COLOUR", "#ff0000")}});
		hud.Add("blue", {{"gui/A.js", Script("Square", "COLOUR", "#0000ff")}});
		hud.Frame();
		TS_ASSERT_EQUALS(hud.ColourAt(50, 79) + hud.ColourAt(50, 80), "#ff0000#0000ff");
		TS_ASSERT_EQUALS(hud.ColourAt(50, 160), hud.ColourAt(800, 600));
		TS_ASSERT_EQUALS(hud.Frame("Mouse Left", 50, 100), "game #0000ff ");
		TS_ASSERT_EQUALS(hud.Frame("Mouse Right", 50, 100), "game ");
		TS_ASSERT_EQUALS(hud.Frame("Mouse Left", 50, 170), "game+Mouse Left ");
	}

	void test_a_full_place_has_pages()
	{
		Hud hud;
		for (const std::string digit : {"1", "2", "3"})
			hud.Add("a" + digit, {{"gui/" + digit + ".js", Script("Square", "COLOUR", "#00000" + digit)}});
		hud.Frame();
		TS_ASSERT_EQUALS(hud.ColourAt(90, 60) + hud.ColourAt(90, 150), "#000001#000002");
		hud.Frame("Mouse Left", 5, 5);
		hud.Frame();
		TS_ASSERT_EQUALS(hud.ColourAt(90, 60), "#000003");
	}

	void test_actions_and_options_of_one_name_stay_apart_and_are_stored_by_add_on()
	{
		Hud hud;
		hud.Add("a", {{"gui/A.js", Script("Settings")}, {"gui/addon.json", Declare("J", 10)}});
		hud.Add("b", {{"gui/B.js", Script("Settings")}, {"gui/addon.json", Declare("K", 20)}});
		hud.userFiles.Store("shell", "add-on options a", {{"size", "no longer allowed"}});
		TS_ASSERT_EQUALS(hud.Frame("K"), "10 21 game+K ");
		hud.userFiles.Store("shell", "add-on bindings a", maniple::ParseJson(R"({"toggle": ["L"]})", {}));
		hud.Start();
		TS_ASSERT_EQUALS(hud.Frame("J"), "10 21 game+J ");
		TS_ASSERT_EQUALS(hud.Frame("L"), "11 21 game+L ");
	}

	void test_a_default_key_that_is_taken_is_told()
	{
		Hud hud;
		for (const auto& [name, key] : Files{{"a", "J"}, {"b", "J"}, {"c", "Space"}, {"d", "F5"}, {"e", "K"}})
			hud.Add(name, {{"gui/addon.json", Declare(key, 0)}});
		const std::vector<maniple::Diagnostic> clashes =
			FindKeyClashes(maniple::InterfacePlan(hud.Open()), maniple::ParseJson(Hud::Description, {}));
		TS_ASSERT_EQUALS(clashes.size(), 3U);
		ASSERT_TEXT_CONTAINS(clashes.at(0).ToString(), "b/gui/addon.json:1:", "the add-on b and", "the add-on a;");
		ASSERT_TEXT_CONTAINS(clashes.at(1).message, R"("fire" of the game)");
		ASSERT_TEXT_CONTAINS(clashes.at(2).message, R"("quickSave" of the engine)");
	}

	void test_a_mistake_in_the_declarations_is_named_with_its_line()
	{
		for (const auto& [text, message] : Files{{R"("option": {})", R"(did you mean "options"?)"},
				 {R"("actions": {"a": ["J"]})", R"("inputs": ["Space"])"},
				 {R"("options": {"a": {"label": "A", "default": 3}})", R"(or with "min" and "max")"},
				 {R"("options": {"a": {"label": "A", "choices": []}})", R"(write "choices" as)"},
				 {R"("options": {"a": {"label": "A", "min": 2, "max": 2}})", R"(a greater "max")"},
				 {R"("options": {"a": {"label": "A", "min": 1, "max": 2, "default": 3}})", "from 1 to 2"}})
		{
			const std::string file = "{\n" + text + "}";
			ASSERT_TEXT_CONTAINS(
				maniple::test::ThrownMessage([&] { maniple::ParseAddOnDeclarations(file, "f"); }), "f:2:", message);
		}
	}

	void test_only_edits_that_the_simulation_lacks_hold_the_interface_back()
	{
		Hud hud;
		hud.disk.Write("game", {{"simulation/a.json", "1"}, {"simulation/b.json", "1"}});
		const maniple::FileSystem ofHost = hud.Open().Frozen().With({{"simulation/a.json", "7"}});
		maniple::SimulationLag lag(hud.Open());
		lag.Scan();
		TS_ASSERT_EQUALS(lag.FindUntaken(ofHost), "");
		hud.disk.Write("game", {{"simulation/b.json", "2"}});
		lag.Scan();
		TS_ASSERT_EQUALS(lag.FindUntaken(ofHost), "simulation/b.json");
		TS_ASSERT_EQUALS(lag.FindUntaken(ofHost.With({{"simulation/b.json", "2"}})), "");
	}
};
