"""The native battle of packed soldiers, against what a script works out by brute force."""

from harness import Case, main, template
from test_packed import packed

PARTS = [packed(name) for name in ("MassAttack", "MassHealth", "MassMotion", "MassOwner", "MassPosition")]
HELP = {"globalscripts/place.js": """const get = (id, name) => Engine.QueryInterface(id, globalThis['IID_Mass' + name]);
    function place(name, player, x, z) {
        const id = Engine.AddEntity(name); get(id, 'Owner').player = player;
        Object.assign(get(id, 'Position'), {x: x * 1024, z: z * 1024}); Object.assign(get(id, 'Motion') ?? {}, {goalX: x * 1024, goalZ: z * 1024});
        return id; }"""}


def soldier(name, damage=0, sight=40, speed=None, armour=0):
    return template(name, f"""<MassAttack><Damage>{damage}</Damage><Range>2</Range><Sight>{sight}</Sight></MassAttack><MassOwner/><MassPosition/>
        <MassHealth><Max>100</Max><Armour>{armour}</Armour></MassHealth>""" + (f"<MassMotion><Speed>{speed}</Speed></MassMotion>" if speed else ""))


class Mass(Case):
    def play(self, start, end, ticks, *parts):
        self.mod(*PARTS, HELP, *parts, main(f"OnUpdate() {{ if (Engine.GetTick() == 1) {{ {start} }} if (Engine.GetTick() == {ticks}) {{ {end} }} }}"), tickMs=16)
        return self.maniple("run", "--mod", "m", "--ticks", ticks).stdout.splitlines()[:-1]

    def test_each_finds_the_nearest_enemy_in_sight(self):
        start = """for (let i = 0; i < 2500; ++i) { const spread = [12, 60, 400, 30000][i % 4];
            place(i % 5 ? 'post' : 'tower', Math.floor(Math.random() * 4), Math.random() * spread, Math.random() * spread); }"""
        end = """const all = Engine.GetEntitiesWithInterface(IID_MassOwner).map(id => ({id, player: get(id, 'Owner').player,
                x: get(id, 'Position').x >> 4, z: get(id, 'Position').z >> 4, target: get(id, 'Attack').target, sight: get(id, 'Attack').Sight * 64}));
            const apart = (a, b) => (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z), isEnemy = (a, b) => a.player && b.player && a.player != b.player;
            const wrong = all.filter(a => { const best = all.reduce((least, b) => isEnemy(a, b) ? Math.min(least, apart(a, b)) : least, Infinity);
                return best > a.sight * a.sight ? a.target : !a.target || !isEnemy(a, all[a.target - 2]) || apart(a, all[a.target - 2]) != best; });
            say(wrong.length, all.filter(a => a.target).length > 1000, all.filter(a => a.player && !a.target).length > 100);"""
        for vectors in None, "none":
            self.env.update({"MANIPLE_VECTORS": vectors} if vectors else {})
            self.assertEqual(self.play(start, end, 10, soldier("post", sight=9), soldier("tower", sight=250)), ["0 true true"])

    def test_each_of_sixteen_players_is_an_enemy_and_a_seventeenth_is_nobodys(self):
        # Each pair stands alone: one within the near search, and one past it.
        start = """for (let player = 2; player <= 17; ++player) for (const gap of [1, 6]) {
            place('post', player - 1, 100 * player, 100 * gap); place('post', player, 100 * player + gap, 100 * gap); }"""
        end = "say(Engine.GetEntitiesWithInterface(IID_MassOwner).map(id => get(id, 'Attack').target == (id ^ 1) ? 'x' : get(id, 'Attack').target).join(''));"
        for vectors in None, "none":
            self.env.update({"MANIPLE_VECTORS": vectors} if vectors else {})
            self.assertIn("x" * 60 + "0000", self.play(start, end, 10, soldier("post", sight=9))[0])

    def test_one_marches_at_its_speed_and_stops_at_its_goal(self):
        start = "place('man', 1, 10, 10); place('man', 1, 10, 50); get(2, 'Motion').goalX = 900 * 1024; get(3, 'Motion').goalZ = 54 * 1024;"
        end = "say(Math.round(get(2, 'Position').x / 1024), Math.round(get(3, 'Position').z / 102.4), get(3, 'Motion').vz);"
        self.assertEqual(self.play(start, end, 259, soldier("man", speed=5)), ["30 540 0"])

    def test_one_closes_in_strikes_through_armour_and_kills(self):
        start = "place('man', 1, 10, 10); place('post', 2, 20, 15);"
        parts = soldier("man", damage=35, speed=5), soldier("post", armour=5)
        self.assertEqual(self.play(start, "say(get(3, 'Health').hitpoints, get(2, 'Attack').target);", 230, *parts), ["40 3"])
        self.assertEqual(self.play(start, "say(get(3, 'Health'), get(2, 'Attack').target);", 400, *parts), ["null 0"])

    def test_stances(self):
        start = "place('post', 2, 20, 20); for (const stance of [1, 2]) get(place('man', 1, 20, 17 + 1.5 * stance * stance / 2 + .75), 'Attack').stance = stance;"
        end = "say(get(3, 'Attack').target, get(4, 'Attack').target, get(2, 'Health').hitpoints);"
        self.assertEqual(self.play(start, end, 20, soldier("man", damage=10), soldier("post")), ["2 0 90"])

    def test_a_crowd_with_one_goal_keeps_its_distance(self):
        start = "for (let i = 0; i < 400; ++i) Object.assign(get(place('man', 1, 80 + i % 20 * 2, 80 + (i / 20 | 0) * 2), 'Motion'), {goalX: 102400, goalZ: 102400});"
        end = """const all = Engine.GetComponentsWithInterface(IID_MassPosition).map(({x, z}) => ({x, z}));
            const gaps = all.map(a => Math.min(...all.map(b => a == b ? 1e9 : Math.hypot(a.x - b.x, a.z - b.z) / 1024))).sort((a, b) => a - b);
            print(`${gaps[20]} ${gaps[200]}\\n`);"""
        closest, median = map(float, self.play(start, end, 1500, soldier("man", speed=4))[0].split())
        self.assertGreater(closest, 0.3)
        self.assertTrue(0.6 < median < 1.3, median)

    def test_a_heap_on_one_spot_and_places_off_the_field_do_no_harm(self):
        start = "Engine.AddEntities('man', 30000); Object.assign(get(place('man', 200, 0, 0), 'Position'), {x: -2147483648, z: 2147483647});"
        self.assertEqual(self.play(start, "say(get(30002, 'Position').x, get(30002, 'Position').z < 2 ** 25);", 20, soldier("man", speed=4)), ["0 true"])
