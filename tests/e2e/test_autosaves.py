"""No save is overwritten or skipped, and no output replaces a mod."""

import signal
import subprocess

from harness import MAIN, MANIPLE, component, tick_of
from saves import DICE, SavesCase

MATCH = "--mod", "dice", "--ai", "2:dice", "--seed", 5


class DiceCase(SavesCase):
    def setUp(self):
        super().setUp()
        self.mod(DICE, name="dice", tickMs=10)

    def assertHolds(self, save, tick):
        """That it is of the whole match, at that tick or a later one."""
        self.assertGreaterEqual(saved := self.saved_tick(save), tick)
        self.assertEqual(self.play_on(save, saved + 10), self.last_line("run", *MATCH, "--ticks", saved + 10))


class Stopping(DiceCase):
    HOST = "host", *MATCH, "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", 0

    def setUp(self):
        super().setUp()
        # A replay of this prints more than a pipe holds, so it cannot end before the pipe is closed.
        self.mod(component("autosaves/Talker"), name="dice")

    def hang_up(self, running):
        tick = self.await_tick("hashes", 5)
        running.process.send_signal(signal.SIGHUP)
        running.finish()
        return tick

    def close_the_pipe(self, *arguments):
        """Reads one line, as `| head -1` would."""
        with subprocess.Popen([MANIPLE, *map(str, arguments)], cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                process.stdout.readline()
                process.stdout.close()
                self.assertIn(process.wait(60), (0, 1))
            finally:
                process.kill()

    def test_run_saves_on_sighup(self):
        self.assertHolds("s", self.hang_up(self.start("run", *MATCH, "--watch", "--save", "s", "--hashes", "hashes")))

    def test_a_host_saves_on_sighup(self):
        tick = self.hang_up(self.start(*self.HOST, "--hashes", "hashes"))
        self.assertHolds(*self.saves(), tick)

    def test_a_client_saves_on_sighup(self):
        self.host(match=MATCH)
        tick = self.hang_up(self.join("--hashes", "hashes", home="guest"))
        self.assertHolds(*self.saves(home="guest"), tick)

    def test_the_window_saves_on_sighup(self):
        tick = self.hang_up(self.open("play", *MATCH, "--hashes", "hashes").game)
        self.assertHolds(*self.saves(), tick)

    def test_run_saves_and_ends_its_recording_on_a_closed_pipe(self):
        self.close_the_pipe("run", *MATCH, "--watch", "--save", "s", "--record", "r")
        self.assertHolds("s", 1)
        self.assertEqual(tick_of(self.last_line("replay", "r", "--verify")), self.saved_tick("s"))

    def test_a_host_saves_on_a_closed_pipe(self):
        self.close_the_pipe(*self.HOST)
        self.assertHolds(*self.saves(), 1)

    def test_the_window_saves_on_a_closed_pipe(self):
        self.env = self.display()
        self.close_the_pipe("play", *MATCH)
        self.assertHolds(*self.saves(), 1)

    def test_replay_reaches_its_tick_and_saves_on_a_closed_pipe(self):
        self.maniple("run", "--mod", "dice", "--ticks", 300, "--record", "r")
        self.close_the_pipe("replay", "r", "--save", "s")
        self.assertEqual(self.saved_tick("s"), 300)


class Rotation(DiceCase):
    def test_each_match_in_the_window_keeps_its_last_three_autosaves(self):
        # A minute of game time is six of these ticks. The last save is made as the window closes.
        self.mod(name="dice", tickMs=10000)
        self.env = self.display()
        self.maniple("play", *MATCH, "--speed", 20000, "--ticks", 26)
        first = {path: path.read_bytes() for path in self.saves()}
        self.assertEqual([self.saved_tick(path) for path in sorted(first)], [24, 26, 18])
        for number, path in enumerate(sorted(first), 1):
            self.assertRegex(path.name, rf"^dice-\d{{8}}-\d{{6}}-[0-9a-f]{{4}}-auto{number}\.save$")
        self.maniple("play", "--load", min(first), "--speed", 20000, "--ticks", 7)
        self.assertEqual({path: path.read_bytes() for path in first}, first)
        self.assertEqual(sorted(self.saved_tick(path) for path in self.saves() if path not in first), [30, 31])

    def test_each_hosted_match_keeps_its_last_three_autosaves(self):
        for count in 3, 6:
            before = {path: path.read_bytes() for path in self.saves()}
            self.host("--autosave", 10, "--ticks", 150, players=0, match=MATCH).finish()
            self.assertEqual({path: path.read_bytes() for path in before}, before)
            self.assertEqual(len(self.saves("*-auto[123].save")), count)
        self.assertHolds(self.saves()[-1], 40)

    def test_quick_saves_take_turns_and_a_new_match_leaves_them_alone(self):
        def quick_save(number):
            window.press("F5")
            return tick_of(window.expect(f"-quick{number}.save"))

        def quick_load():
            window.press("F9")
            return tick_of(window.expect("loaded tick"))

        window = self.open("play", *MATCH)
        ticks = [quick_save(1), quick_save(2)]
        self.assertEqual(quick_load(), ticks[1])
        ticks += [quick_save(3), quick_save(1)]
        window.stop()
        first = {path: path.read_bytes() for path in self.saves("*-quick?.save")}
        self.assertEqual([self.saved_tick(path) for path in first], ticks[1:])

        window = self.open("play", *MATCH)
        self.assertEqual(quick_load(), ticks[3])
        quick_save(1)
        window.stop()
        self.assertEqual({path: path.read_bytes() for path in first}, first)
        self.assertEqual(len(self.saves("*-quick?.save")), 4)

    def test_a_name_that_is_taken_gets_a_number_and_leaving_saves(self):
        self.write("home/maniple/saves/dice-mine.save", "earlier")
        window = self.open("play", *MATCH)
        window.press("Escape", "Down", "Return")
        window.enter("mine")
        tick = tick_of(window.expect("as dice-mine-2.save"))
        self.assertEqual((self.folder / "home/maniple/saves/dice-mine.save").read_text(), "earlier")
        window.press("Escape", "Up")
        # This key closes the window, so no frame follows it.
        window.xdotool("key", "Return")
        window.expect("-auto1.save")
        self.assertHolds(*self.saves("*-auto1.save"), tick)


class Outputs(DiceCase):
    def assertRefused(self, path, words, *command):
        before = (self.folder / path).read_bytes()
        self.assertIn(f"would overwrite {words}", self.maniple(*command, path, status=2).stderr)
        self.assertEqual((self.folder / path).read_bytes(), before)

    def test_no_output_replaces_a_mod_or_one_of_its_files(self):
        self.maniple("pack", "dice", "--output", "dice.zip")
        self.maniple("run", *MATCH, "--ticks", 1, "--record", "r")
        (self.folder / "link").symlink_to("dice.zip")
        run = "run", "--mod", "dice.zip", "--ticks", 1
        commands = [(*run, option) for option in ("--save", "--record", "--hashes", "--events", "--trace")]
        commands += [("replay", "r", "--save"), ("play", *MATCH, "--ticks", 1, "--screenshot"), (*Stopping.HOST, "--ticks", 1, "--save")]
        for command in commands:
            for path, words in ("dice.zip", "a mod"), ("link", "a mod"), ("dice/mod.json", "a file of a mod"), ("dice/" + MAIN, "a file of a mod"):
                self.assertRefused(path, words, *command)

    def test_a_save_or_a_replay_is_replaced_only_by_its_own_kind(self):
        run = "run", *MATCH, "--ticks"
        for ticks in 1, 2:
            self.maniple(*run, ticks, "--save", "dice/s", "--record", "r")
        self.assertEqual((self.saved_tick("dice/s"), tick_of(self.last_line("replay", "r"))), (2, 2))
        self.assertRefused("dice/s", "a save", *run, 1, "--record")
        self.assertRefused("r", "a replay", *run, 1, "--save")
