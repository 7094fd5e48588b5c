"""`maniple test`: cases, whole worlds, and its reports."""

import json
import re
import shutil
from xml.etree import ElementTree

from harness import Case, script
from lamps import HELPER, KEEPER, LAMP, LAMPS

FOLDER = "simulation/components/tests/"


class Testing(Case):
    def run_file(self, text, *flags, status=0):
        return self.maniple("test", "--mod", self.mod(LAMPS, {FOLDER + "test_a.js": text}), *flags, status=status).stdout

    def test_each_case_starts_afresh_and_fails_alone(self):
        report = json.loads(self.run_file(script("testing/cases/Test"), "--json", status=1))
        self.assertEqual([(case["name"], case["passed"]) for case in report["tests"][0]["cases"]],
                         [("burns", True), ("throws", False), ("is full", True), ("fails later", False), ("hangs", False)])
        self.assertEqual((report["passed"], report["failed"], report["tests"][0]["failures"][0]["line"]),
                         (0, 1, self.line(FOLDER + "test_a.js", "null.x")))

    def test_a_world_spawns_steps_and_takes_commands_as_a_match_does(self):
        ended = self.last_line("run", "--mod", self.mod(LAMPS), "--ticks", 3, "--seed", 5, "--set", "Wind=2").split()[-1]
        self.assertIn("(3 cases, 8 assertions)\n1 passed, 0 failed\n", self.run_file(script("testing/world/Test", HASH=ended)))

    def test_junit_has_a_suite_for_each_file_whatever_is_printed(self):
        self.mod({FOLDER + "test_b.js": "TS_ASSERT(true);"})
        self.run_file(script("testing/junit/Test"), "--junit", "j.xml", status=1)
        root = ElementTree.parse(self.folder / "j.xml").getroot()
        self.assertEqual([(each.get("tests"), each.get("failures")) for each in (root, *root)], [("3", "1"), ("2", "1"), ("1", "0")])
        self.assertEqual([each.get("name") for each in root.iter("testcase")], ['a <&> "b"', "fine", "test_b.js"])
        self.assertEqual(root.find(".//failure").get("message"), "expected 1 === 2")
        self.assertIn("]]>é", root.find(".//system-out").text)

    def coverage(self):
        records = (self.folder / "lcov").read_text().split("end_of_record\n")[:-1]
        return {re.search("SF:(.*)", record)[1].removeprefix(f"{self.folder.resolve()}/m/"):
                ({int(line): int(count) for line, count in re.findall(r"\nDA:(\d+),(\d+)", record)},
                 {name: int(count) for count, name in re.findall(r"FNDA:(\d+),(.*)@", record)}) for record in records}

    def test_coverage_counts_lines_and_functions_over_all_tests(self):
        output = self.run_file(script("testing/coverage/Test"), "--coverage", "lcov")
        files = self.coverage()
        lines, functions = files[LAMP]
        self.assertEqual([lines.get(line) for line in (1, 9, 10, 12, 13, 18, 25, 28, 29)], [1, None, 2, 2, 1, 0, 0, 1, None])
        self.assertLessEqual({"OnUpdate": 2, "Fill": 0, "Unused": 0}.items(), functions.items())
        self.assertEqual(set(files[KEEPER][0].values()), {0})
        self.assertFalse([name for name in files if "test_" in name])
        counts = [count for lines, _ in files.values() for count in lines.values()]
        self.assertIn(f"\n{len(counts) - counts.count(0)} of {len(counts)} lines ran: ", output)

        # Enough calls for the JIT, in a second file; and from a zip.
        self.mod({FOLDER + "test_b.js": "StartWorld().Step(2000); TS_ASSERT(true);"})
        shutil.make_archive(self.folder / "packed", "zip", self.folder / "m")
        self.maniple("test", "--mod", "packed.zip", "--coverage", "lcov")
        self.assertEqual(self.coverage()[HELPER], ({3: 6002, 4: 6002, 6: 2}, {"Burn": 6002}))

    def test_watch_runs_again_after_each_edit_and_outlives_a_broken_mod(self):
        self.mod(LAMPS, {FOLDER + "test_a.js": script("testing/watch/test_a")})
        running = self.start("test", "--mod", "m", "--watch", "--junit", "m/junit.xml")
        running.expect("0 passed, 1 failed")
        for path, text, result in ((HELPER, LAMPS[HELPER].replace("- 1", "- 2"), "1 passed, 0 failed"), ("mod.json", "{", "mod.json"),
                                   ("mod.json", '{"name": "m", "version": "1"}', "1 passed"), (FOLDER + "test_b.js", "TS_ASSERT(true);", "2 passed")):
            running.expect("waiting")
            self.write(f"m/{path}", text)
            running.expect(result)
        running.expect("waiting")
        running.process.terminate()
        running.finish()
