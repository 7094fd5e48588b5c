"""ES modules in the program's commands and tools, on a copy of the mod tests/support/dice. TestEsModules.h has the loader's rules."""

import json
import shutil

from debugger import Client
from editors import needs_tsc, type_errors
from harness import TESTS, Case, script
from screen import ScreenCase
from test_manual import blocks

DICE = "simulation/library/dice.js"
PURSE = "simulation/library/purse.js"
MATCH = ["--mod", "m", "--map", "random/table", "--ai", "1:steady"]


def copy_dice(case, name="m"):
    shutil.copytree(TESTS / "support/dice", case.folder / name)


class Commands(Case):
    def setUp(self):
        super().setUp()
        copy_dice(self)

    def test_an_imported_file_hotloads_and_the_recording_and_the_save_hold_the_edit(self):
        game = self.start("run", *MATCH, "--watch", "--verify", "--record", "r", "--save", "s")
        game.expect("rolled 2")
        self.edit(f"m/{DICE}", "SIDES + 1", "SIDES * 0 + 77")
        self.assertNotIn(" 1 rolls", game.expect("rolled 77"))
        self.edit(f"m/{DICE}", "export function", "function")
        game.expect('has no export "Roll"')
        game.expect("rolled 77")
        self.edit(f"m/{DICE}", "function Roll", "export function Roll")
        ended = game.stop()
        self.assertEqual(self.last_line("replay", "r", "--verify"), ended)
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), ended)

    def test_with_keep_going_a_broken_module_keeps_its_state_for_the_next_save(self):
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "a")
        self.edit(f"m/{PURSE}", '"entries": 0', '"entries": missing')
        self.assertIn(f"{PURSE}:2", self.maniple("run", "--load", "a", "--ticks", 1, "--keep-going", "--save", "b").stderr)
        self.edit(f"m/{PURSE}", '"entries": missing', '"entries": 0')
        self.assertIn("rolled 3, 3 rolls, purse 6, entry 3, 3 of 3, peek 33", self.maniple("run", "--load", "b", "--ticks", 1).stdout)

    def test_tests_import_modules_and_their_lines_are_counted(self):
        self.assertEqual(self.last_line("test", "--mod", "m", "--coverage", "lcov"), "2 passed, 0 failed")
        records = {record.split("\n")[0]: record for record in (self.folder / "lcov").read_text().split("SF:")[1:]}
        self.assertIn(f"DA:{self.line(DICE, '++rolls')},4\n", records[str(self.folder / "m" / DICE)])
        self.assertIn("LH:0\n", records[str(self.folder / "m/maps/scripts/rake.js")])

    def test_the_profiler_counts_a_modules_handlers_and_leaves_the_hash_alone(self):
        match = ["run", "--mod", "m", "--ticks", 3]
        report = json.loads(self.last_line(*match, "--profile", "--verify", "--json"))
        self.assertEqual([row["calls"] for row in report["profile"]["handlers"] if row["name"] == "Gambler.OnUpdate"], [3])
        self.assertEqual(report["hash"], self.last_line(*match).split()[-1])

    def test_the_debugger_stops_in_a_module_and_shows_its_variables_and_imports(self):
        client = Client(self, "--mod", "m", "--ticks", 2)
        top, inside = self.line(DICE, "export let"), self.line(DICE, "return face")
        answers = client.begin({f"m/{DICE}": [top, inside]})
        self.assertEqual([each["verified"] for each in answers], [True, True])
        self.assertEqual(client.stop("breakpoint"), f"dice.js:{top}")
        self.assertEqual((client.frames[0]["name"], client.open("Locals")["SIDES"]), ("(top level)", "6"))
        self.assertEqual(client.go("continue", "breakpoint"), f"dice.js:{inside}")
        self.assertEqual([frame["name"] for frame in client.frames], ["Roll", "Gambler.OnUpdate (entity 1)"])
        self.assertEqual(client.open("Locals"), {"face": "1"})
        self.assertLessEqual({"SIDES": "6", "thrown": "1", "rolls": "1"}.items(), client.open("Closure").items())
        self.assertEqual(client.open("Closure", "ledger", frame=1), {"entries": "0"})
        self.assertEqual(client.open("Closure", "dice", frame=1)["rolls"], "1")
        self.assertEqual((client.value("thrown += 3"), client.value("dice.rolls + pot.coins", frame=1)), ("4", "1"))
        client.set_breakpoints(f"m/{DICE}")
        client.finish()
        self.assertIn("rolled 5, 2 rolls", client.output("stdout"))

    def test_the_debugger_tells_a_caught_exception_in_a_module_from_an_uncaught_one(self):
        self.write("m/simulation/helpers/Fall.js", script("es_modules/Fall"))
        client = Client(self, "--mod", "m", "--ticks", 1)
        client.begin(exceptions=["uncaught"])
        self.assertEqual(client.stop("exception"), f"Fall.js:{self.line('simulation/helpers/Fall.js', 'uncaught')}")
        client.finish(1)


class Editing(Case):
    @needs_tsc
    def test_tsc_follows_imports_into_a_dependency(self):
        copy_dice(self, "dice")
        cheat = "simulation/components/Cheat.js"
        self.mod({cheat: script("es_modules/Cheat"), "gui/Cheat.js": script("es_modules/Panel")}, dependencies=["dice"])
        self.maniple("types", "--mod", "m")
        slips = ["Adb", "Rools", "Lukc", "Cheet"]
        errors = type_errors(self.folder / "m/jsconfig.json", self.folder / "m/gui/jsconfig.json")
        self.assertEqual(len(errors), len(slips), errors)
        for error, slip in zip(errors, slips):
            self.assertHas(error, f"Cheat.js({self.line(cheat, slip)},", slip)

    def test_the_manuals_example_goes_on_after_a_load(self):
        self.mod({path: text for path, _, text in blocks("guides/modules.md") if path})
        self.maniple("check", "--mod", "m", "--strict")
        self.maniple("run", "--mod", "m", "--ticks", 3, "--verify", "--save", "s")
        self.assertIn("rolled 4\n", self.maniple("run", "--load", "s", "--ticks", 1).stdout)


class Interface(ScreenCase):
    def test_the_interface_reloads_when_only_an_imported_file_changes(self):
        copy_dice(self)
        window = self.open("play", "--mod", "m")
        window.expect("label 1")
        self.edit("m/gui/parts/label.js", "`label", "`sign")
        window.expect("sign 1")
        self.edit(f"m/{DICE}", "SIDES + 1", "SIDES + 50")
        window.expect("sign 50")
        window.stop()
