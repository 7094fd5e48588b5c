"""A map in the window, from above, with the world's overlays."""

from harness import component
from screen import ScreenCase
from world import FIELD

# The unit crawls, so its route stays: from (30, 128) straight east to the wall's end.
SCENE = component("overlays/scene/Main")


def around(picture, x, z):
    """The pixels near a place. The 256 m of the map fill 660 of the 720 units."""
    width, height = picture.size
    scale = height / 720 * 660 / 256
    return [picture.getpixel((round(width / 2 + (x - 128) * scale) + dx, round(height / 2 - (z - 128) * scale) + dy))
            for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


class Overlays(ScreenCase):
    def test_each_key_draws_its_overlay_where_it_belongs(self):
        window = self.open("play", "--mod", FIELD, "--mod", self.mod(SCENE))
        window.expect("ready")
        plain = window.look()
        # The classes go by name, so the third is `default`.
        for keys, inside, outside in [(["F7"], (150, 128), (150, 110)), (["F8"], (158, 200), (140, 200)),
                                      (["F6"] * 3, (120, 60), (160, 60)), (["F10"], (200, 60), (30, 138))]:
            window.press(*keys)
            picture = window.look()
            self.assertNotEqual(around(picture, *inside), around(plain, *inside), keys)
            self.assertEqual(around(picture, *outside), around(plain, *outside), keys)
