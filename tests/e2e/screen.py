"""A display of the test's own, and real key and mouse events on it."""

import os
import shutil
import subprocess

from PIL import Image
from Xlib import X, display
from Xlib.ext import damage
from Xlib.protocol.event import ClientMessage, SelectionNotify

from harness import ROOT, Case, call, wait_until

# The colours of a menu's top edge, and of the control that has the focus.
EDGE, FOCUS = bytes.fromhex("5ee6d0"), bytes.fromhex("3a4a8c")


def read_png(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


class Window:
    """Each method that gives input returns once the program has acted on it and drawn the result."""

    def __init__(self, case, env, arguments, loads=True):
        self.case, self.env = case, env
        self.xdotool("mousemove", 1279, 1023)
        self.game = case.start(*arguments, env=env)
        self.expect, self.stop = self.game.expect, self.game.stop
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Maniple").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        self.server = display.Display(env["DISPLAY"])
        case.addCleanup(self.server.close)
        self.server.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.window = self.server.create_resource_object("window", int(self.id))
        self.window.change_attributes(event_mask=X.PropertyChangeMask)
        self.is_retitled = False
        self.server.damage_query_version()
        self.window.damage_create(damage.DamageReportRawRectangles)
        if loads:
            self.settle()

    def xdotool(self, *arguments):
        return call("xdotool", *arguments, env=self.env).stdout

    def next_event(self):
        event = self.server.next_event()
        self.is_retitled |= event.type == X.PropertyNotify and event.atom == self.server.get_atom("_NET_WM_NAME")
        return event

    def is_loading(self):
        return self.window.get_full_text_property(self.server.get_atom("_NET_WM_NAME")).startswith("Loading")

    def await_event(self, kind, failure):
        def has_come():
            while self.server.pending_events():
                if (event := self.next_event()).type == kind:
                    return [event]
            self.case.assertIsNone(self.game.process.poll(), f"the program has ended, and {failure}")
            return False

        return wait_until(has_come, failure)[0]

    def await_frame(self):
        """Waits for a frame that has all the input so far. The loading screen takes none, and the title tells of it."""
        def has_drawn():
            self.is_retitled = self.is_loading()
            self.await_any_frame()
            return not self.is_retitled

        wait_until(has_drawn, "the window does not finish loading")

    def await_any_frame(self):
        """SDL answers a window manager's ping as it reads its events, in order."""
        protocols, ping = map(self.server.get_atom, ("WM_PROTOCOLS", "_NET_WM_PING"))
        self.window.send_event(ClientMessage(window=self.window, client_type=protocols, data=(32, [ping, X.CurrentTime, self.window.id, 0, 0])))
        self.server.flush()
        self.await_event(X.ClientMessage, "the window reads no input")
        self.await_event(self.server.extension_event.DamageNotify, "the window draws no frame")

    def settle(self):
        """One frame takes the input, the next lays out what that has opened, and in the third its widgets have their places."""
        for _ in range(3):
            self.await_frame()

    def act(self, *arguments):
        self.xdotool(*arguments)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.act("key", key)

    def type(self, text):
        self.act("type", text)

    def enter(self, text):
        self.type(text)
        self.press("Return")

    def move(self, x, y):
        self.act("mousemove", "--window", self.id, x, y)

    def click(self, x, y, button=1):
        self.move(x, y)
        self.act("mousedown", button)
        self.act("mouseup", button)

    def drop(self, *paths):
        """Drops files on the window as a file manager does, by the XDND protocol."""
        atom, version = self.server.get_atom, 5
        source = self.server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        for message, data in (("XdndEnter", [version << 24, atom("text/uri-list"), 0, 0]),
                              ("XdndPosition", [0, 0, X.CurrentTime, atom("XdndActionCopy")]), ("XdndDrop", [0, X.CurrentTime, 0, 0])):
            self.window.send_event(ClientMessage(window=self.window, client_type=atom(message), data=(32, [source.id, *data])))
        self.server.flush()
        asked = self.await_event(X.SelectionRequest, "the window takes no drop")
        asked.requestor.change_property(asked.property, asked.target, 8, "".join(f"{path.as_uri()}\r\n" for path in paths).encode())
        asked.requestor.send_event(SelectionNotify(time=asked.time, requestor=asked.requestor, selection=asked.selection,
                                                   target=asked.target, property=asked.property))
        self.server.flush()
        self.await_event(X.ClientMessage, "the window does not finish the drop")
        self.settle()

    def look(self):
        """The program's own screenshot."""
        self.press("F12")
        return read_png(self.case.folder / "home/maniple/screenshots" / self.expect("saved a screenshot").split()[-1])

    def grab(self):
        """What the display shows of the window. It gives the program no input."""
        shape = self.window.get_geometry()
        pixels = self.window.get_image(0, 0, shape.width, shape.height, X.ZPixmap, 0xFFFFFFFF).data
        return Image.frombytes("RGB", (shape.width, shape.height), pixels, "raw", "BGRX")

    def await_stripe(self, colour, width, failure):
        wait_until(lambda: colour * width in self.grab().tobytes(), failure)
        self.settle()

    def await_lobby(self):
        """Waits for the lobby, or for its question about a download. The menus that show until then are narrower."""
        self.await_stripe(EDGE, 540, "no lobby is shown")

    def await_host(self):
        """Waits on the screen "Join a game" for the first row of the list of hosts. Until then, nothing shows the focus."""
        self.await_stripe(FOCUS, 300, "no host is listed")


def exchange(sender, receiver):
    """Lets a message pass between two windows, and its answer back. On loopback, each step needs only a frame."""
    for window in sender, receiver, sender:
        window.settle()


class ScreenCase(Case):
    def display(self):
        reader, writer = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"],
                                  pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        self.addCleanup(lambda: (server.terminate(), server.wait()))
        with os.fdopen(reader) as number:
            return {**self.env, "DISPLAY": ":" + number.readline().strip(), "SDL_VIDEODRIVER": "x11",
                    "MANIPLE_LAN": "127.255.255.255", "SDL_AUDIODRIVER": "no-such-device"}

    def open(self, *arguments, loads=True):
        """Waits until the window has finished loading, unless `loads` is false."""
        return Window(self, self.display(), arguments, loads)

    def copy_invaders(self):
        shutil.copytree(ROOT / "binaries/data/mods/invaders", self.folder / "invaders")
        return "./invaders"

    def replays(self):
        return sorted((self.folder / "home/maniple/replays").iterdir(), key=lambda path: path.stat().st_mtime_ns)
