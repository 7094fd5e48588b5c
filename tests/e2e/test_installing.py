"""`maniple mods`: installing, enabling and removing."""

import json
import os
import pty
import resource
import shutil

from harness import Case


def manifest(name, version="1.0", needs=("invaders",), **more):
    return {"mod.json": json.dumps({"name": name, "version": version, "dependencies": needs, **more})}


class Installing(Case):
    def setUp(self):
        super().setUp()
        self.mods = self.folder / "home/maniple/mods"
        # A game that the machine happens to have installed must not show in the lists.
        self.env["XDG_DATA_DIRS"] = str(self.folder / "system")

    def listed(self):
        return {mod["name"]: mod for mod in json.loads(self.maniple("mods", "list", "--json").stdout)}

    def enabled(self):
        return sorted(name for name, mod in self.listed().items() if mod["enabled"])

    def install(self, name, files=None, **keys):
        self.maniple("mods", "install", self.write_zip("new.zip", {**manifest(name, **keys), **(files or {})}))

    def refusal(self, *arguments, **options):
        return self.maniple("mods", *arguments, status=1, **options).stderr

    def tree(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def test_a_zip_a_pyromod_and_a_folder_install_under_their_own_names(self):
        self.write_zip("a-1.0.zip", {f"a-main/{path}": text for path, text in manifest("a").items()})
        self.write_zip("second.pyromod", manifest("b"))
        self.mod({".git/config": "", "art/é x.txt": "art"}, name="some where/c", dependencies=["invaders"])
        self.assertHas(self.maniple("mods", "install", "a-1.0.zip", "second.pyromod", "some where/c/").stdout, "installed a 1.0")
        self.assertEqual(sorted(os.listdir(self.mods)), ["a.zip", "b.zip", "c"])
        self.assertEqual(sorted(os.listdir(self.mods / "c")), ["art", "globalscripts", "mod.json"])
        self.assertEqual([(self.listed()[name]["games"], self.listed()[name]["enabled"]) for name in "ab"], [(["invaders"], False)] * 2)
        self.maniple("run", "--mod", "a", "--mod", "b", "--mod", "c", "--ticks", 1)
        self.assertRegex(self.maniple("mods", "list").stdout, r"(?m)^c +1\.0 +disabled +add-on for invaders$")

    def test_a_failed_install_gives_its_cause_and_leaves_nothing(self):
        whole = (self.folder / self.write_zip("good.zip", {**manifest("a"), "art/noise": os.urandom(4000)})).read_bytes()
        (self.folder / "cut.zip").write_bytes(whole[:2000])
        (self.folder / "flipped.zip").write_bytes(whole[:2000] + bytes([whole[2000] ^ 1]) + whole[2001:])
        self.write("notes.txt", "no mod")
        self.mod(name="leaky")
        (self.folder / "leaky/notes").symlink_to("../notes.txt")
        causes = {
            "cut.zip": "cannot open this as a zip archive",
            "flipped.zip": "flipped.zip/art/noise: error: cannot unpack this file",
            self.write_zip("bare.zip", {"a.js": ""}): "it has no mod.json",
            self.write_zip("typo.zip", {"mod.json": '{\n"name" "a"}'}): "typo.zip/mod.json:2:",
            self.write_zip("bundled.zip", manifest("core")): "comes with the program",
            "notes.txt": "this is no mod",
            "leaky": "this link leads out of the mod",
            "absent.zip": "there is no such file or folder",
        }
        for number, name in enumerate(["../out", "/tmp/out", "..", ".hidden", "a\0b", "a\\b"]):
            causes[self.write_zip(f"name{number}.zip", manifest(name))] = "cannot be a file's name"
        before = self.tree()
        for source, cause in causes.items():
            with self.subTest(source):
                self.assertIn(cause, self.refusal("install", source))
                self.assertEqual(self.tree(), before)
        self.refusal("install", "good.zip", "cut.zip")
        self.assertEqual(self.tree(), before)

    def test_a_full_disk_leaves_the_old_version(self):
        self.install("a")
        self.write_zip("big.zip", {**manifest("a", "2"), "art/noise": os.urandom(50000)})
        before = self.tree()
        limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))
        self.assertIn("cannot write this file", self.refusal("install", "big.zip", preexec_fn=limit))
        self.assertEqual(self.tree(), before)

    def test_a_newer_version_is_replaced_only_with_consent(self):
        self.install("a", version="1.9")
        self.mod(name="a-next/a", version="1.10")
        self.assertHas(self.maniple("mods", "install", "a-next/a").stdout, "installed a 1.10 in place of 1.9")
        self.assertEqual(os.listdir(self.mods), ["a"])
        self.assertHas(self.refusal("install", "new.zip", input="y\n"), "a 1.10 is installed, which is newer than 1.9", "--replace")
        for answer, status, version in ("\n", 1, "1.10"), ("y\n", 0, "1.9"):
            keyboard, terminal = pty.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            os.write(keyboard, answer.encode())
            self.assertIn("Replace it? [y/N]", self.maniple("mods", "install", "new.zip", stdin=terminal, status=status).stderr)
            self.assertEqual(self.listed()["a"]["version"], version)
        self.maniple("mods", "install", "--replace", "--no-sandbox", self.write_zip("old.zip", manifest("a", "0.1")))
        self.assertEqual(self.listed()["a"]["version"], "0.1")

    def test_removing_follows_no_link_and_touches_only_the_users_folder(self):
        self.mod(name="work/linked")
        self.mod(name="home/maniple/mods/holder")
        self.mod(name="system/maniple/mods/packaged")
        self.write("home/maniple/mods/wrecked.zip", "no zip")
        (self.mods / "linked").symlink_to(self.folder / "work/linked")
        (self.mods / "holder/.work").symlink_to(self.folder / "work")
        for name in "packaged", "invaders":
            self.assertIn("is not in your own mods folder", self.refusal("remove", "holder", name))
        self.assertIn("no mod named", self.refusal("remove", "../../../work/linked"))
        self.assertEqual(self.listed()["wrecked"]["kind"], "broken")
        self.maniple("mods", "remove", "linked", "holder", "wrecked")
        self.assertEqual(os.listdir(self.mods), [])
        self.assertTrue((self.folder / "work/linked/mod.json").exists())

    def test_enabling_follows_dependencies_and_refuses_what_cannot_load(self):
        self.install("base")
        self.install("extra", needs=["base"])
        self.install("rival", conflicts=["base"])
        self.install("needy", needs=["invaders", "absent>=2"])
        self.assertHas(self.maniple("mods", "enable", "extra").stdout, "enabled base, which extra needs")
        self.assertIn("rival conflicts with base", self.refusal("enable", "rival"))
        self.assertIn("needy needs absent>=2, which is not installed", self.refusal("enable", "needy"))
        self.assertIn('did you mean "extra"', self.refusal("enable", "extar"))
        self.assertEqual(self.enabled(), ["base", "extra"])
        self.assertHas(self.maniple("mods", "disable", "base").stdout, "disabled extra, which needs base")
        self.maniple("mods", "enable", "rival")
        self.maniple("mods", "remove", "rival")
        self.assertEqual(self.enabled(), [])

    def test_a_clash_names_both_mods_and_the_place(self):
        for name in "dear", "cheap":
            self.install(name, {"simulation/data/prices.json": json.dumps(name)})
        self.assertHas(self.maniple("mods", "enable", "dear", "cheap").stderr, "dear", "cheap", "prices.json")
        self.assertEqual([len(self.listed()[name]["warnings"]) for name in ("dear", "cheap")], [1, 1])

    def test_the_command_line_loads_enabled_add_ons_only_when_asked(self):
        self.install("a")
        self.install("b", needs=["legion"])
        self.maniple("mods", "enable", "a", "b")
        host = "host", "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", 0
        for command, expected in (["run"], []), (host, []), ([*host, "--add-ons"], ["a"]):
            self.maniple(*command, "--mod", "invaders", "--ticks", 1, "--save", "x.save")
            shutil.move(self.mods, self.folder / "away")
            missing = self.maniple("run", "--load", "x.save", "--ticks", 1, status=len(expected)).stderr
            self.assertEqual([name for name in "ab" if f" {name} 1.0" in missing], expected)
            shutil.move(self.folder / "away", self.mods)

    def test_a_save_names_each_missing_mod_with_its_version(self):
        self.install("a", version="1.2")
        self.install("b", version="0.7")
        self.maniple("run", "--mod", "a", "--mod", "b", "--ticks", 1, "--save", "x.save")
        self.maniple("mods", "remove", "a", "b")
        self.assertIn("2 mods are missing: a 1.2, b 0.7", self.maniple("run", "--load", "x.save", "--ticks", 1, status=1).stderr)

    def test_the_list_of_enabled_mods_may_come_from_any_editor_and_is_never_written_over(self):
        self.install("a")
        self.write("config/maniple/mods.json", "")
        path = self.folder / "config/maniple/mods.json"
        for encoding in "utf-8-sig", "utf-16":
            path.write_text('// Mine.\r\n{"enabled": ["a"]}\r\n', encoding=encoding)
            self.assertEqual(self.enabled(), ["a"])
        path.write_text('{\n"enabled": [a]}')
        self.assertIn("mods.json:2:", self.refusal("enable", "a"))
        self.assertEqual(path.read_text(), '{\n"enabled": [a]}')
