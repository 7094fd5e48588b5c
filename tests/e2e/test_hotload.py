"""`run --watch`, with files saved as editors save them."""

import os

from harness import COMPONENTS, TEMPLATES, Case, component, empty_component, first_tick, script, template

UNIT = "m/" + COMPONENTS + "Unit.js"


def unit(word):
    return component("hotload/Unit", WORD=word)


class Hotload(Case):
    """The unit prints its age less the tick, which stays -1 for as long as its data is kept."""

    def setUp(self):
        super().setUp()
        self.mod(unit("one"), template("base", "<Unit><Speed>1</Speed></Unit>"), template("scout", "", "base"), component("hotload/Bell"), tickMs=10)
        self.mod({path.replace("Main.js", "Zero.js"): text for path, text in first_tick("Engine.AddEntity('scout')").items()})
        self.game = self.start("run", "--mod", "m", "--watch", "--record", "r", "--save", "s")
        self.game.expect("one 1 -1")

    def finish(self):
        """The recording and the save must hold whatever is on disk by now."""
        ended = self.game.stop()
        self.assertEqual(self.last_line("replay", "r", "--verify"), ended)
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), ended)

    def test_each_way_of_saving_takes_effect_and_data_stays(self):
        self.mod(unit("two"))
        self.game.expect("two 1 -1")
        self.write(UNIT + ".tmp", unit("three")[COMPONENTS + "Unit.js"])
        os.replace(self.folder / (UNIT + ".tmp"), self.folder / UNIT)
        self.game.expect("three 1 -1")
        os.rename(self.folder / UNIT, self.folder / (UNIT + "~"))
        self.mod(unit("four"))
        self.game.expect("four 1 -1")
        self.mod({"simulation/helpers/Word.js": "print('a new folder\\n');"})
        self.game.expect("a new folder")
        self.finish()

    def test_handlers_come_and_go_and_a_new_field_gets_its_default(self):
        self.mod(component("hotload/more-handlers/Unit"))
        self.game.expect("calm 7")
        self.mod(unit("two"))
        self.game.expect("two 1 -1")
        self.game.expect("two 1 -1")
        self.assertEqual(self.game.seen[-2:], ["two 1 -1\n"] * 2)
        self.finish()

    def test_a_patch_in_another_file_outlives_a_reload_of_what_it_patches(self):
        self.mod({COMPONENTS + "Unit_patch.js": script("hotload/patch/Unit_patch")})
        self.game.expect("+one 1 -1")
        self.mod(unit("two"))
        self.game.expect("+two 1 -1")
        (self.folder / "m" / COMPONENTS / "Unit_patch.js").unlink()
        self.game.expect("reloaded " + COMPONENTS + "Unit_patch.js")
        self.assertEqual(self.game.expect("two"), "two 1 -1")
        self.finish()

    def test_a_new_fix_up_runs_once(self):
        self.mod({"simulation/helpers/Fix.js": script("hotload/fix-up/Fix")})
        self.game.expect("one 1 9")
        self.mod(unit("two"))
        self.assertEqual(self.game.expect("two"), "two 1 9")
        self.finish()

    def test_living_entities_follow_a_changed_parent(self):
        self.mod(template("base", "<Bell/><Unit><Speed>9</Speed></Unit>"))
        for line in "bell", "ring", "one 9 -1":
            self.game.expect(line)
        self.mod(template("base", "<Unit><Speed>5</Speed></Unit>"))
        self.game.expect("one 5 -1")
        self.game.expect("one 5 -1")
        self.assertEqual(self.game.seen[-2:], ["one 5 -1\n"] * 2)
        self.finish()

    def test_a_broken_file_is_reported_and_the_old_code_goes_on(self):
        self.write(UNIT, "class Unit {\n\n(")
        self.game.expect("Unit.js:3:")
        self.game.expect("one 1 -1")
        self.mod(template("base", "<Unit><Speed>2</Speed></Unit>"))
        self.game.expect("one 2 -1")
        self.mod(unit("two"))
        self.game.expect("two 2 -1")
        for broken, cause in ({COMPONENTS + "Bell.js": "throw new Error('at load');"}, "at load"), (template("base", "<Unti/>"), "did you mean <Unit>"):
            self.mod(broken)
            self.game.expect(cause)
            self.game.expect("two 2 -1")
        (self.folder / "m" / TEMPLATES / "scout.xml").unlink()
        self.game.expect('the template "scout" is deleted, but entity')
        self.game.expect("two 2 -1")
        self.assertEqual(self.game.stop(), self.last_line("replay", "r", "--verify"))

    def test_a_save_keeps_its_reloaded_files_until_it_is_watched_again(self):
        self.mod(unit("two"))
        self.game.expect("two 1 -1")
        self.game.stop()
        self.mod(unit("three"))
        self.assertIn("two 1 -1", self.maniple("run", "--load", "s", "--ticks", 1).stdout)
        self.game = self.start("run", "--load", "s", "--watch", "--record", "r", "--save", "s")
        self.game.expect("three 1 -1")
        self.finish()

    def test_files_that_need_each_other_load_once_both_are_saved(self):
        self.mod(template("base", "<Horn/><Unit><Speed>3</Speed></Unit>"))
        self.game.expect("<Horn> is not a component")
        self.mod(empty_component("Horn"))
        self.game.expect("one 3 -1")
        self.finish()
