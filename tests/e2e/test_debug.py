"""The debugger, through the Debug Adapter Protocol."""

import shutil

from debugger import Client
from harness import MAIN, Case, component, script, wait_until
from lamps import HELPER, KEEPER, LAMP, LAMPS


class Debugging(Case):
    def lamps(self, breakpoints=None, *flags, ticks=3, **launch):
        client = Client(self, "--mod", self.mod(LAMPS, tickMs=10), *flags, *(["--ticks", ticks] if ticks else []))
        self.answers = client.begin({f"m/{path}": wishes for path, wishes in (breakpoints or {}).items()}, **launch)
        return client

    def debug(self, files, *flags, stops=(), hits=None, **begin):
        """`stops` are pieces of the lines of Main.js that get a breakpoint, and `hits` is their hit condition."""
        client = Client(self, "--mod", self.mod(files), "--ticks", 2, *flags)
        condition = {"hitCondition": hits} if hits else {}
        client.begin({f"m/{MAIN}": [{"line": self.line(MAIN, piece), **condition} for piece in stops]}, **begin)
        return client

    def at(self, piece):
        return f"Main.js:{self.line(MAIN, piece)}"

    def test_a_breakpoint_shows_the_stack_and_the_variables_and_leaves_the_hash_alone(self):
        client = self.lamps({HELPER: [4], LAMP: [99]})
        self.assertEqual([(each["verified"], each.get("line")) for each in self.answers], [(True, 4), (False, None)])
        self.assertEqual(client.stop("breakpoint"), "Wick.js:4")
        self.assertEqual(client.cause["hitBreakpointIds"], [self.answers[0]["id"]])
        self.assertEqual([(frame["name"], frame["source"]["path"], frame["line"]) for frame in client.frames],
                         [("Burn", str(self.folder / "m" / HELPER), 4), ("Lamp.OnUpdate (entity 2)", str(self.folder / "m" / LAMP), 11)])
        self.assertEqual(client.open("Locals"), {"oil": "10", "left": "9"})
        self.assertEqual(client.open("Locals", frame=1), {"this": "Lamp of entity 2", "before": "10"})
        self.assertEqual(client.open("Closure", frame=1)["LOW"], "8")
        self.assertEqual(client.open("Locals", "this", "log", frame=1), {"fills": "Array(0) []", "by": "Map(0) {}"})
        self.assertEqual(client.open("Entity 2 (lamp)", "Lamp")["oil"], "10")
        self.assertIn("7", client.open("World at tick 1", "4", "Position")["place"])
        self.assertEqual(client.open("Globals")["SYSTEM_ENTITY"], "1")
        self.assertEqual((client.value("oil * 2"), client.value("this.oil + before", frame=1), client.value("[$entity, $tick]")),
                         ("20", "20", "Array(2) [2, 1]"))
        client.set_breakpoints(f"m/{HELPER}")
        client.finish()
        self.assertEqual(client.output("stdout"), self.maniple("run", "--mod", "m", "--ticks", 3).stdout)
        self.assertIn("lamp 3 is dim\n", client.output("stdout"))

    def test_steps_go_over_into_and_out_of_calls_and_messages_and_on_to_the_next_handler(self):
        client = self.lamps({LAMP: [{"line": 9, "condition": "$tick === 2 && this.entity === 2"}, {"line": 12, "condition": "false"}]})
        self.assertEqual(self.answers[0]["line"], 10)
        self.assertEqual(client.stop("breakpoint"), "Lamp.js:10")
        moves = "next stepIn next stepOut next next stepIn stepOut next next next next".split()
        self.assertEqual([client.go(move) for move in moves],
                         ["Lamp.js:11", "Wick.js:3", "Wick.js:4", "Lamp.js:11", "Lamp.js:12", "Lamp.js:13", "Keeper.js:14", "Lamp.js:13",
                          "Lamp.js:10", "Lamp.js:11", "Lamp.js:12", "Lamp.js:13"])
        self.assertEqual(client.value("this.entity"), "3")
        client.finish()

    def test_a_step_onto_a_breakpoint_or_a_debugger_statement_stops_once(self):
        client = self.debug(component("debug/steps/Main"), stops=["let a", "a++", "a++"])
        self.assertEqual(client.stop("breakpoint"), self.at("let a"))
        self.assertEqual([client.go("next"), client.go("next"), client.go("continue", "breakpoint")],
                         [self.at("a++"), self.at("Stepped onto"), self.at("Run into")])
        client.finish()

    def test_a_breakpoint_can_be_for_one_entity_for_a_count_or_for_a_log_line(self):
        client = self.lamps({HELPER: [{"line": 3, "condition": "entity 3"}], KEEPER: [{"line": 14, "hitCondition": "3"}],
                             LAMP: [{"line": 12, "condition": "#4", "logMessage": "{$entity} has {this.oil} {nothing}"},
                                    {"line": 10, "hitCondition": "often"}]}, ticks=2)
        self.assertHas(self.answers[3]["message"], "hit count")
        self.assertEqual((client.stop("breakpoint"), client.value("[$entity, oil]")), ("Wick.js:3", "Array(2) [3, 10]"))
        self.assertEqual((client.go("continue", "breakpoint"), client.value("[$entity, oil]")), ("Wick.js:3", "Array(2) [3, 9]"))
        self.assertEqual((client.go("continue", "breakpoint"), client.value("lamp")), ("Keeper.js:14", "4"))
        client.finish()
        self.assertEqual(client.output("console"), "".join(f"4 has {oil} <ReferenceError: nothing is not defined>\n" for oil in (9, 8)))

    def test_a_function_can_be_named_and_a_failing_condition_stops(self):
        client = self.lamps({KEEPER: [{"line": 9, "condition": "x === 1 && nope"}]})
        client.stop("breakpoint")
        self.assertIn("nope is not defined", client.output("stderr"))
        answers = client.ask("setFunctionBreakpoints", breakpoints=[{"name": "Keeper.OnDim", "hitCondition": "1"}, {"name": "Lamp.OnDim"}])
        self.assertEqual([each["verified"] for each in answers["breakpoints"]], [True, False])
        client.go("continue", "breakpoint")
        self.assertEqual([frame["name"] for frame in client.frames], ["Keeper.OnDim (entity 1)", "Lamp.OnUpdate (entity 2)"])
        client.finish()

    def test_variables_can_be_set_and_looking_runs_no_code(self):
        client = self.debug(component("debug/variables/Main"), stops=["say(a,"], hits="1")
        client.stop("breakpoint")
        self.assertEqual(client.open("Locals", "all"), {"trap": "<getter>", "big": "Int8Array(5000) [0, 0, 0, 0, 0, 0, 0, 0, …]",
                                                        "set": "Set(1) {0n}", "proxy": "Proxy", "e": "RangeError: é", "z": "-0"})
        self.assertEqual(client.open("Locals", "all", "big")["…"], "4000 more")
        page = client.ask("variables", variablesReference=client.opened, filter="indexed", start=4998, count=9)["variables"]
        self.assertEqual([each["name"] for each in page], ["4998", "4999"])
        client.open("Locals")
        self.assertEqual(client.ask("setVariable", variablesReference=client.opened, name="a", value="a + 1")["value"], "6")
        client.open("Locals", "this")
        client.ask("setVariable", variablesReference=client.opened, name="n", value="'x'")
        self.assertIn("read-only", client.refusal("setVariable", variablesReference=client.opened, name="entity", value="9"))
        client.finish()
        self.assertRegex(client.output("stdout"), '^6 "x" false\n5 "x" false\ntick 2 ')

    def test_an_uncaught_error_stops_once_where_it_is_thrown_and_a_caught_one_only_if_asked(self):
        files = component("debug/exceptions/Main")
        client = self.debug(files, exceptions=["uncaught"])
        caught, uncaught = ((self.at("null.x"), self.line(MAIN, piece)) for piece in ("Caught.", "Uncaught."))
        self.assertEqual((client.stop("exception"), client.frames[1]["line"]), uncaught)
        self.assertEqual(client.ask("exceptionInfo", threadId=1)["exceptionId"], "TypeError")
        client.finish(status=1)
        self.assertHas(client.output("stderr"), self.at("null.x") + ":", "at tick 1")
        client = self.debug(files, exceptions=["all"])
        self.assertEqual((client.stop("exception"), client.frames[1]["line"]), caught)
        self.assertEqual((client.go("continue", "exception"), client.frames[1]["line"]), uncaught)
        client.finish(status=1)

    def test_failures_that_are_no_exceptions_stop_too(self):
        for fault, piece, cause in ("template", "lmp", "lmp"), ("query", "undefined", "must be a number"), ("loop", "while", "endless loop"):
            limit = ["--script-timeout", 2] if fault == "loop" else []
            client = self.debug(component("debug/failures/Main", FAULT=fault), *limit, exceptions=["uncaught"])
            self.assertEqual((client.stop("exception"), client.value("a")), (self.at(piece), "7"))
            self.assertIn(cause, client.cause["text"])
            client.finish(status=1)

    def test_the_time_limit_spares_a_stop_and_a_bad_evaluation_spares_the_match(self):
        client = self.debug(component("debug/time-limit/Main"), "--script-timeout", 1.5, stops=["say(1)"], hits="1")
        client.stop("breakpoint")
        # The stop has outlasted its limit once a match that starts now has run into a longer one.
        spinning = self.mod(component("debug/time-limit/Main-endless"), name="spinning")
        self.assertIn("stopped after running", self.maniple("run", "--mod", spinning, "--ticks", 1, "--script-timeout", 2, status=1).stderr)
        for code, cause in (("1 +", "SyntaxError"), ("for (;;);", "endless loop"), ("Engine.QueryInterface()", "must be a number"),
                            ("(function f() { f(); })()", "recursion")):
            self.assertIn(cause, client.refusal("evaluate", expression=code, frameId=client.frames[0]["id"]))
        client.finish()
        self.assertRegex(client.output("stdout"), "^1\n1\ntick 2 ")

    def test_an_endless_loop_can_be_paused_mended_and_left(self):
        client = self.debug(component("debug/endless-loop/Main"), "--script-timeout", 0)
        client.wait("output", "in")
        client.ask("threads")
        client.go("pause", "pause")
        self.assertEqual(client.frames[-1]["name"], "Main.OnUpdate (entity 1)")
        client.value("this.spin = false", frame=-1)
        client.ask("continue", threadId=1)
        client.wait("output", "in")
        client.leave()

    def test_a_match_with_no_handler_pauses_between_ticks(self):
        client = Client(self, "--mod", self.mod(component("debug/no-handler/Main"), tickMs=10))
        client.begin(stopOnEntry=True)
        self.assertEqual(client.stop("entry"), "Main.js:1")
        client.ask("continue", threadId=1)
        wait_until(lambda: client.exchange("evaluate", expression="if ($tick < 1) throw 0")["success"], "no tick has run")
        client.go("pause", "pause")
        self.assertRegex(client.frames[0]["name"], r"^after tick \d+$")
        self.assertEqual(client.open("World", "1", "Main")["n"], "4")
        client.leave()

    def test_breakpoints_survive_a_hotload_and_a_failed_one(self):
        client = self.lamps({HELPER: [{"line": 4, "condition": "entity 2"}]}, ticks=None)
        self.assertEqual((client.stop("breakpoint"), client.value("oil - left")), ("Wick.js:4", "1"))
        for text, note in ("function (", "not reloaded"), (LAMPS[HELPER].replace("oil - 1;", "oil - 5;\n"), "reloaded simulation"):
            self.write(f"m/{HELPER}", text)
            while note not in client.output("console") + client.output("stderr"):
                place = client.go("continue", "breakpoint")
        self.assertEqual((place, client.value("oil - left")), ("Wick.js:5", "5"))
        self.assertEqual(client.wait("breakpoint")["breakpoint"]["line"], 5)
        client.leave()

    def test_a_zip_serves_its_sources_and_takes_breakpoints_by_reference_or_from_a_copy(self):
        shutil.make_archive(self.folder / "packed", "zip", self.folder / self.mod(LAMPS))
        client = Client(self)
        client.begin({f"m/{HELPER}": [{"line": 3, "hitCondition": "1"}]}, mod="packed.zip", ticks=2)
        client.stop("breakpoint")
        self.assertEqual(client.frames[0]["source"]["path"], str(self.folder / "m" / HELPER))
        source = client.frames[1]["source"]
        self.assertEqual(client.ask("source", sourceReference=source["sourceReference"])["content"], LAMPS[LAMP])
        self.assertIn(source, client.ask("loadedSources")["sources"])
        client.ask("setBreakpoints", source=source, breakpoints=[{"line": 13, "condition": "entity 4"}])
        self.assertEqual(client.go("continue", "breakpoint"), "Lamp.js:13")
        client.finish()

    def test_breakpoints_may_come_before_the_launch_and_a_replaced_file_says_so(self):
        self.mod(LAMPS, name="games/m")
        self.mod({HELPER: LAMPS[HELPER], "simulation/helpers/Öl.js": "\nsay('oil');"}, name="games/more", dependencies=["m"])
        client = Client(self, "--port", 0)
        client.ask("initialize", linesStartAt1=False)
        for path in f"games/m/{HELPER}", "games/more/simulation/helpers/Öl.js":
            self.assertFalse(client.set_breakpoints(path, 1)[0]["verified"])
        client.ask("configurationDone")
        client.ask("launch", cwd=str(self.folder / "games"), mod=["./more"], ticks=1, name="an editor's own key")
        self.assertIn(f"more/{HELPER} runs in place", client.wait("breakpoint")["breakpoint"]["message"])
        self.assertEqual((client.stop("breakpoint"), [frame["name"] for frame in client.frames]), ("Öl.js:1", ["(top level)"]))
        client.finish()

    def test_a_replay_and_a_test_can_be_debugged(self):
        test = "simulation/components/tests/test_Lamp.js"
        self.mod(LAMPS, {test: script("debug/world-test/test_Lamp")})
        ended = self.maniple("run", "--mod", "m", "--ticks", 4, "--record", "r").stdout
        for launch, callers, output in ({"replay": "r"}, [], ended), ({"mod": "m", "test": "Lamp"}, ["test_Lamp.js"], "1 passed, 0 failed\n"):
            client = Client(self)
            client.begin({f"m/{LAMP}": [{"line": 13, "condition": "entity 3"}]}, exceptions=["uncaught"], **launch)
            client.stop("breakpoint")
            self.assertEqual(([frame["source"]["name"] for frame in client.frames[1:]], client.value("$tick")), (callers, "2"))
            client.finish()
            self.assertIn(output, client.output("stdout"))

    def test_the_window_stops_in_the_simulation_and_in_the_interface(self):
        env = {**self.env, "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", "MANIPLE_LAN": "127.255.255.255"}
        client = Client(self, "--mod", "invaders", "--window", env=env)
        client.begin()
        for name, folder in ("Director.OnTurnStart", "/simulation/"), ("showPilot", "/gui/"):
            client.ask("setFunctionBreakpoints", breakpoints=[{"name": name}])
            client.ask("continue", threadId=1) if hasattr(client, "frames") else None
            client.stop("breakpoint")
            self.assertIn(folder, client.frames[0]["source"]["path"])
        client.leave()

    def test_mistakes_get_answers_and_what_is_not_the_protocol_ends_it(self):
        client = Client(self)
        client.ask("initialize")
        self.assertIn("no request", client.refusal("constructor"))
        self.assertIn("not stopped", client.refusal("stackTrace", threadId=1))
        self.assertIn("needs a line", client.refusal("setBreakpoints", source={"path": "a.js"}, breakpoints=[{}]))
        self.assertIn("no variables", client.refusal("variables", variablesReference=7))
        client.send(b"{nonsense")
        client.wait("output", "ignored")
        for launch, cause in (({}, "name a mod"), ({"mod": "voley"}, "volley"), ({"mod": "volley", "ticks": -1}, "whole number"),
                              ({"mod": {}}, "must be"), ({"mod": "volley", "window": True}, "command line")):
            self.assertIn(cause, client.refusal("launch", **launch))
        client.leave(status=1)
        for text in "GET / HTTP/1.1\r\n", "Content-Length: -1\r\n\r\n", "Content-Length: 99999999999\r\n\r\n", "x" * 2000:
            self.assertIn("Debug Adapter Protocol", self.maniple("debug", "--mod", "volley", input=text, status=1).stderr)
        self.assertEqual(self.maniple("debug", "--mod", "volley", input="").stdout, "")
        self.maniple("debug", "--port", 70000, status=2)

    def test_a_client_that_goes_during_a_stop_ends_the_match(self):
        client = self.lamps({LAMP: [10]}, ticks=None)
        client.stop("breakpoint")
        client.process.stdin.close()
        self.assertEqual(client.process.wait(60), 0)
