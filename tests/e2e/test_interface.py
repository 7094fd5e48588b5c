"""Interface scripts and computer players, through `play --screenshot` and `run`, which need no display."""

import json

from harness import ANYTHING, Case, component, first_tick, main, template
from screen import read_png

WORLD = (template("a", "<A><Size>3</Size></A><Ownership/><Position/>"),
         component("A", ANYTHING + "list = [1]; map = new Map([['k', 2]]); self = this; toJSON() { this.list.push(9); }"),
         first_tick("const e = Engine.AddEntity('a'); Engine.QueryInterface(e, IID_Position).JumpTo(4, 5); Engine.EmitEvent('born', e);"))


class Interface(Case):
    def shoot(self, code, *parts):
        return self.maniple("play", "--mod", self.mod({"gui/Main.js": code}, *parts), "--ticks", 2, "--screenshot", "shot.png")

    def test_it_reads_the_world_and_the_events_and_cannot_change_them(self):
        done = self.shoot("""Gui.OnEvent('born', e => {
            const seen = World.Get(e, 'A'); print(JSON.stringify(seen) + '\\n'); seen.state.list.push(2); print(typeof Engine + '\\n'); });""", *WORLD)
        seen, engine, last = done.stdout.splitlines()
        self.assertEqual(json.loads(seen), {"entity": 2, "name": "a", "owner": -1, "position": {"x": 4, "z": 5, "angle": 0},
                                            "state": {"list": [1], "map": [["k", 2]], "self": None}, "template": {"Size": "3"}})
        self.assertEqual(engine, "undefined")
        self.assertEqual(last, self.last_line("run", "--mod", "m", "--ticks", 2))

    def test_an_unknown_interface_gives_nothing_and_one_warning(self):
        done = self.shoot("Gui.OnFrame(() => print(World.Select('Positon').length, World.Get(2, 'Positon'), '\\n'));", *WORLD)
        self.assertEqual(done.stdout.splitlines()[0], "0null")
        self.assertEqual(done.stderr.count('warning: this world has no interface "Positon"; did you mean "Position"?'), 1)

    def test_a_misshapen_game_description_is_reported_with_its_right_form(self):
        for text, form in ('{"actions": {"fire": ["Space"]}}', '"inputs": ["Space"]'), ('{"modes": ["One"]}', '"label": "One player"'):
            self.assertHas(self.shoot("", {"gui/game.json": text}).stderr, "gui/game.json: error:", form)

    def test_shapes_and_widgets_are_drawn_where_they_are_put(self):
        self.shoot("""Gui.OnFrame(() => {
            Draw.Circle(200, 30, 20, '#00ff00'); Draw.Line(300, 0, 360, 60, 6, '#0000ff');
            Ui.Show(Widgets.Row({ gap: 0 }, Widgets.Space(50, 0), Controls.Bar(0.5, { width: 100, colour: '#ff0000' })), { x: 0, y: 0 }); });""")
        pixel = read_png(self.folder / "shot.png")
        background = pixel(900, 1)
        self.assertEqual([pixel(*at) for at in [(200, 30), (182, 12), (330, 30), (45, 5), (55, 5), (95, 5)]],
                         [(0, 255, 0), background, (0, 0, 255), background, (255, 0, 0), (255, 0, 0)])
        self.assertNotEqual(pixel(105, 5), (255, 0, 0))

    def test_a_missing_or_broken_asset_gives_a_placeholder_and_one_warning(self):
        done = self.shoot("""Gui.OnFrame(() => {
            ['art/none.png', 'art/bad.png'].forEach((path, i) => Draw.Image(path, 40 * i, 0, 40, 40));
            ['audio/none.wav', 'audio/bad.wav'].forEach(path => Sound.Play(path)); Sound.PlayMusic('audio/empty.ogg'); });""",
                          {"art/bad.png": "junk", "audio/bad.wav": "junk", "audio/empty.ogg": ""})
        self.assertEqual([line.split(": ")[:2] for line in done.stderr.splitlines()],
                         [[path, "warning"] for path in ("art/none.png", "art/bad.png", "audio/none.wav", "audio/bad.wav", "audio/empty.ogg")])
        pixel = read_png(self.folder / "shot.png")
        self.assertEqual([pixel(30, 5), pixel(70, 5)], [(255, 0, 255)] * 2)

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
        self.mod(main("sum = 0; OnUpdate() { Engine.EmitEvent('n', Engine.GetTick()); }"), {
            "simulation/helpers/C.js": "Engine.RegisterGlobal('ProcessCommand', (p, c) => { Engine.QueryInterface(1, IID_Main).sum += p * c; });",
            "simulation/ai/mine/A.js": "RegisterComputer(class { n = 0; Think(events) { return [++this.n * Math.random() + (events[0]?.data ?? 0)]; } });"})
        whole = self.last_line("run", "--mod", "m", "--ai", "2:mine", "--ticks", 20, "--record", "r")
        self.assertNotEqual(whole, self.last_line("run", "--mod", "m", "--set", 'PlayerData=[{},{"AI":false}]', "--ticks", 20))
        self.maniple("run", "--mod", "m", "--ai", "2:mine", "--ticks", 8, "--save", "s")
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 12), whole)
        self.mod({"simulation/ai/mine/A.js": "RegisterComputer(class { Think() {\nnull.x; } });"})
        self.assertEqual(self.last_line("replay", "r", "--verify"), whole)
        self.assertHas(self.maniple("run", "--load", "s", "--ticks", 1, status=1).stderr, "A.js:2:", "computer player 2:mine")
        self.assertIn("choose from mine", self.maniple("run", "--mod", "m", "--ai", "1:other", "--ticks", 1, status=1).stderr)
