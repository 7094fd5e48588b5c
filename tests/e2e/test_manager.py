"""Entities, components and messages, as scripts see them."""

from harness import COMPONENTS, EMPTY_MAIN, SAY_COMMANDS, TESTS, Case, component, empty_component, first_tick, message_type, script, template

PING = message_type("Ping")


class Manager(Case):
    def test_the_probe_prints_what_it_prints_in_0ad(self):
        lines = self.maniple("run", "--mod", TESTS / "oracle/probe", "--ticks", 3).stdout.splitlines()[:-1]
        self.assertEqual(lines, (TESTS / "oracle/probe/expected.txt").read_text(encoding="utf-8").splitlines())

    def test_a_tick_runs_its_phases_in_order(self):
        names = "TurnStart", "Update", "Update_MotionFormation", "Update_MotionUnit", "Update_Final"
        self.write("orders", '{"tick": 1, "player": 2, "command": {"type": "go"}}\n')
        said = self.said(component("manager/phases/Main"), SAY_COMMANDS, flags=["--commands", "orders"])
        self.assertEqual(said, ['"TurnStart" ({})', '2 ({type:"go"})'] + [f'"{name}" ({{turnLength:0.1999969482421875}})' for name in names[1:]])

    def test_a_broadcast_reaches_newcomers_whose_place_is_not_passed_and_local_entities_last(self):
        said = self.said(PING, template("a", "<A/>"), template("b", "<B/>"),
                         component("manager/newcomers/A"),
                         component("manager/newcomers/B"),
                         component("manager/newcomers/Main"))
        self.assertEqual(said, ['"A" 2', '"A" 4', f'"A" {2 ** 29}', '"B" 3'])

    def test_a_broadcast_survives_the_removal_of_the_components_ahead_of_it(self):
        said = self.said(PING, template("a", "<A/>"), component("manager/removal-in-broadcast/A"), component("manager/removal-in-broadcast/Main"))
        self.assertEqual(said, ["2", "700", "701"])

    def test_a_handler_is_looked_up_on_the_instance_and_a_late_one_is_not_subscribed(self):
        said = self.said(PING, component("manager/handler-lookup/Main"))
        self.assertEqual(said, ['"new"'])

    def test_types_that_share_an_interface_are_listed_together_and_keep_their_own_handlers(self):
        other = {COMPONENTS + "B.js": script("manager/shared-interface/B")}
        said = self.said(PING, other, component("manager/shared-interface/A"), template("a", "<A/>"), template("b", "<B/>"),
                         component("manager/shared-interface/Main"))
        self.assertEqual(said, ["[2, 3, 4]", '"A" 3', '"B" 2', '"B" 4'])

    def test_components_come_and_go_on_a_living_entity_and_a_save_keeps_that(self):
        said = self.said(template("a", "<A/><Ownership/>"), component("manager/add-and-remove/A"),
                         component("manager/add-and-remove/B"),
                         component("manager/add-and-remove/Main"),
                         ticks=2, flags=["--verify"])
        self.assertEqual(said, ['({Step:"5"})', "2", '"bye"', "true false true", "[0, 1, 0, 1]", "[0, 1, 0, 1]"])

    def test_a_second_component_for_an_interface_is_refused(self):
        self.assertHas(self.failure(template("a", "<Position/>"), first_tick("Engine.AddComponent(Engine.AddEntity('a'), 'PositionStatic')")),
                       "entity 2 (a) already has Position")

    def test_what_the_engine_runs_on_stays_on_the_system_entity_alone(self):
        for name in "AIManager", "Pathfinder", "RangeManager", "Terrain", "TerritoryManager", "WaterManager":
            self.assertHas(self.failure(first_tick(f"Engine.RemoveComponent(SYSTEM_ENTITY, IID_{name})")), f"cannot run without {name}")
        for name in "Bodies", "Pathfinder":
            self.assertHas(self.failure(template("a", ""), first_tick(f"Engine.AddComponent(Engine.AddEntity('a'), '{name}')")),
                           f"{name} is a part of the system entity alone")
        self.assertEqual(self.said(first_tick("say(Engine.RemoveComponent(SYSTEM_ENTITY, IID_SoundManager))"), flags=["--verify"]), ["true"])

    def test_entities_doomed_during_a_flush_go_in_that_flush(self):
        said = self.said(template("a", "<A/>"), component("manager/flush/A"), component("manager/flush/Main"))
        self.assertEqual(said, ["4", "3", "2"])

    def test_an_entity_that_destroys_itself_in_init_is_finished_first(self):
        said = self.said(template("a", "<A/><B/>"), component("manager/destroyed-in-init/A"),
                         component("manager/destroyed-in-init/B"), first_tick("Engine.AddEntity('a')"))
        self.assertEqual(said, ['"init"', '"deinit"'])

    def test_querying_a_sibling_after_its_deinit_is_an_error(self):
        self.assertHas(self.failure(template("a", "<A/><B/>"), empty_component("A"), component("manager/query-after-deinit/B"),
                                    first_tick("Engine.DestroyEntity(Engine.AddEntity('a'))")),
                       self.place(COMPONENTS + "B.js", "QueryInterface") + ":", "has had its Deinit")

    def test_registration_mistakes_throw(self):
        self.assertEqual(self.said(EMPTY_MAIN, {COMPONENTS + "Z.js": script("manager/registration/Z")}), ['"undefined"'])

    def test_files_are_listed_folder_by_folder(self):
        files = {f"simulation/data/{name}": '{"n": 1}' for name in ["z.json", "a/b.json", "a.json", "a/a/a.json", "skip.txt"]}
        said = self.said(files, component("manager/files/Main"))
        self.assertEqual(said, ['["a.json", "z.json", "a/b.json", "a/a/a.json"]', "({n:1}) (void 0)"])

    def test_the_seed_is_1_during_system_init_and_then_the_matchs(self):
        said = self.said(component("manager/seed/Main"), flags=["--seed", 1, "--set", "Size=3", "--set", "Name=x=y"])
        self.assertEqual(said, ['0.04163034446537495 "undefined"', '0.04163034446537495 ({Size:3, Name:"x=y", Seed:1})'])

    def test_scripts_have_no_clock_locale_or_collector_to_ask(self):
        self.env["TZ"] = "Asia/Tokyo"
        said = self.said(component("manager/no-clock/Main"))
        self.assertEqual(said, ["0 0 0" + ' "undefined"' * 7])

    def test_events_are_logged_by_tick(self):
        self.said(component("manager/events/Main"), ticks=2, flags=["--events", "events"])
        self.assertEqual((self.folder / "events").read_text().splitlines(), [f'{{"tick":{n},"type":"beat","data":{{"n":{n}}}}}' for n in (1, 2)])
