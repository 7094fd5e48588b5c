"""Units on their way: alone, in crowds, and where they cannot arrive."""

from world import Scene


class Alone(Scene):

    def test_it_catches_a_slower_target_around_a_wall_and_fails_when_that_is_gone(self):
        self.assertEqual(self.play("motion/scenes/chase", 220, ["--verify"]), ["success", ""])
        self.assertEqual(self.play("motion/scenes/chase-of-a-lost-target", 8), "failure")

    def test_a_gate_opens_for_some(self):
        self.assertEqual(self.play("motion/scenes/owned-gate", 70, ["--verify"]), [["success", True], ["failure", False]])


class Crowds(Scene):
    def test_300_pass_a_gate_three_wide(self):
        for tick_ms in 200, 16:
            arrived, closest = self.play("motion/scenes/narrow-gate", 70000 // tick_ms, tick_ms=tick_ms, CHECKS_WALLS=tick_ms == 200)
            self.assertEqual(arrived, 300)
            self.assertGreater(closest, 1)

    def test_the_hash_is_the_same_on_any_threads_and_across_saves(self):
        arguments = self.arguments("motion/scenes/gate-and-crossing", 60)
        self.assertEqual(len({self.last_line(*arguments, *flags) for flags in (["--threads", 1], ["--threads", 2], ["--threads", 8], ["--verify"])}), 1)


class BadOrders(Scene):

    def test_a_thousand_units_on_one_point_spread_out(self):
        self.assertGreater(self.play("motion/scenes/heap", 400), 0.8)
