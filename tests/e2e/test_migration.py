"""Saves that were made with an earlier version of a mod."""

from harness import COMPONENTS, Case, component, script, template

HELPER = "simulation/helpers/Migrations.js"
MAKE = component("migration/make/Main")
ANT = {COMPONENTS + "Legs.js": script("migration/ant/Legs")}


class Migration(Case):
    def setUp(self):
        super().setUp()
        self.mod(MAKE, ANT, component("migration/Life"), template("orc", "<Life/>"),
                 template("mixins/big", ""), template("ant", "<Legs/>"), version="1.0")
        self.maniple("run", "--mod", "m", "--ticks", 1, "--save", "old")

    def remove(self, *paths):
        for path in paths:
            (self.folder / "m" / path).unlink()

    def load(self, save="old", *flags, status=0):
        return self.maniple("run", "--load", save, "--ticks", 1, "--save", "new", *flags, status=status)

    def test_renamed_templates_are_followed_and_said(self):
        self.remove("simulation/templates/orc.xml", "simulation/templates/ant.xml")
        self.mod(template("troll", "<Life/>"), template("bug", "<Legs/>"), version="2.0")
        self.assertHas(self.load(status=1).stderr, "orc")
        self.mod({HELPER: script("migration/renamed-templates/Migrations")})
        done = self.load("old", "--verify")
        self.assertHas(done.stdout, '"troll" "big|troll" "bug"')
        self.assertHas(done.stderr, "m (from 1.0 to 2.0)", "the template orc is now troll", "the template ant is now bug")

    def test_a_name_that_is_in_use_again_is_not_renamed(self):
        self.mod(template("troll", "<Life/>"), {HELPER: script("migration/name-in-use/Migrations")})
        self.assertHas(self.load().stdout, '"orc" "big|orc"')

    def test_a_renamed_component_is_migrated(self):
        self.remove(COMPONENTS + "Life.js")
        self.mod(component("migration/renamed-component/Health"),
                 template("orc", "<Health/>"), {HELPER: script("migration/renamed-component/Migrations")})
        self.assertHas(self.load().stderr, "the component Life is now Health", "Health goes from version 0 to 1")
        self.assertRegex(self.maniple("dump", "new", "--entity", 2).stdout, r"hp\W+70")

    def test_a_fix_up_runs_once_on_an_old_game_and_never_on_a_new_one(self):
        self.mod({HELPER: script("migration/fix-up/Migrations")})
        done = self.load("old", "--verify")
        self.assertHas(done.stderr, 'the fix-up "more life" will run')
        self.assertEqual(done.stdout.count("fixing"), 1)
        self.assertNotIn("fixing", self.load("new").stdout)
        self.assertRegex(self.maniple("dump", "new", "--entity", 2).stdout, r"points\W+14")
        self.assertHas(self.maniple("dump", "new").stdout, "entity 6 (orc)")
        self.maniple("run", "--mod", "m", "--ticks", 1, "--save", "fresh")
        self.assertNotIn("fixing", self.load("fresh").stdout)

    def test_a_fix_up_that_fails_names_its_line_and_writes_nothing(self):
        self.mod({HELPER: script("migration/failing-fix-up/Migrations")})
        self.assertHas(self.load(status=1).stderr, self.place(HELPER, "missing"), "missing")
        self.assertFalse((self.folder / "new").exists())

    def test_wrong_declarations_are_refused(self):
        for code, message, line in (("Engine.RenameTemplate('a')", "the old name and the new one", 1),
                                    ("Engine.RegisterFixUp('a')", "a name and a function", 1),
                                    (script("migration/wrong-declarations/Twice"), "already renamed", 2)):
            self.assertHas(self.failure({HELPER: code}), f"Migrations.js:{line}", message)
