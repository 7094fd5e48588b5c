"""`maniple types`, judged by tsc and xmllint."""

import json
import os
import re
import shutil
import subprocess
import zipfile

from editors import needs_tsc, refused_templates, type_errors
from harness import COMPONENTS, MANIPLE, ROOT, TEMPLATES, Case, component, main, template

DATA = ROOT / "binaries/data"


class Types(Case):
    def test_the_generated_files_in_the_repository_are_current(self):
        done = subprocess.run([ROOT / "build/types", "--check"], env={**self.env, "MANIPLE": MANIPLE}, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_every_function_method_and_message_has_help_and_names_its_parameters(self):
        declarations = self.maniple("types", "--print", "engine").stdout
        self.assertIn("\t/** Puts it there, and has it drawn there at once. */\n\tJumpTo(x: number, z: number): void;\n", declarations)
        self.assertEqual(re.findall(r"(?<!\*/)\n(?:\t|declare const MT_)(\w+)", declarations), [])
        self.assertNotRegex(declarations, r"argument\d")

    def test_the_declarations_for_interface_scripts_name_what_their_realm_has(self):
        names = "Draw", "Sound", "Storage", "Game", "World"
        self.mod({"gui/a.js": f"print(JSON.stringify([{', '.join(names)}].map(each => Object.keys(each).sort())) + '\\n');"})
        real = json.loads(self.maniple("play", "--mod", "m", "--ticks", 1, "--screenshot", "a.png").stdout.splitlines()[0])
        text = (DATA / "types/interface.d.ts").read_text() + (DATA / "types/viewer.d.ts").read_text()
        declared = [sorted(re.findall(r"^\t(\w+)[(:<]", re.search(rf"declare const {name}: {{\n(.*?)^}};", text, re.S | re.M)[1], re.M)) for name in names]
        self.assertEqual(declared, real)

    @needs_tsc
    def test_tsc_accepts_a_bundled_mod_and_rejects_each_misspelling(self):
        # build/lint runs tsc on every bundled mod where it lies.
        shutil.copytree(DATA / "mods/invaders", self.folder / "m", ignore=shutil.ignore_patterns("art", "audio", "*.d.ts", "jsconfig.json"))
        slips = {"Engine.AddEntiy('a')": "AddEntiy", "this.Sibling(IID_Position).JumpToo(1, 2)": "JumpToo", "this.Sibling(IID_Position).JumpTo('1', 2)": "string",
                 "Engine.QueryInterface(1, IID_Timer).SetTimeOut()": "SetTimeOut", "Engine.QueryInterface(1, IID_Health).IsAlvie()": "IsAlvie",
                 "Engine.PostMessage(1, MT_Create, {})": "CreateMessage", "MT_Deid": "MT_Deid", "this.template.Rtae": "Rtae", "died.kiler": "kiler",
                 "update.turnLenght": "turnLenght", "Spawn('a')": "arguments"}
        self.mod(component("Slip", """static Schema = "<element name='Rate'><text/></element>";
            /** @param {DiedMessage} died @param {UpdateMessage} update */ Run(died, update) { this.template.Rate; died.killer; update.turnLength;
            """ + ";\n".join(slips) + "}"))
        path = self.folder / "m" / COMPONENTS / "Slip.js"
        path.write_text(path.read_text().replace("class Slip", "class Slip extends Component"))
        self.maniple("types", "--mod", "m")
        errors = type_errors(*(self.folder / "m" / each / "jsconfig.json" for each in ("", "gui", "simulation/ai")))
        self.assertEqual(len(errors), len(slips), errors)
        for line, (error, word) in enumerate(zip(errors, slips.values()), 4):
            self.assertHas(error, f"Slip.js({line},", word)

    @needs_tsc
    def test_tsc_knows_the_fields_and_settings_of_a_packed_type(self):
        self.mod({COMPONENTS + "Heat.js": """Engine.RegisterInterface("Heat");
            Engine.RegisterPackedComponentType(IID_Heat, "Heat", { settings: { Loss: {} }, fields: { degrees: "int16" } });
            function cool() { const heat = Engine.QueryInterface(1, IID_Heat);
            if (heat) heat.degrees -= heat.Loss;
            if (heat) heat.dergees = 1;
            if (heat) heat.Loss = 1; }"""})
        self.maniple("types", "--mod", "m")
        misspelt, constant = type_errors(self.folder / "m/jsconfig.json")
        self.assertHas(misspelt, "Heat.js(5,", "dergees")
        self.assertHas(constant, "Heat.js(6,", "read-only")

    def test_xmllint_accepts_the_bundled_templates(self):
        for mod in "volley", "invaders", "public", "legion":
            self.write("grammar.rng", self.maniple("types", "--print", "schema", "--mod", mod).stdout)
            self.assertEqual(refused_templates(self.folder / "grammar.rng", DATA / "mods" / mod / TEMPLATES), [])

    def test_xmllint_takes_any_layer_and_rejects_misspellings_and_wrong_values(self):
        good = {"partial": "<Gun/>", "marked": '<Gun replace=""><Rate op="mul">-0.5</Rate><Kind disable=""/></Gun><Position merge="" filtered=""/>',
                "tokens": '<Gun><Hits datatype="tokens">-a b</Hits><Kind>fast</Kind><Parts><any x="1"/></Parts></Gun><PositionInterpolated/>'}
        bad = {"component": "<Gnu/>", "element": "<Gun><Rtae>1</Rtae></Gun>", "value": "<Gun><Rate>-1</Rate></Gun>", "choice": "<Gun><Kind>fsat</Kind></Gun>",
               "operator": '<Gun><Rate op="div">2</Rate></Gun>', "attribute": '<Gun><Parts><any y="1"/></Parts></Gun>', "native": "<Position><Altitud>1</Altitud></Position>"}
        self.mod(component("Gun", """static Schema = `<a:help>Shoots &amp; hits</a:help><element name="Rate" a:help="A second"><ref name="positiveDecimal"/></element>
            <element name="Kind"><choice><value>fast</value><value>slow</value></choice></element>
            <element name="Hits"><attribute name="datatype"><value>tokens</value></attribute><text/></element>
            <element name="Parts"><oneOrMore><element><anyName/><attribute name="x"><ref name="decimal"/></attribute></element></oneOrMore></element>`;"""),
            *(template(name, content, "partial" if name != "partial" else None) for name, content in {**good, **bad}.items()))
        self.maniple("types", "--mod", "m")
        grammar = self.folder / "m/.maniple/templates.rng"
        self.assertEqual(refused_templates(grammar, self.folder / "m" / TEMPLATES), sorted(bad))
        self.assertIn("<a:documentation>A second</a:documentation>", grammar.read_text())

    def test_it_keeps_the_modder_s_settings_and_drops_copies_that_are_overridden(self):
        self.mod({"jsconfig.json": "mine"}, dependencies=["core"])
        self.assertIn(".maniple/inherited/globalscripts/Component.js", json.loads(self.maniple("types", "--mod", "m", "--json").stdout)["changed"])
        self.assertIn("0 files changed", self.maniple("types", "--mod", "m").stdout)
        self.mod({"globalscripts/Component.js": "class Component {}"})
        self.maniple("types", "--mod", "m")
        self.assertFalse((self.folder / "m/.maniple/inherited/globalscripts/Component.js").exists())
        self.assertEqual((self.folder / "m/jsconfig.json").read_text(), "mine")

    def test_the_watch_declares_a_new_interface_and_outlives_a_broken_script(self):
        watch = self.start("types", "--mod", self.mod(main("")), "--watch")
        watch.expect("waiting")
        self.mod(main("("))
        watch.expect("SyntaxError")
        self.mod(main(""), component("Fresh"))
        while "IID_Fresh" not in (self.folder / "m/.maniple/mods.d.ts").read_text():
            watch.expect("up to date")

    def test_it_writes_into_no_installed_mod_or_archive_and_through_no_link(self):
        self.assertIn("maniple new NAME --extends core", self.maniple("types", "--mod", "core", status=1).stderr)
        with zipfile.ZipFile(self.folder / "z.zip", "w") as archive:
            archive.writestr("mod.json", "{}")
        self.assertIn("unpack it", self.maniple("types", "--mod", "z.zip", status=1).stderr)
        self.mod()
        (self.folder / "elsewhere").mkdir()
        os.symlink("../elsewhere", self.folder / "m/.maniple")
        self.assertIn("link", self.maniple("types", "--mod", "m", status=1).stderr)
        self.assertEqual(list((self.folder / "elsewhere").iterdir()), [])
        for line in "", "--print all", "--print schema", "--print engine --mod m":
            self.maniple("types", *line.split(), status=2)
