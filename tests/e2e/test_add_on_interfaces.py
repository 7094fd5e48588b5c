"""Add-ons in the interfaces of the bundled games. tests/presentation has the rules in detail."""

import json

from harness import ROOT, first_tick, template
from screen import ScreenCase, read_png
from test_manual import blocks

GREEN = (0, 255, 0)
SQUARE = (ROOT / "tests/presentation/scripts/add-ons/Square.js").read_text().replace("side", "left").replace("COLOUR", "#00ff00")


class AddOns(ScreenCase):
    def add_on(self, name, files, game="invaders"):
        self.write(f"{name}/mod.json", json.dumps({"name": name, "version": "1.0", "dependencies": [game]}))
        for path, text in files.items():
            self.write(f"{name}/{path}", text)
        return "--mod", name

    def shoot(self, *arguments, **options):
        return self.maniple("play", *arguments, "--ticks", 2, "--screenshot", "a.png", **options)

    def test_an_endless_loop_or_a_broken_wrapper_or_patch_stops_only_its_add_on(self):
        done = self.shoot(*self.add_on("loop", {"gui/Loop.js": 'Gui.AddPanel("left", () => { for (;;); });'}),
                          *self.add_on("chain", {"gui/Chain.js": "Gui.OnFrame(async() => { for (;;) await 0; });"}),
                          *self.add_on("wrap", {"gui/Wrap.js": "Field.Draw = () => missing();"}),
                          *self.add_on("patch", {"gui/game.patch.json": '{"actions": {"jump": 5}}'}),
                          *self.add_on("good", {"gui/Good.js": SQUARE}), "--script-timeout", 1)
        self.assertHas(done.stderr, "gui/Loop.js:1:", '"loop" is switched off', "gui/Wrap.js:1:", '"wrap" is switched off', '"patch" is switched off')
        self.assertEqual(done.stderr.count("error:"), 4)
        self.assertEqual(read_png(self.folder / "a.png").getpixel((50, 100)), GREEN)

    def test_a_screenshot_fails_for_the_games_own_interface(self):
        done = self.shoot(*self.add_on("skin", {"gui/Flares.js": "Gui.OnFrame(() => missing());"}), status=1)
        self.assertHas(done.stderr, "gui/Flares.js:1:", "the game's interface failed")

    def test_the_manuals_add_on_and_the_bundled_one_run_together_and_pass_the_check(self):
        [declarations] = [text for text in blocks("guides/interface.md", "json") if '"shown"' in text]
        [code] = [text for text in blocks("guides/interface.md", "javascript") if "AddPanel" in text]
        mods = *self.add_on("headcount", {"gui/addon.json": declarations, "gui/Headcount.js": code + SQUARE}, "public"), "--mod", "income"
        self.assertEqual(self.shoot(*mods).stderr, "")
        self.assertEqual(read_png(self.folder / "a.png").getpixel((50, 140)), GREEN)
        self.maniple("check", *mods, "--strict")

    def test_check_names_a_misspelt_place_action_and_option(self):
        declarations = '{"actions": {"jump": {"label": "Jump", "inputs": ["Space"]}}, "options": {"shown": {"label": "Shown"}}}'
        code = 'Gui.AddPanel("lfet", () => Gui.GetOption("shwon") || Actions.IsHeld("jmup") || Actions.IsHeld("jump") || Actions.IsHeld("fire1"));'
        done = self.maniple("check", *self.add_on("a", {"gui/addon.json": declarations, "gui/A.js": code}), status=1)
        self.assertHas(done.stdout + done.stderr, "mean left?", "mean shown?", "mean jump?", '"Space" is bound to both', "3 errors")

    def test_a_mended_add_on_comes_back_and_the_player_sets_its_key_and_option(self):
        declarations = '{"actions": {"jump": {"label": "Jump", "inputs": ["J"]}}, "options": {"high": {"label": "High"}}}'
        window = self.open("play", *self.add_on("a", {"gui/addon.json": declarations, "gui/A.js": "("}))
        window.expect('"a" is switched off')
        self.write("a/gui/A.js", 'Actions.OnPress("jump", () => print(`jump ${Gui.GetOption("high")}\\n`));')
        window.expect("reloaded the interface")
        window.press("j")
        window.expect("jump false")
        window.press("Escape", "Up", "Up", "Up", "Return", "Up", "Up", "Return", "Return", "Return", "Escape", "Escape")
        window.press("Up", "Up", "Up", "Return", *["Down"] * 8, "Return", "m", "Escape", "Escape", "Escape", "m")
        window.expect("jump true")

    def test_the_interface_waits_for_a_change_that_the_simulation_refuses(self):
        self.mod(template("a", "<Position/>"), first_tick("Engine.AddEntity('a')"), {"gui/Main.js": 'print("first\\n");'}, tickMs=50)
        window = self.open("play", "--mod", "m")
        window.expect("first")
        self.write("m/gui/Main.js", 'print("second\\n");')
        self.write("m/simulation/templates/a.xml", "<Entity><Positon/></Entity>")
        window.expect("not reloaded until the simulation has taken the change to simulation/templates/a.xml")
        self.assertNotIn("second\n", "\n".join(window.game.seen) + "\n")
        self.write("m/simulation/templates/a.xml", "<Entity><Position/><Ownership/></Entity>")
        window.expect("reloaded simulation/templates/a.xml")
        window.expect("second")
