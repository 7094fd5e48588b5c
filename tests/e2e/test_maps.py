"""Text maps, 0 A.D.'s formats, and random map scripts."""

import struct

from harness import script
from world import FIELD, Scene

SHORE = (FIELD / "maps/scenarios/shore.map").read_text(encoding="utf-8")
SCENARIO = """<Scenario version="7">
<Environment><Water><WaterBody><Height>1.5</Height></WaterBody></Water></Environment>
<ScriptSettings><![CDATA[{"PlayerData": [null, {"Name": "One"}], "TriggerScripts": ["scripts/story.js"]}]]></ScriptSettings>
<Entities><Entity uid="150"><Template>house</Template><Player>1</Player><Position x="20" z="3e1"/><Orientation y="0.5"/></Entity></Entities>
</Scenario>"""
STORY = script("maps/Story")
RANDOM = script("maps/Random")


def pmp():
    heights = [92 * x for _ in range(17) for x in range(17)]
    names = b"".join(struct.pack("<I", len(name)) + name for name in (b"dust", b"moss"))
    body = struct.pack(f"<I{len(heights)}HI", 1, *heights, 2) + names + b"".join(struct.pack("<HHI", i >= 128, 0xFFFF, 0) for i in range(256))
    return b"PSMP" + struct.pack("<II", 7, len(body)) + body


class Maps(Scene):
    def refusal(self, name, files):
        return self.maniple(*self.arguments(None, 1, files=files), "--map", name, status=1).stderr

    def test_a_text_map_gives_ground_water_settings_and_entities(self):
        expected = [64, 3.75, "bog", "sand", 3, [False, True], ["West", "East"], [[2, 14, 30, 1.57, 1], [3, 56.5, 30, 0, 2]]]
        for text in SHORE, "\ufeff" + SHORE.replace("\n", "\r\n"), SHORE.replace("\n", "\r"):
            self.assertEqual(self.play("maps/scenes/text-map", flags=["--map", "scenarios/copy"], files={"maps/scenarios/copy.map": text}), expected)

    def test_mistakes_in_a_text_map_name_the_line_and_the_mend(self):
        for old, new, message in [("size 16", "sise 16", 'bad.map:3: error: a map has no statement "sise"; did you mean "size"?'),
                                  ("water 3", "water 3,5", "write a point, not a comma"),
                                  ("..bb", "..xb", 'bad.map:14: error: "x" is no kind'),
                                  ("7*5", "6*5", "fewer than the 17 heights"),
                                  ('"Name": "Shore",', '"Name" "Shore",', "bad.map:6:"),
                                  ("entity house", "entity huose", "bad.map:48: error:"),
                                  ("56.5 30", "65 30", '"65" is no number from 0 to 64'),
                                  ("map 1", "map 2", "needs a later Maniple")]:
            files = {"maps/scenarios/bad.map": SHORE.replace(old, new, 1)}
            self.assertIn(message, self.refusal("scenarios/bad", files))
            self.assertIn(message, self.maniple("check", "--mod", FIELD, "--mod", "m", status=1).stdout)

    def test_a_cut_map_is_refused(self):
        for length in 0, SHORE.index("PlayerData"), SHORE.index("kinds"), SHORE.index("heights") - 9, SHORE.index("3*5"):
            self.assertIn("maps/scenarios/cut.map", self.refusal("scenarios/cut", {"maps/scenarios/cut.map": SHORE[:length]}))
        unended = self.maniple(*self.arguments(None, 1, files={"maps/scenarios/cut.map": SHORE[:-2]}), "--map", "scenarios/cut")
        self.assertIn("cut.map:49: warning: the last line has no line break", unended.stderr)
        self.assertIn("maps/scenarios/torn.xml:", self.refusal("scenarios/torn", {"maps/scenarios/torn.xml": SCENARIO[:300]}))
        for length in 0, 10, 400, len(pmp()) - 1:
            (self.folder / "m/maps/scenarios/s.pmp").write_bytes(pmp()[:length])
            self.assertIn("s.pmp: error: this terrain file is cut short", self.refusal("scenarios/s", {"maps/scenarios/s.xml": SCENARIO}))

    def test_an_unknown_map_gets_a_suggestion(self):
        self.assertIn('there is no map "shore"; did you mean "scenarios/shore"?', self.refusal("shore", {}))

    def test_a_scenario_keeps_its_ids_and_its_script_acts_once_but_survives_a_load(self):
        self.mod({"maps/scenarios/s.xml": SCENARIO, "maps/scripts/story.js": STORY})
        (self.folder / "m/maps/scenarios/s.pmp").write_bytes(pmp())
        self.assertEqual(self.play("maps/scenes/scenario", 3, ["--map", "scenarios/s", "--verify"]),
                         [2.5, "dust", "moss", 1, "told", [[150, 20, 30, 0.5, 1], [151, 9, 9, 0, 1]]])

    def test_a_random_map_follows_the_seed_and_the_settings(self):
        files = {"maps/random/r.json": '{"settings": {"Script": "r.js", "Size": 8}}', "maps/random/r.js": RANDOM,
                 "maps/random/hills/a.js": script("maps/Hills")}
        first, again, other = (self.play("maps/scenes/random-map", flags=["--map", "random/r", "--seed", seed], files=files) for seed in (1, 1, 2))
        # The first random number of seed 1 is 0.0416.
        self.assertEqual(first[:2] + first[2][:1], [32, 2, [2, 12, 12.17, 0, 1]])
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        larger = self.play("maps/scenes/random-map", flags=["--map", "random/r", "--set", "Size=16", "--set", "Players=3"])
        self.assertEqual((larger[0], len(larger[2])), (64, 3))
        self.assertHas(self.refusal("random/r", {"maps/random/r.js": RANDOM.replace("(size + 1) ** 2", "9")}),
                       self.place("maps/random/r.js", "ExportMap"), "needs 81 heights, not 9")
        self.assertIn("never calls Engine.ExportMap", self.refusal("random/r", {"maps/random/r.js": ""}))

    def test_mistakes_in_the_passability_classes_name_their_place(self):
        files = {"simulation/data/pathfinder.xml": "<Pathfinder><PassabilityClasses>\n<default><Clearence>1</Clearence></default></PassabilityClasses></Pathfinder>"}
        self.assertHas(self.refusal("scenarios/plain", files), "pathfinder.xml:2:10", "did you mean <Clearance>?")

    def test_a_match_on_a_map_runs_until_a_script_ends_it(self):
        arguments = self.arguments("maps/scenes/ending", 0)[:-2]
        self.assertRegex(self.last_line(*arguments), "^tick 7 hash ")
