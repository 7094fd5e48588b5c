"""Finding mods, laying them over each other, `test`, and the command line itself."""

import json
import shutil

from harness import COMPONENTS, Case, component, first_tick, script


def helper(name, text):
    return {f"simulation/helpers/{name}.js": f"say({text!r});"}


class Mods(Case):
    def printed(self, *mods):
        return self.maniple("run", "--ticks", 1, *[word for mod in mods for word in ("--mod", mod)]).stdout.splitlines()[:-1]

    def test_a_later_mod_replaces_and_hides_files(self):
        self.mod(helper("A", "a1"), helper("B", "b1"), helper("C", "c1"), name="base")
        self.mod(helper("B", "b2"), {"simulation/helpers/C.js.DELETED": ""}, name="top", dependencies=["base>=1.0"])
        self.assertEqual(self.printed("top"), ['"a1"', '"b2"'])
        self.assertEqual(self.printed("top", "base"), ['"a1"', '"b2"'])

    def test_a_zip_and_a_name_work_like_a_folder(self):
        self.mod(helper("A", "a"), name="plain")
        shutil.make_archive(self.folder / "packed", "zip", self.folder / "plain")
        self.mod(helper("A", "a"), name="home/maniple/mods/mine")
        for word in "packed.zip", "mine":
            self.assertEqual(self.printed(word), ['"a"'])

    def test_the_tick_length_is_inherited(self):
        self.mod(name="base", tickMs=250)
        self.mod(component("mods/tick-length/Main"), dependencies=["base"])
        self.assertEqual(self.printed("m"), ["0.25"])

    def test_what_is_no_mod_is_refused(self):
        self.write("empty/readme", "")
        self.write("bad.zip", "not a zip")
        self.write("torn/mod.json", '{\n"name": ')
        for word, cause in ("empty", "mod.json"), ("bad.zip", "zip"), ("torn", "mod.json:2"), ("voley", "volley"):
            self.assertIn(cause, self.maniple("run", "--mod", word, "--ticks", 1, status=1).stderr)

    def test_test_counts_files_and_names_each_failed_assertion(self):
        self.mod(component("mods/tests/A"), {
            COMPONENTS + "tests/test_good.js": script("mods/tests/test_good"),
            COMPONENTS + "tests/test_wrong.js": script("mods/tests/test_wrong"),
            COMPONENTS + "tests/test_throws.js": "missing();"})
        output = self.maniple("test", "--mod", "m", status=1).stdout
        wrong = COMPONENTS + "tests/test_wrong.js"
        self.assertHas(output, self.place(wrong, "TS_ASSERT_EQUALS") + ':18: error: expected 1 === "1"', "test_throws.js:1:1:")
        self.assertNotIn(self.place(wrong, "leak") + ":", output)
        self.assertTrue(output.endswith("\n1 passed, 2 failed\n"))
        self.assertEqual(json.loads(self.last_line("test", "--mod", "m", "good", "--json"))["passed"], 1)
        self.maniple("test", "--mod", "m", "absent", status=1)


class CommandLine(Case):
    def test_every_command_has_help_with_an_example(self):
        for command in "play", "host", "join", "status", "run", "template", "check", "test", "dump", "diff", "replay", "bench":
            self.assertIn(f"  {command} ", self.maniple("--help").stdout)
            self.assertIn(f"Example:\n  maniple {command}", self.maniple(command, "--help").stdout)

    def test_wrong_usage_has_status_2(self):
        run = "run --mod volley --ticks "
        for line in ["", "rnu", "run --mod volley", "run --ticks 1", run + "-1", run + "1x", run + "1 --sead 1", run + "1 --threads 0", run + "1 --set x",
                     run + "1 extra", run + "1 --save x --record x", run + "1 --save --perf", "diff one", "template --mod volley", "bench nothing"]:
            done = self.maniple(*line.split(), status=2)
            self.assertEqual(done.stdout, "")
            self.assertTrue(done.stderr)

    def test_the_last_line_stands_alone_and_hashes_has_a_line_a_tick(self):
        output = self.maniple("run", "--mod", self.mod(first_tick("print('open')")), "--ticks", 3, "--hashes", "hashes").stdout
        hashes = [line.split() for line in (self.folder / "hashes").read_text().splitlines()]
        self.assertEqual([tick for tick, _ in hashes], ["1", "2", "3"])
        self.assertEqual(output, f"open\ntick 3 hash {hashes[2][1]}\n")

    def test_perf_lists_the_phases(self):
        report = json.loads(self.last_line("run", "--mod", "volley", "--ticks", 4, "--perf", "--json"))
        self.assertEqual([name for name, section in report["perf"].items() if section["calls"] == 4 and not name.startswith("system ")],
                         ["turn start", "commands", "sense", "update", "motion", "late update", "destruction", "settle", "collection"])
        self.assertIn("sense 1: update queries writes RangeManager; reads PositionIndex\n", report["schedule"])

    def test_bench_reports_a_figure(self):
        self.assertGreater(json.loads(self.last_line("bench", "start", "--json"))["start"][0]["median ms"], 0)
