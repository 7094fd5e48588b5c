"""0 A.D.'s own content, read from the installed package."""

import hashlib
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import MANIPLE, TESTS, Case, component, first_tick, script, template
from network import NetworkCase

DUEL = ["--map", "skirmishes/acropolis_bay_2p", "--ai", "1:petra", "--ai", "2:petra"]
BATTLE = TESTS / "benchmarks/mods/battle"


def is_installed():
    """Whether the release that the expected values come from is there. tests/benchmarks/check-release checks any."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mod.json").write_text('{"name": "probe", "dependencies": ["0ad=0.0.26"]}')
        return subprocess.run([MANIPLE, "template", "--mod", folder, "special/actor"], capture_output=True).returncode == 0


INSTALLED = is_installed()


def without_empty(node):
    """`maniple template` shows an empty element as null, and JSON.stringify leaves it out."""
    return {key: without_empty(child) for key, child in node.items() if child is not None} if isinstance(node, dict) else node


def digest(template):
    text = json.dumps(without_empty(template), sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@unittest.skipUnless(INSTALLED, "0 A.D. 0.0.26 is not installed")
class Content(Case):
    def test_every_template_resolves_as_in_its_own_engine(self):
        expected = dict(line.split("\t") for line in (TESTS / "oracle/templates.tsv").read_text(encoding="utf-8").splitlines())
        found = json.loads(self.maniple("template", "--mod", "0ad", "--all").stdout)
        layered = [name for name in expected if "|" in name]
        self.mod(component("0ad/layered-templates/Main", NAMES=layered), dependencies=["0ad"])
        found.update(zip(layered, map(json.loads, self.maniple("run", "--mod", "m", "--ticks", 1).stdout.splitlines()[:-1])))
        self.assertEqual({name: digest(template) for name, template in found.items()}, expected)

    def test_the_schemas_refuse_what_its_own_engine_refuses(self):
        names = [line.split("\t")[0] for line in (TESTS / "oracle/templates.tsv").read_text(encoding="utf-8").splitlines()]
        self.mod(component("0ad/refused-templates/Main", NAMES=names), dependencies=["0ad"])
        refused = set(self.maniple("run", "--mod", "m", "--ticks", 1, "--keep-going", "--script-timeout", 0).stdout.splitlines()[:-1])
        expected = set((TESTS / "oracle/templates-invalid.txt").read_text(encoding="utf-8").split())
        self.assertEqual(refused - expected, set())
        # The others are abstract, and lack only fields that are optional here.
        self.assertEqual([name for name in expected - refused if not name.startswith(("template_", "special/"))], [])
        self.assertGreater(len(refused), 90)

    def test_its_script_tests_pass(self):
        self.assertEqual(self.maniple("test", "--mod", "0ad").stdout.splitlines()[-2:], ["13453 assertions in 72 files", "72 passed, 0 failed"])

    def test_check_finds_no_error(self):
        self.assertHas(self.maniple("check", "--mod", "0ad").stdout, "1718 templates", " 0 errors")

    def test_its_soldiers_fight_and_survive_a_save_in_every_turn(self):
        director = (BATTLE / "simulation/components/BattleDirector.js").read_text(encoding="utf-8")
        self.mod({"simulation/components/BattleDirector.js": director.replace("FILES = 50", "FILES = 4").replace("FRONT = 70", "FRONT = 20")})
        done = self.maniple("run", "--mod", BATTLE, "--mod", "m", "--map", "scenarios/bench_battle", "--ticks", 101, "--verify")
        survivors = json.loads(done.stdout.splitlines()[-2])["survivors"]
        self.assertTrue(all(0 < count < 40 for count in survivors), survivors)
        self.assertNotIn("error", done.stderr)

    def test_a_sample_of_its_maps_runs_cleanly(self):
        for name in "scenarios/arcadia", "skirmishes/corinthian_isthmus_2p", "random/mainland", "random/elephantine", "random/persian_highlands":
            done = self.maniple("run", "--mod", "0ad", "--map", name, "--set", "Size=128", "--ticks", 50)
            self.assertNotIn("error", done.stderr)

    def test_petra_builds_an_economy_that_replays_and_goes_on_after_a_load(self):
        match = ["run", "--mod", "0ad", "--mod", TESTS / "benchmarks/mods/observer", *DUEL, "--seed", 3, "--ticks", 500]
        lines = self.maniple(*match, "--record", "r", "--save", "s").stdout.splitlines()
        self.assertEqual(self.last_line("replay", "r"), lines[-1])
        self.assertEqual(self.last_line(*match, "--threads", 1), lines[-1])
        later = self.maniple("run", "--load", "s", "--ticks", 500).stdout.splitlines()
        for before, after in zip(map(json.loads, lines[-3:-1]), map(json.loads, later[-3:-1])):
            self.assertGreater(before["food"] + before["wood"], 400)
            self.assertGreater(after["trained"], before["trained"])

    def test_small_scenes_go_as_in_its_own_engine(self):
        command = [sys.executable, TESTS / "benchmarks/parity", "--maniple", MANIPLE, "--only", "scenes", "--cache", TESTS / "oracle"]
        done = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertHas(done.stdout, "tree: gathered")

    def test_a_bot_is_given_what_its_own_engine_gives(self):
        self.mod({"simulation/ai/surveyor/data.json": '{"constructor": "Surveyor", "useShared": true}',
                  "simulation/ai/surveyor/Surveyor.js": script("0ad/Surveyor")}, dependencies=["0ad"])
        lines = self.maniple("run", "--mod", "m", "--map", "skirmishes/acropolis_bay_2p", "--ai", "2:surveyor",
                             "--civ", "1:athen", "--civ", "2:rome", "--ticks", 1).stdout.splitlines()
        given = json.loads(lines[0])
        self.assertEqual(given["seesAll"], [False, True])
        self.assertEqual(lines[1], "active")
        measured = {"building-land": 430414, "building-shore": 919391, "default": 444172, "default-terrain-only": 404605,
                    "large": 520681, "ship": 958584, "ship-small": 940539, "ship-terrain-only": 930959, "unrestricted": 263120}
        for name, count in measured.items():
            self.assertAlmostEqual(given["blocked"][name], count, delta=50, msg=name)

    def test_a_decided_match_ends_with_its_statistics_and_winner(self):
        self.write("orders", '{"tick": 5, "player": 1, "command": {"type": "resign"}}\n')
        done = self.maniple("run", "--mod", "0ad", "--map", "scenarios/arcadia", "--commands", "orders")
        self.assertHas(done.stdout, '"playerState": "defeated"', "player 2 has won\ntick 5 hash")

    def test_its_system_components_run_and_save(self):
        self.assertRegex(self.last_line("run", "--mod", "0ad", "--ticks", 3, "--verify"), "^tick 3 ")

    def test_a_mod_in_an_archive_overrides_its_templates(self):
        self.mod(first_tick("say(Engine.QueryInterface(Engine.AddEntity('gaia/fauna_deer'), IID_UnitMotion).GetWalkSpeed())"),
                 template("gaia/fauna_deer", "<UnitMotion><WalkSpeed>3</WalkSpeed></UnitMotion>", "gaia/fauna_gazelle"), dependencies=["0ad"])
        self.write_zip("theirs.pyromod", {str(path.relative_to(self.folder / "m")): path.read_bytes() for path in (self.folder / "m").rglob("*.*")})
        done = self.maniple("run", "--mod", "0ad", "--mod", "theirs.pyromod", "--map", "scenarios/arcadia", "--ticks", 1)
        self.assertEqual(done.stdout.splitlines()[0], "3")

    def test_a_bot_cannot_change_the_match_and_keeps_its_variables(self):
        def play(*flags, steals=False):
            self.mod({"simulation/ai/thief/data.json": '{"constructor": "Thief"}',
                      "simulation/ai/thief/Thief.js": script("0ad/Thief", STEALS=steals)}, dependencies=["0ad"])
            return self.maniple("run", "--mod", "m", "--ticks", 3, *flags)
        match = "--map", "skirmishes/acropolis_bay_2p", "--ai", "2:thief"
        stolen = play(*match, steals=True)
        self.assertHas(stolen.stderr, "a bot changed Player.resourceCount.food")
        self.assertEqual(stolen.stdout, play(*match, "--save", "s").stdout)
        self.assertIn("turn 6\n", play("--load", "s").stdout)

    def test_a_maps_triggers_go_on_alike_after_a_load(self):
        match = "run", "--mod", "0ad", "--map", "random/survivalofthefittest", "--seed", 2
        self.maniple(*match, "--ticks", 1900, "--save", "s")
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 700), self.last_line(*match, "--ticks", 2600))

    def test_a_change_to_unit_ai_reaches_a_running_match_of_bots(self):
        self.mod(dependencies=["0ad"])
        game = self.start("run", "--mod", "m", *DUEL, "--watch", "--mod", TESTS / "benchmarks/mods/observer")
        game.expect("MARK match begin")
        self.write("m/simulation/components/UnitAI_patch.js", script("0ad/unit-ai-patch/UnitAI_patch"))
        game.expect("reloaded")
        game.expect("patched")
        game.stop()
        self.assertNotIn("error", "".join(game.seen))


@unittest.skipUnless(INSTALLED, "0 A.D. 0.0.26 is not installed")
class Together(NetworkCase):
    def test_bots_play_on_the_host_and_a_player_rejoins(self):
        host = self.host("--ticks", 250, "--speed", 400, match=["--mod", "0ad", "--map", "skirmishes/acropolis_bay_2p", "--ai", "2:petra"])
        first = self.join(wait="in the match")
        host.expect("agreed")
        first.close()
        second = self.join()
        self.assertIn("player 1", second.greeting)
        self.assertRegex(self.agree(host, second, timeout=200), "^tick 250 ")
        self.assertNotIn("out of sync", "".join(host.seen))
