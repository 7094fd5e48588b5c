"""Ownership, the Position types and the core mod's timer, as scripts see them."""

from harness import MAIN, Case, component, empty_component, script, template


class Natives(Case):
    def test_an_owned_entity_loses_its_owner_just_before_destroy(self):
        said = self.said(template("a", "<A/><Ownership/>"), component("natives/ownership/A"), component("natives/ownership/Main"))
        self.assertEqual(said, ["-1", "({entity:2, from:-1, to:1})", "2", "({entity:2, from:2, to:-1})", '"destroy"'])

    def test_an_engine_message_from_a_script_is_converted_and_needs_every_field(self):
        said = self.said(component("natives/engine-messages/Main"))
        self.assertEqual(said, ["({entity:9, from:1, to:2})", "({likelySuccess:true})", '"the message OwnershipChanged lacks the field from"'])

    def test_each_position_type_answers_the_same_calls(self):
        for name in "Position", "PositionInterpolated", "PositionStatic", "PositionBallistic":
            with self.subTest(name):
                said = self.said(template("a", f"<A/><{name}><Altitude>2</Altitude></{name}>"), component("natives/position-types/A"),
                                 component("natives/position-types/Main"))
                self.assertEqual(said, ["false", "({entity:2, inWorld:true, x:1.5, z:-3, a:0})", "({entity:2, inWorld:true, x:1.5, z:-3, a:1})",
                                        "({x:1.5, y:2, z:-3}) ({x:1.5, y:-3})", "({entity:2, inWorld:false, x:0, z:0, a:0})"])

    def test_the_previous_position_is_as_in_0ad(self):
        said = self.said(template("a", "<Position/>"), component("natives/previous-position/Main"), ticks=7, flags=["--verify"])
        self.assertEqual(said, ["1", "1", "1", "2", "3", "4", "4"])

    def test_a_ballistic_position_flies_a_parabola_to_its_target(self):
        said = self.said(template("a", "<PositionBallistic><Speed>10</Speed><Gravity>8</Gravity></PositionBallistic>"),
                         component("natives/ballistic/Main"), ticks=8, flags=["--verify"])
        self.assertEqual(said, ["0 0", "2 0.64", "4 0.96", "6 0.96", "8 0.64", "10 0", "10 0", "10 0"])

    def test_a_position_asks_a_scripted_terrain_for_the_ground(self):
        ground = {"simulation/components/Hill.js": script("natives/scripted-terrain/Hill")}
        self.assertEqual(self.said(ground, template("a", "<Position/>"), component("natives/scripted-terrain/Main")), ["4"])

    def test_a_kept_wrapper_follows_its_component_when_the_pool_is_compacted(self):
        said = self.said(template("a", "<Ownership/>"), component("natives/kept-wrapper/Main"), ticks=3, flags=["--verify"])
        self.assertEqual(said, ["899 3"] + [f'{owner} "entity 5 no longer has its Ownership"' for owner in (900, 901)])

    def test_a_wrong_argument_is_named(self):
        self.assertHas(self.failure(template("a", "<Position/>"), component("natives/wrong-argument/Main")), self.place(MAIN, "JumpTo") + ":",
                       "argument 2 of JumpTo", "not NaN")

    def test_pending_timer_calls_survive_a_save_and_a_new_interface_file(self):
        self.mod(component("natives/timer/Main"), dependencies=["core"])
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "s")
        self.mod(empty_component("Aaa"))
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 5).stdout.splitlines()[:-1], ["4 ({a:[1]}) 100"])

    def test_the_bundled_mods_pass_their_checks_and_tests(self):
        self.assertEqual(self.last_line("test", "--mod", "core"), "1 passed, 0 failed")
        for mod in "volley", "invaders":
            self.assertIn("0 errors, 0 warnings", self.last_line("check", "--mod", mod))
        self.assertIn("scores", self.maniple("run", "--mod", "volley", "--ticks", 200, "--verify").stdout)
