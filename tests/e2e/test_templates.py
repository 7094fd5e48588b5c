"""`template`, `check`, and what a wrong template says."""

import json

from harness import COMPONENTS, TEMPLATES, Case, component, first_tick, template

HEALTH = component("templates/health/Health")


class Templates(Case):
    def resolved(self, name, *parts):
        return json.loads(self.maniple("template", "--mod", self.mod(*parts), name).stdout)

    def refusal(self, name, *parts):
        return self.maniple("template", "--mod", self.mod(*parts), name, status=1).stderr

    def check(self, *parts, status=1):
        return self.maniple("check", "--mod", self.mod(*parts), status=status).stdout

    def test_operators_work_in_fixed_point(self):
        found = self.resolved("b", template("a", "<X><A>100</A><B>2.5</B><C>-2.5</C></X>"),
                              template("b", '<X><A op="mul">1.1</A><B op="mul_round">1</B><C op="mul_round">1</C><D op="add">0.50</D></X>', "a"))
        self.assertEqual(found, {"@parent": "a", "X": {"A": "109.99909", "B": "3", "C": "-2", "D": "0.5"}})

    def test_an_overflow_is_an_error(self):
        for op, value in ("mul", 40), ("add", 32000), ("mul_round", 32.7679), ("add", 99999):
            self.assertHas(self.refusal("b", template("a", "<X>1000</X>"), template("b", f'<X op="{op}">{value}</X>', "a")), "b.xml:2:1: error: <X> overflows")

    def test_explain_gives_the_file_and_line_of_each_value(self):
        self.mod(template("a", "<X>\n<A>1</A>\n<B>2</B></X>"), template("b", '<X><B op="add">1</B></X>', "a"))
        self.assertHas(self.maniple("template", "--mod", "m", "b", "--explain").stdout, f'X/A = "1"  ({TEMPLATES}a.xml:3)', f'X/B = "3"  ({TEMPLATES}b.xml:2)')

    def test_a_missing_parent_and_a_cycle_are_named(self):
        self.assertHas(self.refusal("b", template("units/base", ""), template("b", "", "units/bsae")), "b.xml:1:1:", '"units/bsae"', 'did you mean "units/base"')
        self.assertHas(self.refusal("a", template("a", "", "b"), template("b", "", "c"), template("c", "", "b")), "c.xml:1:1:", "cycle: b -> c -> b")

    def test_broken_xml_has_its_line(self):
        self.assertHas(self.refusal("a", template("a", "<X>\n</Y>")), "a.xml:3:")
        self.assertHas(self.refusal("a", {TEMPLATES + "a.xml": "<Entitty/>"}), "must be <Entity>")

    def test_a_misspelt_component_is_blamed_on_the_parent_that_has_it(self):
        parts = HEALTH, template("base", "  <Helth/>"), template("archer", "", "base")
        expected = f"{TEMPLATES}base.xml:2:3: error: <Helth> is not a component; did you mean <Health>?"
        self.assertEqual(self.check(*parts).count(expected), 1)
        self.assertHas(self.failure(*parts, first_tick("Engine.AddEntity('archer')")), expected, "in the template archer", "Main.js:2")

    def test_a_schema_violation_says_what_would_fit(self):
        cases = {
            "<Max>-1</Max>": '3:1: error: Health/Max is "-1", but must be a number, above 0',
            "<Maxx>1</Maxx>": "3:1: error: <Maxx> is not allowed in Health; did you mean <Max>?",
            "": "2:1: error: Health lacks <Max>",
            "<Max>1</Max><Kind>wood</Kind>": '3:13: error: Health/Kind is "wood", but must be "flesh" or "stone"',
            "<Max>1</Max><Shape><Ball r='x'/></Shape>": '3:20: error: Health/Shape/Ball/@r is "x", but must be a whole number',
            "<Max>1</Max><Shape><Ball r='1'/><Box/></Shape>": "3:13: error: Health/Shape needs exactly one of <Ball>, <Box>",
            "<Max>1</Max>stray": '2:1: error: Health takes no text, but holds "stray"',
        }
        for content, expected in cases.items():
            self.assertHas(self.check(HEALTH, template("a", f"<Health>\n{content}</Health>")), "a.xml:" + expected, " 1 error,")

    def test_an_abstract_template_is_validated_through_its_children(self):
        parts = HEALTH, template("base", "<Health>\n<Kind>stone</Kind></Health>"), template("a", "<Health><Max>1</Max></Health>", "base")
        self.assertIn("0 errors", self.check(*parts, status=0))
        self.assertHas(self.check(template("base", "<Health>\n<Kind>mud</Kind></Health>")), "base.xml:3:1: error:", "in the template a")

    def test_two_types_of_one_interface_and_a_number_out_of_range_are_refused(self):
        self.assertHas(self.check(template("a", "<Position/><PositionStatic/>")), "both have the interface Position")
        self.assertHas(self.check(template("a", "<Position><Altitude>40000</Altitude></Position>")), "below 32768")

    def test_a_bad_schema_is_blamed_on_its_script(self):
        for schema in "<element>", "<ref name='nothing'/>":
            self.assertHas(self.check(component("templates/bad-schema/A", SCHEMA=schema)),
                           self.place(COMPONENTS + "A.js", "Register") + ":", "the Schema of A is not valid")

    def test_check_reports_scripts_data_and_maps_together_also_as_json(self):
        self.mod({"simulation/ai/x.js": "\n(", "simulation/data/x.json": "{\n\n,}", "maps/x.xml": "<a>"}, template("a", '<Ownersip disable=""/>'))
        report = json.loads(self.maniple("check", "--mod", "m", "--json", status=1).stdout)
        self.assertEqual([(each["file"], each["line"], each["severity"]) for each in report["diagnostics"]],
                         [("simulation/ai/x.js", 2, "error"), ("simulation/data/x.json", 3, "error"), (TEMPLATES + "a.xml", 2, "warning"), ("maps/x.xml", 1, "error")])
