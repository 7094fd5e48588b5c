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
