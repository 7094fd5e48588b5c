"""Files of format 3, and the rules of earlier replays. test_golden.py and test_legion.py open the earlier ones."""

import json

from harness import TESTS, Case, component, template

FIXTURES = TESTS / "fixtures"
TALLY = "--mod", FIXTURES / "tally"
END = "tick 900 hash b63c656530962c48904375b638c7a173"


class Format3(Case):
    def test_the_match_that_they_were_made_from(self):
        self.assertEqual(self.last_line("run", *TALLY, "--map", "yard", "--ai", "2:dice", "--seed", 3), END)

    def test_the_save_brings_its_file_variable_and_its_computer_player(self):
        done = self.maniple("run", "--load", FIXTURES / "format3.save", *TALLY)
        self.assertEqual((done.stdout.strip(), done.stderr), (END, ""))

    def test_the_replay_verifies_and_has_its_result(self):
        self.assertEqual(self.last_line("replay", FIXTURES / "format3.replay", *TALLY, "--verify", "--save", "s"), END)
        self.assertEqual(json.loads(self.last_line("run", "--load", "s", "--json"))["winners"], [2])

    def test_its_keyframes_hold_the_whole_match(self):
        done = self.maniple("replay", FIXTURES / "format3.replay", *TALLY, "--to", 820, "--save", "s")
        self.assertEqual(len(done.stderr.splitlines()), 1)
        self.assertIn("keyframe of tick 800", done.stderr)
        self.assertEqual(self.last_line("run", "--load", "s"), END)


class Format2(Case):
    TORCH = {**component("formats/torch/Main"), **template("torch", "<Torch/>"), **component("formats/torch/Torch")}

    def test_local_entities_act_as_they_did_when_it_was_recorded(self):
        recorded = self.last_line("replay", FIXTURES / "format2-local.replay", "--mod", self.mod(self.TORCH), "--verify")
        self.assertRegex(recorded, "^tick 5 ")
        self.assertNotEqual(self.last_line("run", "--mod", "m", "--ticks", 5), recorded)
