"""Range queries, sight, territory and placement, against brute force and worked examples."""

import json

from harness import component, empty_component, script, template
from world import Scene

CHURN = {"globalscripts/Churn.js": script("senses/Churn")}



# So that nothing moves but by the test's own hand.
UNPUSHED = template("walker", "<Ear/><Obstruction><Unit/></Obstruction><Ownership/><Position/><Vision><Range>20</Range></Vision>"
                    "<UnitMotion><WalkSpeed>8</WalkSpeed><DisablePushing>true</DisablePushing></UnitMotion>")


class Properties(Scene):
    def test_range_queries_agree_with_brute_force(self):
        for seed in range(4):
            self.assertGreater(self.play("senses/scenes/ranges", 80, ["--seed", seed] + ["--verify"] * (seed == 0), files=CHURN | UNPUSHED), 1000)

    def test_sight_agrees_with_brute_force(self):
        for seed in range(3):
            self.assertGreater(self.play("senses/scenes/sight", 50, ["--seed", seed] + ["--verify"] * (seed == 0), files=CHURN | UNPUSHED), 500)


class Examples(Scene):
    def test_height_lengthens_a_shot(self):
        self.assertEqual(self.play("senses/scenes/height"), [69.28, -2, [True]])

    def test_territory_falls_off_and_knows_its_roots(self):
        self.assertEqual(self.play("senses/scenes/territory", 30, ["--verify"]), [[1, 1, 0, 1], True, False, [16, 0, 0], 1])

    def test_placement_heeds_buildings_slopes_water_and_the_edge(self):
        blocked, ground = "fail_obstructs_foundation", "fail_terrain_class"
        self.assertEqual(self.play("senses/scenes/placement", flags=["--map", "scenarios/shore"]),
                         ["success", blocked, blocked, ground, ground, ground, blocked, "success"])

    def test_a_foundation_names_who_stands_on_it_and_blocks_once_it_is_built(self):
        self.assertEqual(self.play("senses/scenes/foundation"), [True, False, [0]])

    def test_spawn_points_start_at_the_front_and_never_overlap(self):
        self.assertEqual(self.play("senses/scenes/spawn-points"), [{"x": 105.2, "y": 0, "z": 100}, True, True])

    def test_a_turret_rides_with_its_parent(self):
        self.assertEqual(self.play("senses/scenes/turret", 20, ["--verify"]), {"x": 72, "y": 8, "z": 50})

    def test_modifications_reach_speed_and_sight(self):
        files = {"simulation/components/Boost.js": script("senses/modifications/Boost")}
        self.assertEqual(self.play("senses/scenes/modifications", files=files), [[16, 40], [16, 60], "visible"])

    def test_each_seat_has_its_own_fog_and_there_are_no_more_seats(self):
        self.assertEqual(self.play("senses/scenes/seats", 3, ["--verify"]), ["vhh", "hvh", "hhv"])
        for flags in ["--set", "Players=17"], ["--ai", "17:default"]:
            self.assertIn("at most 16 players", self.maniple(*self.arguments(None, 1), *flags, status=2).stderr)

    def test_the_system_entity_may_stand_on_the_map(self):
        self.assertEqual(self.play("senses/scenes/system-entity", 3, ["--verify"]), "visible")

    def test_a_modification_may_set_off_another(self):
        files = {"simulation/components/Boost.js": script("senses/nested-modification/Boost")}
        self.assertEqual(self.play("senses/scenes/nested-modification", 3, ["--verify"], files=files), [20, "hidden"])

    def test_a_modification_may_remove_the_component_that_asks(self):
        files = {"simulation/components/Boost.js": script("senses/removing-modification/Boost")}
        self.assertEqual(self.play("senses/scenes/removing-modification", 3, ["--verify"], files=files), "hidden")

    def test_a_move_in_the_ticks_last_promise_is_in_its_save(self):
        files = {"simulation/components/interfaces/Late.js": script("senses/late-promise/Interface"),
                 "simulation/components/Late.js": script("senses/late-promise/Late")}
        self.assertEqual(self.play("senses/scenes/late-promise", 3, ["--verify"], files=files), 2)

    def test_sounds_and_projectiles_feed_the_event_log(self):
        self.maniple(*self.arguments("senses/scenes/events", 1), "--events", "log")
        self.assertHas((self.folder / "log").read_text(), '"soundGroup","data":{"name":"horn","player":2}', '"projectile"', '"seconds":2E0')

    def test_a_mod_may_still_use_the_names_and_interfaces_of_the_worlds_components(self):
        own = {"simulation/components/Own.js": script("senses/own-types/Own")}
        said = self.said(own, empty_component("Sight"), template("a", "<Position/><Sight/><Vision/>"), component("senses/own-types/Main"),
                         flags=["--verify"])
        self.assertEqual(said, ["1 4"])


class FailingHooks(Scene):
    """Under --keep-going, the engine finishes the work in which it asked a script that failed."""

    def survive(self, scene, hook):
        done = self.maniple(*self.arguments(scene, 3, files={"simulation/components/Hook.js": hook}), "--keep-going", "--verify")
        return json.loads(done.stdout.splitlines()[-2]), done.stderr

    def test_a_modification_that_fails_leaves_the_templates_value(self):
        for throws, cause in (True, "no tech"), (False, "what ApplyModifications returns"):
            result, errors = self.survive("senses/scenes/failing-modification", script("senses/failing-modification/Hook", THROWS=throws))
            self.assertEqual(result, [8, 20, "visible", 1])
            self.assertIn(cause, errors)

    def test_an_entity_whose_visibility_script_fails_still_sees(self):
        self.mod(template("shy", "<Hook/>", parent="walker"))
        result, errors = self.survive("senses/scenes/failing-fog", script("senses/failing-fog/Hook"))
        self.assertEqual(result, "visible")
        self.assertIn("no fog", errors)

    def test_a_failed_judgement_of_visibility_leaves_it_to_the_engine(self):
        self.mod(template("shy", "<Hook/>", parent="walker"))
        result, errors = self.survive("senses/scenes/failing-visibility", script("senses/failing-visibility/Hook"))
        self.assertEqual(result, 2)
        self.assertIn("no eyes", errors)
        self.assertNotIn("what GetVisibility returns", errors)

    def test_territory_is_told_though_blinking_fails(self):
        result, errors = self.survive("senses/scenes/failing-blink", script("senses/failing-blink/Hook"))
        self.assertEqual(result, 1)
        self.assertIn("no blink", errors)
