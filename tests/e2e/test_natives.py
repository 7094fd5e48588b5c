"""Ownership, the Position types and the core mod's timer, as scripts see them."""

from harness import Case, component, first_tick, main, template

PLACED = "const e = Engine.AddEntity('a'), p = Engine.QueryInterface(e, IID_Position);"


class Natives(Case):
    def test_an_owned_entity_loses_its_owner_just_before_destroy(self):
        said = self.said(template("a", "<A/><Ownership/>"), component("A", "OnOwnershipChanged(m) { say(m); } OnDestroy() { say('destroy'); }"),
                         first_tick("""const e = Engine.AddEntity('a'), o = Engine.QueryInterface(e, IID_Ownership);
                             say(o.GetOwner()); o.SetOwner(1); o.SetOwner(1); o.SetOwnerQuiet(2); say(o.GetOwner()); Engine.DestroyEntity(e);"""))
        self.assertEqual(said, ["-1", "({entity:2, from:-1, to:1})", "2", "({entity:2, from:2, to:-1})", '"destroy"'])

    def test_an_engine_message_from_a_script_is_converted_and_needs_every_field(self):
        handlers = "OnOwnershipChanged(m) { say(m); } OnMotionUpdate(m) { say(m); }"
        said = self.said(main(handlers + """OnUpdate() {
            Engine.PostMessage(1, MT_OwnershipChanged, { to: 2, from: 1, entity: 9, extra: 0 });
            Engine.PostMessage(1, MT_MotionUpdate, { updateString: 'likelySuccess' });
            try { Engine.PostMessage(1, MT_OwnershipChanged, { entity: 9 }); } catch (e) { say(e.message); } }"""))
        self.assertEqual(said, ["({entity:9, from:1, to:2})", "({likelySuccess:true})", '"the message OwnershipChanged lacks the field from"'])

    def test_each_position_type_answers_the_same_calls(self):
        for name in "Position", "PositionInterpolated", "PositionStatic", "PositionBallistic":
            with self.subTest(name):
                said = self.said(template("a", f"<A/><{name}><Altitude>2</Altitude></{name}>"), component("A", "OnPositionChanged(m) { say(m); }"),
                                 first_tick(PLACED + "say(p.IsInWorld()); p.JumpTo(1.5, -3); p.TurnTo(1); say(p.GetPosition(), p.GetPosition2D()); p.MoveOutOfWorld();"))
                self.assertEqual(said, ["false", "({entity:2, inWorld:true, x:1.5, z:-3, a:0})", "({entity:2, inWorld:true, x:1.5, z:-3, a:1})",
                                        "({x:1.5, y:2, z:-3}) ({x:1.5, y:-3})", "({entity:2, inWorld:false, x:0, z:0, a:0})"])

    def test_the_previous_position_is_as_in_0ad(self):
        said = self.said(template("a", "<Position/>"), main("""OnUpdate() {
            const t = Engine.GetTick(), p = Engine.QueryInterface(t == 1 ? Engine.AddEntity('a') : 2, IID_Position);
            if (t < 5) p.MoveTo(t, 1);
            say(p.GetPreviousPosition2D().x); }"""), ticks=7, flags=["--verify"])
        self.assertEqual(said, ["1", "1", "1", "2", "3", "4", "4"])

    def test_a_ballistic_position_flies_a_parabola_to_its_target(self):
        said = self.said(template("a", "<PositionBallistic><Speed>10</Speed><Gravity>8</Gravity></PositionBallistic>"), main(f"""OnUpdate() {{
            if (Engine.GetTick() == 1) {{ {PLACED} p.JumpTo(0, 0); p.MoveTo(10, 0); }}
            const {{ x, y }} = Engine.QueryInterface(2, IID_Position).GetPosition();
            say(+x.toFixed(2), +y.toFixed(2)); }}"""), ticks=8, flags=["--verify"])
        self.assertEqual(said, ["0 0", "2 0.64", "4 0.96", "6 0.96", "8 0.64", "10 0", "10 0", "10 0"])

    def test_a_position_asks_a_scripted_terrain_for_the_ground(self):
        ground = {"simulation/components/Hill.js": "Engine.RegisterSystemComponentType(IID_Terrain, 'Hill', class { GetGroundLevel(x) { return x / 2; } });"}
        self.assertEqual(self.said(ground, template("a", "<Position/>"), first_tick(PLACED + "p.JumpTo(8, 0); say(p.GetPosition().y);")), ["4"])

    def test_a_kept_wrapper_follows_its_component_when_the_pool_is_compacted(self):
        said = self.said(template("a", "<Ownership/>"), main("""OnUpdate() {
            if (Engine.GetTick() == 1) {
                for (let i = 0; i < 1000; ++i) Engine.QueryInterface(Engine.AddEntity('a'), IID_Ownership).SetOwner(i);
                this.kept = Engine.QueryInterface(900, IID_Ownership);
                this.gone = Engine.QueryInterface(5, IID_Ownership);
                for (let e = 2; e < 800; ++e) Engine.DestroyEntity(e);
            }
            this.kept.SetOwner(this.kept.GetOwner() + 1);
            try { say(this.kept.GetOwner(), this.gone.GetOwner()); } catch (e) { say(this.kept.GetOwner(), e.message.split(';')[0]); } }"""),
            ticks=3, flags=["--verify"])
        self.assertEqual(said, ["899 3"] + [f'{owner} "entity 5 no longer has its Ownership"' for owner in (900, 901)])

    def test_a_wrong_argument_is_named(self):
        self.assertHas(self.failure(template("a", "<Position/>"), first_tick(PLACED + "p.JumpTo(1, NaN);")), "Main.js:2:", "argument 2 of JumpTo", "not NaN")

    def test_pending_timer_calls_survive_a_save_and_a_new_interface_file(self):
        self.mod(main("""Ring(data, late) { say(Engine.GetTick(), data, late); } OnUpdate() {
            if (Engine.GetTick() == 1) Engine.QueryInterface(1, IID_Timer).SetTimeout(1, IID_Main, 'Ring', 700, { a: [1] }); }"""), dependencies=["core"])
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "s")
        self.mod(component("Aaa"))
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 5).stdout.splitlines()[:-1], ["4 ({a:[1]}) 100"])

    def test_the_bundled_mods_pass_their_checks_and_tests(self):
        self.assertEqual(self.last_line("test", "--mod", "core"), "1 passed, 0 failed")
        for mod in "volley", "invaders":
            self.assertIn("0 errors, 0 warnings", self.last_line("check", "--mod", mod))
        self.assertIn("scores", self.maniple("run", "--mod", "volley", "--ticks", 200, "--verify").stdout)
