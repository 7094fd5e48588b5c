"""`template`, `check`, and what a wrong template says."""

import json

from harness import COMPONENTS, TEMPLATES, Case, component, first_tick, template

HEALTH = component("templates/health/Health")


class Templates(Case):
    def check(self, *parts, status=1):
        return self.maniple("check", "--mod", self.mod(*parts), status=status).stdout

    def test_explain_gives_the_file_and_line_of_each_value(self):
        self.mod(template("a", "<X>\n<A>1</A>\n<B>2</B></X>"), template("b", '<X><B op="add">1</B></X>', "a"))
        self.assertHas(self.maniple("template", "--mod", "m", "b", "--explain").stdout, f'X/A = "1"  ({TEMPLATES}a.xml:3)', f'X/B = "3"  ({TEMPLATES}b.xml:2)')

    def test_a_misspelt_component_is_blamed_on_the_parent_that_has_it(self):
        parts = HEALTH, template("base", "  <Helth/>"), template("archer", "", "base")
        expected = f"{TEMPLATES}base.xml:2:3: error: <Helth> is not a component; did you mean <Health>?"
        self.assertEqual(self.check(*parts).count(expected), 1)
        self.assertHas(self.failure(*parts, first_tick("Engine.AddEntity('archer')")), expected, "in the template archer", "Main.js:2")

    def test_an_abstract_template_is_validated_through_its_children(self):
        parts = HEALTH, template("base", "<Health>\n<Kind>stone</Kind></Health>"), template("a", "<Health><Max>1</Max></Health>", "base")
        self.assertIn("0 errors", self.check(*parts, status=0))
        self.assertHas(self.check(template("base", "<Health>\n<Kind>mud</Kind></Health>")), "base.xml:3:1: error:", "in the template a")

    def test_a_bad_schema_is_blamed_on_its_script(self):
        for schema in "<element>", "<ref name='nothing'/>":
            self.assertHas(self.check(component("templates/bad-schema/A", SCHEMA=schema)),
                           self.place(COMPONENTS + "A.js", "Register") + ":", "the Schema of A is not valid")

    def test_check_reports_scripts_data_and_maps_together_also_as_json(self):
        self.mod({"simulation/ai/x/x.js": "\n(", "simulation/data/x.json": "{\n\n,}", "maps/x.xml": "<a>"}, template("a", '<Ownersip disable=""/>'))
        report = json.loads(self.maniple("check", "--mod", "m", "--json", status=1).stdout)
        self.assertEqual([(each["file"], each["line"], each["severity"]) for each in report["diagnostics"]],
                         [("simulation/ai/x/x.js", 2, "error"), ("simulation/data/x.json", 3, "error"), (TEMPLATES + "a.xml", 2, "warning"), ("maps/x.xml", 1, "error")])
