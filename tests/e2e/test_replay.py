"""Recordings."""

import json

from harness import Case, Expression, component, script

ORDERS = {"simulation/helpers/Orders.js": script("replay/orders/Orders")}


def game(step="1"):
    return component("replay/game/Main", STEP=Expression(step))


class Replays(Case):
    def record(self, *flags, ticks=20, status=0):
        self.write("orders", '{"tick": 9, "player": 2, "command": {"n": 5}}\n{"tick": 3, "player": 1, "command": {"n": 1}}\n')
        return self.maniple("run", *(flags or ["--mod", "m", "--seed", 8]), "--ticks", ticks, "--commands", "orders", "--record", "r", status=status).stdout

    def test_a_replay_ends_on_the_recorded_hash_and_can_stop_and_save(self):
        self.mod(ORDERS, game())
        self.assertEqual(self.record(), self.maniple("replay", "r", "--verify").stdout)
        halfway = self.last_line("replay", "r", "--to", 10, "--save", "s")
        self.assertEqual(halfway, self.record(ticks=10).strip())
        self.assertEqual(halfway, self.last_line("run", "--load", "s", "--ticks", 0))
        self.assertIn("ticks 0 to 10", self.maniple("replay", "r", "--to", 11, status=1).stderr)

    def test_a_recording_of_a_loaded_game_needs_no_save_beside_it(self):
        self.maniple("run", "--mod", self.mod(ORDERS, game()), "--ticks", 5, "--save", "s")
        ended = self.record("--load", "s")
        (self.folder / "s").unlink()
        self.assertRegex(ended, "^tick 25 ")
        self.assertEqual(self.maniple("replay", "r", "--verify").stdout, ended)

    def test_a_changed_rule_is_reported_at_the_first_tick_that_it_shows(self):
        self.mod(ORDERS, game())
        self.record()
        self.mod(game("Engine.GetTick() < 13 ? 1 : 2"))
        self.assertHas(self.maniple("replay", "r", "--verify", status=1).stderr, "diverges at tick 13", "changed since the recording: m")
        self.assertIn("warning: the replay diverges at tick 13", self.maniple("replay", "r").stderr)

    def test_a_replay_that_parts_goes_on_from_the_next_keyframe(self):
        self.mod(ORDERS, game())
        ended = self.record(ticks=900)
        self.mod(game("[13, 500].includes(Engine.GetTick()) ? 2 : 1"))
        done = self.maniple("replay", "r")
        self.assertEqual(done.stdout, ended)
        self.assertHas(done.stderr, "diverges at tick 13; the recorded match goes on from the keyframe of tick 400", "Main.js differs",
                       "diverges at tick 500; the recorded match goes on from the keyframe of tick 800")
        self.assertEqual(json.loads(self.last_line("replay", "r", "--json"))["divergesAt"], 13)
        self.assertEqual(self.maniple("replay", "r", "--from-start").stdout, self.record(ticks=900))

    def test_a_tick_that_now_fails_is_reported_and_passed_over(self):
        self.mod(ORDERS, game())
        ended = self.record(ticks=450)
        self.mod(game("Engine.GetTick() != 13 || null.x"))
        done = self.maniple("replay", "r")
        self.assertEqual(done.stdout, ended)
        self.assertHas(done.stderr, "diverges at tick 13", "keyframe of tick 400", "Main.js:2:")
        self.assertIn("Main.js:2:", self.maniple("replay", "r", "--to", 399, status=1).stderr)

    def test_state_that_does_not_change_is_recorded_once(self):
        self.mod(ORDERS, component("replay/still-state/Main"))
        self.maniple("run", "--mod", "m", "--ticks", 0, "--save", "s")
        self.record(ticks=1250)
        # Four keyframes, and 14 bytes for each tick.
        self.assertLess((self.folder / "r").stat().st_size, 1.5 * (self.folder / "s").stat().st_size)
        self.assertIn("keyframe of tick 1200", self.maniple("replay", "r", "--to", 1210).stderr)

    def test_a_failure_is_replayed(self):
        self.mod(ORDERS, game("Engine.GetTick() < 7 || null.x"))
        self.record(status=1)
        self.assertHas(self.maniple("replay", "r", status=1).stderr, "Main.js:2:", "at tick 7")

    def test_a_cut_or_altered_recording_plays_as_far_as_it_is_sound(self):
        self.mod(ORDERS, game())
        sound = self.record(ticks=19)
        self.record()
        whole = (self.folder / "r").read_bytes()
        for data, cause in (whole[:-10], "cut short"), (whole[:-12] + b"??" + whole[-10:], "altered"):
            (self.folder / "r").write_bytes(data)
            done = self.maniple("replay", "r", "--verify", status=1)
            self.assertEqual(done.stdout, sound)
            self.assertHas(done.stderr, cause, "up to tick 19")

    def test_a_save_is_not_taken_for_a_replay(self):
        self.maniple("run", "--mod", "volley", "--ticks", 1, "--save", "s")
        self.assertIn("maniple run --load", self.maniple("replay", "s", status=1).stderr)
