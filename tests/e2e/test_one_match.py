"""Alone, hosted, rejoined, replayed or loaded, a match is the same match."""

import json
import shutil

from harness import MAIN, component, script, some, template, tick_of
from network import result
from saves import DICE, SavesCase

KEYFRAME = 400


class BundledGames(SavesCase):
    def save_in_the_window(self, match):
        window = self.open("play", *match, "--hashes", "shown")
        self.await_tick("shown", 5)
        window.press("F5")
        window.expect("-quick1.save")
        window.stop()
        return {"quick": self.saves("*-quick1.save")[0], "on closing": self.saves("*-auto1.save")[0]}

    def save_over_the_network(self, match, speed):
        """A client leaves, comes back and plays past a keyframe. Then the host is stopped."""
        host = self.host("--speed", speed, "--on-drop", "wait", "--autosave", 150, "--hashes", "hosted", "--record", "hosted.replay", match=match)
        # Hearth and Crown keeps each player's name in its state, and this is the one that it gives by itself.
        client = self.join("--name", "Player 1", "--hashes", "joined", home="guest")
        self.await_tick("joined", 30)
        client.process.terminate()
        client.finish()
        client = self.join("--hashes", "rejoined", "--save", "rescue", home="guest")
        self.await_tick("rejoined", KEYFRAME + 20)
        host.process.terminate()
        ended = result(host.finish())
        client.finish()
        self.assertEqual(self.last_line("replay", "hosted.replay", "--verify"), ended)
        return {"host's autosave": self.saves("*-host-*-auto*.save")[0], "stopped host's": self.saves("*-host-*[0-9][0-9].save")[0], "rescue": "rescue"}

    def check(self, *options, speed=400):
        match = *options, "--seed", 11
        saves = self.save_in_the_window(match) | self.save_over_the_network(match, speed)
        end = max(map(self.saved_tick, saves.values())) + 60
        ended = self.last_line("run", *match, "--ticks", end, "--hashes", "alone", "--record", "alone.replay")
        self.assertEqual(tick_of(ended), end)
        for name in "shown", "hosted", "joined", "rejoined":
            self.assertEqual(sorted(set(some(self.hashes(name).items())) - self.hashes("alone").items())[:1], [], name)

        self.assertEqual(self.last_line("replay", "alone.replay", "--verify"), ended)
        self.maniple("run", *match, "--ticks", 77, "--save", "run")
        self.maniple("replay", "alone.replay", "--to", KEYFRAME + 10, "--save", "replayed")
        for kind, save in (saves | {"--save": "run", "replay --save": "replayed"}).items():
            self.assertEqual(self.play_on(save, end), ended, kind)

    def test_hearth_and_crown(self):
        self.check("--mod", "public", "--ai", "2:hard", "--set", "Size=96")

    def test_invaders(self):
        self.check("--mod", "invaders", "--ai", "2:default", "--set", "Players=2")

    def test_legion(self):
        self.check("--mod", "legion", "--set", "units=3000")

    def test_volley(self):
        self.check("--mod", "volley", speed=1200)


class ComputerPlayers(SavesCase):
    MATCH = "--mod", "dice", "--ai", "2:dice", "--seed", 5

    def setUp(self):
        super().setUp()
        self.mod(DICE, name="dice", tickMs=4)

    def assertGoesOnAsAlone(self, save):
        end = self.saved_tick(save) + 20
        self.assertEqual(self.play_on(save, end), self.last_line("run", *self.MATCH, "--ticks", end))

    def test_their_random_numbers_follow_the_seed_and_differ_by_seat(self):
        self.mod({"simulation/helpers/Orders.js": script("one_match/random-numbers/Orders"),
                  "simulation/ai/dice/Dice.js": script("one_match/random-numbers/Dice")}, name="dice")
        first, again, other = (self.maniple("run", "--mod", "dice", "--ai", "1:dice", "--ai", "2:dice", "--seed", seed, "--ticks", 3).stdout.splitlines()[:-1]
                               for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertEqual(len({*first, *other}), 12)

    def test_commands_run_by_seat_and_then_as_given_alone_and_hosted(self):
        self.mod({"simulation/helpers/Orders.js": script("one_match/command-order/Orders"),
                  "simulation/ai/dice/Dice.js": script("one_match/command-order/Dice")}, name="dice")
        self.write("orders", "".join(json.dumps({"tick": 2, "player": player, "command": {"n": n}}) + "\n" for player, n in ((2, "a"), (1, "c"), (1, "b"))))
        match = "--mod", "dice", "--ai", "1:dice", "--ai", "2:dice", "--commands", "orders", "--ticks", 3
        for output in self.maniple("run", *match).stdout, self.host(players=0, match=match).finish():
            self.assertEqual([line for line in output.splitlines() if line[0].isdigit()], ['1 "c"', '1 "b"', '1 "computer"', '2 "a"', '2 "computer"'])

    def test_a_save_from_a_replay_holds_them_before_at_and_after_a_keyframe(self):
        self.maniple("run", *self.MATCH, "--ticks", 850, "--record", "r")
        for tick in 0, 123, KEYFRAME, 2 * KEYFRAME + 7:
            self.maniple("replay", "r", "--to", tick, "--save", "s")
            self.assertGoesOnAsAlone("s")

    def test_a_save_from_the_replay_of_a_loaded_game_holds_them(self):
        self.maniple("run", *self.MATCH, "--ticks", 30, "--save", "first")
        self.maniple("run", "--load", "first", "--ticks", 30, "--record", "r")
        self.maniple("replay", "r", "--to", 45, "--save", "s")
        self.assertGoesOnAsAlone("s")

    def test_a_client_whose_host_vanishes_saves_them_and_so_does_its_replay(self):
        host = self.host(match=self.MATCH)
        client = self.join("--hashes", "joined", "--record", "r", home="guest")
        self.await_tick("joined", KEYFRAME + 30)
        host.process.kill()
        client.finish(1)
        self.assertGoesOnAsAlone(self.saves(home="guest")[0])
        for tick in 50, KEYFRAME + 20:
            self.maniple("replay", "r", "--to", tick, "--save", "s")
            self.assertGoesOnAsAlone("s")

    def test_a_client_that_plays_to_the_end_saves_them(self):
        self.agree(self.host("--ticks", 130, match=self.MATCH), self.join("--save", "s"))
        self.assertGoesOnAsAlone("s")


class Endings(SavesCase):
    def setUp(self):
        super().setUp()
        self.mod(component("one_match/Main"), name="short", tickMs=4)

    def outcome(self, *arguments):
        report = json.loads(self.last_line("run", *arguments, "--ticks", 50, "--json"))
        return report["tick"], report["ended"], report["winners"]

    def test_an_ended_match_stays_ended_in_each_kind_of_save(self):
        self.assertEqual(self.outcome("--mod", "short", "--save", "run", "--record", "r", "--events", "events"), (7, True, [2, 3]))
        self.assertEqual(json.loads((self.folder / "events").read_text()), {"tick": 7, "type": "ended", "data": {"winners": [2, 3]}})
        self.maniple("replay", "r", "--save", "replayed")
        self.assertEqual(tick_of(self.agree(self.host("--ticks", 50, "--save", "hosted", match=("--mod", "short")), self.join("--save", "joined"))), 7)
        for save in "run", "replayed", "hosted", "joined":
            self.assertEqual(self.outcome("--load", save), (7, True, [2, 3]), save)
        self.assertIn("this match ended at tick 7", self.maniple("run", "--load", "run", "--ticks", 5).stderr)
        self.assertEqual(tick_of(self.agree(self.host("--ticks", 50, match=("--load", "run")), self.join())), 7)

    def test_a_save_from_before_the_end_still_ends(self):
        self.maniple("run", "--mod", "short", "--ticks", 6, "--save", "s")
        self.assertEqual(self.outcome("--load", "s"), (7, True, [2, 3]))

    def test_the_window_plays_on_and_its_save_has_ended(self):
        self.env = self.display()
        self.assertEqual(tick_of(self.last_line("play", "--mod", "short", "--ticks", 20)), 20)
        self.assertEqual(self.outcome("--load", self.saves()[0]), (20, True, [2, 3]))

    def test_the_event_names_the_winners_of_a_plain_end(self):
        for winners in [1], []:
            self.mod(component("one_match/plain-end/Main", WINNERS=winners), name="short")
            self.maniple("run", "--mod", "short", "--ticks", 9, "--save", "s")
            self.assertEqual(self.outcome("--load", "s"), (1, True, winners))


FIELD = "maniple map 1\nsize 16\nentity cow 1 10 10\n"
FARM = {
    **template("cow", "<Cow/><Ownership/><Position/>"),
    **component("one_match/farm/Cow"),
    "maps/field.map": FIELD,
    "maps/other.map": FIELD,
    "simulation/data/feed.table": '{"rate": 2}',
}
# A file, its new text, and what must be said of it.
EDITS = (("maps/field.map", FIELD + "entity cow 1 20 20\n", "maps/field.map differs"),
         ("simulation/data/feed.table", '{"rate": 3}', "simulation/data/feed.table differs"),
         ("mod.json", '{"name": "farm", "version": "1.0", "tickMs": 5}', "tickMs: 5 here, and 4"))


class Manifest(SavesCase):
    MATCH = "--mod", "farm", "--map", "field", "--ticks", 30

    def setUp(self):
        super().setUp()
        self.mod(FARM, name="farm", tickMs=4)

    def copy_with(self, files):
        shutil.rmtree(self.folder / "copy", ignore_errors=True)
        shutil.copytree(self.folder / "farm", self.folder / "copy")
        for path, text in files.items():
            self.write("copy/" + path, text)
        return "--mod", "./copy"

    def harmless_copy(self):
        return self.copy_with({"maps/other.map": FIELD * 2, "gui/Hud.js": "", "art/a.png": "?", "simulation/components/tests/test_a.js": ""})

    def test_joining_names_the_file_that_differs(self):
        host = self.host(match=self.MATCH)
        for path, text, words in EDITS:
            self.assertIn(words, self.refusal(*self.copy_with({path: text})))
        self.agree(host, self.join(*self.harmless_copy()))

    def test_a_hosted_match_on_a_map_has_the_hash_that_it_has_alone(self):
        match = *self.MATCH, "--set", "Players=1"
        self.assertEqual(self.agree(self.host(match=match), self.join()), self.last_line("run", *match))

    def test_replaying_names_the_file_that_differs(self):
        ended = self.last_line("run", *self.MATCH, "--record", "r")
        for path, text, words in EDITS:
            self.assertHas(self.maniple("replay", "r", "--verify", *self.copy_with({path: text}), status=1).stderr, "diverges at tick", words)
        done = self.maniple("replay", "r", "--verify", *self.harmless_copy())
        self.assertEqual((done.stdout.strip(), done.stderr), (ended, ""))

    def test_a_replay_plays_the_recorded_match_when_its_map_is_edited_or_gone(self):
        ended = self.last_line("run", *self.MATCH, "--record", "r")
        self.write("farm/maps/field.map", EDITS[0][1])
        edited = self.maniple("replay", "r")
        (self.folder / "farm/maps/field.map").unlink()
        for done in edited, self.maniple("replay", "r"):
            self.assertEqual(done.stdout.strip(), ended)
            self.assertHas(done.stderr, "maps/field.map", "keyframe of tick 0")

    def test_loading_names_changed_rules_and_needs_no_map(self):
        self.maniple("run", *self.MATCH, "--save", "s")
        notes = [self.maniple("run", "--load", "s", "--ticks", 1, *self.copy_with({path: text})).stderr for path, text, _ in EDITS]
        self.assertEqual(notes[0], "")
        for note, (_, _, words) in zip(notes[1:], EDITS[1:]):
            self.assertHas(note, "changed since this game was saved", words)


def speaker(word):
    return component("one_match/speaker/Main", WORD=word)


class Reloads(SavesCase):
    def save_after_reloading(self, files):
        self.mod(speaker("first"), name="talk", tickMs=10)
        running = self.start("run", "--mod", "talk", "--watch", "--save", "s")
        running.expect("first")
        self.mod(files, name="talk")
        running.expect("reloaded")
        return tick_of(running.stop())

    def test_a_host_that_loads_and_watches_takes_the_mend_on_disk(self):
        self.save_after_reloading(speaker("faulty"))
        self.mod(speaker("mended"), name="talk")
        self.assertIn('"faulty"', self.maniple("run", "--load", "s", "--ticks", 1).stdout)
        machines = self.host("--watch", "--ticks", 20, "--record", "r", match=("--load", "s")), self.join()
        ended = self.agree(*machines)
        for output in *(machine.finish() for machine in machines), self.maniple("replay", "r", "--verify").stdout:
            self.assertEqual((output.count('"mended"'), output.count('"faulty"'), result(output)), (20, 0, ended))

    def test_a_reloaded_file_that_is_deleted_still_runs_from_the_save(self):
        self.save_after_reloading({"simulation/helpers/Extra.js": "say('extra');"})
        ended = self.last_line("run", "--load", "s", "--ticks", 3)
        (self.folder / "talk/simulation/helpers/Extra.js").unlink()
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 3).stdout.splitlines(), ['"extra"', *['"first"'] * 3, ended])

    def test_a_reloaded_file_that_is_renamed_gives_way_to_the_files_on_disk(self):
        tick = self.save_after_reloading(speaker("second"))
        (self.folder / "talk" / MAIN).rename(self.folder / "talk/simulation/components/Renamed.js")
        done = self.maniple("run", "--load", "s", "--ticks", 1, "--save", "later")
        self.assertEqual(done.stdout.splitlines()[:-1], ['"second"'])
        self.assertIn(f"n: {tick + 1}", self.maniple("dump", "later", "--component", "Main").stdout)

    def test_keep_going_keeps_the_state_of_a_script_that_fails_to_load(self):
        self.maniple("run", "--mod", self.mod(speaker("first"), name="talk"), "--ticks", 5, "--save", "s")
        self.write("talk/" + MAIN, "(")
        self.assertIn("its state is kept", self.maniple("run", "--load", "s", "--ticks", 3, "--keep-going", "--save", "s").stderr)
        self.mod(speaker("first"), name="talk")
        self.maniple("run", "--load", "s", "--ticks", 1, "--save", "s")
        self.assertIn("n: 6", self.maniple("dump", "s", "--component", "Main").stdout)
