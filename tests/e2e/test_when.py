"""Looking into a recording: `replay --when`, and `--to` from a keyframe."""

import json

from harness import Case, Expression, component
from lamps import HELPER, LAMPS


class When(Case):
    def record(self, *parts, ticks=3, status=0):
        self.write("orders", '{"tick": 3, "player": 2, "command": {"lamp": 3, "amount": 5}}\n')
        done = self.maniple("run", "--mod", self.mod(LAMPS, *parts), "--ticks", ticks, "--commands", "orders", "--record", "r", status=status)
        return done.stdout.splitlines()[-1]

    def changes(self, *fields):
        report = json.loads(self.maniple("replay", "r", "--verify", "--json", *[f"--when={field}" for field in fields]).stdout)
        return [(each["tick"], each["old"], each["new"], each["by"]) for each in report["changes"]]

    def test_each_change_is_listed_with_the_handler_or_command_that_made_it(self):
        ended = self.record()
        self.assertEqual(self.maniple("replay", "r", "--when", "3:Lamp.oil").stdout.splitlines(), [
            "tick 1: 3:Lamp.oil absent -> 10, by Keeper.OnTurnStart of entity 1 (system)",
            "tick 1: 3:Lamp.oil 10 -> 9, by Lamp.OnUpdate of entity 3 (lamp)",
            "tick 2: 3:Lamp.oil 9 -> 8, by Lamp.OnUpdate of entity 3 (lamp)",
            'tick 3: 3:Lamp.oil 8 -> 13, by the command {"lamp":3,"amount":5} of player 2, in Lamp.Fill called at simulation/helpers/Orders.js:2:40',
            "tick 3: 3:Lamp.oil 13 -> 12, by Lamp.OnUpdate of entity 3 (lamp)",
            ended])
        self.assertEqual(self.changes("system:Keeper.dims"), [(0, None, "0", None)] + [(2, str(n), str(n + 1), "Keeper.OnDim") for n in range(3)])

    def test_paths_lead_into_objects_arrays_maps_and_native_components(self):
        self.record(component("when/paths/Main"))
        for field, values in (("3:Lamp.log.fills", ["[]", "[5]"]), ("3:Lamp.log.fills[0]", ["5"]), ('3:Lamp["log"].by[2]', ["5"]),
                              ("3:Lamp.log.by.size", ["0", "1"]), ("4:Position.place.ground.x", ["0", "3", None])):
            self.assertEqual([change[2] for change in self.changes(field)], values, field)
        self.assertIn("0 -> 3, by Keeper.OnTurnStart of entity 1 (system), in Position.JumpTo called at simulation/components/Keeper.js:9:",
                      self.maniple("replay", "r", "--when", "4:Position.place.ground.x").stdout)

    def test_odd_values_are_told_apart_and_a_failure_keeps_what_led_to_it(self):
        self.record(component("when/odd-values/Main"), ticks=9, status=1)
        lines = self.maniple("replay", "r", "--when", "1:Main.v", status=1).stdout.splitlines()
        self.assertEqual([line.split(" -> ")[1].split(", by")[0] for line in lines],
                         ["undefined", "0", "-0", '"0"', "NaN", "<a function that cannot be saved>"])

    def test_a_field_is_followed_through_a_reload(self):
        running = self.start("run", "--mod", self.mod(LAMPS, tickMs=10), "--watch", "--record", "r")
        running.expect("is dim")
        self.write(f"m/{HELPER}", LAMPS[HELPER].replace("- 1;", "- 100; print('new\\n');"))
        running.expect("new")
        running.stop()
        changes = self.changes("2:Lamp.oil")[1:]
        self.assertEqual([tick for tick, *_ in changes], list(range(1, len(changes) + 1)))
        self.assertEqual({(int(old) - int(new), by) for _, old, new, by in changes}, {(1, "Lamp.OnUpdate"), (100, "Lamp.OnUpdate")})

    def test_a_field_that_never_was_is_an_error_with_a_hint(self):
        self.record()
        for field, hint in (("3:Lmp.oil", "did you mean Lamp?"), ("3:Lamp.oill", "did you mean oil?"), ("3:Lamp.log.zzz", "it has fills, by"),
                            ("3:Keeper.dims", "has no component Keeper"), ("9:Lamp.oil", "no entity 9"), ("3:Position.plaec", "did you mean place?")):
            self.assertIn(hint, self.maniple("replay", "r", "--when", field, status=1).stderr)
        for field in "Lamp.oil", "3:Lamp", "0:Lamp.oil", "x:Lamp.oil", "3:Lamp..oil", "3:Lamp.log[", "3:Lamp.log[0]x", "3:Lamp.oil.":
            self.assertIn("ENTITY:COMPONENT.FIELD", self.maniple("replay", "r", "--when", field, status=2).stderr)


class Keyframes(Case):
    def replay(self, counter):
        """The output of `--to` with keyframes and without."""
        self.mod(component("when/replay/Main", NEXT=Expression("++" + counter)))
        self.maniple("run", "--mod", "m", "--ticks", 450, "--record", "r")
        return self.maniple("replay", "r", "--to", 420, "--save", "a"), self.maniple("replay", "r", "--to", 420, "--from-start", "--save", "b")

    def test_a_late_tick_is_reached_from_a_keyframe(self):
        quick, slow = self.replay("this.n")
        self.assertEqual("205\n" + quick.stdout, slow.stdout)
        self.assertIn("keyframe of tick 400", quick.stderr)
        self.maniple("diff", "a", "b")
        self.assertEqual(self.maniple("replay", "r", "--to", 420, "--verify").stdout, slow.stdout)

    def test_a_keyframe_holds_the_state_outside_components(self):
        quick, slow = self.replay("Main.calls")
        self.assertEqual(("205\n" + quick.stdout, quick.stdout.split()[0]), (slow.stdout, "410"))
        self.assertIn("keyframe of tick 400", quick.stderr)

    def test_a_field_is_watched_up_to_a_save(self):
        self.replay("this.n")
        self.maniple("replay", "r", "--to", 420, "--when", "1:Main.n", "--save", "watched")
        self.maniple("diff", "a", "watched")
