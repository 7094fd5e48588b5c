"""Script faults: each ends `run` with status 1 and says where, unless `--keep-going` is given."""

from harness import COMPONENTS, MAIN, Case, component, first_tick, main, template

PING = {COMPONENTS + "interfaces/Ping.js": 'Engine.RegisterMessageType("Ping");'}


class Errors(Case):
    def test_an_error_gives_file_line_stack_entity_template_and_tick(self):
        message = self.failure(template("units/archer", "<A/>"), component("A", "Aim() { null.x; }\nOnUpdate() { if (Engine.GetTick() == 3) this.Aim(); }"),
                               first_tick("Engine.AddEntity('units/archer');"), ticks=5)
        self.assertRegex(message, r"^simulation/components/A.js:2:\d+: error: TypeError")
        self.assertHas(message, "at OnUpdate (simulation/components/A.js:3:", "entity 2 (units/archer), at tick 3")

    def test_the_sender_of_a_message_cannot_catch_its_handlers_error(self):
        parts = (PING, template("a", "<A/><B/>"), component("A", "OnPing() { throw new Error('boom'); }"), component("B", "OnPing() { say('next'); }"),
                 first_tick("try { Engine.PostMessage(Engine.AddEntity('a'), MT_Ping); say('sent'); } catch (e) { say('caught'); }"))
        self.assertHas(self.failure(*parts), "A.js:2:", "boom", "Main.js:2:", "entity 2 (a)")
        self.assertEqual(self.said(*parts, flags=["--keep-going"]), ['"next"', '"sent"'])

    def test_keep_going_yields_an_entity_whose_init_throws_and_none_for_a_bad_template(self):
        said = self.said(template("a", "<A/>"), component("A", "Init() { throw 1; }"), {COMPONENTS + "Broken.js": "}"},
                         first_tick("say(Engine.AddEntity('a'), Engine.AddEntity('none'), Engine.AddEntity('a'));"), flags=["--keep-going"])
        self.assertEqual(said, ["2 0 4"])

    def test_a_thrown_value_that_is_no_error_still_has_a_place(self):
        self.assertHas(self.failure(first_tick("throw 'oops';")), "Main.js:2:", '"oops"')

    def test_a_syntax_error_has_its_line_and_column(self):
        self.assertRegex(self.failure({MAIN: "let a;\n  a = );\n"}), r"^simulation/components/Main.js:2:7: error: SyntaxError")
        self.assertRegex(self.failure({MAIN: "function f() {\n"}), r"^simulation/components/Main.js:2:1: .*missing }")

    def test_a_misspelt_handler_gets_a_suggestion(self):
        self.assertHas(self.failure(main("OnUpdat() {}")), "Main.js:4:", "Main.OnUpdat", "did you mean OnUpdate?")

    def test_a_query_with_no_number_cannot_be_caught(self):
        parts = first_tick("try { Engine.QueryInterface('1', IID_Main); } catch (e) { say('caught'); } say('after');")
        self.assertHas(self.failure(parts), "Main.js:2:", 'must be a number, not the string "1"')
        self.assertEqual(self.said(parts, flags=["--keep-going"]), [])

    def test_endless_recursion_cannot_be_caught_or_passed_over(self):
        for code in ("const f = () => f() + 1; try { f(); } catch (e) { say('caught'); }", "Engine.BroadcastMessage(MT_Ping);",
                     "Engine.BroadcastMessage(MT_Update, { turnLength: 1 });", "Engine.AddEntity('a');"):
            for flags in [], ["--keep-going"], ["--no-jit"]:
                with self.subTest(code=code, flags=flags):
                    self.mod(PING, first_tick(code), template("a", "<A/>"), component("A", "Init() { Engine.AddEntity('a'); }"),
                             component("B", "OnPing() { Engine.BroadcastMessage(MT_Ping); }", system=True))
                    done = self.maniple("run", "--mod", "m", "--ticks", 1, *flags, status=1)
                    self.assertHas(done.stderr, "too much recursion", "simulation/components/", "at tick 1")
                    self.assertEqual(done.stdout, "")

    def test_an_endless_loop_is_stopped_with_its_stack(self):
        for code in "for (;;) try { for (;;); } catch (e) {}", "const again = () => Promise.resolve().then(again); again();", "/(a+)+b/.test('a'.repeat(80));":
            with self.subTest(code):
                self.assertHas(self.failure(main(f"Spin() {{ {code} }}\nOnUpdate() {{ this.Spin(); }}"), flags=["--script-timeout", 0.3, "--keep-going"]),
                               "stopped after running for 0.3 s", "at tick 1")
        self.assertHas(self.failure(main("Spin() { for (;;); }\nOnUpdate() { this.Spin(); }"), flags=["--script-timeout", 0.3]),
                       "at Spin (simulation/components/Main.js:2", "at OnUpdate (simulation/components/Main.js:3", "entity 1")

    def test_entities_that_doom_each_other_without_end_are_stopped(self):
        self.assertHas(self.failure(template("a", "<A/>"), component("A", "OnDestroy() { Engine.DestroyEntity(Engine.AddEntity('a')); }"),
                                    first_tick("Engine.DestroyEntity(Engine.AddEntity('a'));"), flags=["--script-timeout", 0.3]), "stopped after running")

    def test_data_that_grows_without_end_is_stopped(self):
        self.assertHas(self.failure(first_tick("const all = []; for (;;) all.push(Array(100000).fill(1));"), flags=["--script-memory", 300]), "300 MiB", "Main.js:2")

    def test_a_rejected_promise_is_an_error(self):
        self.assertHas(self.failure(main("async OnUpdate() { await 0; throw new Error('late'); }")), "Main.js:2:", "late")

    def test_a_command_needs_process_command(self):
        self.write("orders", '{"tick": 1, "player": 1, "command": {}}')
        self.assertHas(self.failure(flags=["--commands", "orders"]), "no ProcessCommand")

    def test_a_bad_line_of_commands_is_named_before_the_match_starts(self):
        for line, cause in ('{"tick": 2, "player": 1}', 'no "command"'), ('{"tick": -1, "player": 1, "command": 0}', '"tick" is -1'), ("{tick", "error"):
            self.write("orders", '{"tick": 1, "player": 1, "command": {}}\n\n' + line)
            self.assertHas(self.failure(flags=["--commands", "orders"]), "orders:3:", cause)
