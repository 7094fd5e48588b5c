"""Kills, full disks and read-only folders. MANIPLE_KILLS says how many kills to try."""

import json
import os
import random
import re
import subprocess

from harness import MANIPLE, Case, Running, component, tick_of, wait_until

GAME = component("faults/game/Main")
HOST = ["host", "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", 0, "--speed", "max", "--threads", 1]


class Kills(Case):
    def test_the_last_save_opens_and_the_replay_plays_up_to_the_cut(self):
        self.mod(GAME)
        chance, kills = random.Random(1), int(os.environ.get("MANIPLE_KILLS", 10))
        mid_write = 0
        for _ in range(kills):
            host = self.start(*HOST, "--mod", "m", "--autosave", 1, "--save", "s", "--record", "r", "--hashes", "h")
            last = tick_of(host.expect("saved tick")) + chance.randrange(20)
            # The file is polled, so the kill comes at any point of a tick. A line of output would tie it to a save's end.
            wait_until(lambda: (self.folder / "h").read_text().count("\n") >= last, f"tick {last} is not hashed")
            host.process.kill()
            announced = int(re.findall(r"saved tick (\d+)", host.finish(-9))[-1])
            mid_write += any(self.folder.glob(".s.*"))

            saved = json.loads(self.last_line("run", "--load", "s", "--ticks", 0, "--json"))
            self.assertGreaterEqual(saved["tick"], announced)
            self.assertEqual(json.loads(self.last_line("replay", "r", "--verify", "--to", saved["tick"], "--json"))["hash"], saved["hash"])
            done = self.maniple("replay", "r", "--verify", "--json", status=1)
            cut = json.loads(done.stdout)
            self.assertIsNone(cut["divergesAt"])
            self.assertHas(done.stderr, "cut short", f"sound up to tick {cut['tick']}")
            self.assertGreaterEqual(cut["tick"], (self.folder / "h").read_text().count("\n"))
        print(f"{kills} kills, {mid_write} of them in the middle of a save")

    def test_the_next_save_clears_a_dead_writers_draft_and_keeps_the_files_mode(self):
        gone = subprocess.Popen(["true"])
        gone.wait()
        for name in "s", f".s.{gone.pid}.part", f".s.{os.getpid()}.part", f".s.{gone.pid}.notes":
            self.write(name, "old")
        (self.folder / "s").chmod(0o600)
        self.maniple("run", "--mod", "volley", "--ticks", 1, "--save", "s")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"s", f".s.{os.getpid()}.part", f".s.{gone.pid}.notes"})
        self.assertEqual((self.folder / "s").stat().st_mode & 0o777, 0o600)


class SmallDisk(Case):
    """The folder `disk` is a file system of 400 KiB, in a mount namespace of this test's own. A save takes 150."""

    def setUp(self):
        super().setUp()
        self.mod(GAME)
        (self.folder / "disk").mkdir()
        mount = ["--map-root-user", "--mount", "sh", "-c", "mount -t tmpfs -o size=400k none disk && echo mounted && exec cat"]
        if subprocess.run(["unshare", *mount], cwd=self.folder, input="", capture_output=True).returncode != 0:
            self.skipTest("this machine allows no mount namespace")
        holder = Running(self, mount, self.env, "unshare")
        holder.expect("mounted")
        self.enter = ["nsenter", "--target", holder.process.pid, "--user", "--mount", "--preserve-credentials", "--wd"]
        self.before = self.inside(MANIPLE, "run", "--mod", "m", "--ticks", 1, "--save", "disk/s").stdout

    def inside(self, *command, status=0):
        return self.call(*self.enter, *command, status=status)

    def assertOldSaveIsWhole(self, *others):
        self.assertEqual(self.inside(MANIPLE, "run", "--load", "disk/s", "--ticks", 0).stdout, self.before)
        self.assertEqual(self.inside("ls", "-A", "disk").stdout.split(), sorted(["s", *others]))

    def fill(self, room=20):
        self.inside("sh", "-c", f"cat /dev/zero > disk/full; truncate -s -{room}K disk/full")

    def test_a_save_to_a_full_disk(self):
        self.fill()
        self.assertHas(self.inside(MANIPLE, "run", "--load", "disk/s", "--ticks", 5, "--save", "disk/s", status=1).stderr, "disk/s: error:", "No space left")
        self.assertOldSaveIsWhole("full")

    def test_a_recording_that_fills_the_disk_ends_run_and_plays_up_to_the_cut(self):
        self.fill(room=180)
        self.assertHas(self.inside(MANIPLE, "run", "--mod", "m", "--ticks", 50000, "--record", "disk/r", status=1).stderr, "disk/r: error:", "No space left")
        self.assertRegex(self.inside(MANIPLE, "replay", "disk/r", "--verify", status=1).stderr, "sound up to tick [1-9][0-9]{2}")

    def test_a_host_plays_on_and_keeps_its_last_save_elsewhere(self):
        self.fill()
        done = self.inside(MANIPLE, *HOST, "--mod", "m", "--ticks", 420, "--record", "disk/r", "--save", "disk/s", "--autosave", 100, status=1)
        self.assertEqual(done.stderr.count("the recording ends here, and the match goes on"), 1)
        self.assertHas(done.stderr, "is not saved, and the match goes on", "disk/s: error: cannot write this file: No space left")
        self.assertOldSaveIsWhole("full", "r")
        kept = re.search(r"saved tick 420 as (.*)", done.stderr)[1]
        self.assertRegex(self.last_line("run", "--load", kept, "--ticks", 0), "^tick 420 ")

    def test_a_read_only_folder_is_refused_before_the_match_starts(self):
        for shut, user, cause in [(["chmod", "555", "disk"], ["setpriv", "--bounding-set", "-dac_override"], "Permission denied"),
                                  (["mount", "-o", "remount,ro", "disk"], [], "Read-only file system")]:
            self.inside(*shut)
            for option in "--save", "--record", "--hashes":
                done = self.inside(*user, MANIPLE, "run", "--mod", "m", "--ticks", 4000000000, option, "disk/new", status=1)
                self.assertHas(done.stderr, "disk/new: error:", cause)
            self.assertOldSaveIsWhole()

    def test_a_host_with_a_read_only_home_plays_unrecorded(self):
        self.inside("mount", "-o", "remount,ro", "disk")
        self.env["XDG_DATA_HOME"] = str(self.folder / "disk")
        done = self.inside(MANIPLE, *HOST, "--mod", "m", "--ticks", 5)
        self.assertHas(done.stderr + done.stdout, "this match is not recorded", "tick 5 hash")
