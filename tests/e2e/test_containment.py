"""A mod from a stranger stays inside its folder, and within the stated limits."""

import os
import struct
import zipfile

from harness import COMPONENTS, MAIN, TEMPLATES, Case, component, first_tick, script, template

SECRET = "kept outside"
DATA = "simulation/data/"


class Refusals(Case):
    def check(self, mod="m"):
        done = self.maniple("check", "--mod", mod, status=1)
        self.assertNotIn(SECRET, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def check_map(self, text):
        return self.check(self.mod({"maps/a.xml": text}))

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

    def test_a_link_that_leads_out_is_an_error(self):
        self.pack({MAIN: f"print('{SECRET}');"}, "outside/a.zip")
        for index, (link, target) in enumerate([(MAIN, "a.js"), (DATA + "a.json", "a.json"), (DATA + "all", ""), ("mod.json", "a.json"), ("more.zip", "a.zip")]):
            with self.subTest(link):
                path = self.folder / self.mod(name=f"m{index}") / link
                path.parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                path.symlink_to(self.folder / "outside" / target)
                self.assertHas(self.check(f"m{index}"), link, "leads out of the mod")

    def test_links_inside_are_followed_and_loops_and_pipes_are_passed_over(self):
        self.mod({"kept/a.json": "5", DATA + "b.json": "6"})
        for name, target in ("a.json", "../../kept/a.json"), ("up", ".."), ("self", "self"):
            (self.folder / "m" / DATA / name).symlink_to(target)
        os.mkfifo(self.folder / "m" / DATA / "pipe.json")
        self.assertEqual(self.said(first_tick(f"say(Engine.ListDirectoryFiles('{DATA}', '*', true).map(path => Engine.ReadJSONFile(path)))")), ["[5, 6]"])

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
    def sparse(self, path, size):
        self.write(path, "")
        os.truncate(self.folder / path, size)

    def test_the_size_of_a_file_in_a_folder(self):
        for index, (path, size, cause) in enumerate([(MAIN, 64 << 20, "64 MiB"), (TEMPLATES + "a.xml", 256 << 10, "256 KiB"), ("maps/a.map", 64 << 20, "64 MiB")]):
            self.sparse(f"{self.mod(name=f'm{index}')}/{path}", size + 1)
            self.assertHas(self.check(f"m{index}"), path, "larger than " + cause)

    def test_the_size_of_all_rule_files(self):
        for index in range(5):
            self.sparse(f"{self.mod()}/{DATA}{index}.json", 60 << 20)
        self.assertIn("more than 256 MiB", self.check())

    def test_an_archive_that_states_a_huge_size_or_too_small_a_one(self):
        for stated, cause in (0xFFFF_0000, "larger than 64 MiB"), (10, "more than the 10 bytes"):
            data = bytearray((self.folder / self.pack({MAIN: " " * 100000})).read_bytes())
            for signature, offset in (b"PK\3\4", 22), (b"PK\1\2", 24):
                struct.pack_into("<I", data, data.rindex(signature) + offset, stated)
            (self.folder / "m.zip").write_bytes(data)
            self.assertHas(self.check("m.zip"), "m.zip/" + MAIN, cause)

    def test_links_that_multiply_a_tree(self):
        for level in range(40):
            (self.folder / self.mod() / f"art/{level}").mkdir(parents=True)
            for name in "ab":
                (self.folder / f"m/art/{level}/{name}").symlink_to(f"../{level + 1}")
        self.assertRegex(self.check(), "more than 1000 links")

    def test_nesting(self):
        self.assertHas(self.check(self.mod({DATA + "a.json": "[" * 257 + "]" * 257})), "a.json:1:257", "at most 256 deep")
        self.assertHas(self.check_map("<a>" * 257 + "</a>" * 257), "a.xml:1", "more than 256 deep")
        self.assertIn("must be <Scenario>", self.check_map("<a>" * 256 + "</a>" * 256))

    def test_the_counts_of_elements_and_attributes(self):
        self.assertIn("more than 2000000 elements", self.check_map("<a>" + "<b/>" * 2000000 + "</a>"))
        for count, cause in (256, "must be <Scenario>"), (257, "a.xml:2: error: this element has more than 256 attributes"):
            self.assertIn(cause, self.check_map("\n<a " + " ".join(f"a{index}='\">'" for index in range(count)) + "/>"))

    def test_the_depth_of_inheritance(self):
        self.mod(*(template(f"t{level}", "", f"t{level + 1}") for level in range(100)), template("t100", ""))
        self.assertIn("more than 100 parents deep", self.maniple("template", "--mod", "m", "t0", status=1).stderr)
        self.maniple("template", "--mod", "m", "t1")

    def test_parents_that_multiply(self):
        self.mod(*(template(f"t{level}", "", f"t{level + 1}|t{level + 1}") for level in range(40)), template("t40", ""))
        self.assertIn("more than 1000 parents and mixins", self.maniple("template", "--mod", "m", "t0", status=1).stderr)
