"""A small game whose future depends on its computer player, and ways to look at the saves that a test has made."""

import json
import re

from harness import component, script, wait_until
from network import NetworkCase
from screen import ScreenCase

# The computer's orders depend on its fields, a file variable and its random numbers, so one that starts afresh gives others.
DICE = {
    **component("saves/dice/Main"),
    "simulation/helpers/Orders.js": script("saves/dice/Orders"),
    "simulation/ai/dice/Dice.js": script("saves/dice/Dice"),
}


class SavesCase(NetworkCase, ScreenCase):
    def saves(self, pattern="*.save", home="home"):
        """Those in a user's folder, oldest first."""
        return sorted((self.folder / home / "maniple/saves").glob(pattern), key=lambda path: path.stat().st_mtime_ns)

    def saved_tick(self, save):
        return json.loads(self.maniple("dump", save, "--entity", 1, "--json").stdout)["tick"]

    def play_on(self, save, end):
        """The last line of a run from a save to that tick of its match."""
        return self.last_line("run", "--load", save, "--ticks", end - self.saved_tick(save))

    def hashes(self, name):
        """The whole lines of a `--hashes` file, by tick."""
        text = (self.folder / name).read_text() if (self.folder / name).exists() else ""
        return {int(tick): digest for tick, digest in re.findall(r"(\d+) (\w+)\n", text)}

    def await_tick(self, name, tick):
        """Waits until a `--hashes` file has that tick or a later one, and gives its last."""
        def last():
            return max(self.hashes(name), default=0)

        wait_until(lambda: last() >= tick, lambda: f"{name} stays at tick {last()}", patience=120)
        return last()
