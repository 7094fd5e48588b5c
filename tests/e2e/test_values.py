"""A value is the same by whichever way it reaches a script."""

import json
import random
import struct
import zlib

from harness import EMPTY_MAIN, Case, component, first_tick, script, template

HARD_JSON = r"""[-0, -0.0, 0e999, 1e999, -1e999, 1e-999, -1e-999, 1e99999999999, 1e-99999999999, 1e000000000002, 5e-324, 2.2250738585072011e-308,
    1.7976931348623157e308, 9007199254740993, 18446744073709551617, -9223372036854775809, 123456789012345678901234567890,
    0.1000000000000000055511151231257827, "\ud800", "a\udc00\ud800b", "\ud83d\ude00", "\ud800\ud83d\ude00", "\\ud800", "\uD800\n", "Infinity \" NaN 1e99999999999",
    "\ud7ff\u0000", {"\udfff": 1, "a": 1, "b": 2, "a": 3}, true, false]""".replace("\n", "")
ORDERS = {"simulation/helpers/Orders.js": script("values/orders/Orders")}


class Json(Case):
    def setUp(self):
        super().setUp()
        dice = random.Random(1)
        self.text = f"[{HARD_JSON}, {json.dumps([dice.random() * 10 ** dice.randint(-30, 30) for _ in range(300)])}]"
        self.expected = self.said(component("values/json/Main", TEXT=self.text))
        self.assertIn('[-0, -0, 0, Infinity, -Infinity, 0, -0, Infinity, 0, 100, 5e-324,', self.expected[0])

    def test_a_data_file(self):
        self.assertEqual(self.said({"simulation/data/a.json": self.text}, first_tick("say(Engine.ReadJSONFile('simulation/data/a.json'))")), self.expected)
        self.maniple("check", "--mod", "m")

    def test_a_command_and_its_replay(self):
        self.write("orders", f'{{"tick": 1, "player": 1, "command": {self.text}}}')
        self.assertEqual(self.said(EMPTY_MAIN, ORDERS, flags=["--commands", "orders", "--record", "r"]), self.expected)
        self.assertIn(self.expected[0], self.maniple("replay", "r", "--verify").stdout)

    def test_text_after_the_value_and_half_an_escape_are_refused(self):
        for text, column in ("[1] 2", 5), ('"\\ud80"', 7), ('"\\ud800', 8), ("1e", 3):
            done = self.maniple("check", "--mod", self.mod({"simulation/data/a.json": text}), status=1)
            self.assertRegex(done.stdout + done.stderr, rf"a.json:1:[{column - 1}{column}]: error: this is not valid JSON")


class Components(Case):
    def test_add_component_takes_any_number(self):
        said = self.said(template("a", ""), component("values/numbers/Slow"), component("values/numbers/Main"), flags=["--verify"])
        self.assertEqual(said[0], '"0.00005" []')
        self.assertIn("must be a number, above 0",
                      self.failure(first_tick("Engine.AddComponent(Engine.AddEntity('a'), 'Slow', { Rate: -1e-30, '@drift': 0 })")))

    def test_a_rally_point_stays_set_after_a_load(self):
        self.said(template("a", "<RallyPointRenderer/>"), component("values/rally-point/Main"), flags=["--save", "s"])
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 1).stdout.splitlines()[0], "false true")


def png(depth, colour, pixel, *chunks):
    """An image of one pixel, in any form that PNG allows. Pillow writes neither 16-bit colour nor 4-bit grey."""
    parts = [(b"IHDR", struct.pack(">IIBBBBB", 1, 1, depth, colour, 0, 0, 0)), *chunks, (b"IDAT", zlib.compress(b"\0" + bytes(pixel))), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)) for kind, data in parts)


class HeightMaps(Case):
    def play(self, images, status=0):
        self.mod({"maps/random/a.json": '{"settings": {"Script": "a.js"}}', "maps/random/a.js": script("values/HeightMaps", COUNT=len(images))})
        for index, image in enumerate(images):
            (self.folder / f"m/maps/random/{index}.png").write_bytes(image)
        return self.maniple("run", "--mod", "m", "--map", "random/a", "--ticks", 0, status=status)

    def test_heights_are_as_stored(self):
        linear = (b"gAMA", struct.pack(">I", 100000))
        images = {png(8, 0, [100]): 25600, png(8, 0, [100], linear): 25600, png(8, 4, [100, 0]): 25600, png(8, 2, [3, 100, 7], linear): 25600,
                  png(8, 6, [3, 7, 100, 128]): 25600, png(8, 0, [100], (b"tRNS", b"\0\x64")): 25600,
                  png(8, 3, [1], linear, (b"PLTE", bytes([9, 9, 9, 100, 3, 7])), (b"tRNS", b"\0\0")): 25600,
                  png(16, 0, [0x12, 0x34]): 0x1234, png(16, 4, [0xFF, 0xFF, 0, 0], linear): 0xFFFF, png(16, 6, [0, 1, 0x12, 0x34, 0x12, 0x33, 0xFF, 0]): 0x1234,
                  png(1, 0, [0x80]): 255 * 256, png(4, 0, [0x50], linear): 0x55 * 256}
        self.assertEqual(self.play(list(images)).stdout.splitlines()[:-1], [str(height) for height in images.values()])

    def test_a_damaged_image_is_named(self):
        for image in b"junk, and no image", png(8, 0, [100])[:45]:
            self.assertHas(self.play([image], status=1).stderr, "0.png", "cannot be read as a PNG image")
