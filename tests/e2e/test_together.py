"""Two windows, from the lobby on."""

import json
import shutil

from harness import script
from network import NetworkCase, port_of, result
from screen import ScreenCase, exchange


class Together(ScreenCase):
    def test_two_windows_find_each_other_and_play_invaders(self):
        self.write("home/maniple/mods/spy/mod.json", '{"name": "spy", "version": "1", "dependencies": ["invaders"]}')
        self.write("home/maniple/mods/spy/gui/Spy.js", script("together/invaders/Spy"))
        host = self.open("host", "--mod", "spy", "--bind", "127.0.0.1", "--port", 0, "--record", "r")
        port = str(port_of(host))
        guest = self.open("play")
        guest.press(*["Down"] * 4, "Return", "Return")
        guest.await_host()
        guest.press("Return")
        guest.expect("joined as player 2")
        guest.await_lobby()
        host.press("Return")
        host.expect("not everyone is ready")
        guest.press("Return", "Down", "Down", "Return")
        exchange(guest, host)
        host.press("Down", "Return", *["Down"] * 5, "Return", *["Up"] * 6, "Return")
        self.assertEqual([(seat["Name"], seat["Team"], seat["AI"]) for seat in json.loads(guest.expect('"Name"'))],
                         [("Host", -1, False), ("Player", 0, False), ("", -1, "default")])
        guest.press("c")
        guest.enter("hello")
        host.expect("Player (player 2): hello")
        guest.click(300, 300, button=3)
        host.expect("flare by 2")
        for window, other, player in (host, guest, 1), (guest, host, 2):
            window.act("keydown", "space", "keydown", "Left")
            window.act("keyup", "Left")
            other.expect(f"scored by {player}")
        ended = host.stop()
        guest.expect("the host was stopped")
        self.assertEqual(result(self.maniple("replay", "r", "--verify").stdout), ended)
        self.assertEqual([line for line in host.game.seen if "out of sync" in line], [])
        self.assertIn(port, "".join(path.name for path in (self.folder / "home/maniple/keys/servers").iterdir()))


class WithAServer(ScreenCase, NetworkCase):
    def test_the_window_asks_before_it_downloads_and_follows_the_server_to_its_next_match(self):
        self.mod({"gui/Spy.js": script("together/download/Spy")}, {"simulation/data/gift.json": "1"}, name="hosts/gift", dependencies=["invaders"])
        self.host("--matches", 0, "--ticks", 30, match=("--mod", "hosts/gift"))
        # Once the host has packed it, the mod can vanish from this machine.
        self.join("--download", "--observe", home="other")
        shutil.rmtree(self.folder / "hosts")
        guest = self.open("join", f"127.0.0.1:{self.port}")
        guest.await_lobby()
        self.assertEqual(list((self.folder / "home").rglob("*.zip")), [])
        guest.press("Return")
        guest.expect("joined as player 1")
        for seed in 0, 1:
            guest.await_lobby()
            guest.press("Return")
            guest.expect(f"shown {seed}")
            guest.expect("back in the lobby")

    def test_the_host_bans_a_player_from_its_window(self):
        host = self.open("host", "--mod", "invaders", "--bind", "127.0.0.1", "--port", 0)
        self.port = port_of(host)
        guest = self.join(home="other")
        host.press("Up", "Return", "Return", "Down", "Down", "Down", "Return")
        self.assertIn("it is banned", guest.finish(1))
