"""Units on their way: alone, in crowds, and where they cannot arrive."""

from world import Scene

SHORE = ["--map", "scenarios/shore"]


class Alone(Scene):
    def test_it_walks_at_its_speed_and_ends_on_the_point(self):
        self.assertEqual(self.play("motion/scenes/walk", 11), [{"x": 20, "y": 36}, ""])
        self.assertEqual(self.play("motion/scenes/walk", 28), [{"x": 20, "y": 60.25}, "success"])

    def test_it_turns_at_its_rate_before_it_goes_back(self):
        angle, z = self.play("motion/scenes/turn", 6, tick_ms=16)
        self.assertEqual((angle, z), (round(5 * 0.016 * 14, 2), 60))

    def test_reach_is_from_edge_to_edge_even_at_a_turned_building(self):
        for reach in 0, 0.5, 4:
            result, gap = self.play("motion/scenes/reach", 60, REACH=reach)
            self.assertEqual(result, "success")
            self.assertTrue(reach - 0.6 <= gap <= reach, gap)

    def test_it_backs_off_to_a_least_range(self):
        result, gap = self.play("motion/scenes/least-range", 40)
        self.assertEqual((result, gap), ("success", 20.5))

    def test_it_catches_a_slower_target_around_a_wall_and_fails_when_that_is_gone(self):
        self.assertEqual(self.play("motion/scenes/chase", 220, ["--verify"]), ["success", ""])
        self.assertEqual(self.play("motion/scenes/chase-of-a-lost-target", 8), "failure")

    def test_it_plans_again_when_the_ground_closes(self):
        self.assertEqual(self.play("motion/scenes/new-wall", 170), [True, "success"])

    def test_a_gate_opens_for_some(self):
        self.assertEqual(self.play("motion/scenes/owned-gate", 70, ["--verify"]), [["success", True], ["failure", False]])

    def test_each_class_keeps_to_its_ground(self):
        (walked, walker), (sailed, boat) = self.play("motion/scenes/shore", 50, SHORE)
        # The bank is too steep from x = 24, and the water 1 m deep from 26.4; then comes each one's clearance.
        self.assertEqual((walked, walker, sailed, boat), ("failure", 22.5, "failure", 28.5))

    def test_a_formation_keeps_its_places_behind_its_leader(self):
        places = self.play("motion/scenes/formation", 90)
        self.assertEqual(places, [["success", 136, 47 - 3 * i] for i in range(6)])


class Crowds(Scene):
    def test_300_pass_a_gate_three_wide(self):
        for tick_ms in 200, 16:
            arrived, closest = self.play("motion/scenes/narrow-gate", 70000 // tick_ms, tick_ms=tick_ms, CHECKS_WALLS=tick_ms == 200)
            self.assertEqual(arrived, 300)
            self.assertGreater(closest, 1)

    def test_two_groups_cross_head_on(self):
        for tick_ms in 200, 16:
            self.assertEqual(self.play("motion/scenes/crossing", 40000 // tick_ms, tick_ms=tick_ms), [100, 100])

    def test_a_walker_gets_through_its_own_side_standing_in_a_gate(self):
        self.assertEqual(self.play("motion/scenes/crowded-gate", 100), "success")

    def test_the_hash_is_the_same_on_any_threads_and_across_saves(self):
        arguments = self.arguments("motion/scenes/gate-and-crossing", 60)
        self.assertEqual(len({self.last_line(*arguments, *flags) for flags in (["--threads", 1], ["--threads", 2], ["--threads", 8], ["--verify"])}), 1)


class BadOrders(Scene):
    def test_a_goal_off_the_map_or_enclosed_ends_at_the_nearest_place(self):
        ends = self.play("motion/scenes/unreachable-goals", 60)
        self.assertEqual(ends, [["failure", 5.5], ["failure", 98.5]])

    def test_a_unit_inside_a_building_or_off_the_map_walks_out(self):
        self.assertEqual(self.play("motion/scenes/bad-starts", 80), ["success", "success"])

    def test_a_unit_out_of_the_world_refuses_a_move(self):
        self.assertEqual(self.play("motion/scenes/out-of-the-world"), False)

    def test_a_thousand_units_on_one_point_spread_out(self):
        self.assertGreater(self.play("motion/scenes/heap", 400), 0.8)
