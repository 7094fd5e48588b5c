"""Where the user's mods and settings are looked for."""

import json

from harness import Case, first_tick, script

SHOW_OPTIONS = ["play", "--screenshot", "menu.png"]


class Folders(Case):
    def found_in(self):
        return json.loads(self.maniple("run", "--mod", "mine", "--ticks", 1).stdout.splitlines()[0])

    def test_a_mod_is_the_users_before_it_is_the_systems(self):
        self.env.update(HOME=str(self.folder / "me"), XDG_DATA_DIRS=f"{self.folder}/none:{self.folder}/system")
        self.mod(first_tick('say("system")'), name="system/maniple/mods/mine")
        self.assertEqual(self.found_in(), "system")
        self.mod(first_tick('say("default")'), name="me/.local/share/maniple/mods/mine")
        self.mod(first_tick('say("chosen")'), name="home/maniple/mods/mine")
        self.assertEqual(self.found_in(), "chosen")
        for ignored in "", "home":
            self.env["XDG_DATA_HOME"] = ignored
            self.assertEqual(self.found_in(), "default")

    def test_broken_options_are_named_and_the_defaults_are_used(self):
        self.write("config/maniple/options.json", "{")
        self.assertHas(self.maniple(*SHOW_OPTIONS).stderr, "config/maniple/options.json", "defaults are used")

    def test_a_game_cannot_fill_the_disk(self):
        self.mod({"gui/a.js": script("user_files/storage/a")})
        self.assertIn("at most 16 MiB", self.maniple("play", "--mod", "m", "--ticks", 1, "--screenshot", "a.png").stderr)
        self.assertEqual(json.loads((self.folder / "home/maniple/storage/mod-m.json").read_text()), {"a": 1})
