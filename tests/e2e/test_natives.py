"""Ownership, the Position types and the core mod's timer, as scripts see them."""

from harness import Case, component, empty_component


class Natives(Case):

    def test_pending_timer_calls_survive_a_save_and_a_new_interface_file(self):
        self.mod(component("natives/timer/Main"), dependencies=["core"])
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "s")
        self.mod(empty_component("Aaa"))
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 5).stdout.splitlines()[:-1], ["4 ({a:[1]}) 100"])

    def test_the_bundled_mods_pass_their_checks_and_tests(self):
        self.assertEqual(self.last_line("test", "--mod", "core"), "1 passed, 0 failed")
        for mod in "volley", "invaders":
            self.assertIn("0 errors, 0 warnings", self.last_line("check", "--mod", mod))
        self.assertIn("scores", self.maniple("run", "--mod", "volley", "--ticks", 200, "--verify").stdout)
