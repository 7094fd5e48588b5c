"""Range queries, sight, territory and placement, against brute force and worked examples."""

from harness import script, template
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

    def test_each_seat_has_its_own_fog_and_there_are_no_more_seats(self):
        self.assertEqual(self.play("senses/scenes/seats", 3, ["--verify"]), ["vhh", "hvh", "hhv"])
        for flags in ["--set", "Players=17"], ["--ai", "17:default"]:
            self.assertIn("at most 16 players", self.maniple(*self.arguments(None, 1), *flags, status=2).stderr)

    def test_sounds_and_projectiles_feed_the_event_log(self):
        self.maniple(*self.arguments("senses/scenes/events", 1), "--events", "log")
        self.assertHas((self.folder / "log").read_text(), '"soundGroup","data":{"name":"horn","player":2}', '"projectile"', '"seconds":2E0')
