"""Plays one match on every row of the determinism matrix, and says where they part."""

import itertools
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rows import ROOT
from saves import unpack_save

TABLE = ROOT / "tests/fixtures/matrix.json"


def find_matches():
    """Those in the table whose content is installed, and one for each other bundled mod that is a game or that no mod depends on."""
    matches = {name: match for name, match in json.loads(TABLE.read_text()).items() if Path(match.get("needs", "/")).exists()}
    manifests = {path.parent: json.loads(path.read_text()) for path in sorted((ROOT / "binaries/data/mods").glob("*/mod.json"))}
    needed = {name for manifest in manifests.values() for name in manifest.get("dependencies", [])}
    for folder in manifests:
        if folder.name not in needed or (folder / "gui/game.json").exists():
            seats = ["--ai", "1:default"] if (folder / "simulation/ai/default").is_dir() else []
            matches.setdefault(folder.name, {"mod": folder.name, "options": seats, "ticks": 4000, "quick": {"ticks": 200}})
    return matches


class Trial:
    """
    Each row plays the first half afresh, goes on from the next row's save, and verifies the first row's recording.
    As the saves are also the same bytes, each row goes on from every other's.
    """

    def __init__(self, name, match, is_quick, players, folder):
        self.name, self.players, self.folder = name, players, folder
        match = {**match, **match.get("quick", {})} if is_quick else match
        self.start = ["--mod", ROOT / match["mod"] if "/" in match["mod"] else match["mod"], "--seed", 2024, *match.get("options", [])]
        self.ticks = match["ticks"]
        self.known = match.get("knownToDiffer", [])
        self.is_online = match.get("online", False)
        self.bots_forget = match.get("botsForget", False)  # They play otherwise after a load, as docs/guides/0ad.md says.
        self.first = next(iter(players))
        self.hash = ""
        self.faults = {row: [] for row in players}

    def run(self, pool):
        self.folder.mkdir(exist_ok=True)
        for stale in [*self.folder.glob("*.save"), *self.folder.glob("*.hashes")]:
            stale.unlink()
        done = self.players[self.first]("run", *self.start, "--ticks", self.ticks, "--record", self.folder / "whole.replay", *self.outputs("whole"))
        if done.returncode != 0:
            raise RuntimeError(f"{self.name} does not play on {self.first}:\n{done.stderr.rstrip()}")
        # A match may be decided early.
        _, ticks, _, self.hash = done.stdout.splitlines()[-1].split()
        self.ticks = int(ticks)
        self.hashes = (self.folder / "whole.hashes").read_text().splitlines()
        self.half = self.ticks // 2

        rows = list(self.players)
        list(pool.map(self.begin, rows))
        # A row that is at fault must not make its neighbour seem so.
        others = [self.first if self.faults[row] else row for row in rows[1:] + rows[:1]]
        # The first row goes before the rest, because they may be held to its second half.
        self.go_on(self.first, others[0])
        list(pool.map(self.go_on, rows[1:], others[1:]))
        list(pool.map(self.replay, rows))
        for row in rows[1:] if self.is_online else []:
            self.join(row)
        for row in rows:
            self.compare_saves(row, "halfway", f"{self.first}-begun", f"{row}-begun")
            self.compare_saves(row, "at the end", f"{self.first}-ended", f"{row}-ended")
            if not self.faults[row]:
                self.compare_saves(row, "after the replay", f"{self.first}-replayed", f"{row}-replayed")

    def verdict(self, row):
        return "same" if not self.faults[row] else "known" if row in self.known else "DIFFERS"

    def outputs(self, stem):
        return ["--save", self.folder / f"{stem}.save", "--hashes", self.folder / f"{stem}.hashes"]

    def play(self, row, what, *arguments):
        done = self.players[row](*arguments)
        if done.returncode != 0:
            self.faults[row].append(f"{what} failed with status {done.returncode}: {done.stderr.strip()[-600:]}")
        return done.returncode == 0

    def compare_hashes(self, row, what, stem, expected):
        found = (self.folder / f"{stem}.hashes").read_text().splitlines()
        if parted := next((pair for pair in itertools.zip_longest(expected, found) if pair[0] != pair[1]), None):
            self.faults[row].append(f"{what} parts from {self.first} at tick {(parted[0] or parted[1]).split()[0]}")

    def compare_saves(self, row, when, *stems):
        paths = [self.folder / f"{stem}.save" for stem in stems]
        # A missing one has been reported, as the failure of the run that was to write it.
        if all(path.exists() for path in paths) and unpack_save(paths[0]) != unpack_save(paths[1]):
            fields = self.players[self.first]("diff", *paths).stdout.splitlines()
            self.faults[row].append("\n  ".join([f"the save {when} has other bytes than that of {self.first}", *fields[:12]]))

    def begin(self, row):
        if self.play(row, "a new match", "run", *self.start, "--ticks", self.half, *self.outputs(f"{row}-begun")):
            self.compare_hashes(row, "a new match", f"{row}-begun", self.hashes[:self.half])

    def go_on(self, row, other):
        what, save = f"going on from the save of {other}", self.folder / f"{other}-begun.save"
        if self.play(row, what, "run", "--load", save, "--ticks", self.ticks - self.half, *self.outputs(f"{row}-ended")):
            if self.bots_forget and row == self.first:
                self.hashes[self.half:] = (self.folder / f"{row}-ended.hashes").read_text().splitlines()
            self.compare_hashes(row, what, f"{row}-ended", self.hashes[self.half:])

    def join(self, row: str) -> None:
        """Plays a match that the first row hosts on loopback."""
        if self.faults[row]:
            return
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        with ThreadPoolExecutor(1) as pool:
            hosting = pool.submit(self.players[self.first], "host", *self.start, "--headless", "--bind", "127.0.0.1", "--port", port, "--speed", "max",
                                  "--ticks", self.half, "--on-desync", "stop", "--hashes", self.folder / f"{row}-hosted.hashes")
            address = f"127.0.0.1:{port}", "--headless", "--trust-new-key", "--retry", 0
            has_joined = self.play(row, "a network match", "join", *address, "--hashes", self.folder / f"{row}-joined.hashes")
            if not has_joined and not hosting.done():
                self.players[self.first]("join", *address)  # The host would wait for a player for ever.
        if has_joined:
            hosted = (self.folder / f"{row}-hosted.hashes").read_text().splitlines()
            self.compare_hashes(row, "a network match", f"{row}-joined", hosted or ["1 none"])

    def replay(self, row):
        self.play(row, "the replay", "replay", self.folder / "whole.replay", "--verify", "--save", self.folder / f"{row}-replayed.save")
