"""Packed components and bulk rules, as a mod uses them."""

from harness import Case, component, component_files, empty_component, script, template


def packed(name, description=None):
    return component_files(name, script("packed/Packed", NAME=name, DESCRIPTION=description))


def bulk(declaration):
    return {"simulation/helpers/Rule.js": script("packed/Rule", DECLARATION=declaration)}


HEAT = packed("Heat", {"settings": {"Start": {"whole": True}, "Rate": {"default": 0.5}},
                       "fields": {"level": {"type": "int16", "initial": "Start"}, "glow": "float32"}})
COAL = {**HEAT, **template("coal", "<Heat><Start>5</Start></Heat>"), **template("ice", "<Heat><Start>-3</Start><Rate>2</Rate></Heat>")}
WARM = bulk({"reads": {"id": "entity", "rate": "Heat.Rate"}, "writes": {"level": "Heat.level", "glow": "Heat.glow"}})
GAME = {**COAL, **WARM, **component("packed/game/Main")}


class Packed(Case):

    def test_the_hash_follows_every_change_on_any_threads_and_through_saves(self):
        match = "run", "--mod", self.mod(GAME), "--ticks", 12
        end = self.last_line(*match, "--threads", 1)
        for flags in ["--threads", 8, "--hashes", "each"], ["--verify"], ["--no-jit"]:
            self.assertEqual(self.last_line(*match, *flags), end)

    def test_dump_and_diff_name_the_fields(self):
        self.maniple("run", "--mod", self.mod(GAME), "--ticks", 2, "--save", "a")
        self.assertRegex(self.maniple("dump", "a", "--entity", 4000).stdout, r"(?s)entity 4000 \(ice\).*Heat.*level\W+-2.*glow\W+2")
        self.write("poke", '{"tick": 2, "player": 1, "command": {}}')
        self.mod({"simulation/helpers/Orders.js": script("packed/poke/Orders")})
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "b", "--commands", "poke")
        lines = self.maniple("diff", "a", "b", status=1).stdout
        self.assertHas(lines, "entity 4000 (ice) Heat.level is -2 in a, 50 in b", "entity 5 (coal) is present in a, absent in b")
        self.assertEqual(lines.count("entity"), 2)

    def test_a_save_outlives_changed_fields_settings_and_templates(self):
        self.maniple("run", "--mod", self.mod(COAL, component("packed/changed-fields/Main")), "--ticks", 1, "--save", "a")
        self.mod(packed("Heat", {"settings": {"Start": {}, "Rate": {"default": 9}}, "fields": {"ash": {"type": "uint8", "initial": 4}, "level": "int32"}}),
                 empty_component("Pot"), template("ice", "<Pot/>"),
                 component("packed/changed-fields/Main-later"))
        self.assertHas(self.maniple("run", "--load", "a", "--ticks", 1, "--verify").stdout, "4 5 9 null [602]")
