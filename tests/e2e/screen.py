"""A display of the test's own, and real key and mouse events on it."""

import os
import shutil
import struct
import subprocess
import time
import zlib

from harness import ROOT, Case


def read_png(path):
    """Gives a function from x and y to (r, g, b)."""
    data = path.read_bytes()
    width, height, depth, kind = struct.unpack(">IIBB", data[16:26])
    assert depth == 8 and kind in (2, 6)
    size, at, packed = (3 if kind == 2 else 4), 8, b""
    while at < len(data):
        length, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    raw, stride, rows = zlib.decompress(packed), width * size + 1, [bytearray(width * size)]

    def pixel(x, y):
        while len(rows) <= y + 1:
            start = (len(rows) - 1) * stride
            row, above = bytearray(raw[start + 1:start + stride]), rows[-1]
            for i in range(len(row) if raw[start] else 0):
                a, b, c = (row[i - size], above[i], above[i - size]) if i >= size else (0, above[i], 0)
                guess = (a, b, (a + b) // 2)[raw[start] - 1] if raw[start] < 4 else min((a, b, c), key=lambda v: abs(a + b - c - v))
                row[i] = (row[i] + guess) & 255
            rows.append(row)
        return tuple(rows[y + 1][x * size:x * size + 3])

    pixel.size = width, height
    return pixel


# Seconds between two keys. A slow build, whose frames take longer, needs more.
PAUSE = float(os.environ.get("MANIPLE_KEY_PAUSE", 0.2))


class Window:
    def __init__(self, case, env, arguments):
        self.case, self.env = case, env
        self.xdotool("mousemove", 1279, 1023)
        self.game = case.start(*arguments, env=env)
        self.expect, self.stop = self.game.expect, self.game.stop
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Maniple").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        time.sleep(3 * PAUSE)  # The first frame is the slowest.

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, capture_output=True, text=True, timeout=30).stdout

    def press(self, *keys):
        """Far enough apart to fall in different frames."""
        for key in keys:
            self.xdotool("key", key)
            time.sleep(PAUSE)

    def type(self, text):
        self.xdotool("type", "--delay", 40, text)
        time.sleep(PAUSE)

    def enter(self, text):
        self.type(text)
        self.press("Return")

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, x, y, "sleep", PAUSE, "mousedown", 1, "sleep", PAUSE, "mouseup", 1, "sleep", PAUSE)

    def look(self):
        self.press("F12")
        return read_png(self.case.folder / "home/maniple/screenshots" / self.expect("saved a screenshot").split()[-1])


class ScreenCase(Case):
    def display(self):
        reader, writer = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"],
                                  pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        self.addCleanup(lambda: (server.terminate(), server.wait()))
        with os.fdopen(reader) as number:
            return {**self.env, "DISPLAY": ":" + number.readline().strip(), "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
                    "MANIPLE_LAN": "127.255.255.255", "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "no-such-device"}

    def open(self, *arguments):
        return Window(self, self.display(), arguments)

    def copy_invaders(self):
        shutil.copytree(ROOT / "binaries/data/mods/invaders", self.folder / "invaders")
        return "./invaders"

    def edit(self, path, old, new):
        text = (self.folder / path).read_text(encoding="utf-8")
        self.assertIn(old, text)
        self.write(path, text.replace(old, new))

    def replays(self):
        return sorted((self.folder / "home/maniple/replays").iterdir(), key=lambda path: path.stat().st_mtime_ns)
