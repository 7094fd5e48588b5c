"""A mod from a stranger stays inside its folder, and within the stated limits."""

import zipfile

from harness import COMPONENTS, MAIN, TEMPLATES, Case, component, script, template

SECRET = "kept outside"
DATA = "simulation/data/"


class Refusals(Case):
    def check(self, mod="m"):
        done = self.maniple("check", "--mod", mod, status=1)
        self.assertNotIn(SECRET, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def pack(self, files, name="m.zip"):
        return self.write_zip(name, {"mod.json": '{"name": "m"}', **files})


class Containment(Refusals):
    def setUp(self):
        super().setUp()
        self.write("outside/a.json", f'{{"name": "{SECRET}"}}')
        self.write("outside/a.js", f"print('{SECRET}');")
        self.write("outside/a.xml", f"<Entity>{SECRET}</Entity>")

    def test_no_path_that_a_script_gives_leads_out(self):
        for up in "../outside/", DATA + "../../../outside/", f"{self.folder}/outside/", "simulation/..\\..\\outside\\":
            with self.subTest(up):
                self.assertEqual(self.said(component("containment/paths/Main", FOLDER=up), flags=["--keep-going"]), ["false"] * 5)

    def test_no_path_that_a_map_gives_leads_out(self):
        self.mod({"maps/t.map": 'maniple map 1\nsize 4\nsettings\n{"TriggerScripts": ["../../outside/a.js"]}\nend\n',
                  "maps/random/s.json": '{"settings": {"Script": "../../../outside/a.js"}}',
                  "maps/random/l.json": '{"settings": {"Script": "l.js"}}', "maps/random/l.js": script("containment/map-paths/l")})
        for name in "t", "random/s", "random/l":
            done = self.maniple("run", "--mod", "m", "--map", name, "--ticks", 1, status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn("no loaded mod has", done.stderr)

    def test_names_in_an_archive_lead_nowhere(self):
        link = zipfile.ZipInfo(DATA + "link.json")
        link.external_attr = 0o120777 << 16
        escapes = {name: "say('ran');" for name in ("../made.js", f"{self.folder}/made.js", "..\\made.js", COMPONENTS + "../helpers/made.js")}
        self.pack({**escapes, link: str(self.folder / "outside/a.json"), **component("containment/archive-names/Main")})
        done = self.maniple("run", "--mod", "m.zip", "--ticks", 1, status=1)
        self.assertEqual(done.stdout, "2")
        self.assertIn("link.json:1:1: error: this is not valid JSON", done.stderr)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["m.zip", "outside"])

    def test_a_mods_name_does_not_choose_where_files_are_written(self):
        self.mod()
        self.write("m/mod.json", '{"name": "../../../made"}')
        self.maniple("host", "--mod", "m", "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", 0, "--ticks", 1)
        self.assertEqual([path.parent for path in self.folder.rglob("*made*")], [self.folder / "home/maniple/replays"])

    def test_xml_entities_and_defaults_are_errors(self):
        laughs = '<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(12))
        for rules, content, cause in [(f'<!ENTITY a SYSTEM "{self.folder}/outside/a.xml">', "&a;", "entities cannot be declared"),
                                      (f'<!ENTITY % a SYSTEM "{self.folder}/outside/a.xml"> %a;', "", "entities cannot be declared"),
                                      (laughs, "&a12;", "entities cannot be declared"),
                                      (f'<!ATTLIST b c CDATA "{"x" * 50000}">', "<b/>" * 2000, "cannot be given defaults")]:
            self.mod({TEMPLATES + "a.xml": f"<!DOCTYPE Entity [{rules}]>\n<Entity>{content}</Entity>"})
            self.assertHas(self.check(), "a.xml:1", cause)

    def test_an_external_dtd_is_not_read(self):
        self.write("outside/a.dtd", f'<!ENTITY a "{SECRET}">')
        self.mod({TEMPLATES + "a.xml": f'<!DOCTYPE Entity SYSTEM "{self.folder}/outside/a.dtd">\n<Entity>&a;</Entity>'})
        self.assertHas(self.check(), "a.xml:2", "not defined")

    def test_a_schema_cannot_name_a_file(self):
        self.write("outside/a.rng", '<empty xmlns="http://relaxng.org/ns/structure/1.0"/>')
        self.mod(component("containment/external-schema/A", FILE=f"{self.folder}/outside/a.rng"))
        self.assertHas(self.check(), "A.js:", "could not load")

    def test_scripts_of_every_kind_are_stopped_and_named(self):
        seat = ["--ai", "1:spin"]
        kinds = [("simulation/helpers/Spin.js", {}, []),
                 ("maps/spin.js", {"maps/t.map": 'maniple map 1\nsize 4\nsettings\n{"TriggerScripts": ["spin.js"]}\nend\n'}, ["--map", "t"]),
                 ("maps/random/spin.js", {"maps/random/r.json": '{"settings": {"Script": "spin.js"}}'}, ["--map", "random/r"]),
                 ("simulation/ai/spin/Spin.js", {}, seat)]
        for index, (path, more, flags) in enumerate(kinds):
            with self.subTest(path):
                self.mod({path: script("containment/Hoard")}, more, name=f"m{index}")
                self.assertHas(self.maniple("run", "--mod", f"m{index}", "--ticks", 1, "--script-memory", 250, *flags, status=1).stderr,
                               self.place(path, "all.push", f"m{index}"), "250 MiB")

    def test_scripts_that_spin_outside_a_tick_are_stopped_and_named(self):
        for files in component("containment/spinning/Main-serialize"), component("containment/spinning/Main-schema"):
            with self.subTest(files[MAIN]):
                self.assertHas(self.failure(files, flags=["--script-timeout", 0.3]), self.place(MAIN, "while (true)"), "stopped after running")


class Limits(Refusals):
    def test_the_depth_of_inheritance(self):
        self.mod(*(template(f"t{level}", "", f"t{level + 1}") for level in range(100)), template("t100", ""))
        self.assertIn("more than 100 parents deep", self.maniple("template", "--mod", "m", "t0", status=1).stderr)
        self.maniple("template", "--mod", "m", "t1")

    def test_parents_that_multiply(self):
        self.mod(*(template(f"t{level}", "", f"t{level + 1}|t{level + 1}") for level in range(40)), template("t40", ""))
        self.assertIn("more than 1000 parents and mixins", self.maniple("template", "--mod", "m", "t0", status=1).stderr)
