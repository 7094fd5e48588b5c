"""A small game whose future depends on its computer player, and ways to look at the saves that a test has made."""

import json
import re
import time

from harness import main
from network import NetworkCase
from screen import ScreenCase

# The computer's orders depend on its fields, a file variable and its random numbers, so one that starts afresh gives others.
DICE = {
    **main("sum = 0; OnUpdate() { this.sum = (this.sum * 31 + Math.floor(Math.random() * 1000)) % 1000003; }"),
    "simulation/helpers/Orders.js": """Engine.RegisterGlobal('ProcessCommand', (player, { n }) => {
        const main = Engine.QueryInterface(1, IID_Main); main.sum = (main.sum * 7 + player + n) % 1000003; });""",
    "simulation/ai/dice/Dice.js": """let rolls = 0;
        RegisterComputer(class { total = 0; Think() { this.total += Math.floor(Math.random() * 6); return [{ n: this.total + ++rolls }]; } });""",
}


def tick_of(line):
    return int(re.search(r"tick (\d+)", line)[1])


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
        deadline = time.monotonic() + 120
        while (last := max(self.hashes(name), default=0)) < tick:
            self.assertLess(time.monotonic(), deadline, f"{name} stays at tick {last}")
            time.sleep(0.02)
        return last
