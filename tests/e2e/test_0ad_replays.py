"""Replays in the format of 0 A.D.'s own engine, on its installed content."""

import json
import unittest

from harness import Case
from test_0ad import INSTALLED

SETTINGS = {"PlayerData": [{"Civ": "athen", "Team": -1}, {"Civ": "rome", "Team": -1}], "VictoryConditions": [], "TriggerScripts": []}
START = {"settings": SETTINGS, "map": "maps/scenarios/field", "mods": [{"mod": "m", "name": "m", "version": "1.0"}]}
FIELD = ('<Scenario><Terrain patches="2"/><Entities><Entity uid="11"><Template>units/athen/infantry_spearman_b</Template>'
         '<Player>1</Player><Position x="40" z="40"/></Entity></Entities></Scenario>')


@unittest.skipUnless(INSTALLED, "0 A.D. is not installed")
class Import(Case):
    def test_a_replays_folder_plays_to_a_save_and_in_the_window(self):
        self.mod({"maps/scenarios/field.xml": FIELD}, dependencies=["0ad"])
        orders = {0: {"type": "walk", "entities": [11], "x": 50, "z": 40}, 5: {"type": "stop", "entities": [500]}}
        turns = (f"turn {n} 200\n" + (f"cmd 1 {json.dumps(orders[n])}\n" if n in orders else "") + "end\n" for n in range(20))
        self.write("match/commands.txt", f"start {json.dumps(START)}\n" + "".join(turns))
        done = self.maniple("replay", "match", "--save", "s", "--when", "11:Position.place.ground.x")
        self.assertHas(done.stderr, "the match parts from the original", "1 of 2 recorded commands still applied")
        self.assertRegex(done.stdout, r"-> (49\.[5-9]\d*|50), by")
        ended = done.stdout.splitlines()[-1]
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), ended)
        self.assertEqual(self.last_line("play", "--replay", "match", "--ticks", 20, "--screenshot", "p.png"), ended)
        self.assertIn("no hashes", self.maniple("replay", "match", "--verify", status=1).stderr)
        self.assertIn("would overwrite the replay", self.maniple("replay", "match", "--save", "match/commands.txt", status=2).stderr)

    def test_a_saved_game_is_named_wherever_a_file_is_taken(self):
        self.write_zip("a.0adsave", {"simulation.dat": b"", "metadata.json": b"{}"})
        for command in ["run", "--load"], ["replay"], ["dump"], ["diff", "a.0adsave"], ["host", "--headless", "--bind", "127.0.0.1", "--load"]:
            self.assertIn("a.0adsave: error: this is a saved game of 0 A.D.", self.maniple(*command, "a.0adsave", status=1).stderr)
