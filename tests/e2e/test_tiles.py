"""The game that `maniple new --tiles` writes, and its tutorial. The suites TestLevels and TestTiledMaps have the details."""

import json
import re

from editors import needs_tsc, refused_templates, type_errors
from harness import TEMPLATES, Case, some, wait_until
from network import result
from screen import ScreenCase, read_png
from test_manual import follow

# Each leg is a direction, and the tiles to walk. The hero's speed is 6 tiles a second, and a tick is 20 ms.
# The two legs with no direction wait for the slime.
TO_THE_CAVE = [(1, 0, 8), (0, 1, 5), (0, 0, 5.2), (1, 0, 13), (0, 0, 4.4), (-1, 0, 13), (0, -1, 5), (1, 0, 10), (0, -1, 6)]
TO_THE_FLAG_AND_THE_SPIKES = [(1, 0, 1), (0, 1, 7), (1, 0, 3)]


def write_walk(case, legs):
    """Writes the commands for a walk, and gives its last tick."""
    tick, lines = 1, []
    for x, z, tiles in legs:
        lines.append(json.dumps({"tick": tick, "player": 1, "command": {"type": "steer", "x": x, "z": z}}))
        tick += round(tiles / 0.12)
    case.write("walk", "\n".join(lines))
    return tick


class TileGame(Case):
    def test_the_tutorial_leads_to_a_third_level(self):
        for arguments in follow(self, "tutorials/tiles.md"):
            extra = {"play": ["--ticks", 5, "--screenshot", "../a.png"], "check": ["--strict"]}.get(arguments[0], [])
            done = self.maniple(*arguments, *extra)
            self.assertNotIn("warning", done.stderr)
            if arguments[0] == "test":
                self.assertEqual(done.stdout.splitlines()[-1], "2 passed, 0 failed")
        self.assertEqual(read_png(self.folder / "../a.png").getpixel((20, 360)), (0x17, 0x13, 0x1f))
        self.assertEqual(refused_templates(self.folder / ".maniple/templates.rng", self.folder / TEMPLATES), [])

    @needs_tsc
    def test_an_editor_marks_nothing(self):
        self.maniple("new", "game", "--tiles")
        self.assertEqual(type_errors(*sorted(some(self.folder.rglob("jsconfig.json")))), [])

    def test_a_walk_through_both_levels_has_one_hash_alone_drawn_replayed_and_hosted(self):
        self.maniple("new", "game", "--tiles")
        ticks = write_walk(self, TO_THE_CAVE + TO_THE_FLAG_AND_THE_SPIKES) + 5
        match = "--mod", "game", "--commands", "walk", "--ticks", ticks
        alone = self.last_line("run", *match, "--record", "a.replay", "--events", "events", "--save", "end")
        events = [json.loads(line)["type"] for line in (self.folder / "events").read_text().splitlines()]
        self.assertEqual(events, ["levelStarted", "gameSaved", "gameSaved", "gameLoaded"])
        self.assertRegex(self.maniple("dump", "end", "--component", "Quest").stdout, r"falls\W+1")
        self.assertEqual(self.last_line("replay", "a.replay"), alone)
        self.assertEqual(self.last_line("play", "--replay", "a.replay", "--ticks", ticks, "--screenshot", "a.png"), alone)

        host = self.start("host", *match, "--port", 0, "--players", 1, "--bind", "127.0.0.1", "--headless", "--speed", 400)
        guest = self.start("join", "127.0.0.1:" + re.search(r"port\D+(\d+)", host.expect("listening"))[1], "--mod", "game", "--headless")
        self.assertEqual(len({result(each.finish()) for each in (host, guest)}), 1)


class TileGameInTheWindow(ScreenCase):
    def test_a_checkpoint_is_written_and_a_later_run_goes_on_from_it(self):
        self.maniple("new", "game", "--tiles")
        self.edit("game/maps/cave.tmx", 'name="start" x="56" y="72"', 'name="start" x="72" y="184"')
        first = self.open("play", "--mod", "game", "--map", "cave")
        wait_until(lambda: list(self.folder.glob("home/maniple/saves/game-*-slot-checkpoint.save")), "the flag writes no file")
        first.stop()
        later = self.open("play", "--mod", "game")
        later.press("c")
        self.assertIn("slot-checkpoint", later.expect("loaded tick"))
