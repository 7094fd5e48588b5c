"""Units on their way: alone, in crowds, and where they cannot arrive."""

from world import Scene

SHORE = ["--map", "scenarios/shore"]
MOVE = "const move = (units, x, z) => units.forEach(unit => get(unit, IID_UnitMotion).MoveToPointRange(x, z, 0, 0));"

# Three units of 1.6 m fit through it, and no more.
GATE = MOVE + """this.walls = [wall(0, 126, 125.6, 130), wall(130.4, 126, 256, 130)];
    this.units = block(300, 90, 60, 30); move(this.units, 128, 200);"""
CROSS = MOVE + """this.west = block(100, 40, 118, 10); this.east = block(100, 196, 118, 10, 2);
    for (const unit of this.west) move([unit], place(unit).x + 170, place(unit).y);
    for (const unit of this.east) move([unit], place(unit).x - 170, place(unit).y);"""
NEVER_INSIDE = """for (const unit of this.units) for (const wall of this.walls)
    if (system(IID_ObstructionManager).DistanceToPoint(wall, place(unit).x, place(unit).y) == 0) throw new Error("inside a wall");"""
CLOSEST = """const closest = units => Math.min(...units.map(a =>
    Math.min(...units.filter(b => b != a).map(b => Math.hypot(place(a).x - place(b).x, place(a).y - place(b).y)))));"""


class Alone(Scene):
    def test_it_walks_at_its_speed_and_ends_on_the_point(self):
        start = MOVE + "this.unit = add('walker', 20, 20); move([this.unit], 20, 60.25);"
        self.assertEqual(self.play(start, "return [place(this.unit), outcome(this.unit)];", 11), [{"x": 20, "y": 36}, ""])
        self.assertEqual(self.play(start, "return [place(this.unit), outcome(this.unit)];", 28), [{"x": 20, "y": 60.25}, "success"])

    def test_it_turns_at_its_rate_before_it_goes_back(self):
        start = MOVE + "this.unit = add('walker', 20, 60); move([this.unit], 20, 20);"
        angle, z = self.play(start, "return [Math.abs(get(this.unit, IID_Position).GetRotation().y), place(this.unit).y];", 6, tick_ms=16)
        self.assertEqual((angle, z), (round(5 * 0.016 * 14, 2), 60))

    def test_reach_is_from_edge_to_edge_even_at_a_turned_building(self):
        for reach in 0, 0.5, 4:
            result, gap = self.play(f"""this.house = add("house", 100, 100, 1, 0.6); this.unit = add("walker", 60, 83);
                get(this.unit, IID_UnitMotion).MoveToTargetRange(this.house, 0, {reach});""",
                "return [outcome(this.unit), system(IID_ObstructionManager).DistanceToTarget(this.unit, this.house)];", 60)
            self.assertEqual(result, "success")
            self.assertTrue(reach - 0.6 <= gap <= reach, gap)

    def test_it_backs_off_to_a_least_range(self):
        result, gap = self.play("""this.house = add("house", 100, 100); this.unit = add("walker", 100, 106);
            get(this.unit, IID_UnitMotion).MoveToTargetRange(this.house, 20, -1);""",
            "return [outcome(this.unit), system(IID_ObstructionManager).DistanceToTarget(this.unit, this.house)];", 40)
        self.assertEqual((result, gap), ("success", 20.5))

    def test_it_catches_a_slower_target_around_a_wall_and_fails_when_that_is_gone(self):
        start = MOVE + """wall(60, 40, 64, 200); this.prey = add("walker", 80, 100, 2); this.unit = add("walker", 40, 100);
            get(this.prey, IID_UnitMotion).SetSpeedMultiplier(0.4); move([this.prey], 240, 100);
            get(this.unit, IID_UnitMotion).MoveToTargetRange(this.prey, 0, 2);"""
        self.assertEqual(self.play(start, "return [outcome(this.unit), outcome(this.prey)];", 220, ["--verify"]), ["success", ""])
        self.assertEqual(self.play(start, "return outcome(this.unit);", 8, each="if (tick == 5) Engine.DestroyEntity(this.prey);"), "failure")

    def test_it_plans_again_when_the_ground_closes(self):
        start = MOVE + "this.units = [add('walker', 20, 100)]; this.walls = []; move(this.units, 200, 100);"
        each = "if (tick == 10) this.walls.push(wall(120, 30, 124, 170)); if (tick == 25) this.turned = Math.abs(place(this.units[0]).y - 100) > 5;"
        self.assertEqual(self.play(start, "return [this.turned, outcome(this.units[0])];", 170, each=each + NEVER_INSIDE), [True, "success"])

    def test_a_gate_opens_for_some(self):
        start = MOVE + """wall(0, 126, 122, 130); wall(134, 126, 256, 130); get(wall(122, 126, 134, 130), IID_Obstruction).SetOpenFor([1]);
            this.units = [add("walker", 100, 100, 1), add("walker", 150, 100, 2)]; move(this.units, 128, 160);"""
        self.assertEqual(self.play(start, "return this.units.map(unit => [outcome(unit), place(unit).y > 130]);", 70, ["--verify"]),
                         [["success", True], ["failure", False]])

    def test_each_class_keeps_to_its_ground(self):
        start = MOVE + "this.units = [add('walker', 10, 44), add('boat', 36, 12)]; move([this.units[0]], 56, 44); move([this.units[1]], 10, 50);"
        (walked, walker), (sailed, boat) = self.play(start, "return this.units.map(unit => [outcome(unit), place(unit).x]);", 50, SHORE)
        # The bank is too steep from x = 24, and the water 1 m deep from 26.4; then comes each one's clearance.
        self.assertEqual((walked, walker, sailed, boat), ("failure", 22.5, "failure", 28.5))

    def test_a_formation_keeps_its_places_behind_its_leader(self):
        start = MOVE + """this.leader = add("walker", 40, 40); this.units = block(6, 20, 20, 3); move([this.leader], 140, 40);
            this.units.forEach((unit, i) => get(unit, IID_UnitMotion).MoveToFormationOffset(this.leader, 3 * i - 7.5, -4));"""
        places = self.play(start, "return this.units.map(unit => [outcome(unit), Math.round(place(unit).x), Math.round(place(unit).y - 0.5)]);", 90)
        self.assertEqual(places, [["success", 136, 47 - 3 * i] for i in range(6)])


class Crowds(Scene):
    def test_300_pass_a_gate_three_wide(self):
        end = CLOSEST + "return [this.units.filter(unit => outcome(unit) && Math.hypot(place(unit).x - 128, place(unit).y - 200) < 30).length, closest(this.units)];"
        for tick_ms in 200, 16:
            arrived, closest = self.play(GATE, end, 70000 // tick_ms, each=NEVER_INSIDE if tick_ms == 200 else "", tick_ms=tick_ms)
            self.assertEqual(arrived, 300)
            self.assertGreater(closest, 1)

    def test_two_groups_cross_head_on(self):
        end = "return [this.west.filter(unit => outcome(unit) && place(unit).x > 200).length, this.east.filter(unit => outcome(unit) && place(unit).x < 54).length];"
        for tick_ms in 200, 16:
            self.assertEqual(self.play(CROSS, end, 40000 // tick_ms, tick_ms=tick_ms), [100, 100])

    def test_a_walker_gets_through_its_own_side_standing_in_a_gate(self):
        start = MOVE + """wall(0, 120, 125.6, 136); wall(130.4, 120, 256, 136); block(14, 127, 122, 2);
            this.unit = add("walker", 128, 100); move([this.unit], 128, 170);"""
        self.assertEqual(self.play(start, "return outcome(this.unit);", 100), "success")

    def test_the_hash_is_the_same_on_any_threads_and_across_saves(self):
        arguments = self.arguments(GATE + CROSS.replace(MOVE, "") + """for (const unit of this.units) system(IID_RangeManager).EnableActiveQuery(
            system(IID_RangeManager).CreateActiveQuery(unit, 0, 25, [2], 0, 1, false));""", "return 0;", 60)
        self.assertEqual(len({self.last_line(*arguments, *flags) for flags in (["--threads", 1], ["--threads", 2], ["--threads", 8], ["--verify"])}), 1)


class BadOrders(Scene):
    def test_a_goal_off_the_map_or_enclosed_ends_at_the_nearest_place(self):
        start = MOVE + """wall(100, 100, 140, 104); wall(100, 136, 140, 140); wall(100, 100, 104, 140); wall(136, 100, 140, 140);
            this.units = [add("walker", 50, 50), add("walker", 50, 120)]; move([this.units[0]], -5000, 50.5); move([this.units[1]], 110.5, 120.5);"""
        ends = self.play(start, "return this.units.map(unit => [outcome(unit), place(unit).x]);", 60)
        self.assertEqual(ends, [["failure", 5.5], ["failure", 98.5]])

    def test_a_unit_inside_a_building_or_off_the_map_walks_out(self):
        start = MOVE + """add("house", 100, 100); this.units = [add("walker", 100, 101), add("walker", -30, 60)];
            move([this.units[0]], 100, 60); move([this.units[1]], 60, 60);"""
        self.assertEqual(self.play(start, "return this.units.map(outcome);", 80), ["success", "success"])

    def test_a_unit_out_of_the_world_refuses_a_move(self):
        self.assertEqual(self.play("", "return get(Engine.AddEntity('walker'), IID_UnitMotion).MoveToPointRange(9, 9, 0, 0);"), False)

    def test_a_thousand_units_on_one_point_spread_out(self):
        start = "this.units = Array.from({ length: 1000 }, () => add('walker', 128, 128));"
        self.assertGreater(self.play(start, CLOSEST + "return closest(this.units);", 400), 0.8)
