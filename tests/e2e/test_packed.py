"""Packed components and bulk rules, as a mod uses them."""

from harness import Case, component, component_files, empty_component, first_tick, script, template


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
    def test_a_component_is_reached_like_any_other(self):
        self.assertEqual(self.said(COAL, component("packed/access/Main")), ["2 4 7 0.5 -3 null", "[2, 4]", *["7"] * 4])

    def test_a_rule_sees_each_entity_once_and_changes_only_what_it_declares(self):
        self.assertEqual(self.said(COAL, bulk({"reads": {"id": "entity", "glow": "Heat.glow"}, "writes": {"level": "Heat.level"}}),
                                   component("packed/rule-over-entities/Main")),
            ["true [598, 599, 601, 602] true"])

    def test_a_rule_sees_the_settings_of_each_entity_in_pages_of_one_kind_and_of_several(self):
        self.assertEqual(self.said(COAL, bulk({"reads": {"id": "entity", "start": "Heat.Start", "rate": "Heat.Rate"}}),
                                   component("packed/rule-over-settings/Main")), ["true true"] * 4)

    def test_a_rule_may_remove_and_add_entities(self):
        self.assertEqual(self.said(COAL, WARM, component("packed/rule-that-destroys/Main"), ticks=2, flags=["--verify"]), ["[9, 9, 9, -3]"])

    def test_they_mix_with_scripts_and_can_be_added_and_removed(self):
        self.assertEqual(self.said(COAL, component("packed/with-scripts/Pot"),
                                   template("pot", "<Pot/>", "ice"), template("cup", "<Pot/>"), component("packed/with-scripts/Main"),
                                   ticks=2, flags=["--verify"]), ["-3", "(void 0)", '"gone" 5', "[[3, 8, 4]]"])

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

    def test_mistakes_are_named(self):
        use = component("packed/mistakes/Main")
        for files, message in (
                (bulk({"reads": {"a": "Heat.levle"}}), "Heat has no field or setting levle; it has level, glow, Start, Rate"),
                (bulk({"writes": {"a": "Heat.Rate"}}), "only be among the reads"),
                (bulk({"reads": {"a": "Main.x"}}), "Main is not packed"),
                (bulk({"read": {"a": "Heat.level"}}), "{ reads, writes }"),
                (packed("Heat", {"fields": {"level": "int64"}}), "choose from int8"),
                (packed("Heat", {"fields": {"level": {"type": "int8", "initial": "Stat"}}}), "not among the settings"),
                (packed("Heat"), "needs a description"),
                (template("coal", "<Heat><Start>40000</Start></Heat>"), "coal.xml:2"),
                (template("coal", "<Heat/>"), "Start"),
                (first_tick("Engine.AddLocalEntity('coal')"), "local entity"),
                (component("packed/mistakes/Main-nested"), "inside itself"),
                (component("packed/mistakes/Main-too-many"), "limit of 16000000")):
            with self.subTest(message):
                self.assertHas(self.failure(COAL, WARM, use, files), message)
