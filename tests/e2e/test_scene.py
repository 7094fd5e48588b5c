"""The 3D scene in the window: the game of `new --3d`, its tutorial, and Legion's view. TestScene.h has the pictures."""

import json
import shutil

from harness import script, wait_until
from screen import ScreenCase, read_png
from test_manual import follow


def count_pixels(picture, test):
    return sum(count for count, colour in picture.getcolors(picture.width * picture.height) if test(*colour))


class Island(ScreenCase):
    def test_the_tutorial_changes_the_picture_and_not_the_hash(self):
        pictures, ends = [], set()
        for arguments in follow(self, "tutorials/3d.md"):
            done = self.maniple(*arguments, *["--ticks", 5, "--screenshot", "../a.png"] * (arguments[0] == "play"))
            self.assertNotIn("warning:", done.stdout + done.stderr)
            if arguments[0] == "play":
                pictures.append(read_png(self.folder / "../a.png"))
                ends.add(done.stdout.splitlines()[-1])
        self.assertEqual(ends, {self.last_line("run", "--mod", ".", "--ticks", 5)})
        flames = [count_pixels(picture, lambda r, g, b: r > 250 and g > 120 and b < 130) for picture in pictures]
        self.assertGreater(flames[1], flames[0] + 30)

    def test_the_player_selects_and_sends_rangers_moves_the_camera_and_sees_a_model_reload(self):
        self.maniple("new", "island", "--3d")
        self.write("island/gui/Spy.js", script("scene/Spy"))
        window = self.open("play", "--mod", "./island")
        places = json.loads(window.expect("places").split(maxsplit=1)[1])
        window.click(*places["ranger"])
        window.expect("selected 1 crystals 5")
        window.move(300, 300)
        window.act("mousedown", 1)
        window.move(700, 520)
        window.act("mouseup", 1)
        window.expect("selected 3 crystals 5")
        window.click(*places["crystal"], button=3)
        window.expect("selected 3 crystals 4")

        window.act("click", 5)
        window.expect("farther true")
        window.act("keydown", "q")
        window.expect("turned true")
        window.act("keyup", "q")

        def count_magenta():
            return count_pixels(window.grab(), lambda r, g, b: r > 90 and b > 90 and g < 20)

        self.assertEqual(count_magenta(), 0)
        self.write("island/art/pine.glb", "junk")
        window.expect("art/pine.glb: warning")
        wait_until(count_magenta, "no placeholder is drawn")
        shutil.copy(self.folder / "island/art/torch.glb", self.folder / "island/art/pine.glb")
        wait_until(lambda: count_magenta() == 0, "the mended model is not drawn")
        self.assertEqual(window.stop(), self.last_line("replay", self.replays()[-1], "--mod", "./island"))


class Legion(ScreenCase):
    def test_the_3d_view_shows_both_armies_and_leaves_the_hash(self):
        self.mod({"gui/Switch.js": "Field3D.isOn = true;"}, dependencies=["legion"])
        match = "--mod", "m", "--set", "units=50000", "--ticks", 2
        self.assertEqual(self.last_line("play", *match, "--screenshot", "field.png"), self.last_line("run", *match))
        picture = read_png(self.folder / "field.png")
        self.assertGreater(count_pixels(picture.crop((0, 100, 960, 360)), lambda r, g, b: r > 1.5 * g), 3000)
        self.assertGreater(count_pixels(picture.crop((0, 360, 960, 650)), lambda r, g, b: b > 1.3 * g), 3000)
