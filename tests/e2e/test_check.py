"""`maniple check`. In these mods, a line that ends in `!error TEXT` or `!warning TEXT` must be reported so, and no other may be."""

import json
import re

from harness import COMPONENTS, EMPTY_MAIN, MAIN, TEMPLATES, Case, component, script, template


class Check(Case):
    def assertFinds(self, *parts, **manifest):
        self.mod(*parts, **manifest)
        expected = sorted((path, number, *mark.groups()) for files in parts for path, text in files.items()
                          for number, line in enumerate(text.split("\n"), 1) for mark in re.finditer(r"!(error|warning) (.*?)(?= -->| !|$)", line))
        status = int(any(each[2] == "error" for each in expected))
        found = json.loads(self.maniple("check", "--mod", "m", "--json", status=status).stdout)["diagnostics"]
        found.sort(key=lambda each: (each["file"], each["line"], each["severity"]))
        self.assertEqual([(each["file"], each["line"], each["severity"]) for each in found], [each[:3] for each in expected], json.dumps(found, indent=1))
        for each, (*_, text) in zip(found, expected):
            self.assertIn(text, each["message"] + each["details"])

    def test_every_kind_of_fault_is_reported_in_one_pass(self):
        self.assertFinds(
            component("check/every-fault/Health"),
            template("corpses", "<Position/>"),
            template("a", """<Health> <!-- !error needs the interface Position, because OnUpdate in simulation/components/Health.js uses it; add <Position> -->
                <Mxa>1</Mxa> <!-- !error did you mean <Max>? -->
                <Icon>art/hart.png</Icon> <!-- !warning did you mean "art/heart.png"? -->
                </Health>"""),
            {"art/heart.png": "", TEMPLATES + "b.xml": '<Entity parent="corpsse"/> <!-- !error did you mean "corpses"? -->'})

    def test_a_script_that_does_not_load_hides_no_other_fault_and_causes_none(self):
        self.assertFinds(
            {COMPONENTS + "interfaces/Gun.js": script("check/load-failure/Gun.broken")},
            component("check/load-failure/Main"),
            template("a", "<Gun/>"))

    def test_template_names_are_followed_through_functions_constants_and_fields(self):
        self.assertFinds(
            {"simulation/helpers/Spawn.js": script("check/template-names/Spawn")},
            component("check/template-names/Gun"),
            component("check/template-names/Yard"),
            template("shots/bolt", "<Position/>"),
            template("template_gun", "<Gun><Shot>to be filled in</Shot></Gun>"),
            template("good", "<Gun><Shot>shots/bolt</Shot><Label>Fast and/or loud</Label></Gun>", "template_gun"),
            template("bad", """<Gun><Shot>rocket</Shot> <!-- !error Gun/Shot: there is no template "rocket" -->
                <Spare>nothing</Spare> <!-- !warning Gun/Spare -->
                <Label>shots/bolts</Label> <!-- !warning did you mean "shots/bolt"? -->
                </Gun><Yard><Makes datatype="tokens">good units/{civ}/x godo</Makes> <!-- !error did you mean "good"? -->
                <Music>tune.ogg</Music> <!-- !warning there is audio/tune.ogg -->
                </Yard>"""),
            template("child", '<Yard><Makes datatype="tokens">bad</Makes></Yard>', "bad"),
            {"audio/tune.ogg": ""})

    def test_art_and_data_that_scripts_name_must_exist(self):
        self.assertFinds(
            component("check/art-and-data/Main"),
            component("check/art-and-data/Look"), template("a", "<Look><Icon>units/big ship.png</Icon></Look>"),
            {"audio/pop.wav": "", "art/units/big ship.png": "", "gui/game.json": '{"actions": {"fire": {}}}',
             "simulation/data/sounds.json": '["audio/pop.wav",\n"audio/gone.wav", " !warning audio/gone.wav !"]',
             "gui/Hud.js": script("check/art-and-data/Hud")})

    def test_a_component_s_needs_are_declared_or_read_from_its_code(self):
        self.assertFinds(
            component("check/needs/Anchor"),
            component("check/needs/Banner"),
            component("check/needs/Cannon"),
            component("check/needs/Drifter"),
            component("check/needs/Main"),
            template("early", "<Position/>\n<Anchor/> <!-- !error is made before <Position>, but Moor in -->"),
            template("template_flag", "<Banner/> <!-- !error in the template lost -->"),
            template("lost", "", "template_flag"), template("owned", "<Ownership/><Cannon/>", "template_flag"),
            template("loose", "<Drifter/>\n<Cannon/> <!-- !warning because Fire in -->\n<Vision><Range>1</Range></Vision> <!-- !warning it does nothing without one -->"))

    def test_fields_that_cannot_be_saved_are_found_and_state_outside_components_is_no_fault(self):
        self.assertFinds(
            {"globalscripts/Shared.js": script("check/unsavable-fields/Shared"),
             "simulation/helpers/Tables.js": script("check/unsavable-fields/Tables"),
             COMPONENTS + "interfaces/Old.js": script("check/unsavable-fields/Interface"),
             COMPONENTS + "Old.js": script("check/unsavable-fields/Old")},
            component("check/unsavable-fields/Keeper"),
            component("check/unsavable-fields/Careful"))

    def test_calls_that_depend_on_the_machine_and_unknown_globals_are_reported(self):
        self.assertFinds({"simulation/helpers/Secret.js": script("check/machine-calls/Secret")}, component("check/machine-calls/Main"))

    def test_an_add_on_is_not_warned_of_its_dependency_s_habits(self):
        self.mod(component("check/dependency/Main"), name="base")
        self.assertFinds({}, dependencies=["base"])
        self.assertIn("0 errors, 1 warning", self.last_line("check", "--mod", "base"))
        self.maniple("check", "--mod", "base", "--strict", status=1)

    def test_a_missing_default_map_is_an_error(self):
        self.mod({"maps/scenarios/valley.map": "maniple map 1\nsize 16\n"}, defaultMap="scenarios/valey")
        self.assertIn('does not exist; did you mean "scenarios/valley"?', self.maniple("check", "--mod", "m", status=1).stdout)

    def test_the_watch_checks_again_after_each_change_and_outlives_a_broken_manifest(self):
        watch = self.start("check", "--mod", self.mod(EMPTY_MAIN), "--watch", "--json")
        self.assertEqual(json.loads(watch.expect('"errors"'))["errors"], 0)
        self.mod(component("check/watch/Main-misspelt"))
        self.assertEqual(json.loads(watch.expect("OnUpdat"))["diagnostics"][0]["file"], MAIN)
        self.write("m/mod.json", "{")
        watch.expect("mod.json:1")
        self.mod(EMPTY_MAIN, version="2")
        watch.expect('"errors":0')
        watch.process.terminate()
        watch.finish()

    def test_the_bundled_mods_have_no_fault(self):
        for mod in "core", "volley", "invaders", "public":
            self.maniple("check", "--mod", mod, "--strict")
