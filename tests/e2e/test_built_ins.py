"""Scripts see the same built-ins under every SpiderMonkey, and the fingerprint names what remains: docs/reference/determinism.md."""

import json

from harness import TESTS, Case

MOD = TESTS / "fixtures/built-ins"


class BuiltIns(Case):
    def results(self, *flags):
        return json.loads(self.maniple("run", "--mod", MOD, "--ticks", 1, *flags).stdout.splitlines()[0])

    def test_they_do_as_those_of_the_last_release(self):
        # What the fixture's cases give in the shell of SpiderMonkey 102, with nothing of ours.
        expected = json.loads((TESTS / "fixtures/built-ins.json").read_text())
        for flags in [], ["--no-jit"]:
            results = self.results(*flags)
            self.assertEqual({name: results[name] for name in expected}, expected)

    def test_a_caught_error_has_one_text(self):
        nothing = "undefined has no properties"
        self.assertEqual(self.results()["caught errors"], [
            nothing, nothing, "a value is not a function", nothing, nothing, "null has no properties", nothing,
            "only an object can be held weakly", "right-hand side of 'in' should be an object, got a value", "a value is not a function"])
