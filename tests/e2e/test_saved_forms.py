"""Files as people save them: each form gives the result of a clean mod, or a message that names the cause."""

import codecs
import json
import shutil
import unicodedata
import zipfile

from harness import COMPONENTS, EMPTY_MAIN, MAIN, TEMPLATES, Case, component, first_tick, script, some, template
from network import NetworkCase

CLEAN = {
    "mod.json": '{\n"name": "m",\n"tickMs": 50,\n"defaultMap": "scenarios/prés"\n}\n',
    **component("saved_forms/clean/Unit"),
    **component("saved_forms/clean/Main"),
    TEMPLATES + "base.xml": '<?xml version="1.0" encoding="utf-8"?>\n<Entity>\n<Unit><Name>Zoë\n𝄞</Name><Speed>1.5</Speed></Unit>\n</Entity>\n',
    **template("unité", '<Unit><Speed op="mul">2</Speed></Unit>', "base"),
    "simulation/data/a b.json": '{\n"url": "a\\"//b/*c*/",\n"é": 0.1\n}\n',
    "maps/scenarios/prés.map": 'maniple map 1\nsize 4\nsettings\n{"Name": "Près", "TriggerScripts": ["story.js"]}\nend\nentity unité 1 2.5 8\n',
    "maps/story.js": script("saved_forms/clean/Story")}
SEEN = ["Zoë\n𝄞", "3", {"url": 'a"//b/*c*/', "é": 0.1}, "Près", ["simulation/data/a b.json"], "() =>\n{\n}"]

ENCODINGS = {
    "a byte order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 from Notepad": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be")}


def encoded(files=CLEAN, encode=str.encode):
    return {path: encode(text) for path, text in files.items()}


class Forms(Case):
    def setUp(self):
        super().setUp()
        self.clean = self.play(self.put("clean", encoded()), "--record", "r", "--save", "s")
        self.assertEqual(json.loads(self.clean.splitlines()[0]), SEEN)

    def put(self, folder, files):
        for path, data in files.items():
            (self.folder / folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / folder / path).write_bytes(data)
        return folder

    def play(self, mod, *flags):
        return self.maniple("run", "--mod", mod, "--ticks", 1, *flags).stdout

    def assertSameMod(self, mod):
        """It plays alike, and a save of the clean mod does not take it for a changed one."""
        self.assertEqual(self.play(mod), self.clean)
        self.assertEqual(self.maniple("run", "--load", "s", "--mod", mod, "--ticks", 0).stderr, "")

    def test_encodings_and_line_endings(self):
        for form, encode in ENCODINGS.items():
            with self.subTest(form):
                self.assertSameMod(self.put(form, encoded(encode=encode)))

    def test_xml_that_is_labelled_as_utf16_whether_it_is_or_not(self):
        path = TEMPLATES + "base.xml"
        for codec in "utf-16", "utf-8":
            self.assertEqual(self.play(self.put(codec, {**encoded(), path: CLEAN[path].replace("utf-8", "UTF-16").encode(codec)})), self.clean)

    def test_comments(self):
        def comment(path, text):
            if path.endswith(".xml"):
                return text.replace("1.5", "1<!-- <a> -->.5").replace("<Unit>", "<!-- it's \"so\" --><Unit>") + "<!-- end -->"
            if path.endswith(".map"):
                return "# note\n" + text.replace("size 4", "size 4 # tiles").replace('{"Name"', '{ /* shown */ "Name"')
            return '// a "note"\n/* and\nmore */' + text + "// no line break"
        self.assertEqual(self.play(self.put("m", encoded({path: comment(path, text) for path, text in CLEAN.items()}))), self.clean)

    def test_spaces_and_other_scripts_in_the_path(self):
        self.assertSameMod(self.put("Мои моды/日本 {x} 100%", encoded()))

    def test_backup_swap_and_dot_files(self):
        litter = {}
        for path in CLEAN:
            folder, _, name = path.rpartition("/")
            for form in "{}~", "{}.bak", "{}.orig", "{}.tmp", ".{}.swp", "._{}", "#{}#", ".git/{}", "Thumbs.db", "desktop.ini", "__MACOSX/{}":
                litter[f"{folder}/{form.format(name)}".lstrip("/")] = b"\0 broken"
        self.put("m", {**encoded(), **litter})
        (self.folder / "m" / COMPONENTS / ".#Main.js").symlink_to("someone@somewhere.123")
        self.assertSameMod("m")
        self.assertSameMod(self.write_zip("m.zip", {**encoded(), **litter}))

    def test_archives(self):
        inside = {"My mod 1.0/" + path: data for path, data in encoded().items()}
        for name, files in {"flat.zip": encoded(), "wrapped.zip": inside, "UPPER.ZIP": inside,
                            "mac.zip": {**inside, "__MACOSX/My mod 1.0/._mod.json": b"x"}, "readme.zip": {"README.txt": b"x", **inside},
                            "dot.zip": {"./" + path: data for path, data in encoded().items()},
                            "windows.zip": {path.replace("/", "\\"): data for path, data in inside.items()}}.items():
            with self.subTest(name):
                self.assertSameMod(self.write_zip(name, files))

    def test_a_legacy_encoding_in_comments(self):
        def comment(path, data):
            if path.endswith(".xml"):
                return data.replace(b"<Unit>", b"<!-- Zo\xeb --><Unit>")
            if path.endswith(".map"):
                return b"# Zo\xeb\n" + data.replace(b'{"Name"', b'{ /* \x93\xff */ "Name"')
            return b"// Zo\xeb\n/* \xe9*\xe9/ \xa9*/" + data
        self.assertEqual(self.play(self.put("m", {path: comment(path, data) for path, data in encoded().items()})), self.clean)
        self.maniple("check", "--mod", "m")

    def test_xml_that_names_its_legacy_encoding(self):
        self.mod(component("saved_forms/clean/Unit"), first_tick("print(Engine.GetTemplate('a').Unit.Name + '\\n')"))
        self.put("m", {TEMPLATES + "a.xml": b'<?xml version="1.0" encoding="ISO-8859-1"?><Entity><!-- \xe9 --><Unit><Name>Zo\xeb</Name></Unit></Entity>'})
        self.assertEqual(self.play("m").splitlines()[0], "Zoë")

    def test_a_zip_from_macos_finds_its_accented_names(self):
        class Unflagged(zipfile.ZipInfo):
            def _encodeFilenameFlags(self):
                return self.filename.encode(), self.flag_bits
        for name in str, Unflagged:
            self.assertSameMod(self.write_zip("mac.zip", {name(unicodedata.normalize("NFD", path)): data for path, data in encoded().items()}))

    def test_a_backup_zip_is_no_part_of_the_mod(self):
        ghost = encoded(component("saved_forms/backup/Ghost"))
        old = {**encoded(), **ghost}
        for index, (name, files) in enumerate([("v1.zip", old), ("m.zip", old), ("m.zip", {"m/" + path: data for path, data in old.items()}),
                                               ("Backup-2.zip", ghost), ("simulation - Copy (2).zip", ghost)]):
            with self.subTest(name):
                folder = self.put(f"{index}/m", encoded())
                self.write_zip(f"{folder}/{name}", files)
                self.assertSameMod(folder)

    def test_a_zip_that_holds_the_mod_or_a_part_of_it_is_loaded(self):
        files = encoded()
        manifest, override = {"mod.json": files["mod.json"]}, {MAIN: files[MAIN]}
        for index, (loose, name, packed) in enumerate([(manifest, "m.zip", files), (manifest, "m-1.0.zip", files), ({**manifest, **override}, "m.zip", {**files, MAIN: b"("}),
                                                       ({**manifest, **override}, "part.zip", {path: files[path] for path in files if path != "mod.json"})]):
            with self.subTest(index):
                folder = self.put(f"{index}/m", loose)
                self.write_zip(f"{folder}/{name}", packed)
                self.assertSameMod(folder)

    def test_a_file_of_commands(self):
        self.mod({"simulation/helpers/Orders.js": script("saved_forms/commands/Orders")})
        for encode in ENCODINGS.values():
            self.put(".", {"orders": encode('// first\n{"tick": 1, "player": 1, "command": "é"}\n{"tick": 1, "player": 1, "command": "b"}')})
            self.assertEqual(self.play("m", "--commands", "orders").splitlines()[0], "éb")
        self.put(".", {"orders": b'// \xe9\n{"tick": 1, "player": 1, "command": "\xe9"}'})
        self.assertIn("orders:2:38: error: the byte 0xE9 is not UTF-8", self.maniple("run", "--mod", "m", "--ticks", 1, "--commands", "orders", status=1).stderr)

    def test_a_changed_map_script_counts_as_a_changed_mod(self):
        self.put("clean", {"maps/story.js": b"Main.prototype.Told = () => 1;"})
        self.assertIn("changed since this game was saved: m", self.maniple("run", "--load", "s", "--ticks", 0).stderr)
        self.assertIn("changed since the recording: m", self.maniple("replay", "r", "--verify", status=1).stderr)

    def test_a_map_script_is_hotloaded_and_its_recording_plays(self):
        game = self.start("run", "--mod", "clean", "--watch", "--record", "r")
        game.expect("Près")
        self.put("clean", {"maps/story.js": b"Main.prototype.Told = () => 'anew';\r\n"})
        game.expect("anew")
        self.assertEqual(game.stop(), self.last_line("replay", "r", "--verify"))


class Joining(NetworkCase):
    def test_a_copy_in_another_encoding_joins_and_one_with_another_map_script_does_not(self):
        self.mod({"maps/story.js": "1;"})
        shutil.copytree(self.folder / "m", self.folder / "copy")
        for path in some((self.folder / "copy").rglob("*.*")):
            path.write_bytes(ENCODINGS["UTF-16 from Notepad"](path.read_text()))
        self.write("copy/maps/story.js", "2;")
        host = self.host("--ticks", 5)
        self.assertIn("not the same: maps/story.js differs\n", self.refusal("--mod", "copy"))
        self.write("copy/maps/story.js", "\ufeff1;")
        self.agree(host, self.join("--mod", "copy", "--ticks", 5))


class Causes(Case):
    def test_a_name_in_the_wrong_letter_case(self):
        self.mod(template("units/archer", ""), {"simulation/data/costs.json": "1", "maps/plain.map": "maniple map 1\nsize 4\n"})
        self.assertIn('letter case matters; did you mean "units/archer"?', self.failure(first_tick("Engine.AddEntity('Units/Archer')")))
        self.assertIn('letter case matters; did you mean "plain"?', self.failure(flags=["--map", "Plain"]))
        self.assertIn("letter case matters; did you mean <Position>?", self.failure(template("a", "<position/>"), first_tick("Engine.AddEntity('a')")))
        self.mod(first_tick("Engine.ReadJSONFile('simulation/data/Costs.JSON').x"))
        self.assertIn('letter case matters; did you mean "simulation/data/costs.json"?', self.failure())

    def test_a_decimal_comma(self):
        scenario = '<Scenario><Terrain patches="1"/>\n<Entities><Entity><Template>a</Template><Position x="1,5" z="1"/></Entity></Entities></Scenario>'
        for index, (path, text) in enumerate([("simulation/data/a.json", '{\n"speed": 1,5}'), ("maps/a.map", "maniple map 1\nsize 1,5\n"), ("maps/a.xml", scenario)]):
            done = self.maniple("check", "--mod", self.mod({path: text}, name=f"m{index}"), status=1)
            self.assertRegex(done.stdout + done.stderr, f"{path}:2.*write a point, not a comma")

    def test_a_decimal_comma_in_a_template(self):
        for speed in "<Range>1,5</Range>", '<Range op="mul">1,5</Range>':
            self.mod(template("base", "<Vision><Range>2</Range></Vision>"), template("a", f"<Vision>{speed}</Vision>", "base"))
            done = self.maniple("check", "--mod", "m", status=0 if "op" in speed else 1)
            self.assertRegex(done.stdout + done.stderr, "a.xml:2.*write a point, not a comma")

    def test_text_in_a_legacy_encoding(self):
        self.mod(EMPTY_MAIN, template("a", ""), {"simulation/data/a.json": "1"})
        for path, text in (MAIN, 'let a =\n"é";'), (TEMPLATES + "a.xml", "<Entity>\né</Entity>"), ("simulation/data/a.json", '\n"é a"'):
            (self.folder / "m" / path).write_bytes(text.encode("cp1252"))
            done = self.maniple("check", "--mod", "m", status=1)
            self.assertRegex(done.stdout + done.stderr, f"{path}:2.*UTF-8")

    def test_a_legacy_byte_in_data_that_a_script_reads_or_in_a_map(self):
        self.mod(first_tick("Engine.ReadJSONFile('simulation/data/a.json')"), {"simulation/data/a.json": "", "maps/a.map": ""})
        (self.folder / "m/simulation/data/a.json").write_bytes(b'\n"Zo\xeb"')
        (self.folder / "m/maps/a.map").write_bytes(b"maniple map 1\nsize 4\nkind . pr\xe9\n")
        self.assertIn("a.json:2:4: error: the byte 0xEB is not UTF-8", self.failure())
        self.assertIn("a.map:3:10: error: the byte 0xE9 is not UTF-8", self.failure(flags=["--map", "a"]))
