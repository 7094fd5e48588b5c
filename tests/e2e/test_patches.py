"""Patches in the program: its reports, hotloading, the network, and the bundled add-ons."""

import json
import re

from harness import ROOT, TEMPLATES, Case, component, first_tick, template
from network import NetworkCase

GAME = component("hotload/Unit"), template("base", "<Unit><Speed>1</Speed></Unit>"), template("scout", "", "base"), first_tick("Engine.AddEntity('scout')")


def speed(change):
    return {TEMPLATES + "base.patch.xml": f"<Entity>\n<Unit><Speed{change}</Speed></Unit></Entity>"}


class Reports(Case):
    def mods(self, **add_ons):
        self.mod(*GAME)
        return [word for name, files in add_ons.items() for word in ("--mod", self.mod(files, name=name, dependencies=["m"]))]

    def test_explain_names_each_mod_behind_a_value(self):
        mods = self.mods(a=speed(' op="add">2'), b=speed(' op="mul">2'))
        self.assertHas(self.maniple("template", *mods, "scout", "--explain").stdout,
                       f'Unit/Speed = "6"  (b:{TEMPLATES}base.patch.xml:2) by b, over (a:{TEMPLATES}base.patch.xml:2) by a, over ({TEMPLATES}base.xml:2) by m')

    def test_template_shows_an_empty_component(self):
        self.assertEqual(json.loads(self.maniple("template", "--mod", self.mod(template("a", "<Mark/>")), "a").stdout), {"Mark": None})

    def test_check_names_a_clash_an_unknown_key_and_a_file_that_is_no_patch(self):
        mods = self.mods(a=speed(">2"), b=speed(">3") | {TEMPLATES + "base.xml.patch": ""})
        self.mod(name="a", dependencies=["m"], loadafter=[])
        self.assertHas(self.maniple("check", *mods).stdout, f"b:{TEMPLATES}base.patch.xml:2:7: warning: b clashes with a",
                       'did you mean "loadAfter"', "base.xml.patch: warning: this does not patch", "0 errors, 3 warnings")

    def test_a_scripts_complaint_about_a_file_names_its_patches(self):
        self.mod(first_tick("JSON.stringify({ toJSON() { throw new Error('simulation/a.json is wrong'); } })"), {"simulation/a.json": "{}"})
        self.mod({"simulation/a.patch.json": "{}"}, name="a", dependencies=["m"])
        self.assertHas(self.maniple("run", "--mod", "a", "--ticks", 1, status=1).stderr, "simulation/a.json is patched by a:simulation/a.patch.json")

    def test_a_patch_of_nothing_stops_a_match_unless_it_is_of_art(self):
        mods = self.mods(a={TEMPLATES + "bsae.patch.xml": "<Entity/>"}, b={"art/x.patch.json": "{}"})
        for command in ["run", "--ticks", 1], ["template", "base"]:
            self.assertHas(self.maniple(*command, *mods, status=1).stderr, f"a:{TEMPLATES}bsae.patch.xml:1:1: error:", "did you mean base.patch.xml")
        self.assertHas(self.maniple("run", "--ticks", 1, "--mod", "b").stderr, "b:art/x.patch.json:1:1: warning:")
        found, = json.loads(self.maniple("check", "--json", "--mod", "b", status=1).stdout)["diagnostics"]
        self.assertEqual((found["mod"], found["file"]), ("b", "art/x.patch.json"))


class Reloads(NetworkCase):
    def setUp(self):
        Case.setUp(self)
        self.mod(*GAME, tickMs=10)
        self.mod(name="b", dependencies=["m"])
        self.mod(speed(' op="mul">10'), name="a", dependencies=["m"])
        self.match = "--mod", "b", "--mod", "a"

    def test_a_patch_is_added_edited_and_deleted_and_saves_and_replays_keep_up(self):
        game = self.start("run", *self.match, "--watch", "--record", "r", "--save", "s")
        game.expect("one 10 ")
        self.mod(speed(' op="add">1'), name="b")
        game.expect("one 20 ")
        self.mod(speed(">\n<"), name="b")
        game.expect(f"b:{TEMPLATES}base.patch.xml:3:")
        self.mod(speed(' op="add">2'), name="b")
        game.expect("one 30 ")
        (self.folder / "a" / TEMPLATES / "base.patch.xml").unlink()
        game.expect("one 3 ")
        ended = game.stop()
        self.mod(speed(">7"), name="b")
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), ended)
        self.assertHas(self.maniple("run", "--load", "s", "--ticks", 1).stdout, "one 3 ")
        replayed = self.maniple("replay", "r", "--verify").stdout
        self.assertEqual(list(dict.fromkeys(re.findall(r"one (\d+) ", replayed))), ["10", "20", "30", "3"])

    def test_joiners_download_patches_and_get_those_that_the_host_reloads(self):
        host = self.host("--watch", match=self.match)
        first = self.join("--download", home="first")
        first.expect("one 10 ")
        self.mod(speed(' op="add">1'), name="b")
        first.expect("one 20 ")
        self.mod(name="copy/b", dependencies=["m"])
        late = self.join("--observe", "--mod", "copy/b", home="late", wait="one 20 ")
        host.stop()
        self.assertNotIn("out of sync", first.finish() + late.finish())


class Bundled(Case):
    MODS = "--mod", "swift-harvest", "--mod", "slingers"

    def test_the_add_ons_replace_no_file_and_check_clean(self):
        mods = ROOT / "binaries/data/mods"
        for name in self.MODS[1::2]:
            paths = [path.relative_to(mods / name) for path in (mods / name).glob("*/**/*") if path.is_file()]
            self.assertEqual([path for path in paths if (mods / "public" / path).exists()], [])
        self.assertHas(self.maniple("check", "--strict", *self.MODS).stdout, "0 errors, 0 warnings")

    def test_a_slinger_costs_more_only_with_both(self):
        for mods, food in (self.MODS, "45"), (self.MODS[2:], "35"):
            self.assertEqual(json.loads(self.maniple("template", *mods, "units/slinger").stdout)["Cost"]["Resources"]["food"], food)

    def test_the_manuals_patches_apply_to_the_game(self):
        page = (ROOT / "docs/guides/add-ons.md").read_text(encoding="utf-8")
        patches = dict(re.findall(r"`(simulation/\S+)`:\n\n```\w+\n(.*?)```", page, re.S))
        self.assertEqual(len(patches), 2)
        said = self.maniple("run", "--ticks", 1, "--mod", self.mod(patches, first_tick(
            "print(JSON.stringify(Engine.ReadJSONFile('simulation/data/technologies/barrows.json').cost))"), dependencies=["public"])).stdout
        self.assertHas(said, '{"food":170,"gold":20}')
        self.assertEqual(json.loads(self.maniple("template", "--mod", "m", "units/villager").stdout)["Health"]["Max"], "33")
