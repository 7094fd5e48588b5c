"""The engine as `cmake --install` leaves it, and a game that is built against that."""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path

from harness import ROOT, Case, call, some
from screen import read_png

BUILD = Path(os.environ.get("MANIPLE_BUILD", ROOT / "out/release"))
DATA = ROOT / "binaries/data"


def files_in(folder):
    return set(some(path.relative_to(folder) for path in folder.rglob("*") if path.is_file()))


def setUpModule():
    global SCRATCH, PREFIX
    SCRATCH = tempfile.TemporaryDirectory()
    # Moved afterwards, because nothing may depend on where it was installed.
    call("cmake", "--install", BUILD, "--prefix", f"{SCRATCH.name}/first")
    PREFIX = Path(SCRATCH.name, "first").rename(f"{SCRATCH.name}/the prefix")


def tearDownModule():
    SCRATCH.cleanup()


class Installed(Case):
    def installed(self, *arguments, **options):
        return self.call(PREFIX / "bin/maniple", *arguments, **options)

    def test_it_has_all_the_data_and_names_no_folder_of_the_checkout(self):
        self.assertEqual(files_in(PREFIX / "share/maniple"), files_in(DATA))
        for path in some(PREFIX.rglob("*")):
            self.assertTrue(path.resolve().is_relative_to(PREFIX), path)
            if path.suffix in (".cmake", ".desktop"):
                self.assertNotRegex(path.read_text(), rf"(?<![\w}}]){re.escape(str(ROOT))}/")

    def test_a_game_is_drawn_from_the_installed_data(self):
        self.write("home/maniple/mods/twin/mod.json", '{"name": "twin", "dependencies": ["invaders"]}')
        match = ["--mod", "twin", "--ticks", 100]
        drawn = self.installed("play", *match, "--screenshot", "a.png").stdout
        self.assertEqual(drawn, self.maniple("run", *match).stdout)
        self.assertIn(str(PREFIX / "share/maniple/mods/core"), self.installed("pack", "core", "--output", PREFIX / "share/maniple/mods/core/a.zip", status=2).stderr)

    def test_it_packs_itself_with_all_its_data(self):
        report = json.loads(self.installed("pack", "--standalone", "--json").stdout)
        call("tar", "-xzf", report["path"], cwd=self.folder)
        unpacked = self.folder / report["folder"]
        self.assertEqual(files_in(unpacked / "data"), files_in(DATA))
        match = ["run", "--mod", "volley", "--ticks", 100]
        self.assertEqual(call(unpacked / "maniple", *match, env=self.env).stdout, self.maniple(*match).stdout)

    def test_the_man_page_has_every_command_and_option(self):
        shown = call("man", "--warnings", "-E", "ascii", "-M", PREFIX / "share/man", "maniple", env={**self.env, "MANWIDTH": "400"})
        self.assertEqual(shown.stderr, "")
        sections = dict(re.findall(r"^   (\w+)\n(.*?)(?=^ {0,3}\w)", shown.stdout, re.M | re.S))
        self.assertEqual(list(sections), re.findall(r"^  (\w+) ", self.installed("--help").stdout, re.M))
        for command, text in some(sections.items()):
            described = self.installed(command, "--help").stdout
            self.assertHas(text, described.splitlines()[-1].strip(), *some(re.findall(r"^  (--[\w-]+)", described, re.M)))

    def test_the_desktop_entry_is_valid_and_has_its_icon(self):
        entry = PREFIX / "share/applications/maniple.desktop"
        self.assertEqual(call("desktop-file-validate", entry).stdout, "")
        self.assertHas(entry.read_text(), "\nExec=maniple play\n", "\nIcon=maniple\n")
        self.assertIn("<svg", (PREFIX / "share/icons/hicolor/scalable/apps/maniple.svg").read_text())


class Embedded(Case):
    def configure(self, status=0):
        # The flags of the engine's build, because sanitizers must be on both sides.
        settings = re.findall(r"^(CMAKE_CXX_COMPILER|CMAKE_CXX_FLAGS):\w+(=.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)
        return call("cmake", "-S", "studio", "-B", "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={PREFIX}",
                    *(f"-D{name}{value}" for name, value in settings), cwd=self.folder, status=status)

    def game(self, *arguments, **options):
        return self.call(self.folder / "game/bin/lighthouse", *arguments, **options)

    def test_a_game_with_a_native_component_builds_installs_and_plays(self):
        shutil.copytree(ROOT / "examples/lighthouse", self.folder / "studio", ignore=shutil.ignore_patterns("out"))
        self.configure()
        call("cmake", "--build", self.folder / "build")
        match = ["--mod", "lighthouse", "--ticks", 1200]
        played = call(self.folder / "build/bin/lighthouse", "run", *match).stdout
        self.assertHas(played, " is saved\n", " is wrecked\n")
        call("cmake", "--install", "build", "--prefix", "game", cwd=self.folder)
        call("build/bin/lighthouse", "pack", "--standalone", "--output", "all.tar.gz", cwd=self.folder)

        self.edit("studio/CMakeLists.txt", "mods/lighthouse", "mods/lighthose")
        self.assertIn("mods/lighthose has no mod.json", " ".join(self.configure(status=1).stderr.split()))
        for folder in "studio", "build":
            shutil.rmtree(self.folder / folder)

        call("tar", "-xzf", "all.tar.gz", cwd=self.folder)
        self.assertEqual(call(self.folder / "lighthouse-1.0.0/lighthouse", "run", *match, env=self.env).stdout, played)

        self.assertRegex(self.game("--version").stdout, r"^lighthouse 1\.0\.0 \(maniple [\d.]+\)\n")
        self.assertHas(self.game("run", "--help").stdout, "Usage: lighthouse run", "  lighthouse run --mod")
        self.assertEqual(self.game("check", "--mod", "lighthouse").stderr, "")
        self.assertIn("1 passed, 0 failed", self.game("test", "--mod", "lighthouse").stdout)
        self.assertIn("$XDG_DATA_HOME/lighthouse/mods", self.game("check", "--mod", "invaders", status=1).stderr)

        # The lamp turns 0.6 radians a second: forward for 50 ticks of 16 ms, and back for 25.
        self.write("orders", '{"tick": 51, "player": 1, "command": {"type": "reverse"}}')
        self.game("run", "--mod", "lighthouse", "--ticks", 75, "--commands", "orders", "--verify", "--save", "a.save")
        lamp = json.loads(self.game("dump", "a.save", "--component", "Lamp", "--json").stdout)["entities"][0]["components"]["Lamp"]
        self.assertAlmostEqual(float(lamp["bearing"]), 25 * 0.016 * 0.6, delta=0.002)
        self.assertEqual(lamp["reversed"], "true")
        self.assertIn("Lamp", self.maniple("run", "--load", "a.save", "--mod", ROOT / "examples/lighthouse/mods/lighthouse", "--ticks", 1, status=1).stderr)

        drawn = self.game("play", *match, "--screenshot", "sea.png")
        self.assertEqual((drawn.stdout, drawn.stderr), (played, ""))
        picture = read_png(self.folder / "sea.png")
        self.assertEqual(picture.getpixel((picture.width // 2, picture.height // 2)), (0xff, 0xe9, 0xa0))
