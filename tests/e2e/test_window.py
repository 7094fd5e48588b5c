"""The real window, on a display of its own."""

import json
import re
import shutil

from harness import EMPTY_MAIN, MAIN, ROOT, component, first_tick, script, template, tick_of, wait_until
from screen import ScreenCase

COUNTER = component("window/counter/Main")
RED, BLUE, WARNING = (255, 0, 0), (0, 0, 255), (255, 215, 94)


def gui(code):
    return {"gui/Main.js": code}


class Playing(ScreenCase):
    def test_invaders_is_played_edited_saved_loaded_and_its_recordings_verify(self):
        mod = self.copy_invaders()
        self.write("invaders/gui/Spy.js", script("window/invaders/Spy"))
        window = self.open("play", "--mod", mod)
        window.xdotool("keydown", "space")
        window.expect("scored 10")
        self.edit("invaders/simulation/components/Weapon.js", "this.readyAt = now", 'print(`fired ${this.template.Shot}\\n`);\nthis.readyAt = now')
        window.expect("fired shots/bolt")
        self.edit("invaders/simulation/templates/invaders/beetle.xml", "<Points>10<", "<Points>777<")
        window.expect("scored 777")
        window.xdotool("keyup", "space")
        window.press("F5")
        tick = tick_of(window.expect("-quick1.save"))
        window.press("Left", "F9")
        window.expect(f"loaded tick {tick} ")
        window.xdotool("keydown", "space")
        window.expect("fired shots/bolt")
        ended = window.stop()
        first, second = self.replays()
        self.maniple("replay", first, "--verify")
        self.assertEqual(self.last_line("replay", second, "--verify"), ended)
        self.assertGreaterEqual(json.loads((self.folder / "home/maniple/storage/mod-invaders.json").read_text())["highScore"], 787)

    def test_the_tutorial_works_word_for_word(self):
        window = self.open("play", "--mod", self.copy_invaders(), "--ai", "1:default", "--speed", 200)
        steps = re.findall(r"`binaries/data/mods/(\S+)`:\n\n```\w+\n(.*?)```", (ROOT / "docs/tutorials/tutorial.md").read_text(encoding="utf-8"), re.S)
        self.assertEqual(len(steps), 5)
        for path, text in steps:
            self.write(path, text)
            window.expect("reloaded")
        self.write("invaders/gui/Spy.js", script("window/tutorial/Spy"))
        window.expect("raider wobbles")
        window.stop()
        self.assertEqual([line for line in window.game.seen if "error" in line or "warning" in line], [])

    def test_the_hashes_are_the_same_at_any_speed_and_frame_rate_and_with_no_window(self):
        match = ["--mod", "invaders", "--ai", "1:default", "--seed", 4, "--ticks", 200]
        self.maniple("run", *match, "--hashes", "headless")
        self.env = self.display()
        for speed, rate in (200, 9), (150, 200):
            self.maniple("play", *match, "--speed", speed, "--fps", rate, "--hashes", "shown")
            self.assertEqual((self.folder / "shown").read_text(), (self.folder / "headless").read_text())

    def test_the_menus_start_save_and_load_a_game_and_a_bad_save_changes_nothing(self):
        self.mod(COUNTER, {"gui/game.json": '{"label": "Count"}'}, name="home/maniple/mods/zcount", tickMs=20)
        window = self.open("play")
        window.press(*["Down"] * 3, "Return", "Return")
        window.expect("count 5")
        window.press("Escape", "Down", "Return")
        window.type("my/gamex")
        window.press("BackSpace", "Return")
        tick = tick_of(window.expect("as zcount-my_game.save"))
        self.write("home/maniple/saves/zcount-quick.save", "MNPLSAVE")
        window.press("F9")
        window.expect("cut short")
        self.assertGreater(int(window.expect("count").split()[1]), tick)
        window.press("Escape", "Down", "Down", "Return", "Down", "Return")
        window.expect(f"loaded tick {tick} ")
        self.assertEqual(window.expect("count"), f"count {tick + 1}")
        self.assertIn(b"\x89PNG", (self.folder / "home/maniple/saves/zcount-my_game.save").read_bytes())

    def test_the_list_of_saves_warns_of_a_mod_that_has_changed(self):
        (self.folder / "home/maniple/saves").mkdir(parents=True)
        self.maniple("run", "--mod", self.mod(COUNTER), "--ticks", 1, "--save", "home/maniple/saves/m-a.save")
        warned = []
        for files in COUNTER, EMPTY_MAIN:
            window = self.open("play", "--mod", self.mod(files))
            window.press("Escape", "Down", "Down", "Return")
            picture = window.look()
            warned.append(WARNING in picture.crop((300, 0, 500, picture.height)).getdata())
            window.stop()
        self.assertEqual(warned, [False, True])

    def test_pause_and_single_step(self):
        window = self.open("play", "--mod", self.mod(COUNTER, tickMs=20))
        window.press("p", "F5")
        tick = tick_of(window.expect("saved"))
        window.press("period", "period")
        self.assertRegex(window.stop(), f"^tick {tick + 2} ")

    def test_an_action_is_rebound_and_stays_so(self):
        self.mod(gui(script("window/rebinding/Gui")), {"gui/game.json": '{"actions": {"jump": {"label": "Jump", "inputs": ["Space"]}}}'})
        window = self.open("play", "--mod", "m")
        window.press("space", "Escape", *["Down"] * 4, "Return", "Up", "Up", "Return", "Return", "j")
        window.stop()
        self.assertEqual(window.game.seen.count("jump\n"), 1)
        window = self.open("play", "--mod", "m")
        window.press("space", "j", "j")
        window.stop()
        self.assertEqual(window.game.seen.count("jump\n"), 2)


class Mending(ScreenCase):
    def test_a_missing_template_and_a_script_error_are_reported_once_and_the_match_goes_on(self):
        self.mod(component("window/errors-in-every-tick/Main"), tickMs=4)
        window = self.open("play", "--mod", "m")
        window.expect("tick 50 made 0")
        ended = window.stop()
        for words in 'no template "lost"', "TypeError":
            self.assertEqual([line.split(":")[0] for line in window.game.seen if words in line], [MAIN])
        self.assertEqual(self.last_line("replay", self.replays()[0], "--verify"), ended)

    def test_on_request_a_script_error_pauses_and_the_tick_runs_again_with_the_mended_file(self):
        self.mod(component("window/script-error/Main"), tickMs=4)
        window = self.open("play", "--mod", "m", "--on-error", "stop")
        window.expect("at tick 300")
        self.edit("m/" + MAIN, "null.x", "print('mended\\n')")
        window.expect("after tick 299")
        self.assertEqual(window.expect("count"), "count 300")
        self.assertEqual(window.game.seen.count("count 299\n"), 1)
        ended = window.stop()
        self.assertEqual(self.last_line("replay", self.replays()[0], "--verify"), ended)

    def test_interface_scripts_and_art_hotload_and_their_errors_stop_nothing(self):
        self.mod(COUNTER, gui(script("window/hotload/Gui")), tickMs=50)
        window = self.open("play", "--mod", "m")
        self.assertEqual(window.look().getpixel((9, 9)), RED)
        self.mod(gui("("))
        window.expect("gui/Main.js:1:2: error")
        self.assertEqual(window.look().getpixel((9, 9)), RED)
        self.mod(gui(script("window/hotload/Gui-image")))
        window.expect("art/a.png: warning")
        window.expect("count")
        (self.folder / "m/art").mkdir()
        shutil.copy(ROOT / "binaries/data/mods/invaders/art/ship.png", self.folder / "m/art/a.png")
        wait_until(lambda: window.grab().getpixel((19, 1)) == BLUE, "the new image is not drawn")
        window.stop()
        self.assertEqual(sum("TypeError" in line for line in window.game.seen), 1)

    def test_the_window_can_be_resized(self):
        window = self.open("play", "--mod", self.mod(gui(script("window/resizing/Gui"))))
        window.xdotool("windowsize", window.id, 720, 360)
        window.expect("units 1440 720")
        self.assertEqual(window.look().size, (720, 360))

    def test_the_panels_edit_a_clicked_entity_and_run_code_as_recorded_commands(self):
        self.mod(template("a", "<A/>"), component("window/panels/A"),
                 first_tick("Engine.AddEntity('a')"), gui(script("window/panels/Gui")), tickMs=50)
        window = self.open("play", "--mod", "m")
        window.press("F1")
        window.click(120, 120)
        window.click(700, 209)
        window.enter("42")
        window.expect("hp 42")
        window.click(780, 702)
        window.enter("null.x")
        window.enter("Engine.QueryInterface(2, IID_A).hp = 7")
        window.expect("hp 7")
        for x in 710, 780, 835:
            window.click(x, 36)
        ended = window.stop()
        self.assertEqual(self.last_line("replay", self.replays()[0], "--verify"), ended)


class Viewing(ScreenCase):
    def test_the_viewer_seeks_both_ways_and_takes_over(self):
        self.mod(component("window/viewer/Main"), tickMs=10)
        self.mod(gui(script("window/viewer/Gui")))
        self.maniple("run", "--mod", "m", "--ticks", 4000, "--record", "r")
        window = self.open("play", "--replay", "r")
        window.press("p")
        start = int(window.expect("at ").split()[1])
        window.press("Right", "Right", "Right", "Right", "Right", "Left", "Left")
        for step in 500, 1000, 1500, 2000, 2500, 2000, 1500:
            self.assertEqual(window.expect("at "), f"at {start + step}")
        window.press("t")
        window.expect(f"took over at tick {start + 1500}")
        ended = window.stop()
        self.assertEqual(self.last_line("run", "--mod", "m", "--ticks", ended.split()[1]), ended)
        self.assertEqual(self.last_line("replay", self.replays()[0], "--verify"), ended)
