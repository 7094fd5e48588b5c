"""The legion mod."""

import json
import re
import resource
import shutil

from harness import ROOT, TESTS, script
from network import NetworkCase
from screen import ScreenCase, read_png

MELEE = "--mod", "legion", "--set", "units=30000", "--set", "deploy=melee"


class Battle(NetworkCase):
    def state(self, save, *flags):
        return self.maniple("dump", save, *flags).stdout

    def test_a_battle_ends_in_a_victory_with_the_winners_count_first(self):
        winners = set()
        for seed in range(1, 5):
            output = self.maniple("run", "--mod", "legion", "--set", "units=1500", "--seed", seed, "--ticks", 30000).stdout
            winner, own, other = map(int, re.search(r"winner: player (\d), with (\d+) against (\d+) standing", output).groups())
            self.assertGreater(own, other)
            winners.add(winner)
        self.assertEqual(winners, {1, 2})

    def test_the_hash_is_the_same_on_any_threads_without_vectors_and_across_a_save(self):
        end = self.last_line("run", *MELEE, "--ticks", 150, "--threads", 1)
        for threads in 2, 8:
            self.assertEqual(self.last_line("run", *MELEE, "--ticks", 150, "--threads", threads, "--hashes", "each"), end)
        self.maniple("run", *MELEE, "--ticks", 77, "--save", "half")
        self.env["MANIPLE_VECTORS"] = "none"
        self.assertEqual(self.last_line("run", "--load", "half", "--ticks", 73), end)
        self.env["MANIPLE_VECTORS"] = "abacus"
        self.assertHas(self.maniple("run", "--load", "half", "--ticks", 1, status=1).stderr, "MANIPLE_VECTORS", "none")

    def test_in_a_melee_every_soldier_has_a_target(self):
        self.maniple("run", *MELEE, "--ticks", 9, "--save", "s")
        targets = re.findall(r"target\W+(\d+)", self.state("s", "--component", "MassAttack"))
        self.assertGreater(len(targets), 29000)
        self.assertNotIn("0", targets)

    def test_orders_reach_only_the_senders_regiments(self):
        orders = [{"type": "march", "regiments": [2, 40, 1, "x"], "x": 5, "z": 6}, {"type": "hold"}, {"type": "march", "regiments": [3], "x": "far"}, None]
        self.write("orders", "\n".join(json.dumps({"tick": 2, "player": 1, "command": order}) for order in orders))
        self.maniple("run", "--mod", "legion", "--set", "units=540", "--ticks", 3, "--commands", "orders", "--save", "s")
        self.assertEqual(self.state("s", "--component", "Regiment").count('"march"'), 1)
        self.assertRegex(self.state("s", "--entity", 2), r"goal\W+x\W+5\W+z\W+6")

    def test_wrong_counts_are_refused(self):
        for units, message in (16000001, "limit of 16000000"), (1e12, "limit of 16000000"), (1, "whole number"), ("many", "whole number"), (2.5, "whole number"):
            self.assertHas(self.maniple("run", "--mod", "legion", "--set", f"units={units}", "--ticks", 1, status=1).stderr, message)

    def test_a_count_past_the_memory_is_refused(self):
        peak = re.search(r"VmPeak:\s+(\d+)", self.peak_of_a_small_run())[1]
        if int(peak) > 1 << 30:
            self.skipTest("a sanitizer has reserved the address space")
        limit = (int(peak) << 10) + (1 << 30)
        refusal = self.maniple("run", "--mod", "legion", "--set", "units=15000000", "--ticks", 1, "--threads", 1, status=1,
                               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)))
        self.assertHas(refusal.stderr, "MiB of memory", "ask for at most")

    def peak_of_a_small_run(self):
        self.mod({"simulation/helpers/Up.js": "print('up\\n');"})
        run = self.start("run", "--mod", "m", "--watch", "--threads", 1)
        run.expect("up")
        with open(f"/proc/{run.process.pid}/status", encoding="ascii") as status:
            return status.read()

    def test_templates_and_rules_hotload(self):
        shutil.copytree(ROOT / "binaries/data/mods/legion", self.folder / "legion")
        self.write("legion/simulation/components/Spy.js", script("legion/hotload/Spy"))
        run = self.start("run", "--mod", "./legion", "--set", "units=200", "--watch")
        run.expect("spacing false")
        for path, old, new, sign in (("templates/template_soldier.xml", "<Speed>4", "<Speed>7", "spacing true"),
                                     ("components/Battle.js", "= 0.15", "= 2", "winner:")):
            self.edit("legion/simulation/" + path, old, new)
            run.expect(sign)

    def test_two_processes_play_in_lockstep_and_a_changed_soldier_is_named(self):
        host = self.host("--ticks", 120, "--speed", "max", match=MELEE)
        guest = self.join("--poke", "50:20000:MassHealth.hitpoints=3")
        self.assertEqual(self.agree(host, guest), self.last_line("run", *MELEE, "--ticks", 120))
        self.assertRegex("".join(host.seen), r"entity 20000 \(soldiers/\w+\) MassHealth.hitpoints is")

    def test_a_save_of_format_2_opens(self):
        save = TESTS / "fixtures/format2.save"
        self.assertEqual(self.last_line("run", "--load", save, "--mod", TESTS / "fixtures/embers", "--ticks", 40), "tick 100 hash ae6061ad0f965d3f6b0096c7aa966387")


class Field(ScreenCase):
    def test_the_whole_field_shows_both_armies(self):
        self.env = self.display()
        self.maniple("play", "--mod", "legion", "--set", "units=50000", "--ticks", 2, "--screenshot", "field.png")
        picture = read_png(self.folder / "field.png")
        column = [picture.getpixel((x, y)) for y in range(100, picture.height - 100) for x in range(380, 400)]
        self.assertTrue(any(r > 200 > b for r, _, b in column[:len(column) // 2]) and any(b > 200 > r for r, _, b in column[len(column) // 2:]))

    def test_the_player_orders_the_army_and_zooms_to_its_soldiers(self):
        self.mod({"gui/Spy.js": script("legion/orders/Spy")}, dependencies=["legion"])
        window = self.open("play", "--mod", "m", "--set", "units=5400")
        window.expect("scale false 0 false 0")
        window.press("e", "h")
        # The army marches until the order comes, so where its middle regiment halts depends on the machine's speed.
        middle = window.expect("scale false 27 false 27").split()[-2:]
        window.move(*middle)
        for _ in range(8):
            window.act("click", 4)
        window.expect("scale true")
        window.click(*middle)
        window.expect("scale true 1 true")
        self.assertNotIn("error", "".join(window.game.seen))
