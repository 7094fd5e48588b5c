"""The native battle of packed soldiers, against what a script works out by brute force."""

from harness import Case, script, template
from test_packed import packed
from world import scene_files

PARTS = [packed(name) for name in ("MassAttack", "MassHealth", "MassMotion", "MassOwner", "MassPosition")]
HELP = {"globalscripts/place.js": script("mass/help/place")}


def soldier(name, damage=0, sight=40, speed=None, armour=0):
    return template(name, f"""<MassAttack><Damage>{damage}</Damage><Range>2</Range><Sight>{sight}</Sight></MassAttack><MassOwner/><MassPosition/>
        <MassHealth><Max>100</Max><Armour>{armour}</Armour></MassHealth>""" + (f"<MassMotion><Speed>{speed}</Speed></MassMotion>" if speed else ""))


class Mass(Case):
    def play(self, scene, ticks, *parts):
        self.mod(*PARTS, HELP, *parts, scene_files(scene, ticks), tickMs=16)
        return self.maniple("run", "--mod", "m", "--ticks", ticks).stdout.splitlines()[:-1]

    def test_each_finds_the_nearest_enemy_in_sight(self):
        for vectors in None, "none":
            self.env.update({"MANIPLE_VECTORS": vectors} if vectors else {})
            self.assertEqual(self.play("mass/scenes/nearest-enemy", 10, soldier("post", sight=9), soldier("tower", sight=250)), ["0 true true"])

    def test_each_of_sixteen_players_is_an_enemy_and_a_seventeenth_is_nobodys(self):
        for vectors in None, "none":
            self.env.update({"MANIPLE_VECTORS": vectors} if vectors else {})
            self.assertIn("x" * 60 + "0000", self.play("mass/scenes/sixteen-players", 10, soldier("post", sight=9))[0])

    def test_one_marches_at_its_speed_and_stops_at_its_goal(self):
        self.assertEqual(self.play("mass/scenes/march", 259, soldier("man", speed=5)), ["30 540 0"])

    def test_one_closes_in_strikes_through_armour_and_kills(self):
        parts = soldier("man", damage=35, speed=5), soldier("post", armour=5)
        self.assertEqual(self.play("mass/scenes/wounding", 230, *parts), ["40 3"])
        self.assertEqual(self.play("mass/scenes/killing", 400, *parts), ["null 0"])

    def test_stances(self):
        self.assertEqual(self.play("mass/scenes/stances", 20, soldier("man", damage=10), soldier("post")), ["2 0 90"])

    def test_a_crowd_with_one_goal_keeps_its_distance(self):
        closest, median = map(float, self.play("mass/scenes/crowd", 1500, soldier("man", speed=4))[0].split())
        self.assertGreater(closest, 0.3)
        self.assertTrue(0.6 < median < 1.3, median)

    def test_a_heap_on_one_spot_and_places_off_the_field_do_no_harm(self):
        self.assertEqual(self.play("mass/scenes/heap", 20, soldier("man", speed=4)), ["0 true"])
