"""Code that may only read: `World.Ask`, local entities and `Serialize`. See docs/guides/state.md."""
from harness import COMPONENTS, Case, Expression, component, message_type, script, template

BANK = {
    **component("readers/bank/Bank"),
    **component("readers/bank/Vault"),
    **template("post", "<Ownership/>"),
    **message_type("Ping"),
    "simulation/helpers/Mischief.js": script("readers/bank/Mischief"),
    "simulation/helpers/Tally.js": script("readers/bank/Tally"),
}

ASKER = {"simulation/helpers/Commands.js": script("readers/asker/Commands"), "simulation/ai/asker/Mind.js": script("readers/asker/Mind")}


def answerer(name):
    return {COMPONENTS + "Gui.js": script(name), **ASKER}


class Readers(Case):
    def play(self, *parts, flags=(), status=0):
        done = self.maniple("run", "--mod", self.mod(BANK, *parts), "--ticks", 4, *flags, status=status)
        lines = done.stdout.splitlines()
        return [line for line in lines if not line.startswith("answer")], [line[7:] for line in lines if line.startswith("answer")], done.stderr

    def test_what_an_asked_method_changes_is_undone_and_named(self):
        quiet, _, _ = self.play(answerer("readers/answerers/Mischievous"))
        seen, answers, warnings = self.play(flags=["--ai", "1:asker"])
        self.assertEqual(seen[:-1], quiet[:-1])
        self.assertEqual(len(set(answers)), 4)
        self.assertHas(warnings, "World.Ask changed Gui.asked of entity 1", "Ownership.SetOwner", "sent the message Ping", "Engine.EndMatch")
        self.assertEqual(warnings.count("Gui.asked"), 1)

    def test_what_is_not_saved_may_change(self):
        for name in "readers/answerers/SavingNothing", "readers/answerers/Unsaved":
            _, answers, warnings = self.play(answerer(name), flags=["--ai", "1:asker"])
            self.assertEqual((answers, warnings), (["1", "2", "3", "4"], ""))

    def test_a_change_that_cannot_be_undone_ends_the_match(self):
        _, _, error = self.play(answerer("readers/answerers/Freezing"), flags=["--ai", "1:asker", "--save", "s"], status=1)
        self.assertHas(error, "Bank.books.list", "cannot be undone")
        self.assertFalse((self.folder / "s").exists())

    def test_a_local_entity_changes_only_itself(self):
        def torch(code):
            return {**component("readers/local-entity/Torch", ACT=Expression(code)), **template("torch", "<Torch/>"), **message_type("Poke"),
                    **component("readers/local-entity/Lighter")}
        quiet, _, _ = self.play(torch("null"))
        seen, ages, warnings = self.play(torch("Mischief()"))
        self.assertEqual((seen, ages), (quiet, ["1", "2", "3"]))
        self.assertIn("a local entity changed", warnings)
        self.assertIn("unless they are local too", self.play(torch("Engine.AddEntity('post')"), status=1)[2])

    def test_a_serialize_that_changes_what_it_saves_is_refused(self):
        for code, path in (("{ n: ++this.n }", "Safe.n"), ("{ list: this.list.sort() }", "Safe.list[0]")):
            with self.subTest(code):
                safe = component("readers/self-changing-serialize/Safe", PACK=Expression(code))
                self.assertHas(self.play(safe, flags=["--save", "s"], status=1)[2], "Safe.js", f"Safe.Serialize changes {path}")
                self.assertFalse((self.folder / "s").exists())

    def test_any_other_change_by_a_serialize_is_undone(self):
        safe = component("readers/mischievous-serialize/Safe")
        self.assertEqual(self.play(safe, flags=["--hashes", "h"])[0], self.play()[0])
