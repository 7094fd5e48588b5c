"""The renderer and the frame loop, as far as they need a process or a display. tests/presentation has the pictures."""

import json

from harness import ROOT, script, wait_until
from screen import EDGE, ScreenCase, read_png
from test_manual import blocks

SHADED = 'Gui.OnFrame(() => Draw.WithShader("art/a.glsl", {}, () => Draw.Rect(0, 0, 99, 99, "#ffffff")));'


def shader(colour):
    return {"art/a.glsl": f"vec4 effect(vec4 colour, vec2 uv, vec2 position)\n{{\n\treturn {colour};\n}}\n"}


class Drawing(ScreenCase):
    def test_with_no_opengl_it_says_what_to_install(self):
        for missing in {"MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"}, {"__EGL_VENDOR_LIBRARY_DIRS": "/none"}:
            self.env |= missing
            self.assertHas(self.maniple("play", "--screenshot", "a.png", status=1).stderr, "no OpenGL 3.3", "apt install libgl1")

    def test_a_shader_hotloads_and_a_broken_one_warns_once(self):
        window = self.open("play", "--mod", self.mod({"gui/Main.js": SHADED}, shader("vec4(1, 0, 0, 1)")))
        self.assertEqual(window.grab().getpixel((9, 9)), (255, 0, 0))
        self.mod(shader("color"))
        window.expect("art/a.glsl:3: warning")
        self.mod(shader("vec4(0, 0, 1, 1)"))
        wait_until(lambda: window.grab().getpixel((9, 9)) == (0, 0, 255), "the mended shader is not used")
        window.stop()
        self.assertEqual(sum("warning: this file" in line for line in window.game.seen), 1)

    def test_the_manuals_examples_draw(self):
        code = "\n".join(f"{{{text}}}" for text in blocks("guides/drawing.md", "javascript"))
        [effect] = blocks("guides/drawing.md", "glsl")
        self.mod({"gui/Main.js": f"const hero = {{ x: 0, y: 0 }}; function drawWorld() {{}}\nGui.OnFrame(frame => {{ {code} }});",
                  "art/flash.glsl": effect})
        (self.folder / "m/art/sheet.png").write_bytes((ROOT / "binaries/data/mods/invaders/art/icon.png").read_bytes())
        self.assertEqual(self.maniple("play", "--mod", "m", "--screenshot", "a.png").stderr, "")
        self.assertGreater(len(read_png(self.folder / "a.png").getcolors(1 << 20)), 3)

    def test_a_match_has_the_same_hashes_with_its_own_view_with_another_and_with_none(self):
        self.write("other/mod.json", '{"name": "other", "version": "1.0", "dependencies": ["invaders"]}')
        self.write("other/gui/Other.js", (ROOT / "tests/presentation/scripts/drawing/Art.js").read_text() + script("window/other-view/Gui"))
        match = ["--ai", "1:default", "--seed", 4, "--ticks", 40, "--hashes", "hashes"]
        self.maniple("run", "--mod", "invaders", *match)
        expected = (self.folder / "hashes").read_text()
        self.env = self.display()
        for view in ["invaders", "--screenshot", "a.png"], ["other", "--fps", 20]:
            done = self.maniple("play", "--mod", *view, *match)
            self.assertEqual((self.folder / "hashes").read_text(), expected)
        self.assertIn("drew another view", done.stdout)


class Steadiness(ScreenCase):
    def test_the_interface_and_an_add_on_go_on_after_a_frame_that_met_the_time_limit(self):
        self.mod({"gui/Main.js": script("window/slow-frame/Gui"), "gui/game.json": "{}"})
        self.write("a/mod.json", '{"name": "a", "version": "1.0", "dependencies": ["m"]}')
        self.write("a/gui/A.js", script("window/slow-frame/Gui").replace("`frame", "`add-on"))
        window = self.open("play", "--mod", "m", "--mod", "a", "--script-timeout", 1)
        window.expect("frame 3")
        window.expect("add-on 4")
        self.assertEqual(sum("a script was stopped" in line for line in window.game.seen), 2)

    def test_the_loading_screen_shows_how_far_a_map_has_come(self):
        self.mod({"maps/random/slow.json": '{"settings": {"Script": "slow.js"}}', "maps/random/slow.js": script("window/loading/Map")})
        window = self.open("play", "--mod", "m", "--map", "random/slow", loads=False)
        wait_until(lambda: EDGE * 168 in window.grab().tobytes(), "the bar does not reach 35%")
        self.assertNotIn(EDGE * 169, window.grab().tobytes())
        window.await_any_frame()
        window.game.process.kill()

    def test_vertical_sync_and_the_frame_limit_are_set_in_the_options_and_kept(self):
        window = self.open("play", "--mod", self.mod({"gui/Main.js": ""}))
        window.press("Escape", "Up", "Up", "Up", "Return", "Up", "Up", "Up", "Return", "Down", "Return", "Down", "Return")
        window.stop()
        [stored] = self.folder.glob("**/options.json")
        options = json.loads(stored.read_text())["options"]
        self.assertEqual((options["verticalSync"], options["frameLimit"]), (False, 30))
