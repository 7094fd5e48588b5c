"""`maniple types`, judged by tsc and xmllint."""

import json
import os
import re
import shutil

from editors import needs_tsc, refused_templates, type_errors
from harness import COMPONENTS, EMPTY_MAIN, MAIN, MANIPLE, ROOT, TEMPLATES, Case, component, empty_component, script, template

DATA = ROOT / "binaries/data"


class Types(Case):
    def test_the_generated_files_in_the_repository_are_current(self):
        self.assertEqual(self.call(ROOT / "build/types", "--check", env={**self.env, "MANIPLE": MANIPLE}).stderr, "")

    def test_every_function_method_and_message_has_help_and_names_its_parameters(self):
        declarations = self.maniple("types", "--print", "engine").stdout
        self.assertIn("\t/** Puts it there, and has it drawn there at once. */\n\tJumpTo(x: number, z: number): void;\n", declarations)
        self.assertEqual(re.findall(r"(?<!\*/)\n(?:\t|declare const MT_)(\w+)", declarations), [])
        self.assertNotRegex(declarations, r"argument\d")

    def test_the_declarations_for_interface_scripts_name_what_their_realm_has(self):
        names = "Draw", "Sound", "Storage", "Game", "World"
        self.mod({"gui/a.js": script("types/interface-names/a")})
        real = json.loads(self.maniple("play", "--mod", "m", "--ticks", 1, "--screenshot", "a.png").stdout.splitlines()[0])
        text = (DATA / "types/interface.d.ts").read_text() + (DATA / "types/viewer.d.ts").read_text()
        declared = [sorted(re.findall(r"^\t(\w+)[(:<]", re.search(rf"declare const {name}: {{\n(.*?)^}};", text, re.S | re.M)[1], re.M)) for name in names]
        self.assertEqual(declared, real)

    @needs_tsc
    def test_tsc_accepts_a_bundled_mod_and_rejects_each_misspelling(self):
        # build/lint runs tsc on every bundled mod where it lies.
        shutil.copytree(DATA / "mods/invaders", self.folder / "m", ignore=shutil.ignore_patterns("art", "audio", "*.d.ts", "jsconfig.json"))
        # A piece of each wrong line, in order, and a word of its error.
        slips = {"AddEntiy": "AddEntiy", "JumpToo": "JumpToo", 'JumpTo("1"': "string", "SetTimeOut": "SetTimeOut", "IsAlvie": "IsAlvie",
                 "MT_Create": "CreateMessage", "MT_Deid": "MT_Deid", "Rtae": "Rtae", "kiler": "kiler", "turnLenght": "turnLenght", "Spawn": "arguments"}
        self.mod(component("types/misspellings/Slip"))
        self.maniple("types", "--mod", "m")
        errors = type_errors(*(self.folder / "m" / each / "jsconfig.json" for each in ("", "gui", "simulation/ai")))
        self.assertEqual(len(errors), len(slips), errors)
        for error, (piece, word) in zip(errors, slips.items()):
            self.assertHas(error, f"Slip.js({self.line(COMPONENTS + 'Slip.js', piece)},", word)

    @needs_tsc
    def test_tsc_knows_the_fields_and_settings_of_a_packed_type(self):
        self.mod({COMPONENTS + "Heat.js": script("types/packed/Heat")})
        self.maniple("types", "--mod", "m")
        misspelt, constant = type_errors(self.folder / "m/jsconfig.json")
        self.assertHas(misspelt, f"Heat.js({self.line(COMPONENTS + 'Heat.js', 'dergees')},", "dergees")
        self.assertHas(constant, f"Heat.js({self.line(COMPONENTS + 'Heat.js', 'Loss = 1')},", "read-only")

    def test_xmllint_accepts_the_bundled_templates(self):
        for mod in "volley", "invaders", "public", "legion":
            self.write("grammar.rng", self.maniple("types", "--print", "schema", "--mod", mod).stdout)
            self.assertEqual(refused_templates(self.folder / "grammar.rng", DATA / "mods" / mod / TEMPLATES), [])

    def test_xmllint_takes_any_layer_and_rejects_misspellings_and_wrong_values(self):
        good = {"partial": "<Gun/>", "marked": '<Gun replace=""><Rate op="mul">-0.5</Rate><Kind disable=""/></Gun><Position merge="" filtered=""/>',
                "tokens": '<Gun><Hits datatype="tokens">-a b</Hits><Kind>fast</Kind><Parts><any x="1"/></Parts></Gun><PositionInterpolated/>'}
        bad = {"component": "<Gnu/>", "element": "<Gun><Rtae>1</Rtae></Gun>", "value": "<Gun><Rate>-1</Rate></Gun>", "choice": "<Gun><Kind>fsat</Kind></Gun>",
               "operator": '<Gun><Rate op="div">2</Rate></Gun>', "attribute": '<Gun><Parts><any y="1"/></Parts></Gun>', "native": "<Position><Altitud>1</Altitud></Position>"}
        self.mod(component("types/grammar/Gun"),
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
        watch = self.start("types", "--mod", self.mod(EMPTY_MAIN), "--watch")
        watch.expect("waiting")
        self.mod({MAIN: "("})
        watch.expect("SyntaxError")
        self.mod(EMPTY_MAIN, empty_component("Fresh"))
        while "IID_Fresh" not in (self.folder / "m/.maniple/mods.d.ts").read_text():
            watch.expect("up to date")

    def test_it_writes_into_no_installed_mod_or_archive_and_through_no_link(self):
        self.assertIn("maniple new NAME --extends core", self.maniple("types", "--mod", "core", status=1).stderr)
        self.write_zip("z.zip", {"mod.json": "{}"})
        self.assertIn("unpack it", self.maniple("types", "--mod", "z.zip", status=1).stderr)
        self.mod()
        (self.folder / "elsewhere").mkdir()
        os.symlink("../elsewhere", self.folder / "m/.maniple")
        self.assertIn("link", self.maniple("types", "--mod", "m", status=1).stderr)
        self.assertEqual(list((self.folder / "elsewhere").iterdir()), [])
        for line in "", "--print all", "--print schema", "--print engine --mod m":
            self.maniple("types", *line.split(), status=2)
