"""`maniple pack --standalone`. build/try-debian tries an archive on a system that lacks the libraries."""

import filecmp
import json
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from harness import MANIPLE, ROOT, Case, Running, call, some, wait_until
from screen import ScreenCase

TITLE = 'Räid "$(touch ran)" `touch ran` \\n 100%'
ICON = ROOT / "binaries/data/mods/legion/art/icon.png"


def write_mod(folder, **manifest):
    (folder / "art").mkdir(parents=True)
    (folder / "mod.json").write_text(json.dumps({"name": folder.name, **manifest}))


def setUpModule():
    """Packing takes some seconds, so the tests share one game: an add-on to Invaders, with a dependency of each other kind."""
    global SCRATCH, WORK, SYSTEM, PACKED, ARCHIVE, GAME
    SCRATCH = tempfile.TemporaryDirectory()
    WORK = Path(SCRATCH.name)
    SYSTEM = {"XDG_DATA_DIRS": str(WORK / "share")}
    write_mod(WORK / "share/games/0ad/mods/public", name="installed")
    write_mod(WORK / "beside", name="named-otherwise")
    write_mod(WORK / "raid", name="night raid", version="2.0/b", label=TITLE + "\nname=other", dependencies=["beside", "installed", "invaders"])
    shutil.copy(ICON, WORK / "raid/art")
    (WORK / "NOTES").write_text("Good luck.")
    options = {"cwd": WORK, "env": {**os.environ, **SYSTEM}, "capture_output": True, "encoding": "utf-8"}
    subprocess.run([MANIPLE, "pack", "raid", "--output", "raid.zip"], check=True, **options)
    PACKED = subprocess.run([MANIPLE, "pack", "--standalone", "raid.zip", "--include", "NOTES", "--json"], **options)
    assert PACKED.returncode == 0, PACKED.stderr
    ARCHIVE = WORK / json.loads(PACKED.stdout)["path"]
    subprocess.run(["tar", "-xzf", ARCHIVE], cwd=WORK, check=True)
    GAME = (WORK / "night-raid-2.0-b").rename(WORK / 'my gämes: "$a" 5%; b=c')


def tearDownModule():
    SCRATCH.cleanup()


class Standalone(ScreenCase):
    def setUp(self):
        super().setUp()
        self.env.update(SYSTEM)
        (self.folder / "link").symlink_to(GAME / "night-raid")

    def game(self, *arguments, status=0, **variables):
        return self.call("./link", *arguments, env={**self.env, **variables}, status=status)

    def replace(self, path, text):
        self.addCleanup((GAME / path).write_bytes, (GAME / path).read_bytes())
        (GAME / path).write_text(text)

    def test_it_plays_as_the_mod_does(self):
        match = ["--ai", "1:default", "--ticks", 100]
        drawn = self.game("play", "--mod", "night raid", *match, "--screenshot", "a.png")
        self.assertEqual((drawn.stdout, drawn.stderr), (self.maniple("run", "--mod", WORK / "raid", *match).stdout, ""))
        self.assertRegex(self.game("--version").stdout, r"^night-raid 2\.0/b \(maniple ")

    def test_it_opens_on_its_own_modes_under_its_own_name(self):
        shown = self.display()
        running = Running(self, [], shown, program=self.folder / "link")
        window = subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--class", "night-raid-window", "windowfocus", "--sync",
                                 "getwindowname"], env={**shown, "LC_ALL": "C.UTF-8"}, capture_output=True, encoding="utf-8", timeout=60, check=True)
        self.assertEqual(window.stdout, TITLE + " name=other\n")
        replays = self.folder / "home/night-raid/replays"
        wait_until(lambda: call("xdotool", "key", "Return", env=shown) and list(replays.glob("*")), "no match has started")
        running.stop()
        self.assertEqual([path.name for path in (self.folder / "home").iterdir()], ["night-raid"])
        self.assertRegex(next(replays.iterdir()).name, "^invaders-")  # It is an add-on, and replays go by the game.

    def test_it_has_its_dependencies_but_not_those_of_another_program(self):
        self.assertEqual(sorted(path.name for path in (GAME / "data/mods").iterdir()), ["beside.zip", "core.zip", "invaders.zip", "night raid.zip"])
        self.assertHas(PACKED.stderr, "warning: installed belongs to another program")
        self.assertIn("installed installed", (GAME / "README.txt").read_text(encoding="utf-8"))
        self.assertEqual([path.read_bytes() for path in GAME.glob("data/icon.*")], [ICON.read_bytes()])
        self.assertEqual((GAME / "NOTES").read_text(), "Good luck.")
        [complaint] = self.game("play", "--screenshot", "a.png", XDG_DATA_DIRS="/none").stderr.splitlines()
        self.assertIn('the mod "installed", which is missing', complaint)

    def test_a_library_that_drivers_share_is_the_systems_if_it_has_one(self):
        def bundled(**variables):
            loaded = re.findall(r"calling init: (.*)", self.game("play", "--screenshot", "a.png", LD_DEBUG="libs", **variables).stderr)
            return {Path(path).name.split(".")[0] for path in loaded if path.startswith(str(GAME))}

        usual = bundled()
        self.assertTrue(any(name.startswith("libmozjs") for name in usual), usual)
        shared = {"libstdc++", "libzstd", "libxml2", "libdrm", "libX11", "libasound"}
        self.assertEqual(usual & shared, set())
        self.assertEqual(bundled(MANIPLE_LIBRARIES="bundled") & shared, shared)
        self.assertEqual(list(GAME.glob("runtime/**/libc.so*")), [])

    def test_text_is_drawn_with_its_own_fonts(self):
        self.replace("runtime/fonts/Play-Bold.ttf", "")
        self.assertIn("cannot open a font", self.game("play", "--screenshot", "a.png").stderr)

    def test_each_library_and_font_has_its_licence_and_its_source(self):
        index = (GAME / "licences/README.txt").read_text()
        packages = some(re.findall(r"^(\S+), from the source \S+=\S+\n((?:    .*\n)+)", index, re.M))
        self.assertEqual({file for _, files in packages for file in files.split()},
                         {path.name for path in GAME.glob("runtime/*/**/*") if path.is_file()})
        for package, _ in packages:
            note = (GAME / f"licences/packages/{package}.txt").read_text(errors="replace")
            for name in re.findall(r"/usr/share/common-licenses/([\w.-]*\w)", note):
                self.assertEqual((GAME / "licences/common" / name).exists(), Path("/usr/share/common-licenses", name).exists())
        self.assertEqual((GAME / "licences/Maniple.txt").read_text(), (ROOT / "LICENSE").read_text())

    def test_the_unpacked_game_packs_the_same_bytes_again(self):
        self.game("pack", "--standalone", "night raid", "--include", GAME / "NOTES", "--output", "again.tar.gz", TZ="<+0545>-5:45", LC_ALL="C")
        self.assertTrue(filecmp.cmp(self.folder / "again.tar.gz", ARCHIVE, shallow=False))
        with tarfile.open(ARCHIVE) as archive:
            self.assertEqual({(entry.uid, entry.mtime, entry.mode) for entry in archive}, {(0, 315532800, 0o644), (0, 315532800, 0o755)})

    def test_its_desktop_entry_is_valid_and_keeps_text_as_text(self):
        self.game("--add-to-menu")
        path = self.folder / "home/applications/portable-night-raid.desktop"
        self.assertEqual(subprocess.run(["desktop-file-validate", path], capture_output=True, text=True).stdout, "")
        entry = dict(line.replace("\\\\", "\\").split("=", 1) for line in path.read_text(encoding="utf-8").splitlines()[1:])
        self.assertEqual((entry["Name"], entry["Icon"]), (TITLE + " name=other", str(GAME / "data/icon.png")))
        started = subprocess.run(entry["Exec"].replace("%%", "%") + " --version", shell=True, capture_output=True, text=True, check=True)
        self.assertRegex(started.stdout, "^night-raid ")
        self.assertFalse((self.folder / "ran").exists())

    def test_an_older_glibc_is_named(self):
        self.replace("runtime/glibc.txt", "2.100\n")
        self.assertRegex(self.game("--version", status=1).stderr, r"^error: this needs glibc 2\.100 or later, and this system has glibc 2\.\d+; .*\n$")

    def test_a_starter_that_was_copied_out_says_so(self):
        (self.folder / "link").unlink()
        shutil.copy(GAME / "night-raid", self.folder / "link")
        self.assertIn("make a link to it instead", self.game(status=1).stderr)


class Refused(Case):
    def test_wrong_usage(self):
        self.mod()
        self.write("extra/a", "")
        for arguments, message in [(["m", "--output", "m.zip"], "must end in .tar.gz"), (["m", "--output", "m/a.tar.gz"], "a part of the mod"),
                                   (["m", "--name", "../up"], "letters, digits and dashes"), (["--name", "a"], "name its MOD too"),
                                   (["m", "--include", "extra", "--output", "extra/a.tar.gz"], "into the next archive"), ([""], "MOD is empty")]:
            self.assertIn(message, self.maniple("pack", "--standalone", *arguments, status=2).stderr)
        self.assertIn("needs --standalone", self.maniple("pack", "m", "--name", "a", status=2).stderr)

    def test_wrong_input_keeps_the_old_archive(self):
        self.env.update(SYSTEM)
        self.write("a.tar.gz", "old")
        self.write("README.txt", "")
        self.write("slash/mod.json", '{"name": "a/b"}')
        for arguments, message in [([self.mod(name="data")], "another name with --name"), ([self.mod(name="日本")], "another name with --name"),
                                   (["slash"], "has a slash"), (["installed"], "belongs to another program"),
                                   ([self.mod(name="needy", dependencies=["gone"])], "which is missing"),
                                   ([self.mod(), "--include", "gone"], "gone: error: cannot pack this"), (["m", "--include", "README.txt"], "already has")]:
            self.assertIn(message, self.maniple("pack", "--standalone", *arguments, "--output", "a.tar.gz", status=1).stderr)
        self.assertEqual((self.folder / "a.tar.gz").read_text(), "old")
