"""Add-ons as a player meets them: the Mods screen, and then set-up, saves and network games in the real window."""

import json
import os

from harness import script
from network import port_of
from screen import ScreenCase, Window, exchange

EXAMPLES = ["income", "slingers", "swift-harvest"]
VISITS = {"gui/Visits.js": script("mods_screen/Visits")}

# From the title screen.
OPEN_MODS = "Up", "Up", "Return"
OPEN_SETUP = "Down", "Down", "Return", "Return"


class ModsCase(ScreenCase):
    def enabled(self):
        return json.loads((self.folder / "config/maniple/mods.json").read_text())["enabled"]

    def add_on(self, name, *parts, game="public", home="home"):
        self.write(f"{home}/maniple/mods/{name}/mod.json", json.dumps({"name": name, "version": "1.0", "dependencies": [game]}))
        for files in parts:
            for path, text in files.items():
                self.write(f"{home}/maniple/mods/{name}/{path}", text)

    def quick_save(self, window):
        """Gives the save's path, and its text."""
        window.press("F5")
        path = self.folder / "home/maniple/saves" / window.expect("saved tick").split()[-1]
        return path, self.maniple("dump", path).stdout

    def assertQuiet(self, window):
        self.assertEqual([line for line in window.game.seen if "error:" in line or "warning:" in line or "out of sync" in line], [])


class Examples(ModsCase):
    def test_the_examples_are_enabled_in_the_menu_and_then_saved_loaded_and_played_over_the_network(self):
        host = self.open("play")
        host.press(*OPEN_MODS, "Return", "Down", "Return", "Down", "Return", "Escape")
        self.assertEqual(self.enabled(), EXAMPLES)
        host.press(*OPEN_SETUP, "Return")
        path, text = self.quick_save(host)
        self.assertRegex(path.name, r"^public-")
        self.assertHas(text, *EXAMPLES)

        self.maniple("mods", "disable", *EXAMPLES)
        host.press("F9")
        self.assertHas(host.expect("switched on for this save"), *EXAMPLES)
        host.expect("loaded tick")
        self.maniple("mods", "enable", *EXAMPLES)

        # Leaves the game, and hosts it on any free port.
        host.press("Escape", "Up", "Up", "Return", *["Down"] * 4, "Return", "Down", "Return", "Up", "Up", "Up", *["BackSpace"] * 5)
        host.type("0")
        host.press("Up", "Up", "Down", "Down", "Return")
        address = f"127.0.0.1:{port_of(host)}"

        # The guest has enabled none of them, but has an add-on for the rules and one for the interface.
        self.add_on("rules", {"simulation/data/rules.json": "{}"}, home="guest")
        self.add_on("visits", VISITS, home="guest")
        self.write("guest/maniple/mods.json", '{"enabled": ["rules", "visits"]}')
        guest_home = {name: str(self.folder / "guest") for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        guest = Window(self, {**self.display(), **guest_home}, ["join", address, "--record", "guest.replay"])
        guest.expect("joined as player 2")
        guest.await_lobby()
        guest.press("Return")
        exchange(guest, host)
        host.press("Return")
        guest.expect("visit 1")
        exchange(guest, host)
        guest.press("F5")
        text = self.maniple("dump", self.folder / "guest/maniple/saves" / guest.expect("saved tick").split()[-1]).stdout
        self.assertHas(text, *EXAMPLES)
        self.assertNotRegex(text, r"\b(visits|rules) 1\.0")
        for window in guest, host:
            window.game.process.terminate()
            window.game.finish()
            self.assertQuiet(window)
        self.maniple("replay", "guest.replay", "--verify")


class Screen(ModsCase):
    def test_dropped_mods_are_installed_and_a_removed_one_is_set_aside(self):
        def pack(file, name, version):
            return self.folder / self.write_zip(file, {"mod.json": json.dumps({"name": name, "version": version, "dependencies": ["invaders"]})})

        mods = self.folder / "home/maniple/mods"
        self.write("cut.zip", "PK")
        window = self.open("play")
        window.drop(self.folder / "cut.zip")
        window.expect("cut.zip: error: cannot open this as a zip archive: Not a zip archive")
        self.assertFalse(mods.exists())
        window.drop(self.folder / self.mod(name="my things/b"), pack("a 2.pyromod", "a", "2"))
        window.expect("installed b 1.0")
        window.expect("installed a 2")
        window.press("Return")
        self.assertEqual(self.enabled(), ["a"])

        window.drop(pack("old.zip", "a", "1"))
        window.expect("a 2 is installed, which is newer than 1")
        window.press("Return")
        self.assertEqual((mods / "a.zip").read_bytes(), (self.folder / "a 2.pyromod").read_bytes())
        window.drop(self.folder / "old.zip")
        window.press("Down", "Return")
        window.expect("installed a 1 in place of 2")

        # What a game could have written must not become a mod.
        window.drop(pack("home/maniple/downloads/c.zip", "c", "1"))
        window.expect("could have written")
        window.press("Right", "Right", "Return", "Down", "Return")
        window.expect("removed a 1")
        self.assertEqual((os.listdir(mods), self.enabled()), (["b"], []))
        self.assertEqual(sorted(os.listdir(self.folder / "home/maniple/removed-mods")), ["2-a.zip", "a.zip"])

    def test_the_mouse_selects_a_mod_and_keeps_it_on_the_way_to_the_buttons(self):
        for name in "abc":
            self.add_on(name, game="invaders")
        window = self.open("play")
        window.press(*OPEN_MODS)
        window.click(64, 226)
        window.click(250, 184)
        self.assertEqual(self.enabled(), ["c"])
        window.move(160, 400)
        window.click(160, 636)
        window.press("Down", "Return")
        window.expect("removed b")

    def test_the_maps_and_computer_players_of_an_add_on_are_offered_while_it_is_on(self):
        self.add_on("extras", {"simulation/ai/idler/Idler.js": script("mods_screen/Idler"),
                               "maps/scenarios/meadow.map": 'maniple map 1\nsize 32\nsettings\n{"Name": "Meadow"}\nend\n'})
        self.maniple("mods", "enable", "extras")
        window = self.open("play")
        # Left goes round to the last choice: of the second seat's player, and of the map.
        window.press(*OPEN_SETUP, *["Down"] * 7, "Left", *["Down"] * 3, "Left", *["Up"] * 10, "Return")
        window.expect("the idler is seated")
        self.assertIn("scenarios/meadow", self.quick_save(window)[1])
        window.stop()
        window = self.open("play")
        window.press(*OPEN_MODS, "Return", "Escape", *OPEN_SETUP, "Return")
        self.assertIn("random/heartland", self.quick_save(window)[1])
        self.assertQuiet(window)

    def test_a_game_keeps_its_storage_when_an_add_on_is_on(self):
        self.write("home/maniple/storage/mod-invaders.json", '{"best": 70}')
        self.add_on("visits", VISITS, game="invaders")
        self.add_on("other", game="invaders")
        self.maniple("mods", "enable", "visits")
        show = lambda *mods: self.maniple("play", *mods, "--ticks", 1, "--screenshot", "a.png").stdout
        self.assertIn("visit 1, best 70", show("--mod", "invaders", "--add-ons"))
        self.assertIn("visit 2, best 70", show("--mod", "visits", "--mod", "other"))
        self.assertNotIn("visit", show("--mod", "invaders"))
