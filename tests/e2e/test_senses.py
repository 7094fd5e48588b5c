"""Range queries, sight, territory and placement, against brute force and worked examples."""

import json

from harness import component, main, template
from world import Scene

# In each tick, entities are born, die, jump, creep, leave the world and change hands.
CHURN = """const ranges = system(IID_RangeManager), below = limit => Math.floor(Math.random() * limit);
    const anywhere = () => below(280 * 16) / 16 - 12;
    const shuffle = () => {
        this.all ??= [];
        while (this.all.length < 70) this.all.push(add(["walker", "house", "marker"][below(3)], anywhere(), anywhere(), below(4), below(7)));
        for (let left = below(8); left > 0; --left) {
            const index = below(this.all.length), entity = this.all[index], position = get(entity, IID_Position);
            [() => position.JumpTo(anywhere(), anywhere()),
                () => position.IsInWorld() && position.JumpTo(place(entity).x + below(48) / 16 - 1.5, place(entity).y + below(48) / 16 - 1.5),
                () => position.MoveOutOfWorld(),
                () => get(entity, IID_Ownership).SetOwner(below(4)),
                () => { ranges.SetEntityFlag(entity, "injured", (this.injured ??= {})[entity] = !this.injured[entity]); },
                () => { Engine.DestroyEntity(this.all.splice(index, 1)[0]); Engine.FlushDestroyedEntities(); }][below(6)]();
        }
    };
    const placed = () => (this.all ?? []).filter(entity => get(entity, IID_Position).IsInWorld());
    const ownerOf = entity => get(entity, IID_Ownership).GetOwner();
    const expect = (what, found, wanted) => {
        this.checks = (this.checks ?? 0) + (wanted.length > 0);
        if (uneval(found) != uneval(wanted)) throw new Error(`${what}: ${uneval(found)} and not ${uneval(wanted)}`);
    };
"""

RANGES = CHURN + """
    const size = entity => Math.ceil(get(entity, IID_Obstruction)?.GetSize() ?? 0);
    const brute = ({ source, min, max, owners, iid, mask, sized }) => !placed().includes(source) ? [] : placed()
        .map(entity => [entity, (place(entity).x - place(source).x) ** 2 + (place(entity).y - place(source).y) ** 2])
        .filter(([entity, square]) => entity != source && owners.includes(ownerOf(entity)) && (!iid || get(entity, iid)) &&
            (mask & 1 || this.injured?.[entity]) && square >= min ** 2 && (max < 0 || square <= (max + (sized ? size(entity) + size(source) : 0)) ** 2))
        .sort((a, b) => a[1] - b[1] || a[0] - b[0]).map(([entity]) => entity);
    const ask = mask => ({ source: this.all[below(this.all.length)], min: below(2) * below(30), max: below(8) ? below(120) : -1,
        owners: [0, 1, 2, 3].filter(() => below(2)), iid: [0, IID_UnitMotion, IID_Footprint][below(3)], mask, sized: !below(2) });
    for (const query of this.standing ?? [])
        if (this.all.includes(query.source))
            expect("standing", [...get(query.source, IID_Ear).inRange[query.tag] ?? []].sort(), brute(query).sort());
    shuffle();
    for (let i = 0; i < 10; ++i) {
        const query = ask(1);
        expect("one-off", ranges.ExecuteQuery(query.source, query.min, query.max, query.owners, query.iid, query.sized), brute(query));
    }
    const query = ask(1 + below(2));
    query.tag = ranges.CreateActiveQuery(query.source, query.min, query.max, query.owners, query.iid, query.mask, query.sized);
    (this.standing ??= []).push(query);
    if (below(2)) ranges.EnableActiveQuery(query.tag);
    else expect("reset", get(query.source, IID_Ear).inRange[query.tag] = ranges.ResetActiveQuery(query.tag), brute(query));
"""

SIGHT = CHURN + """
    const NAMES = ["hidden", "fogged", "visible"];
    const look = () => [0, 1, 2, 3].map(player => {
        const eyes = placed().filter(entity => ownerOf(entity) == player && get(entity, IID_Vision)).map(place);
        const seen = new Uint8Array(65 * 65), explored = (this.explored ??= [])[player] ??= new Uint8Array(65 * 65);
        for (let z = 1; z < 64; ++z) for (let x = 1; x < 64; ++x)
            if (eyes.some(eye => (4 * x - Math.floor(eye.x)) ** 2 + (4 * z - Math.floor(eye.y)) ** 2 <= 400))
                seen[65 * z + x] = explored[65 * z + x] = 1;
        return seen;
    });
    const corner = metres => Math.min(Math.max(Math.round(metres / 4), 0), 64);
    const judge = (seen, player, { x, y }) => Math.max(...[player, ...player == 1 && tick > 20 ? [2] : []].map(each =>
        seen[each][65 * corner(y) + corner(x)] + this.explored[each][65 * corner(y) + corner(x)]));
    const appears = (seen, player, entity) => {
        const ground = placed().includes(entity) ? judge(seen, player, place(entity)) : 0;
        return ground == 1 && !get(entity, IID_Visual) ? 0 : ground;
    };
    let seen = look();
    for (const player of tick > 1 ? [1, 2] : [])
        expect("messages", this.all.map(entity => get(entity, IID_Ear).seenBy[player] ?? 0), this.all.map(entity => appears(seen, player, entity)));
    shuffle();
    seen = look();
    for (const player of [1, 2, 3]) {
        const points = Array.from({ length: 100 }, () => ({ x: anywhere(), y: anywhere() }));
        expect("ground", points.map(({ x, y }) => ranges.GetLosVisibilityPosition(x, y, player)), points.map(point => NAMES[judge(seen, player, point)]));
        expect("entities", this.all.map(entity => ranges.GetLosVisibility(entity, player)), this.all.map(entity => NAMES[appears(seen, player, entity)]));
        expect("percent", [ranges.GetPercentMapExplored(player)], [Math.floor(100 * this.explored[player].reduce((a, b) => a + b) / 63 ** 2)]);
    }
    if (tick == 20) ranges.SetSharedLos(1, [1, 2]);
"""

# So that nothing moves but by the test's own hand.
UNPUSHED = template("walker", "<Ear/><Obstruction><Unit/></Obstruction><Ownership/><Position/><Vision><Range>20</Range></Vision>"
                    "<UnitMotion><WalkSpeed>8</WalkSpeed><DisablePushing>true</DisablePushing></UnitMotion>")


class Properties(Scene):
    def test_range_queries_agree_with_brute_force(self):
        for seed in range(4):
            self.assertGreater(self.play("", "return this.checks;", 80, ["--seed", seed] + ["--verify"] * (seed == 0), each=RANGES, files=UNPUSHED), 1000)

    def test_sight_agrees_with_brute_force(self):
        for seed in range(3):
            self.assertGreater(self.play("", "return this.checks;", 50, ["--seed", seed] + ["--verify"] * (seed == 0), each=SIGHT, files=UNPUSHED), 500)


class Examples(Scene):
    def test_height_lengthens_a_shot(self):
        end = """const ranges = system(IID_RangeManager), archer = add("marker", 100, 100), near = add("marker", 100, 169, 2);
            add("marker", 100, 170, 2);
            get(archer, IID_Position).SetHeightOffset(6);
            return [ranges.GetEffectiveParabolicRange(archer, near, 60, 4), ranges.GetEffectiveParabolicRange(near, archer, 10, 0),
                ranges.ResetActiveQuery(ranges.CreateActiveParabolicQuery(archer, 0, 60, 4, [2], 0, 1)).map(entity => entity == near)];"""
        self.assertEqual(self.play("", end), [69.28, -2, [True]])

    def test_territory_falls_off_and_knows_its_roots(self):
        start = """add("keep", 100, 100); this.unit = add("walker", 100, 160, 2); get(this.unit, IID_UnitMotion).MoveToPointRange(100, 120, 0, 0);
            Engine.AddComponent(add("marker", 204, 100), "TerritoryInfluence", { Radius: 16 });"""
        end = """const land = system(IID_TerritoryManager);
            return [[100, 135, 136, 204].map(x => land.GetOwner(x, 100)), land.IsConnected(130, 100), land.IsConnected(204, 100),
                land.GetNeighbours(204, 100, false), get(this.unit, IID_Ear).territory];"""
        self.assertEqual(self.play(start, end, 30, ["--verify"]), [[1, 1, 0, 1], True, False, [16, 0, 0], 1])

    def test_placement_heeds_buildings_slopes_water_and_the_edge(self):
        end = """const check = (x, z, angle = 0) => system(IID_Pathfinder).CheckPlacement("building", x, z, angle, 4, 4);
            return [check(20, 30), check(19.9, 30), check(20, 30, 0.7), check(14, 46), check(26, 10), check(3, 10), check(-50, 10), check(10, 10)];"""
        blocked, ground = "fail_obstructs_foundation", "fail_terrain_class"
        self.assertEqual(self.play("", end, flags=["--map", "scenarios/shore"]), ["success", blocked, blocked, ground, ground, ground, blocked, "success"])

    def test_a_foundation_names_who_stands_on_it_and_blocks_once_it_is_built(self):
        end = """const site = get(add("house", 100, 100), IID_Obstruction), passable = () => system(IID_Pathfinder).IsPassable("default", 100, 100);
            site.SetDisableBlockMovementPathfinding(true, true, -1);
            const units = [add("walker", 106.5, 100), add("walker", 107, 100)], before = passable();
            site.SetDisableBlockMovementPathfinding(false, false, -1);
            return [before, passable(), site.GetEntitiesBlockingConstruction().map(entity => units.indexOf(entity))];"""
        self.assertEqual(self.play("", end), [True, False, [0]])

    def test_spawn_points_start_at_the_front_and_never_overlap(self):
        end = """const house = get(add("house", 100, 100, 1, Math.PI / 2), IID_Footprint), points = [];
            for (let unit, point; (point = house.PickSpawnPoint(unit = Engine.AddEntity("walker"))).x != -1; points.push(point))
                get(unit, IID_Position).JumpTo(point.x, point.z);
            return [points[0], points.length > 100, points.every(a => points.every(b => a == b || Math.hypot(a.x - b.x, a.z - b.z) > 1.59))];"""
        self.assertEqual(self.play("", end), [{"x": 105.2, "y": 0, "z": 100}, True, True])

    def test_a_turret_rides_with_its_parent(self):
        start = """this.cart = add("walker", 50, 50); this.rider = add("marker", 0, 0);
            get(this.rider, IID_Position).SetTurretParent(this.cart, { x: 0, y: 3, z: 2 }); get(this.cart, IID_UnitMotion).MoveToPointRange(70, 50, 0, 0);"""
        self.assertEqual(self.play(start, "return get(this.rider, IID_Position).GetPosition();", 20, ["--verify"]), {"x": 72, "y": 8, "z": 50})

    def test_modifications_reach_speed_and_sight(self):
        files = {"simulation/components/Boost.js": """Engine.RegisterSystemComponentType(IID_ValueModificationManager, "Boost",
            class { factor = 2; ApplyModifications(path, value) { return value * this.factor; } });"""}
        end = """const unit = add("walker", 50, 50), read = () => [get(unit, IID_UnitMotion).GetWalkSpeed(), get(unit, IID_Vision).GetRange()], first = read();
            system(IID_ValueModificationManager).factor = 3;
            Engine.PostMessage(unit, MT_ValueModification, { entities: [unit], component: "Vision", valueNames: ["Vision/Range"] });
            return [first, read(), system(IID_RangeManager).GetLosVisibilityPosition(108, 50, 1)];"""
        self.assertEqual(self.play("", end, files=files), [[16, 40], [16, 60], "visible"])

    def test_each_seat_has_its_own_fog_and_there_are_no_more_seats(self):
        start = 'this.scouts = [1, 15, 16].map((owner, i) => add("walker", 40 + 80 * i, 50, owner));'
        end = "return [1, 15, 16].map(player => this.scouts.map(scout => system(IID_RangeManager).GetLosVisibility(scout, player)[0]).join(''));"
        self.assertEqual(self.play(start, end, 3, ["--verify"]), ["vhh", "hvh", "hhv"])
        for flags in ["--set", "Players=17"], ["--ai", "17:default"]:
            self.assertIn("at most 16 players", self.maniple(*self.arguments("", "", 1), *flags, status=2).stderr)

    def test_the_system_entity_may_stand_on_the_map(self):
        start = """Engine.AddComponent(SYSTEM_ENTITY, "Position", {}).JumpTo(50, 50); add("walker", 52, 50);"""
        self.assertEqual(self.play(start, "return system(IID_RangeManager).GetLosVisibility(SYSTEM_ENTITY, 1);", 3, ["--verify"]), "visible")

    def test_a_modification_may_set_off_another(self):
        files = {"simulation/components/Boost.js": """Engine.RegisterSystemComponentType(IID_ValueModificationManager, "Boost", class {
            ApplyModifications(path, value, entity) {
                if (path != "Vision/Range" || this.asked++ > 0) return path == "Vision/Range" ? 60 : value;
                get(entity, IID_Ownership).SetOwner(2);
                return value;
            }
            asked = 0; });"""}
        end = "return [get(this.unit, IID_Vision).GetRange(), system(IID_RangeManager).GetLosVisibilityPosition(100, 50, 2)];"
        self.assertEqual(self.play('this.unit = add("walker", 50, 50);', end, 3, ["--verify"], files=files), [20, "hidden"])

    def test_a_modification_may_remove_the_component_that_asks(self):
        files = {"simulation/components/Boost.js": """Engine.RegisterSystemComponentType(IID_ValueModificationManager, "Boost", class {
            ApplyModifications(path, value, entity) { return path == "Vision/Range" && Engine.RemoveComponent(entity, IID_Vision) ? 60 : value; } });"""}
        self.assertEqual(self.play('add("walker", 50, 50);', "return system(IID_RangeManager).GetLosVisibilityPosition(52, 50, 1);", 3, ["--verify"],
                                   files=files), "hidden")

    def test_a_move_in_the_ticks_last_promise_is_in_its_save(self):
        files = {"simulation/components/interfaces/Late.js": 'Engine.RegisterInterface("Late");',
                 "simulation/components/Late.js": """Engine.RegisterSystemComponentType(IID_Late, "Late", class {
            OnTerritoriesChanged() { if (this.unit) Promise.resolve().then(() => get(this.unit, IID_Position).JumpTo(100, 110)); } });"""}
        each = 'if (tick == 2) this.keep = add("keep", 100, 100, 2);'
        self.assertEqual(self.play('system(IID_Late).unit = add("walker", 50, 50);', "return get(this.keep, IID_Ear).seenBy[1];", 3, ["--verify"],
                                   each=each, files=files), 2)

    def test_sounds_and_projectiles_feed_the_event_log(self):
        self.play("""system(IID_SoundManager).PlaySoundGroupForPlayer("horn", 2);
            system(IID_ProjectileManager).LaunchProjectileAtPoint({ x: 0, y: 0, z: 0 }, { x: 30, y: 0, z: 40 }, 25, 10, "arrow", "", 0);""",
                  "return 0;", flags=["--events", "log"])
        self.assertHas((self.folder / "log").read_text(), '"soundGroup","data":{"name":"horn","player":2}', '"projectile"', '"seconds":2E0')

    def test_a_mod_may_still_use_the_names_and_interfaces_of_the_worlds_components(self):
        own = {"simulation/components/Own.js": """Engine.RegisterComponentType(IID_Vision, "Vision", class { Mine() { return 1; } });
            Engine.RegisterSystemComponentType(IID_Terrain, "Hills", class { GetGroundLevel(x) { return x / 2; } });"""}
        said = self.said(own, component("Sight"), template("a", "<Position/><Sight/><Vision/>"), main("""OnUpdate() {
            const entity = Engine.AddEntity("a"); Engine.QueryInterface(entity, IID_Position).JumpTo(8, 0);
            say(Engine.QueryInterface(entity, IID_Vision).Mine(), Engine.QueryInterface(entity, IID_Position).GetPosition().y); }"""), flags=["--verify"])
        self.assertEqual(said, ["1 4"])


class FailingHooks(Scene):
    """Under --keep-going, the engine finishes the work in which it asked a script that failed."""

    def survive(self, start, end, script):
        files = {"simulation/components/Hook.js": script}
        done = self.maniple(*self.arguments(start, end, 3, files=files), "--keep-going", "--verify")
        return json.loads(done.stdout.splitlines()[-2]), done.stderr

    def test_a_modification_that_fails_leaves_the_templates_value(self):
        end = """return [get(this.unit, IID_UnitMotion).GetWalkSpeed(), get(this.unit, IID_Vision).GetRange(),
            system(IID_RangeManager).GetLosVisibilityPosition(60, 50, 1), system(IID_TerritoryManager).GetOwner(130, 100)];"""
        for body, cause in ('throw new Error("no tech");', "no tech"), ("return NaN;", "what ApplyModifications returns"):
            result, errors = self.survive('this.unit = add("walker", 50, 50); add("keep", 100, 100);', end, f"""Engine.RegisterSystemComponentType(
                IID_ValueModificationManager, "Hook", class {{ ApplyModifications(path, value) {{ if (value === true) return value; {body} }} }});""")
            self.assertEqual(result, [8, 20, "visible", 1])
            self.assertIn(cause, errors)

    def test_an_entity_whose_visibility_script_fails_still_sees(self):
        self.mod(template("shy", "<Hook/>", parent="walker"))
        result, errors = self.survive('add("shy", 50, 50);', "return system(IID_RangeManager).GetLosVisibilityPosition(60, 50, 1);",
                                      'Engine.RegisterComponentType(IID_Visibility, "Hook", class { GetRetainInFog() { throw new Error("no fog"); } });')
        self.assertEqual(result, "visible")
        self.assertIn("no fog", errors)

    def test_a_failed_judgement_of_visibility_leaves_it_to_the_engine(self):
        self.mod(template("shy", "<Hook/>", parent="walker"))
        result, errors = self.survive('system(IID_RangeManager).ActivateScriptedVisibility(this.unit = add("shy", 50, 50), true);',
                                      "return get(this.unit, IID_Ear).seenBy[1];",
                                      'Engine.RegisterComponentType(IID_Visibility, "Hook", class { GetVisibility() { throw new Error("no eyes"); } });')
        self.assertEqual(result, 2)
        self.assertIn("no eyes", errors)
        self.assertNotIn("what GetVisibility returns", errors)

    def test_territory_is_told_though_blinking_fails(self):
        result, errors = self.survive('add("keep", 100, 100); this.owner = system(IID_TerritoryManager).GetOwner(110, 100);', "return this.owner ?? null;",
                                      """Engine.RegisterSystemComponentType(IID_TerritoryDecayManager, "Hook",
                                          class { SetBlinkingEntities() { throw new Error("no blink"); } });""")
        self.assertEqual(result, 1)
        self.assertIn("no blink", errors)
