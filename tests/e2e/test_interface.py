"""Interface scripts and computer players, through `play --screenshot` and `run`, which need no display."""

import json

from harness import Case, component, script, template

WORLD = (template("a", "<A><Size>3</Size></A><Ownership/><Position/>"), component("interface/world/A"), component("interface/world/Main"))


class Interface(Case):
    def shoot(self, code, *parts, status=0):
        return self.maniple("play", "--mod", self.mod({"gui/Main.js": code}, *parts), "--ticks", 2, "--screenshot", "shot.png", status=status)

    def test_it_reads_the_world_and_the_events_and_cannot_change_them(self):
        done = self.shoot(script("interface/reading/Gui"), *WORLD)
        seen, engine, last = done.stdout.splitlines()
        self.assertEqual(json.loads(seen), {"entity": 2, "name": "a", "owner": -1, "position": {"x": 4, "z": 5, "angle": 0},
                                            "state": {"list": [1], "map": [["k", 2]], "self": None}, "template": {"Size": "3"}})
        self.assertEqual(engine, "undefined")
        self.assertEqual(last, self.last_line("run", "--mod", "m", "--ticks", 2))

    def test_a_misshapen_game_description_is_reported_with_its_right_form(self):
        for text, form in ('{"actions": {"fire": ["Space"]}}', '"inputs": ["Space"]'), ('{"modes": ["One"]}', '"label": "One player"'):
            self.assertHas(self.shoot("", {"gui/game.json": text}, status=1).stderr, "gui/game.json: error:", form)

    def test_with_no_display_play_says_so(self):
        self.env = {key: value for key, value in self.env.items() if key != "WAYLAND_DISPLAY"} | {"DISPLAY": "", "SDL_VIDEODRIVER": "x11"}
        self.assertIn("no display", self.maniple("play", status=1).stderr)


class Computers(Case):
    def test_the_computer_clears_a_wave_of_invaders_under_verify(self):
        self.assertIn("wave 1 cleared", self.maniple("run", "--mod", "invaders", "--ai", "1:default", "--ticks", 5000, "--verify").stdout)

    def test_invaders_is_lost_by_doing_nothing_and_starts_again_on_a_command(self):
        self.write("orders", '{"tick": 9000, "player": 2, "command": {"type": "restart"}}')
        output = self.maniple("run", "--mod", "invaders", "--set", "Players=2", "--ticks", 18000, "--commands", "orders").stdout
        self.assertEqual(output.count("game over in wave 1; score 0 and 0"), 2)

    def test_its_state_and_unread_events_are_saved_and_its_commands_recorded(self):
        self.mod(component("interface/computer/Main"), {
            "simulation/helpers/C.js": script("interface/computer/C"),
            "simulation/ai/mine/A.js": script("interface/computer/A")})
        whole = self.last_line("run", "--mod", "m", "--ai", "2:mine", "--ticks", 20, "--record", "r")
        self.assertNotEqual(whole, self.last_line("run", "--mod", "m", "--set", 'PlayerData=[{},{"AI":false}]', "--ticks", 20))
        self.maniple("run", "--mod", "m", "--ai", "2:mine", "--ticks", 8, "--save", "s")
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 12), whole)
        self.mod({"simulation/ai/mine/A.js": script("interface/computer/A-failing")})
        self.assertEqual(self.last_line("replay", "r", "--verify"), whole)
        self.assertHas(self.maniple("run", "--load", "s", "--ticks", 1, status=1).stderr, self.place("simulation/ai/mine/A.js", "null.x") + ":",
                       "computer player 2:mine")
        self.assertIn("choose from mine", self.maniple("run", "--mod", "m", "--ai", "1:other", "--ticks", 1, status=1).stderr)
