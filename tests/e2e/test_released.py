"""The promise that a mod written for a release goes on working. fixtures/released/README.md says what the mod is."""

import json

from harness import TESTS, Case
from screen import read_png

RELEASED = TESTS / "fixtures/released"
MATCH = "--mod", RELEASED, "--seed", 3, "--set", "Mood=calm"


class Released(Case):
    def assertAsReleased(self, name, text):
        self.assertEqual(text, (RELEASED / "expected" / name).read_text(encoding="utf-8"))

    def test_its_simulation_map_and_computer_player_give_what_they_gave(self):
        done = self.maniple("run", *MATCH, "--events", "events")
        self.assertAsReleased("run.txt", done.stdout)
        self.assertEqual(*([json.loads(line) for line in path.read_text().splitlines()] for path in (self.folder / "events", RELEASED / "expected/events.txt")))
        self.assertHas(done.stderr, "note: a note", "warning: a warning", "error: an error")

    def test_a_save_of_it_goes_on_to_the_same_end(self):
        self.maniple("run", *MATCH, "--ticks", 20, "--save", "s")
        self.assertAsReleased("load.txt", self.maniple("run", "--load", "s").stdout)

    def test_its_interface_draws_and_reads_what_it_did(self):
        done = self.maniple("play", *MATCH, "--ticks", 2, "--screenshot", "shot.png")
        self.assertAsReleased("gui.txt", "".join(line for line in done.stdout.splitlines(True) if line.startswith("gui ")))
        self.assertNotIn("gui/", done.stderr)
        picture = read_png(self.folder / "shot.png")
        self.assertEqual([picture.getpixel((x, 20)) for x in range(20, 280, 40)],
                         [(16, 0, 0), (32, 0, 0), (48, 0, 0), (0, 0, 255), (64, 0, 0), (80, 0, 0), (96, 0, 0)])

    def test_its_test_and_its_check_pass(self):
        self.assertEqual(self.last_line("test", "--mod", RELEASED), "1 passed, 0 failed")
        self.assertIn(" 0 errors", self.last_line("check", "--mod", RELEASED))
