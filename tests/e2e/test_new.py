"""`maniple new`. test_manual.py takes the game that it writes further, and over the network."""

import json
import re
import shlex
import shutil

from editors import needs_tsc, refused_templates, type_errors
from harness import ROOT, TEMPLATES, Case, some
from screen import read_png


class New(Case):
    def follow_readme(self, name):
        """Runs the first commands of a new mod's README in its folder, and gives what each printed."""
        self.folder /= name
        printed = {}
        for line in some(re.search(r"```\n(.*?)```", (self.folder / "README.md").read_text(), re.S)[1].splitlines()):
            _, command, *rest = shlex.split(line)
            extra = {"play": ["--ticks", 20, "--screenshot", "../shot.png"], "check": ["--strict"]}.get(command, [])
            printed[command] = self.maniple(command, *rest, *extra).stdout
        self.assertEqual(printed["test"].splitlines()[-1], "1 passed, 0 failed")
        self.assertIn("0 files changed", printed["types"])
        return printed

    def test_the_game_does_what_its_readme_says(self):
        written = json.loads(self.maniple("new", "games/coin-rush", "--json").stdout)
        self.assertHas(written["files"], "README.md", "jsconfig.json", ".vscode/launch.json", "gui/game.json")
        self.assertIn("player 1 wins", self.follow_readme("games/coin-rush")["run"])
        self.assertEqual(read_png(self.folder / "../shot.png").getpixel((342, 360)), (0x5e, 0xe6, 0xd0))
        self.assertEqual(json.loads((self.folder / "gui/game.json").read_text())["label"], "Coin Rush")
        [association] = json.loads((self.folder / ".vscode/settings.json").read_text())["xml.fileAssociations"]
        self.assertEqual(refused_templates(self.folder / association["systemId"], self.folder / TEMPLATES), [])

    def test_an_add_on_does_what_its_readme_says(self):
        self.maniple("new", "more", "--extends", "invaders")
        self.assertRegex(self.follow_readme("more")["run"], r"more: [1-9]\d* entities made")

    def test_an_add_on_to_a_mod_that_has_no_place_by_name_says_where_that_is(self):
        shutil.copytree(ROOT / "binaries/data/mods/volley", self.folder / "far away/volley")
        self.assertIn("maniple play --mod '../far away/volley' --mod .", self.maniple("new", "more", "--extends", "far away/volley").stdout)
        self.follow_readme("more")
        launch = json.loads((self.folder / ".vscode/launch.json").read_text())["configurations"][0]
        self.assertEqual(launch["mod"], ["${workspaceFolder}/../far away/volley", "${workspaceFolder}"])

    @needs_tsc
    def test_an_editor_marks_nothing_in_a_new_game_or_in_two_add_ons_to_it(self):
        for arguments in ["game"], ["one", "--extends", "game"], ["two", "--extends", "one"]:
            self.maniple("new", *arguments)
        # The starter's own files pass the stricter setting too.
        self.write("game/strict.json", '{"extends": "./jsconfig.json", "compilerOptions": {"noImplicitAny": true}}')
        self.assertEqual(type_errors(*(self.folder / each for each in ("game/strict.json", "game/simulation/ai/jsconfig.json", "two/jsconfig.json"))), [])
        self.maniple("check", "--mod", "two", "--strict")

    def test_it_overwrites_nothing_and_leaves_nothing_when_it_fails(self):
        self.write("taken/notes", "mine")
        self.assertIn("already there", self.maniple("new", "taken", status=1).stderr)
        self.assertIn('did you mean "volley"?', self.maniple("new", "a", "--extends", "voley", status=1).stderr)
        self.assertIn("cannot have that name", self.maniple("new", "core", status=1).stderr)
        self.mod({"simulation/helpers/a.js": "("})
        self.assertIn("SyntaxError", self.maniple("new", "b", "--extends", "m", status=1).stderr)
        for arguments in [], [""], ["9lives"], ["my game"], ["a", "b"]:
            self.maniple("new", *arguments, status=2)
        self.assertEqual(sorted(each.name for each in self.folder.iterdir()), ["m", "taken"])
        self.assertEqual([each.name for each in (self.folder / "taken").iterdir()], ["notes"])
