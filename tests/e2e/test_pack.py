"""`maniple pack`."""

import json
import os
import zipfile

from harness import Case, first_tick


class Pack(Case):
    def names(self, path="m.zip"):
        with zipfile.ZipFile(self.folder / path) as archive:
            self.assertIsNone(archive.testzip())
            return archive.namelist()

    def test_the_same_files_give_the_same_bytes(self):
        files = {"b.txt": "b" * 999, "a/é ü.txt": "text\r\n", "a/empty": "", "Z.txt": "z"}
        self.mod(files, name="one/m")
        self.mod(dict(reversed(files.items())), name="two/m")
        os.utime(self.folder / "two/m/b.txt", (10 ** 9, 10 ** 9))
        os.chmod(self.folder / "two/m/Z.txt", 0o700)
        self.maniple("pack", "one/m", "--output", "one.zip")
        self.env["TZ"] = "<+0545>-5:45"
        self.maniple("pack", "--mod", "two/m", "--output", "two.zip")
        self.maniple("pack", "one.zip", "--output", "again.zip")
        self.assertEqual(len({(self.folder / name).read_bytes() for name in ("one.zip", "two.zip", "again.zip")}), 1)
        self.assertEqual(self.names("one.zip"), ["Z.txt", "a/empty", "a/é ü.txt", "b.txt", "globalscripts/say.js", "mod.json"])
        with zipfile.ZipFile(self.folder / "one.zip") as archive:
            self.assertEqual({(entry.date_time, entry.external_attr >> 16) for entry in archive.infolist()}, {((1980, 1, 1, 0, 0, 0), 0o100644)})
            self.assertEqual({path: archive.read(path).decode() for path in files}, files)

    def test_a_packed_game_plays_as_its_folder_does(self):
        report = json.loads(self.last_line("pack", "invaders", "--json"))
        self.assertEqual((report["path"], report["files"]), ("invaders.zip", self.names("invaders.zip")))
        self.assertEqual(report["bytes"], (self.folder / "invaders.zip").stat().st_size)
        match = ["--ai", "1:default", "--ticks", 300]
        self.assertEqual(self.last_line("run", "--mod", "invaders.zip", *match), self.last_line("run", "--mod", "invaders", *match))

    def test_what_is_no_part_of_the_mod_is_left_out(self):
        self.maniple("pack", self.mod({".git/HEAD": "", "art/.a.png.swp": "", "node_modules/typescript/index.js": ""}))
        self.assertEqual(self.names(), ["globalscripts/say.js", "mod.json"])

    def test_archives_in_the_folder_are_packed_as_the_engine_layers_them(self):
        self.mod(first_tick('say("loose")'), {"old.DELETED": ""})
        self.write_zip("m/base.zip", {**first_tick('say("archived")'), "old/a.txt": "", "older.txt": ""})
        self.maniple("pack", "m")
        self.assertEqual([name for name in self.names() if name.startswith(("old", "base"))], ["old.DELETED", "older.txt"])
        self.assertIn('"loose"', self.maniple("run", "--mod", "m.zip", "--ticks", 1).stdout)

    def test_from_inside_the_mod_the_zip_goes_beside_it(self):
        self.maniple("pack", ".", cwd=self.folder / self.mod())
        self.assertIn("mod.json", self.names())

    def test_a_name_cannot_choose_the_folder(self):
        self.write("m/mod.json", '{"name": "../up"}')
        self.assertRegex(self.last_line("pack", "m"), r"^_up\.zip: ")

    def test_a_mod_that_would_lose_its_name_is_warned_of(self):
        self.write("m/mod.json", "{}")
        self.assertHas(self.maniple("pack", "m", "--output", "m-1.zip").stderr, "warning", '"m-1"')

    def test_wrong_usage(self):
        self.maniple("pack", self.mod())
        for arguments, message in [([], "MOD is missing"), (["m", "--output", "m/a.zip"], "a part of the mod"), (["m.zip"], "would overwrite"),
                                   (["m", "--output", "m.tar"], "must end in .zip"), (["m", "--mod", "m"], "one too many")]:
            self.assertIn(message, self.maniple("pack", *arguments, status=2).stderr)

    def test_a_failure_names_the_file_and_keeps_the_old_zip(self):
        self.maniple("pack", self.mod())
        before = (self.folder / "m.zip").read_bytes()
        self.write("secret", "")
        for name, make, message in [("link", lambda path: path.symlink_to("../secret"), "leads out of the mod"),
                                    ("a\\b", lambda path: path.touch(), "backslash"),
                                    (os.fsdecode(b"caf\xe9.txt"), lambda path: path.touch(), "UTF-8")]:
            make(self.folder / "m" / name)
            self.assertHas(self.maniple("pack", "m", status=1).stderr, f"m/{name[:3]}", message)
            (self.folder / "m" / name).unlink()
        self.assertEqual((self.folder / "m.zip").read_bytes(), before)
