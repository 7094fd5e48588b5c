"""Entities, components and messages, as scripts see them."""

from harness import ANYTHING, COMPONENTS, TESTS, Case, component, first_tick, main, template

PING = {COMPONENTS + "interfaces/Ping.js": 'Engine.RegisterMessageType("Ping");'}


class Manager(Case):
    def test_the_probe_prints_what_it_prints_in_0ad(self):
        lines = self.maniple("run", "--mod", TESTS / "oracle/probe", "--ticks", 3).stdout.splitlines()[:-1]
        self.assertEqual(lines, (TESTS / "oracle/probe/expected.txt").read_text(encoding="utf-8").splitlines())

    def test_a_tick_runs_its_phases_in_order(self):
        names = ["TurnStart", "Update", "Update_MotionFormation", "Update_MotionUnit", "Update_Final"]
        self.write("orders", '{"tick": 1, "player": 2, "command": {"type": "go"}}\n')
        said = self.said(main("".join(f"On{name}(m) {{ say('{name}', m); }}" for name in names)),
                         {"simulation/helpers/C.js": 'Engine.RegisterGlobal("ProcessCommand", say);'}, flags=["--commands", "orders"])
        self.assertEqual(said, ['"TurnStart" ({})', '2 ({type:"go"})'] + [f'"{name}" ({{turnLength:0.1999969482421875}})' for name in names[1:]])

    def test_a_broadcast_reaches_newcomers_whose_place_is_not_passed_and_local_entities_last(self):
        said = self.said(PING, template("a", "<A/>"), template("b", "<B/>"),
                         component("A", "OnPing() { say('A', this.entity); if (this.entity == 2) Engine.AddEntity('a'); }"),
                         component("B", "OnPing() { say('B', this.entity); Engine.AddEntity('a'); }"),
                         first_tick("Engine.AddLocalEntity('a'); Engine.AddEntity('a'); Engine.AddEntity('b'); Engine.BroadcastMessage(MT_Ping);"))
        self.assertEqual(said, ['"A" 2', '"A" 4', f'"A" {2 ** 29}', '"B" 3'])

    def test_a_broadcast_survives_the_removal_of_the_components_ahead_of_it(self):
        said = self.said(PING, template("a", "<A/>"), component("A", """OnPing() {
            say(this.entity);
            for (let e = 2; e < 700; ++e) Engine.DestroyEntity(e);
            Engine.FlushDestroyedEntities(); }"""),
            first_tick("for (let i = 0; i < 700; ++i) Engine.AddEntity('a'); Engine.BroadcastMessage(MT_Ping);"))
        self.assertEqual(said, ["2", "700", "701"])

    def test_a_handler_is_looked_up_on_the_instance_and_a_late_one_is_not_subscribed(self):
        said = self.said(PING, main("""OnPing() { say('old'); } OnUpdate() {
            this.OnPing = () => say('new'); Main.prototype.OnGlobalPing = () => say('late');
            Engine.PostMessage(1, MT_Ping); delete this.OnPing; }"""))
        self.assertEqual(said, ['"new"'])

    def test_types_that_share_an_interface_are_listed_together_and_keep_their_own_handlers(self):
        other = {COMPONENTS + "B.js": "Engine.RegisterComponentType(IID_A, 'B', class { OnPing() { say('B', this.entity); } });"}
        said = self.said(PING, other, component("A", "OnPing() { say('A', this.entity); }"), template("a", "<A/>"), template("b", "<B/>"),
                         first_tick("['b', 'a', 'b'].forEach(n => Engine.AddEntity(n)); say(Engine.GetEntitiesWithInterface(IID_A)); Engine.BroadcastMessage(MT_Ping);"))
        self.assertEqual(said, ["[2, 3, 4]", '"A" 3', '"B" 2', '"B" 4'])

    def test_components_come_and_go_on_a_living_entity_and_a_save_keeps_that(self):
        said = self.said(template("a", "<A/><Ownership/>"), component("A", "Deinit() { say('bye'); }"),
                         component("B", ANYTHING + "Init() { say(this.template); } OnUpdate() { this.n = +this.template.Step; }"),
                         main("""OnUpdate() {
                             if (Engine.GetTick() == 1) {
                                 Engine.AddEntity('a');
                                 say(Engine.AddComponent(2, 'B', { Step: 5 }).entity);
                                 Engine.AddComponent(2, 'PositionStatic').JumpTo(1, 2);
                                 say(Engine.RemoveComponent(2, IID_A), Engine.RemoveComponent(2, IID_A), Engine.RemoveComponent(2, IID_Ownership));
                             }
                             say([IID_A, IID_B, IID_Ownership, IID_Position].map(iid => +!!Engine.QueryInterface(2, iid))); }"""),
                         ticks=2, flags=["--verify"])
        self.assertEqual(said, ['({Step:"5"})', "2", '"bye"', "true false true", "[0, 1, 0, 1]", "[0, 1, 0, 1]"])

    def test_a_second_component_for_an_interface_is_refused(self):
        self.assertHas(self.failure(template("a", "<Position/>"), first_tick("Engine.AddComponent(Engine.AddEntity('a'), 'PositionStatic');")),
                       "entity 2 (a) already has Position")

    def test_what_the_engine_runs_on_stays_on_the_system_entity_alone(self):
        for name in "AIManager", "Pathfinder", "RangeManager", "Terrain", "TerritoryManager", "WaterManager":
            self.assertHas(self.failure(first_tick(f"Engine.RemoveComponent(SYSTEM_ENTITY, IID_{name});")), f"cannot run without {name}")
        for name in "Bodies", "Pathfinder":
            self.assertHas(self.failure(template("a", ""), first_tick(f"Engine.AddComponent(Engine.AddEntity('a'), '{name}');")),
                           f"{name} is a part of the system entity alone")
        self.assertEqual(self.said(first_tick("say(Engine.RemoveComponent(SYSTEM_ENTITY, IID_SoundManager));"), flags=["--verify"]), ["true"])

    def test_entities_doomed_during_a_flush_go_in_that_flush(self):
        said = self.said(template("a", "<A/>"), component("A", "OnDestroy() { say(this.entity); Engine.DestroyEntity(this.entity); Engine.DestroyEntity(2); }"),
                         first_tick("for (let i = 0; i < 3; ++i) Engine.AddEntity('a'); Engine.DestroyEntity(4); Engine.DestroyEntity(3);"))
        self.assertEqual(said, ["4", "3", "2"])

    def test_an_entity_that_destroys_itself_in_init_is_finished_first(self):
        said = self.said(template("a", "<A/><B/>"), component("A", "Init() { Engine.DestroyEntity(this.entity); Engine.FlushDestroyedEntities(); }"),
                         component("B", "Init() { say('init'); } Deinit() { say('deinit'); }"), first_tick("Engine.AddEntity('a');"))
        self.assertEqual(said, ['"init"', '"deinit"'])

    def test_querying_a_sibling_after_its_deinit_is_an_error(self):
        self.assertHas(self.failure(template("a", "<A/><B/>"), component("A"), component("B", "Deinit() { Engine.QueryInterface(this.entity, IID_A); }"),
                                    first_tick("Engine.DestroyEntity(Engine.AddEntity('a'));")), "B.js:2:", "has had its Deinit")

    def test_registration_mistakes_throw(self):
        attempts = ["Engine.RegisterInterface('Main')", "Engine.RegisterInterface('Position')", "Engine.RegisterMessageType('Update')",
                    "Engine.RegisterGlobal('Main', 1)", "Engine.RegisterComponentType(IID_Main, 'Main', class {})",
                    "Engine.RegisterComponentType(IID_Main, 'X', class { OnNothing() {} })", "Engine.RegisterComponentType(9999, 'X', class {})",
                    "Engine.ReRegisterComponentType(IID_Main, 'X', class {})", "global.IID_Main = 1", "Engine.AddEntity('a')",
                    "Engine.ReadJSONFile('mod.json')", "Engine.FileExists('simulation/../mod.json')"]
        late = "".join(f"try {{ {attempt}; say({attempt!r}); }} catch (e) {{ }}\n" for attempt in attempts) + "say(typeof X);"
        self.assertEqual(self.said(main(""), {COMPONENTS + "Z.js": late}), ['"undefined"'])

    def test_files_are_listed_folder_by_folder(self):
        files = {f"simulation/data/{name}": '{"n": 1}' for name in ["z.json", "a/b.json", "a.json", "a/a/a.json", "skip.txt"]}
        said = self.said(files, first_tick("""say(Engine.ListDirectoryFiles('simulation/data', '*.json', true).map(p => p.slice(16)));
            say(Engine.ReadJSONFile('simulation/data/z.json'), Engine.ReadJSONFile('simulation/none.json'));"""))
        self.assertEqual(said, ['["a.json", "z.json", "a/b.json", "a/a/a.json"]', "({n:1}) (void 0)"])

    def test_the_seed_is_1_during_system_init_and_then_the_matchs(self):
        said = self.said(main("Init() { say(Math.random(), typeof InitAttributes); } OnUpdate() { say(Math.random(), InitAttributes.settings); }"),
                         flags=["--seed", 1, "--set", "Size=3", "--set", "Name=x=y"])
        self.assertEqual(said, ['0.04163034446537495 "undefined"', '0.04163034446537495 ({Size:3, Name:"x=y", Seed:1})'])

    def test_scripts_have_no_clock_locale_or_collector_to_ask(self):
        self.env["TZ"] = "Asia/Tokyo"
        said = self.said(first_tick("""say(Date.now(), +new Date(), new Date(0).getHours(), typeof Intl, typeof WeakRef, typeof FinalizationRegistry,
            typeof ''.localeCompare, typeof (1).toLocaleString, typeof console, typeof setTimeout);"""))
        self.assertEqual(said, ["0 0 0" + ' "undefined"' * 7])

    def test_events_are_logged_by_tick(self):
        self.said(main("OnUpdate() { Engine.EmitEvent('beat', { n: Engine.GetTick() }); }"), ticks=2, flags=["--events", "events"])
        self.assertEqual((self.folder / "events").read_text().splitlines(), [f'{{"tick":{n},"type":"beat","data":{{"n":{n}}}}}' for n in (1, 2)])
