"""Machines that go out of sync: the report, the repair, and the stop."""

import random
import re
from pathlib import Path

from harness import component
from network import FAST, NetworkCase


def reports(output):
    return re.findall(r"^out of sync.*", output, re.M)


class Desyncs(NetworkCase):
    def alone(self, ticks):
        return self.last_line("run", "--mod", "m", "--ticks", ticks)

    def test_a_hundred_pokes_are_each_named_exactly_and_repaired(self):
        chance, flags, expected = random.Random(4), [[], [], []], []
        for tick in range(30, 3030, 30):
            machine, entity = chance.randrange(3), chance.randrange(2, 302)
            field, right = chance.choice([("Health.hitpoints", 40), ("Health.mood", tick % 7), ("Health.wounds[0].depth", 1),
                                          ("Ownership.owner", -1), ("Position.place.ground.x", entity - 2)])
            value = chance.randrange(400, 500)
            flags[machine] += ["--poke", f"{tick}:{entity}:{field}={value}"]
            wrong, other = ("host", "player 1") if machine == 0 else (f"player {machine}", "host")
            expected.append(f"out of sync at tick {tick}: {wrong}: entity {entity} (units/archer) {field} is {value}, {other} has {right}")
        host = self.host(*FAST, "--ticks", 3030, "--repairs", 100, "--on-drop", "wait", *flags[0], players=2)
        self.assertEqual(self.agree(host, self.join(*flags[1]), self.join(*flags[2])), self.alone(3030))
        self.assertEqual(reports(host.finish()), expected)

    def test_the_report_names_the_minority_and_its_folder_has_states_diff_and_replay(self):
        host = self.host(*FAST, "--ticks", 700, "--reports", "reports", players=2)
        self.assertEqual(self.agree(host, self.join(), self.join("--poke", "700:9:Health.hitpoints=37")), self.alone(700))
        self.assertHas(host.finish(), "out of sync at tick 700: player 2: entity 9 (units/archer) Health.hitpoints is 37, host has 40\n",
                       "player 2 is in the minority: 1 of 3")
        [folder] = (self.folder / "reports").iterdir()
        self.assertEqual((folder / "diff.txt").read_text(), "entity 9 (units/archer) Health.hitpoints is 40 in host, 37 in player2\n")
        self.assertIn("is 40 in", self.maniple("diff", folder / "host.save", folder / "player2.save", status=1).stdout)
        self.assertEqual(self.last_line("replay", folder / "match.replay", "--verify"), self.alone(700))

    def test_stop_leaves_a_save_that_can_be_hosted_again(self):
        host = self.host(*FAST, "--ticks", 500, "--on-desync", "stop")
        self.assertIn("went out of sync at tick 60", self.join("--poke", "60:2:Ownership.owner=3").finish(1))
        save = Path(re.search(r"--load (\S+)", host.finish(1))[1])
        self.assertEqual(self.agree(self.host(*FAST, "--ticks", 40, match=("--load", save)), self.join()), self.alone(100))

    def test_the_report_adds_what_differs_outside_components(self):
        self.mod(component("desync/outside-state/Main"))
        host = self.host(*FAST, "--ticks", 60)
        self.agree(host, self.join("--poke", "20:1:Main.echo=5"))
        self.assertRegex(host.finish(), r"out of sync at tick 21: player 1: entity 1 Main.seen is 26, host has 21\n"
                                        r"outside components, the likely cause: .*Main.js:outside.* is 26, host has 21\n")

    def test_a_joiner_that_goes_wrong_while_it_catches_up_is_named_at_once(self):
        # A slow load leaves the joiner behind, and its tenth tick after a load goes wrong.
        self.mod(component("desync/slow-joiner/Main"))
        host = self.host()
        self.join(wait="in the match")
        self.assertIn("keeps going out of sync", self.join("--observe").finish(1))
        self.assertIn("Main.odd is true, host has false", host.expect("out of sync"))
        host.stop()
