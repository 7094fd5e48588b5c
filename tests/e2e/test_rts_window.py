"""The strategy game in the real window, played with real mouse and key events."""

import json
import math
import re

from harness import ROOT, script, wait_until
from network import port_of, result
from screen import ScreenCase, Window, exchange


class RtsWindow(Window):
    def view(self):
        self.xdotool("key", "Insert")
        return json.loads(self.expect("view ")[5:])

    def until(self, holds, patience=30):
        """Gives the first view of which that holds."""
        view = {}

        def look():
            nonlocal view
            return holds(view := self.view())

        wait_until(look, lambda: {key: view.get(key) for key in ("selected", "details", "status", "alerts", "done")}, patience)
        return view

    def wait_for_match(self):
        self.expect("the match is shown")

    def find(self, actor, owner=None):
        return [thing for thing in self.view()["things"] if thing["actor"] == actor and owner in (None, thing["owner"])]

    def point(self, at, *then):
        self.move(round(at["x"]), round(at["y"]))
        if then:
            self.act(*then)

    def drag(self, start, end):
        self.point(start, "mousedown", 1)
        self.point(end, "mouseup", 1)

    def push(self, name):
        view = self.until(lambda view: any(button["name"] == name for button in view["buttons"]))
        self.point(next(button for button in view["buttons"] if button["name"] == name), "click", 1)


class RtsCase(ScreenCase):
    def setUp(self):
        super().setUp()
        self.write("home/maniple/mods/spy/mod.json", '{"name": "spy", "version": "1", "dependencies": ["public"], "tickMs": 16}')
        self.write("home/maniple/mods/spy/gui/Watcher.js", script("rts_window/Watcher"))
        self.write("home/maniple/mods/spy/gui/game.json", (ROOT / "binaries/data/mods/public/gui/game.json").read_text(encoding="utf-8"))

    def open(self, *arguments):
        return RtsWindow(self, self.display(), arguments)

    def assertQuiet(self, window):
        self.assertEqual([line for line in window.game.seen if re.search("error:|warning:|out of sync", line)], [])


class Alone(RtsCase):
    def test_the_tutorial_s_opening_is_played_with_the_mouse(self):
        window = self.open("play", "--mod", "spy", "--map", "scenarios/first_steps", "--speed", 400, "--record", "r")
        window.wait_for_match()
        window.until(lambda view: view["match"]["time"] > 2000)
        villagers = window.find("units/villager")
        window.point(villagers[-1], "click", 1)
        self.assertEqual(window.until(lambda view: view["done"] == 1)["selected"], [villagers[-1]["id"]])

        window.point(window.find("gaia/berries")[-1], "click", 3)
        self.assertEqual(window.until(lambda view: view["done"] == 2)["status"]["workers"]["food"], 1)

        window.point(window.find("buildings/town_centre")[0], "click", 1)
        window.push("Villager")
        window.until(lambda view: view["done"] == 3)

        window.push("Next idle villager")
        window.push("Build for the economy")
        window.push("House")
        centre = window.find("buildings/town_centre")[0]
        window.point(centre, "click", 1)
        self.assertEqual(window.find("buildings/house"), [])
        for across, down in (0, 170), (-210, 90), (210, 90), (-260, 0), (260, 0):
            window.point({"x": centre["x"] + across, "y": centre["y"] + down})
            if window.view()["hint"] == "Place the House":
                break
        window.xdotool("click", 1)
        window.until(lambda view: view["done"] == 4)
        self.assertEqual(len(window.find("buildings/house", 1)), 1)

        # Paused, so that nobody is born or walks away between a look at the screen and a click on it.
        window.press("p")
        window.until(lambda view: view["paused"])
        window.drag({"x": 950, "y": 45}, {"x": 10, "y": 500})
        people = {thing["id"] for thing in window.view()["things"] if thing["actor"].startswith("units/")}
        self.assertGreaterEqual(len(people), 4)
        self.assertEqual(set(window.view()["selected"]), people)
        window.press("ctrl+1", "h")
        self.assertEqual(window.view()["selected"], [centre["id"]])
        window.press("1")
        self.assertEqual(set(window.view()["selected"]), people)
        window.press("h")
        villagers = window.find("units/villager")

        # On a busy machine, two clicks can fall into one frame, or into frames that are too far apart.
        def double_click_selects_all():
            window.point(villagers[-1], "click", "--repeat", 2, "--delay", 150, 1)
            return set(window.view()["selected"]) == {thing["id"] for thing in villagers}

        self.assertGreater(len(villagers), 1)
        wait_until(double_click_selects_all, "a double click does not select every villager in view")
        window.press("p")
        window.until(lambda view: not view["paused"])

        # The engine's pause key is an ordinary letter in the chat, and Escape shuts a screen before it opens the menu.
        window.press("Return")
        window.enter("up we go")
        self.assertFalse(window.until(lambda view: "You: up we go" in view["alerts"])["paused"])
        window.press("y")
        self.assertIn("Wealdfolk", window.view()["title"])
        window.press("Escape")
        self.assertNotIn("title", window.view())

        ended = window.stop()
        self.assertQuiet(window)
        self.assertEqual(self.last_line("replay", "r"), ended)

    def test_walls_the_bell_the_market_and_a_unit_added_while_playing(self):
        window = self.open("play", "--mod", "spy", "--ai", "2:easy", "--speed", 200,
                           "--set", "Cheats=true", "--set", "StartingResources=high", "--set", "Reveal=explored")
        window.wait_for_match()
        window.press("h")
        window.push("Ring the town bell")
        window.until(lambda view: view["details"]["garrison"]["units"] and view["status"]["bell"])
        window.push("Sound the all clear")
        window.until(lambda view: not view["details"]["garrison"]["units"])

        self.write("home/maniple/mods/spy/simulation/templates/units/giant.xml", """<Entity parent="units/villager">
            <Identity><Name>Giant</Name></Identity><VisualActor><Actor>units/unpainted</Actor></VisualActor></Entity>""")
        window.push("Giant")
        self.assertEqual(window.until(lambda view: view["details"]["queue"])["details"]["queue"][0]["id"], "units/giant")

        window.press("period", "w")
        window.push("Palisade")
        window.drag({"x": 400, "y": 390}, {"x": 580, "y": 480})
        window.until(lambda view: sum(thing["actor"] == "buildings/palisade" for thing in view["things"]) >= 4)

        window.point({"x": 800, "y": 640}, "click", 1)
        window.press("Return")
        window.enter("/spawn buildings/market")
        window.until(lambda view: view["status"]["hasMarket"])
        window.point(window.find("buildings/market")[0], "click", 1)
        before = window.view()["status"]
        window.push("Sell 100 stone")
        after = window.until(lambda view: view["status"]["resources"]["stone"] == before["resources"]["stone"] - 100)["status"]
        self.assertEqual(after["resources"]["gold"], before["resources"]["gold"] + before["prices"]["stone"]["sell"])
        self.assertQuiet(window)

    def test_a_match_is_set_up_in_the_menu_and_resigned(self):
        window = self.open("play")
        window.press(*["Down"] * 3, "Return", "Return")
        window.press(*["Down"] * 5, "Return", "Return", *["Down"] * 5, "Right", "Down", "Right", *["Up"] * 11, "Return")
        window.wait_for_match()
        view = window.view()
        self.assertEqual((view["settings"]["Map"], view["settings"]["Size"]), ("random/highlands", 96))
        self.assertEqual((view["seat"], view["status"]["civ"]), (1, "norse"))
        window.press("u")
        window.push("Resign")
        self.assertEqual(window.view()["title"], "Resign the match?")
        window.push("Resign")
        self.assertEqual(window.until(lambda view: view["match"]["ended"])["match"]["winners"], [2])
        self.assertEqual(window.view()["title"], "Defeat")
        self.assertQuiet(window)


class Together(RtsCase):
    def march(self, window, other):
        """Sends a villager off in one window, and waits until the other's world has it walking too."""
        villager = window.find("units/villager", window.view()["seat"])[-1]
        window.point(villager, "click", 1)
        window.point({"x": 860 if villager["x"] < 480 else 100, "y": 400}, "click", 3)
        other.until(lambda view: math.dist(view["villagers"][str(villager["id"])], villager["place"]) > 5)

    def test_two_windows_play_a_network_match_and_one_rejoins(self):
        host = self.open("host", "--mod", "spy", "--bind", "127.0.0.1", "--port", 0, "--players", 1, "--record", "r")
        address = f"127.0.0.1:{port_of(host)}"
        guest = self.open("join", address, "--name", "Green")
        guest.expect("joined as player 2")
        guest.await_lobby()
        guest.press("Down", "Down", "Left", "Up", "Up", "Return")
        exchange(guest, host)
        host.press(*["Down"] * 9, "Right", *["Up"] * 9, "Return")
        for window in host, guest:
            window.wait_for_match()
        view = guest.view()
        self.assertEqual((view["seat"], view["status"]["civ"], view["settings"]["Size"]), (2, "steppe", 96))
        self.march(host, guest)
        self.march(guest, host)

        guest.stop()
        self.assertQuiet(guest)
        guest = self.open("join", address, "--name", "Green")
        guest.expect("as player 2")
        guest.wait_for_match()
        self.march(guest, host)
        guest.press("Return")
        guest.enter("back again")
        host.until(lambda view: "Green: back again" in view["alerts"])
        guest.press("l")
        guest.point({"x": 480, "y": 400}, "click", 1)
        guest.until(lambda view: "Green has lit a flare" in view["alerts"])
        self.assertNotIn("Green has lit a flare", host.view()["alerts"])

        ended = host.stop()
        guest.expect("the host was stopped")
        for window in host, guest:
            self.assertQuiet(window)
        self.assertEqual(result(self.maniple("replay", "r").stdout), ended)
