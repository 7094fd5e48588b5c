"""Script faults: each ends `run` with status 1 and says where, unless `--keep-going` is given."""

from harness import COMPONENTS, MAIN, Case, component, first_tick, message_type, script, template

PING = message_type("Ping")
A = COMPONENTS + "A.js"


class Errors(Case):
    def test_the_sender_of_a_message_cannot_catch_its_handlers_error(self):
        parts = (PING, template("a", "<A/><B/>"), component("errors/throwing-handler/A"), component("errors/throwing-handler/B"),
                 component("errors/throwing-handler/Main"))
        self.assertHas(self.failure(*parts), self.place(A, "boom") + ":", "boom", self.place(MAIN, "PostMessage") + ":", "entity 2 (a)")
        self.assertEqual(self.said(*parts, flags=["--keep-going"]), ['"next"', '"sent"'])

    def test_a_thrown_value_that_is_no_error_still_has_a_place(self):
        self.assertHas(self.failure(component("errors/thrown-string/Main")), self.place(MAIN, "oops") + ":", '"oops"')

    def test_a_syntax_error_has_its_line_and_column(self):
        self.assertRegex(self.failure({MAIN: script("errors/syntax/Main.broken")}), r"^simulation/components/Main.js:2:7: error: SyntaxError")
        self.assertRegex(self.failure({MAIN: "function f() {\n"}), r"^simulation/components/Main.js:2:1: .*missing }")

    def test_a_misspelt_handler_gets_a_suggestion(self):
        self.assertHas(self.failure(component("errors/misspelt-handler/Main")), self.place(MAIN, "Register") + ":", "Main.OnUpdat",
                       "did you mean OnUpdate?")

    def test_a_query_with_no_number_cannot_be_caught(self):
        parts = component("errors/bad-query/Main")
        self.assertHas(self.failure(parts), self.place(MAIN, "QueryInterface") + ":", 'must be a number, not the string "1"')
        self.assertEqual(self.said(parts, flags=["--keep-going"]), [])

    def test_endless_recursion_cannot_be_caught_or_passed_over(self):
        expressions = "Engine.BroadcastMessage(MT_Ping)", "Engine.BroadcastMessage(MT_Update, { turnLength: 1 })", "Engine.AddEntity('a')"
        for files in component("errors/recursion/Main"), *map(first_tick, expressions):
            for flags in [], ["--keep-going"], ["--no-jit"]:
                with self.subTest(code=files[MAIN], flags=flags):
                    self.mod(PING, files, template("a", "<A/>"), component("errors/recursion/A"), component("errors/recursion/B"))
                    done = self.maniple("run", "--mod", "m", "--ticks", 1, *flags, status=1)
                    self.assertHas(done.stderr, "too much recursion", "simulation/components/", "at tick 1")
                    self.assertEqual(done.stdout, "")

    def test_an_endless_loop_is_stopped_with_its_stack(self):
        for way in "Catch", "Chain", "Backtrack":
            with self.subTest(way):
                self.assertHas(self.failure(component("errors/endless-loop/Main", WAY=way), flags=["--script-timeout", 0.3, "--keep-going"]),
                               "stopped after running for 0.3 s", "at tick 1")
        self.assertHas(self.failure(component("errors/endless-loop/Main", WAY="Spin"), flags=["--script-timeout", 0.3]),
                       f"at Spin ({self.place(MAIN, 'while (WAY)')}", f"at OnUpdate ({self.place(MAIN, 'this[WAY]')}", "entity 1")

    def test_entities_that_doom_each_other_without_end_are_stopped(self):
        self.assertHas(self.failure(template("a", "<A/>"), component("errors/endless-destruction/A"),
                                    first_tick("Engine.DestroyEntity(Engine.AddEntity('a'))"), flags=["--script-timeout", 0.3]), "stopped after running")

    def test_data_that_grows_without_end_is_stopped(self):
        self.assertHas(self.failure(component("errors/hoard/Main"), flags=["--script-memory", 300]), "300 MiB", self.place(MAIN, "all.push"))

    def test_a_rejected_promise_is_an_error(self):
        self.assertHas(self.failure(component("errors/rejected-promise/Main")), self.place(MAIN, "late") + ":", "late")

    def test_a_command_needs_process_command(self):
        self.write("orders", '{"tick": 1, "player": 1, "command": {}}')
        self.assertHas(self.failure(flags=["--commands", "orders"]), "no ProcessCommand")

    def test_a_bad_line_of_commands_is_named_before_the_match_starts(self):
        for line, cause in ('{"tick": 2, "player": 1}', 'no "command"'), ('{"tick": -1, "player": 1, "command": 0}', '"tick" is -1'), ("{tick", "error"):
            self.write("orders", '{"tick": 1, "player": 1, "command": {}}\n\n' + line)
            self.assertHas(self.failure(flags=["--commands", "orders"]), "orders:3:", cause)
