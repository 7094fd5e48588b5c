"""A server that is left running: its config file, console, status, list of maps, errors and downloads."""

import json
import os
import re
import shutil

from harness import ROOT, component, script
from network import FAST, NetworkCase, port_of


class Running(NetworkCase):
    def test_a_config_file_gives_options_and_the_command_line_wins(self):
        self.write("server.conf", "# A comment\nmod = m\nticks = 30\nplayers = 7\npassword = open # sesame\nupnp = false\njson\n")
        host = self.start("host", "--config", "server.conf", "--headless", "--bind", "127.0.0.1", "--port", 0, "--players", 1)
        self.port = json.loads(host.expect("listening"))["port"]
        self.assertRegex(self.join("--password", "open # sesame").finish(), "(?m)^tick 30 hash")

    def test_a_mistake_in_a_config_file_is_named_with_its_line(self):
        for line, words in ("plyers = 2", 'did you mean "players"'), ("port", "write port = P"), ("watch = maybe", "true or false"), ("ticks = 2", "only once"):
            self.write("server.conf", f"ticks = 1\n\n{line}\n")
            self.assertHas(self.maniple("host", "--config", "server.conf", status=1).stderr, "server.conf:3: error:", words)

    def test_the_systemd_units_command_serves_the_example_config_and_saves_when_it_is_stopped(self):
        unit = dict(re.findall(r"(?m)^(\w+)=(.*)$", (ROOT / "build/server/maniple@.service").read_text()))
        self.write(f"credentials/{unit['LoadCredential'].split(':')[0]}", (ROOT / "build/server/example.conf").read_text())
        words = unit["ExecStart"].replace("${CREDENTIALS_DIRECTORY}", "credentials").split()[1:]
        variables = dict(each.split("=") for each in unit["Environment"].replace("%S", str(self.folder)).replace("%i", "duel").split())
        host = self.start(*words, "--bind", "127.0.0.1", "--port", 0, env={**self.env, **variables})
        self.port = port_of(host)
        self.assertIn("in the lobby", self.maniple("status", f"127.0.0.1:{self.port}").stdout)
        self.join(home="a"), self.join(home="b", wait="in the match")
        host.process.terminate()
        self.assertRegex(host.finish(), rf"saved tick \d+ as {re.escape(str(self.folder))}/maniple/duel/")

    def test_status_shows_mods_map_seats_and_tick(self):
        self.mod({"maps/plain.map": "maniple map 1\nsize 4\n"})
        host = self.host("--map", "plain", "--console", players=2)
        self.join("--seat", 2, "--name", "Ann")
        self.assertHas(self.maniple("status", f"127.0.0.1:{self.port}").stdout,
                       "mods: m 1.0\n", "plain\n", "in the lobby", "seat 1: open\nseat 2: here, Ann\n")
        host.say("start")
        host.expect(", agreed")
        status = json.loads(self.maniple("status", f"127.0.0.1:{self.port}", "--json").stdout)
        self.assertGreater(status["tick"], 0)
        self.assertEqual(status["key"], next((self.folder / "home/maniple/keys/servers").iterdir()).read_text().strip())
        self.assertEqual((self.folder / "home/maniple/keys/identity.key").stat().st_mode & 0o077, 0)

    def test_the_console_seats_kicks_and_bans(self):
        host = self.host("--console", match=("--mod", "invaders"))
        ann, bob = self.join("--name", "Ann", home="a", wait="in the match"), self.join("--name", "Bob Lee", "--observe", home="b")
        for line, machine, words in [("seat 1 Bob Lee", bob, "now player 1"), ("kick Ann", ann, "it was kicked"), ("kick Ann", host, "nobody here"),
                                     ("seat 1 computer", bob, "the computer player default now has seat 1"), ("seat 9 open", host, "no seat 9"),
                                     ("ban Bob Lee", bob, "it is banned"), ("kick", host, "write say TEXT"), ("seat 1 open", host, "seat 1 is open")]:
            host.say(line)
            machine.expect(words)
        host.stop()
        self.host()
        self.assertIn("is banned", self.refusal(home="b"))
        self.join(home="a")

    def test_maps_take_turns_and_each_match_leaves_its_result_and_replay(self):
        self.mod(component("server/rotation/Main"), {f"maps/{name}.map": "maniple map 1\nsize 4\n" for name in ("east", "west")})
        self.assertIn("north", self.maniple("host", "--mod", "m", "--headless", "--bind", "127.0.0.1", "--port", 0, "--maps", "east,north", status=1).stderr)
        host = self.host(*FAST, "--maps", "east,west", "--matches", 3)
        client = self.join()
        ended = self.agree(host, client)
        self.assertEqual(re.findall(r"^on .*(east|west)", client.finish(), re.M), ["east", "west", "east"])
        self.assertEqual(host.finish().count("the match has ended at tick 20\n"), 3)
        replays = re.findall(r"the replay is (.*)", host.finish())
        self.assertEqual(len(set(replays)), 3)
        self.assertEqual(self.last_line("replay", replays[-1], "--verify"), ended)


class Errors(NetworkCase):
    def test_a_script_error_is_logged_and_ends_the_match_only_on_request(self):
        self.mod(component("server/failing-update/Main"))
        host = self.host(*FAST, "--ticks", 300)
        self.agree(host, self.join())
        self.assertEqual(host.finish().count("broken"), 1)
        host = self.host(*FAST, "--ticks", 300, "--on-error", "stop")
        self.assertIn("broken", self.join().finish(1))
        self.assertIn("saved tick", host.finish(1))

    def test_a_mod_that_cannot_start_is_refused(self):
        self.mod(component("server/failing-init/Main"))
        self.assertIn("broken", self.maniple("host", "--mod", "m", "--headless", "--bind", "127.0.0.1", "--port", 0, status=1).stderr)

    def test_a_command_that_never_ends_is_left_out_and_the_replay_plays(self):
        self.mod({"simulation/helpers/Orders.js": script("server/endless-command/Orders")})
        self.write("sound", '{"tick": 30, "player": 1, "command": {}}\n')
        self.write("endless", '{"tick": 30, "player": 2, "command": {"spins": true}}\n')
        host = self.host(*FAST, "--ticks", 60, "--script-timeout", 2, "--record", "r", players=2)
        ended = self.agree(host, self.join("--commands", "sound"), self.join("--commands", "endless"))
        self.assertIn("tick 30 failed, and is run again without the commands of player 2\n", host.finish())
        self.assertEqual(ended, self.last_line("run", "--mod", "m", "--ticks", 60, "--commands", "sound"))
        self.assertEqual(ended, self.last_line("replay", "r", "--verify"))


class Downloads(NetworkCase):
    def test_a_mod_is_fetched_once_and_kept_apart_and_its_saves_load(self):
        (self.folder / "m/noise.bin").write_bytes(os.urandom(3_000_000))
        shutil.move(self.folder / "m", self.folder / "hosts")
        self.host(match=("--mod", "hosts"), players=0)
        self.assertIn("receiving m [####################] 100%", "".join(self.join("--download", "--observe", home="a").seen))
        again = self.join("--download", "--observe", "--save", "s", home="a", wait="in the match")
        self.assertNotIn("receiving m", "".join(again.seen))
        self.assertEqual([path.parts[-3::2] for path in (self.folder / "a").rglob("*.zip")], [("downloads", "m.zip")])
        again.stop()
        self.maniple("run", "--load", "s", "--ticks", 1)

    def test_another_version_is_replaced_only_on_request_and_a_host_may_refuse(self):
        shutil.copytree(self.folder / "m", self.folder / "a/maniple/mods/m")
        self.write("a/maniple/mods/m/simulation/data/old.json", "1")
        shutil.move(self.folder / "m", self.folder / "hosts")
        self.host("--no-downloads", match=("--mod", "hosts"))
        self.assertHas(self.refusal("--download", home="a"), "the host offers no downloads", "old.json is not on the host")
        host = self.host(*FAST, "--ticks", 20, match=("--mod", "hosts"))
        self.agree(host, self.join("--download", home="a"))
        self.assertTrue((self.folder / "a/maniple/mods/m/simulation/data/old.json").exists())

    def test_a_missing_mod_is_named_with_the_way_to_get_it(self):
        shutil.move(self.folder / "m", self.folder / "hosts")
        self.host(match=("--mod", "hosts"))
        shutil.move(self.folder / "hosts", self.folder / "elsewhere")
        self.assertIn("this machine lacks m", self.refusal())
