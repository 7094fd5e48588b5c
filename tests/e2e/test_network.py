"""Lockstep between processes: joining, content, controls and rejoining."""

import json
import re
import shutil
import signal

from harness import MAIN
from network import FAST, NetworkCase, result


class Lockstep(NetworkCase):
    def test_every_machine_ends_as_run_does_and_commands_are_stamped_with_their_seat(self):
        self.write("forged", '{"tick": 40, "player": 7, "command": {"n": 5}}\n{"tick": 900, "player": 1, "command": {"n": 1}}\n')
        self.write("true", '{"tick": 40, "player": 2, "command": {"n": 5}}\n{"tick": 900, "player": 2, "command": {"n": 1}}\n')
        host = self.host(*FAST, "--ticks", 1000, "--seed", 5, "--hashes", "hosted", "--record", "r", players=2)
        observer = self.join("--observe", "--commands", "forged")
        machines = host, observer, self.join("--ticks", 1000), self.join("--commands", "forged", "--hashes", "joined")
        ended = self.agree(*machines)
        self.assertEqual(ended, self.last_line("run", "--mod", "m", "--seed", 5, "--ticks", 1000, "--commands", "true", "--hashes", "alone"))
        self.assertEqual({(self.folder / name).read_text() for name in ("hosted", "joined")}, {(self.folder / "alone").read_text()})
        self.assertIn("an observer gives no orders", observer.finish())
        self.assertEqual(self.last_line("replay", "r", "--verify"), ended)

    def test_a_computer_plays_on_the_host_and_a_save_is_hosted_again(self):
        host = self.host(*FAST, "--ticks", 400, "--ai", "1:default", "--save", "s", match=("--mod", "invaders"))
        client = self.join()
        self.assertIn("player 2", client.greeting)
        self.agree(host, client)
        self.assertRegex(self.maniple("dump", "s", "--component", "Director").stdout, r"pilots: \[\{score: [1-9]")
        host = self.host(*FAST, "--ticks", 300, match=("--load", "s"))
        self.assertEqual(self.agree(host, self.join("--ticks", 300)), self.last_line("run", "--load", "s", "--ticks", 300))

    def test_pause_speed_chat_and_flares_reach_everyone_at_one_tick(self):
        host = self.host("--console", "--json", players=2)
        talker, listener = self.join("--console", "--name", "A\x1b[2J/../b"), self.join("--json", wait="joined as")
        listener.expect("in the match")
        for line, kind in ("say hi \x1b[31m\u202e!", "chat"), ("flare 3 4.5", "flare"), ("speed 200", "speed"), ("pause", "pause"):
            talker.say(line)
            heard = [json.loads(machine.expect(f'"event":"{kind}"')) for machine in (host, listener)]
            self.assertEqual(heard[0], heard[1])
            self.assertEqual(heard[0]["player"], 1)
            if kind == "chat":
                self.assertEqual(heard[0]["text"], "A?[2J/../b (player 1): hi ?[31m?!")
        status = json.loads(host.expect('"event":"status"'))
        self.assertEqual([status["tick"], status["agreed"], status["seats"][1]["agreed"]], [heard[0]["tick"]] * 3)
        self.assertIn("latency", status["seats"][0])
        host.say("resume")
        listener.expect('"event":"resume"')

    def test_the_hosts_reloads_reach_everyone_and_those_who_join_later(self):
        shutil.copytree(self.folder / "m", self.folder / "copy")
        host = self.host("--watch", "--ticks", 400)
        early = self.join("--mod", "copy")
        early.expect("--watch on")
        early.expect("in the match")
        self.edit("m/" + MAIN, "* 31", "* 37")
        self.assertEqual(re.search(r"after tick \d+", host.expect("reloaded"))[0], re.search(r"after tick \d+", early.expect("reloaded"))[0])
        self.agree(host, early, self.join("--observe", "--mod", "copy"))
        self.assertNotIn("out of sync", host.finish())


class Door(NetworkCase):
    def test_a_password_is_needed_and_a_full_match_takes_only_observers(self):
        self.host("--password", "open sesame")
        for flags in [], ["--password", "sesame"]:
            self.assertIn("password is wrong", self.refusal(*flags))
        self.env["MANIPLE_PASSWORD"] = "open sesame"
        self.join()
        self.assertIn("no seat is free", self.refusal(home="other"))
        self.assertIn("joined as observer", self.join("--observe").greeting)

    def test_a_seat_is_reclaimed_only_with_its_key_and_the_host_can_wait(self):
        host = self.host("--on-drop", "wait", "--ticks", 250, players=2)
        stays, leaves = self.join(home="a"), self.join(home="b")
        leaves.expect("in the match")
        leaves.process.terminate()
        host.expect("the match waits")
        self.assertIn("no seat is free", self.refusal(home="c"))
        self.assertIn("key is to no seat", self.refusal("--key", "0" * 32, home="c"))
        ticks = [int(re.search(r"tick (\d+)", host.expect(", agreed"))[1]) for _ in range(2)]
        self.assertEqual(ticks[0], ticks[1])
        back = self.join("--key", leaves.greeting.split()[-1], home="c")
        self.assertIn("player 2", back.greeting)
        self.agree(host, stays, back)

    def test_a_stopped_host_saves_and_a_vanished_one_leaves_each_client_a_save(self):
        for sent, status, words in (signal.SIGTERM, 0, "the host was stopped"), (signal.SIGKILL, 1, "the host has vanished"):
            host = self.host("--save", "hosts")
            client = self.join("--save", "clients", "--retry", 1)
            host.expect("starts")
            client.expect("in the match")
            host.process.send_signal(sent)
            self.assertIn(words, client.finish(status))
            self.maniple("run", "--load", "clients", "--ticks", 1)
            (self.folder / "clients").unlink()
            if sent == signal.SIGTERM:
                self.assertEqual(result(host.finish()), self.last_line("run", "--load", "hosts", "--ticks", 0))

    def test_the_host_listens_only_where_it_is_bound(self):
        self.host()
        with open("/proc/net/udp", encoding="ascii") as table:
            self.assertEqual([line.split()[1] for line in table if line.split()[1].endswith(f":{self.port:04X}")], [f"0100007F:{self.port:04X}"])
        self.assertIn("cannot listen", self.maniple("host", "--mod", "m", "--headless", "--bind", "127.0.0.1", "--port", self.port, status=1).stderr)


HELLO, JOIN, REPORT, ORDER, HASHES, NOT_KEPT, CHAT, FLARE = 0, 2, 4, 6, 7, 8, 10, 11
