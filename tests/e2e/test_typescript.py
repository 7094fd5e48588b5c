"""Mods in TypeScript: `new --typescript`, and source maps in each tool. TestSourceMaps.h has the format itself."""

import json
import re
import shutil

from debugger import Client
from editors import TSC, needs_tsc
from harness import Case, Running, some
from screen import read_png

RUNNER = "src/simulation/components/Runner.ts"
COMMANDS = "src/simulation/helpers/Commands.ts"
CHASER = "src/simulation/ai/default/Chaser.ts"
STEER = "const length = Math.hypot(x, z) || 1;"


class TypeScript(Case):
    def setUp(self):
        super().setUp()
        self.maniple("new", "m", "--typescript")

    def compiled(self, mod):
        return {path: path.read_bytes() for path in some((self.folder / mod).rglob("*.js*")) if ".maniple" not in path.parts}

    def compile_quickly(self, *options):
        self.call(TSC, "--project", "m", "--noCheck", *options)

    def test_the_game_plays_at_once_as_the_one_in_javascript_does(self):
        self.maniple("new", "plain")
        match = ["--ai", "1:default", "--ticks", 300]
        self.assertEqual(self.last_line("run", "--mod", "m", *match, "--verify"), self.last_line("run", "--mod", "plain", *match))
        self.maniple("check", "--mod", "m", "--strict")
        self.assertEqual(self.last_line("test", "--mod", "m"), "1 passed, 0 failed")
        self.assertEqual(self.maniple("play", "--mod", "m", "--ai", "2:default", "--ticks", 20, "--screenshot", "shot.png").stderr, "")
        self.assertEqual(read_png(self.folder / "shot.png").getpixel((342, 360)), (0x5e, 0xe6, 0xd0))

    @needs_tsc
    def test_tsc_accepts_a_new_game_and_add_on_and_changes_no_byte(self):
        self.maniple("new", "a-much-longer-name", "--typescript", "--extends", "m")
        for mod in "m", "a-much-longer-name":
            before = self.compiled(mod)
            self.call(TSC, "--project", mod)
            self.assertEqual(self.compiled(mod), before)
        self.maniple("check", "--mod", mod, "--strict")
        self.assertEqual(self.last_line("test", "--mod", mod), "1 passed, 0 failed")

        # The add-on has the types of the game's modules and components.
        self.write(f"{mod}/src/simulation/helpers/More.ts", 'import { Spawn } from "./Field.js";\n'
                   'Spawn("coin", "1", 2);\nEngine.QueryInterface(1, IID_Runner).Stear(1, 2);\n')
        found = self.call(TSC, "--project", mod, "--pretty", "false", status=2).stdout
        self.assertEqual(re.findall(r"More\.ts\((\d)|error TS(?!2345|2551)", found), ["2", "3"], found)

    def test_a_match_is_the_same_without_the_sources_and_maps(self):
        shutil.copy(self.folder / "m" / RUNNER, self.folder / "m/simulation/components")
        self.maniple("run", "--mod", "m", "--ai", "1:default", "--ticks", 20, "--save", "with")
        shutil.rmtree(self.folder / "m/src")
        for path in [*some((self.folder / "m").rglob("*.js.map")), self.folder / "m/simulation/components/Runner.ts"]:
            path.unlink()
        self.maniple("run", "--mod", "m", "--ai", "1:default", "--ticks", 20, "--save", "without")
        self.assertEqual((self.folder / "with").read_bytes(), (self.folder / "without").read_bytes())

    @needs_tsc
    def test_errors_check_and_tests_name_the_source_and_scripts_see_only_their_own_places(self):
        self.edit(f"m/{RUNNER}", STEER, f'{STEER}\nprint(new Error().stack);\nEngine.AddEntity("coim");')
        self.edit(f"m/{CHASER}", "const ways", 'warn("thinking");\nconst ways')
        place = self.place(RUNNER, "coim")
        for options in [], ["--sourceMap", "false", "--inlineSourceMap"]:
            self.compile_quickly(*options)
            failed = self.maniple("run", "--mod", "m", "--ai", "1:default", "--ticks", 20, status=1)
            self.assertHas(failed.stderr, f"{place}:8: error:", f"at Steer ({place}:8)", f"at ProcessCommand ({self.place(COMMANDS, '.Steer')}:",
                           self.place(CHASER, "thinking"))
            self.assertRegex(failed.stdout, r"^Steer@simulation/components/Runner\.js:")
        [found] = json.loads(self.last_line("check", "--mod", "m", "--json", status=1))["diagnostics"]
        self.assertEqual(f"{found['file']}:{found['line']}:{found['column']}", f"{place}:18")
        self.assertIn(place, self.maniple("test", "--mod", "m", status=1).stdout)

    def test_a_source_that_was_not_compiled_gives_a_warning(self):
        self.edit(f"m/{RUNNER}", STEER, "const length = 1;")
        self.assertIn(f"{RUNNER} has changed since it was compiled", self.maniple("check", "--mod", "m", "--strict", status=1).stdout)
        [answer] = Client(self, "--mod", "m").begin({f"m/{RUNNER}": [self.line(RUNNER, "const step")]})
        self.assertEqual((answer["verified"], "compile it" in answer["message"]), (False, True))

    def test_the_profiler_and_coverage_name_the_source(self):
        report = json.loads(self.last_line("run", "--mod", "m", "--ticks", 3, "--profile", "--json", "--trace", "trace"))
        sources = {row["name"]: row.get("source") for row in report["profile"]["handlers"]}
        self.assertEqual(sources["Runner.OnUpdate"], self.place(RUNNER, "OnUpdate"))
        events = json.loads((self.folder / "trace").read_text())["traceEvents"]
        self.assertEqual({each["args"]["source"] for each in events if each["name"] == "Runner.OnUpdate"}, {sources["Runner.OnUpdate"]})
        self.maniple("test", "--mod", "m", "--coverage", "lcov")
        [record] = [each for each in (self.folder / "lcov").read_text().split("end_of_record") if f"{RUNNER}\n" in each]
        self.assertIn(f"\nDA:{self.line(RUNNER, STEER)},1\n", record)

    def test_the_debugger_stops_and_steps_in_the_source(self):
        client = Client(self, "--mod", "m", "--ai", "1:default", "--ticks", 20)
        call, inside = self.line(COMMANDS, ".Steer"), self.line(RUNNER, STEER)
        [answer] = client.begin({f"m/{RUNNER}": [inside - 1]})
        self.assertEqual((answer["verified"], answer["line"]), (True, inside))
        self.assertEqual(client.stop("breakpoint"), f"Runner.ts:{inside}")
        self.assertEqual([(each["source"]["path"], each["line"]) for each in client.frames],
                         [(str(self.folder.resolve() / "m" / path), line) for path, line in ((RUNNER, inside), (COMMANDS, call))])
        self.assertEqual(client.go("next"), f"Runner.ts:{inside + 1}")
        self.assertRegex(client.go("stepOut"), r"^Commands\.ts:")
        client.set_breakpoints(f"m/{RUNNER}")
        client.finish()

    def test_the_debugger_serves_the_source_of_a_zip(self):
        self.maniple("pack", "m", "--output", "packed.zip")
        client = Client(self, "--mod", "packed.zip", "--ticks", 2)
        line = self.line(RUNNER, "const step")
        client.begin({f"m/{RUNNER}": [line]})
        self.assertEqual(client.stop("breakpoint"), f"Runner.ts:{line}")
        source = client.frames[0]["source"]
        self.assertEqual(client.ask("source", sourceReference=source["sourceReference"])["content"], (self.folder / "m" / RUNNER).read_text())

    @needs_tsc
    def test_an_edit_is_hotloaded_under_tsc_watch_and_breakpoints_follow_it(self):
        compiler = Running(self, ["--project", "m", "--watch", "--noCheck", "--preserveWatchOutput"], self.env, TSC)
        client = Client(self, "--mod", "m")
        client.begin()
        compiler.expect("Watching for file changes", 120)

        # An empty line changes the map alone.
        self.edit(f"m/{RUNNER}", "export class", "\n\nexport class")
        line = self.line(RUNNER, "const step")
        client.set_breakpoints(f"m/{RUNNER}", line)
        self.assertEqual(client.stop("breakpoint"), f"Runner.ts:{line}")
        client.set_breakpoints(f"m/{RUNNER}")
        client.ask("continue", threadId=1)

        self.edit(f"m/{RUNNER}", "const step", "const bonus: number = 41;\nconst step")
        client.wait("output", "reloaded simulation/components/Runner.js")
        client.set_breakpoints(f"m/{RUNNER}", line + 1)
        self.assertEqual(client.stop("breakpoint"), f"Runner.ts:{line + 1}")
        self.assertEqual(client.value("bonus + 1"), "42")
