"""The manual's examples, taken from its pages and run. test_window.py has the tutorial, and test_public.py public-modding.md."""

import json
import re
import shlex

from editors import needs_tsc, refused_templates, type_errors
from harness import COMPONENTS, ROOT, SAY_COMMANDS, TEMPLATES, Case, component, empty_component, first_tick, script, some, template
from network import result


def blocks(page, language=None):
    """The code blocks of a page: the file that the text before each names, if any, its language and its text.

    With a language, only the texts in that one. There must be at least one."""
    found = re.findall(r"(?:`([\w/.]+\.\w+)`:)?\n\n```(\w*)\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S)
    chosen = [each if language is None else each[2] for each in found if language in (None, each[1])]
    assert chosen, f"docs/{page} has no code block" + ("" if language is None else f" in the language {language!r}")
    return chosen


def commands(text):
    return some(words for line in text.splitlines() if (words := shlex.split(line, comments=True)))


def follow(case, page):
    """Writes a page's files and makes its changes of folder, in order. Yields the arguments of each other command."""
    for path, language, text in blocks(page):
        if language != "sh":
            case.write(path, text)
        for program, *arguments in commands(text) if language == "sh" else []:
            if program == "cd":
                case.folder /= arguments[0]
            else:
                yield arguments


class FirstGame(Case):
    def follow(self):
        """Does what the page says, with no window, and gives the commands for the network."""
        network = []
        for path, language, text in blocks("tutorials/first-game.md"):
            if language != "sh":
                self.write(path, text)
            for program, *arguments in commands(text) if language == "sh" else []:
                if program == "cd":
                    self.folder /= arguments[0]
                elif arguments[0] in ("host", "join"):
                    network.append(arguments)
                else:
                    self.assertNotIn("warning", self.maniple(*arguments, *["--ticks", 50, "--screenshot", "../a.png"] * (arguments[0] == "play")).stderr)
        return network

    def test_the_page_leads_from_new_to_a_game_of_tag_over_the_network(self):
        hosting, joining = self.follow()
        drawn = self.maniple("play", "--mod", ".", "--ai", "1:default", "--set", "Players=2", "--ticks", 120, "--screenshot", "../a.png")
        self.assertEqual(drawn.stderr, "")

        # The first guest is it, and runs into the second.
        self.write("../orders", json.dumps({"tick": 1, "player": 1, "command": {"type": "steer", "x": 1, "z": 0}}))
        hosting[hosting.index("--port") + 1] = 0
        hosting[hosting.index("--players") + 1] = 2
        host = self.start(*hosting, "--bind", "127.0.0.1", "--headless", "--ticks", 150, "--speed", 400, "--save", "../end")
        joining[1] = "127.0.0.1:" + re.search(r"port\D+(\d+)", host.expect("listening"))[1]
        first = self.start(*joining, "--headless", "--ticks", 150, "--commands", "../orders")
        first.expect("joined as player 1")
        second = self.start(*joining, "--headless", "--ticks", 150, env={**self.env, "XDG_DATA_HOME": str(self.folder / "../other")})
        self.assertEqual(len({result(each.finish()) for each in (host, first, second)}), 1)
        self.assertEqual(re.findall(r"isIt\W+(\w+)", self.maniple("dump", "../end", "--component", "Tag").stdout), ["false", "true"])

    @needs_tsc
    def test_an_editor_marks_nothing_in_that_game(self):
        self.follow()
        self.assertEqual(type_errors(*sorted(some(self.folder.rglob("jsconfig.json")))), [])
        self.assertEqual(refused_templates(self.folder / ".maniple/templates.rng", self.folder / TEMPLATES), [])


class Examples(Case):
    def test_the_commands_for_editors_and_check(self):
        for page in "guides/editors.md", "guides/check.md":
            for _, *arguments in commands("".join(blocks(page, "sh"))):
                self.maniple(*arguments)

    def test_the_comment_that_overrules_check(self):
        [cache] = blocks("guides/check.md", "js")
        self.maniple("check", "--strict", "--mod", self.mod({"simulation/helpers/Roots.js": cache}))
        self.maniple("check", "--strict", "--mod", self.mod({"simulation/helpers/Roots.js": cache.replace("check: allow", "")}), status=1)

    def test_the_component_heals_until_it_is_attacked(self):
        files = dict(some((path, text) for path, language, text in blocks("guides/components.md") if language == "js" and path))
        said = self.said(files, template("a", "<Regeneration><Rate>2</Rate></Regeneration>"), component("manual/regeneration/Main"), ticks=9)
        self.assertEqual(said, ["2"])

    def test_a_million_coals_cool(self):
        self.mod({path: text for path, _, text in blocks("guides/packed.md")}, component("manual/coals/Main"))
        self.assertEqual(self.maniple("run", "--mod", "m", "--ticks", 4).stdout.splitlines()[0], "897")

    def test_the_manifest_and_the_template_that_multiplies(self):
        self.write("m/mod.json", blocks("guides/mods.md", "json")[0])
        self.maniple("check", "--mod", "m")
        self.mod({TEMPLATES + "tall.xml": blocks("guides/templates.md", "xml")[0]}, name="more", dependencies=["volley"])
        reach = [float(json.loads(self.maniple("template", "--mod", "more", name).stdout)["Striker"]["Reach"]) for name in ("template_player", "tall")]
        self.assertEqual(reach[1], 1.5 * reach[0])

    def test_the_interface_script_its_actions_and_the_computer_player(self):
        hud, computer = blocks("guides/interface.md", "js")
        self.mod(empty_component("Health"), template("a", "<Health/><Position/>"),
                 first_tick("Engine.QueryInterface(Engine.AddEntity('a'), IID_Position).JumpTo(50, 50)"),
                 {"gui/Hud.js": hud, "gui/game.json": blocks("guides/interface.md", "json")[0], "simulation/ai/gunner/a.js": computer},
                 SAY_COMMANDS)
        done = self.maniple("play", "--mod", "m", "--ai", "2:gunner", "--ticks", 2, "--screenshot", "a.png")
        self.assertEqual((done.stdout.splitlines()[0], done.stderr), ('2 ({type:"fire"})', ""))
        self.maniple("check", "--mod", "m", "--strict")

    def test_the_text_map_with_the_walker_and_its_class_of_mover(self):
        walker, classes = blocks("reference/world.md", "xml")[:2]
        self.mod({"maps/ford.map": blocks("guides/maps.md", "")[0], TEMPLATES + "units/villager.xml": walker, "simulation/data/pathfinder.xml": classes,
                  "simulation/ai/default/a.js": script("manual/text-map/a")},
                 component("manual/text-map/Main"))
        self.assertEqual(self.maniple("run", "--mod", "m", "--map", "ford", "--ticks", 1).stdout.splitlines()[0], '"Ford" ({x:2.5, y:8}) 8')

    def test_the_tests_with_mocks_and_in_a_world(self):
        self.mod({f"{COMPONENTS}tests/test_{index}.js": text for index, text in enumerate(blocks("guides/testing.md", "js"))}, dependencies=["volley"])
        self.assertEqual(self.last_line("test", "--mod", "m"), "2 passed, 0 failed")
