"""build/matches, on a mod whose winner and length follow from the seed."""

import json
import os

from harness import MAIN, MANIPLE, ROOT, Case, Running, component, script

SCRIPT = ROOT / "build/matches"

# Seed S ends after 10 S ticks of a second. The computer player "strong" wins; without it, odd seeds go to player 1.
DUEL = component("matches/duel/Main")

# Stands in for ssh: it runs the command on this machine, in a home of its own and with none of the caller's environment.
FAKE_SSH = """#!/bin/sh
while [ "${1#-}" != "$1" ]; do shift; done
home=%s/$1
shift
[ "$1" = -- ] && shift
cd "$home" && exec env -i HOME="$home" PATH="$home:/usr/bin:/bin" sh -c "$*"
"""


class Matches(Case):
    def setUp(self):
        super().setUp()
        self.env["HOME"] = str(self.folder)
        self.mod(name="a base")
        self.mod(DUEL, name="my duel", tickMs=1000, dependencies=["a base"])

    def logging_program(self, path, more=""):
        """A `maniple` that notes each seed that it is asked to play."""
        self.write_program(path, f'#!/bin/sh\ncase "$*" in run*"--ticks 0"*) ;; run*) echo "$4" >>"$0.log"; {more or ":"};; esac\nexec "{MANIPLE}" "$@"\n')
        return lambda: sorted(map(int, (self.folder / f"{path}.log").read_text().split()))

    def matches(self, *arguments, status=0):
        return self.call(SCRIPT, "--mod", "my duel", "--maniple", MANIPLE, *arguments, status=status)

    def test_it_sums_wins_and_lengths(self):
        self.assertEqual(self.matches("--seeds", "1-3,7,9", "--ticks", 80, "--", "--set", "Odd={} {1} 'x'").stdout.splitlines(), [
            "winner     matches  share  95% interval  shortest   median  longest",
            "player 1         3    60%    23% to 88%      0:10     0:30     1:10",
            "player 2         1    20%     4% to 62%      0:20     0:20     0:20",
            "undecided        1    20%     4% to 62%      1:20     1:20     1:20",
            "all              5   100%                    0:10     0:30     1:20",
            "",
            "5 played, 0 failed, 0 not played"])

    def test_computer_players_take_turns_in_the_seats(self):
        self.mod({f"simulation/ai/{name}/Ai.js": script("matches/Idle") for name in ("strong", "weak")}, name="my duel")
        report = json.loads(self.matches("--seeds", 1, "--ai", "1:strong", "--ai", "2:weak", "--rotate", "--json").stdout)
        self.assertEqual({row["label"]: row["matches"] for row in report["rows"]}, {"player 1": 1, "player 2": 1, "ai strong": 2, "ai weak": 0, "all": 2})

    def test_it_goes_on_after_an_interruption_and_counts_no_cut_match(self):
        os.mkfifo(self.folder / "reached")
        # The first time, seed 2 prints the last line of a match that a signal has stopped, and hangs.
        cut = json.dumps({"tick": 3, "hash": "0", "ended": False, "winners": [], "seconds": 3})
        seeds = self.logging_program("slow", f"""[ $4 = 2 ] && [ -p ../reached ] && echo '{cut}' && echo >../reached && exec tail -f /dev/null""")
        arguments = ["--maniple", "./slow", "--jobs", 1, "--seeds"]
        first = Running(self, ["--mod", "my duel", *arguments, "1-3"], self.env, SCRIPT)
        (self.folder / "reached").read_text()
        (self.folder / "reached").unlink()
        self.assertIn("another run is playing", self.matches("--seeds", 1, status=1).stderr)
        first.process.terminate()
        self.assertHas(first.finish(1), "1 played, 0 failed, 2 not played", "give the same command again")
        self.assertIn("4 played, 0 failed", self.matches(*arguments, "1-4").stdout)
        self.assertEqual(seeds(), [1, 2, 2, 3, 4])

    def test_a_changed_mod_needs_a_new_series_which_can_be_compared(self):
        self.matches("--seeds", "1-2")
        self.mod({path: text.replace("10 * Seed", "10 * Seed * Seed") for path, text in DUEL.items()}, name="my duel")
        self.assertIn("was played with other mods", self.matches("--seeds", "1-3", status=1).stderr)
        self.assertHas(self.matches("--seeds", "1-2", "--output", "after", "--compare", "matches", status=1).stdout,
                       "seed2: player 2 won at tick 40; before, player 2 won at tick 20", "1 of 2 went another way")

    def test_a_failed_match_is_named_and_the_rest_count(self):
        done = self.matches("--seeds", "1-2", "--", "--set", "Broken=2", status=1)
        self.assertIn("1 played, 1 failed", done.stdout)
        self.assertHas(done.stderr, "seed2 failed: ", self.place(MAIN, "a bad seed", "my duel"), "a bad seed")

    def test_over_ssh_the_mods_go_along(self):
        self.write_program("ssh", FAKE_SSH % self.folder)
        seeds = self.logging_program("far/maniple")
        far = ["--sshlogin", f"1/{self.folder}/ssh far"]
        self.assertIn("2 played", self.matches("--seeds", "1-2", "--sshlogin", f"1/{self.folder}/ssh down", *far).stdout)
        self.assertEqual(seeds(), [1, 2])
        self.assertEqual(list((self.folder / "far").rglob("*.zip")), [])
        self.write_program("far/maniple", "#!/bin/sh\necho maniple 0.0.1")
        self.assertHas(self.matches("--seeds", 3, *far, status=1).stderr, "far: error: maniple is maniple 0.0.1 there")

    def test_wrong_input_starts_nothing(self):
        for arguments, status, message in [(["5-1"], 2, "1-100"), ([1, "--rotate"], 2, "two different"), ([1, "--", "--seed=3"], 2, "cannot come after"),
                                           ([1, "--mod", "volly"], 1, 'did you mean "volley"'), ([1, "--output", "a base"], 1, "holds no series")]:
            self.assertIn(message, self.matches("--seeds", *arguments, status=status).stderr)
        self.assertFalse((self.folder / "matches").exists())
