"""The profiler. Only counts and sums are checked, never how long anything takes."""

import json

from harness import Case, component
from lamps import LAMPS

MARKS = component("profile/marks/Main")


class Profiles(Case):
    def profile(self, *arguments):
        self.report = json.loads(self.last_line(*arguments, "--json"))
        return {table: {row["name"]: row for row in rows} for table, rows in self.report["profile"].items() if isinstance(rows, list)}

    def calls(self, table):
        return {name: row["calls"] for name, row in table.items()}

    def test_calls_are_counted_by_handler_component_and_message_and_the_times_add_up(self):
        match = ["run", "--mod", self.mod(LAMPS, MARKS), "--ticks", 4]
        tables = self.profile(*match, "--profile", "--threads", 1)
        self.assertEqual(self.report["hash"], self.last_line(*match).split()[-1])
        scripted = {"Lamp.OnUpdate": 12, "Lamp.Fill": 4, "Keeper.OnTurnStart": 4, "Keeper.OnDim": 3, "Main.OnUpdate": 4}
        self.assertLessEqual(scripted.items(), self.calls(tables["handlers"]).items())
        self.assertLessEqual({"Lamp": 16, "Keeper": 7, "Main": 4}.items(), self.calls(tables["components"]).items())
        self.assertEqual((tables["messages"]["Dim"]["calls"], tables["marks"]["sums"]["calls"], tables["phases"]["update"]["calls"]), (3, 4, 4))
        update, dim = tables["handlers"]["Lamp.OnUpdate"], tables["handlers"]["Keeper.OnDim"]
        self.assertAlmostEqual(update["totalMs"], update["selfMs"] + dim["totalMs"])
        parts = sum(row["selfMs"] for table in ("phases", "systems", "components") for row in tables[table].values())
        self.assertTrue(0 < parts <= self.report["profile"]["ms"] + 1e-6)
        self.assertRegex(self.maniple(*match, "--profile").stdout, r"(?s)\nhandler +calls +self ms.*\n4 ticks took .*\ntick 4 hash")

    def test_the_work_between_ticks_has_phases_of_its_own(self):
        phases = self.profile("run", "--mod", "invaders", "--ai", "1:default", "--ticks", 400, "--record", "a.replay", "--profile")["phases"]
        self.assertLessEqual({"tick": 400, "computers": 400, "hash": 400, "snapshot": 1}.items(), self.calls(phases).items())

    def test_calls_between_components_are_timed_on_request_also_in_a_replay(self):
        odd = component("profile/calls-between-components/Main")
        plain = self.maniple("run", "--mod", self.mod(LAMPS, odd), "--ticks", 4, "--record", "r").stdout
        handlers = self.calls(self.profile("replay", "r", "--verify", "--profile-calls")["handlers"])
        self.assertLessEqual({"Lamp.Fill": 4, "Lamp.OnUpdate": 12, "Position.JumpTo": 3}.items(), handlers.items())
        self.assertNotIn("Main.Own", handlers)
        self.assertIn(plain[:plain.index("tick 4")], self.maniple("replay", "r", "--profile-calls").stdout)

    def slices(self):
        events = json.loads((self.folder / "t.json").read_text())["traceEvents"]
        return [{**event, "start": round(event["ts"] * 1000), "end": round((event["ts"] + event["dur"]) * 1000)} for event in events if event["ph"] == "X"]

    def test_the_slices_of_a_trace_nest_and_hold_every_call(self):
        self.maniple("run", "--mod", self.mod(LAMPS, MARKS), "--ticks", 4, "--trace", "t.json")
        stack, paths = [], set()
        for each in self.slices():
            while stack and stack[-1]["end"] <= each["start"]:
                stack.pop()
            self.assertLessEqual(each["end"], (stack or [each])[-1]["end"])
            stack.append(each)
            paths.add("/".join(outer["name"] for outer in stack))
        self.assertLessEqual({"tick/update/Lamp.OnUpdate/Keeper.OnDim", "tick/update/Main.OnUpdate/sums/Lamp.Fill"}, paths)
        self.assertEqual([each["args"]["tick"] for each in self.slices() if each["name"] == "tick"], [1, 2, 3, 4])
        self.assertEqual(sum(each["args"].get("calls", 1) for each in self.slices() if each["name"] == "Lamp.OnUpdate"), 12)

    def test_a_failure_leaves_a_whole_trace_and_keep_going_keeps_the_counts(self):
        match = ["run", "--mod", self.mod(LAMPS, component("profile/failure/Main")), "--ticks", 4]
        self.maniple(*match, "--trace", "t.json", status=1)
        self.assertEqual(len([each for each in self.slices() if each["name"] == "Main.OnUpdate"]), 2)
        tables = self.profile(*match, "--keep-going", "--profile-calls")
        self.assertEqual((tables["handlers"]["Main.OnUpdate"]["calls"], tables["phases"]["settle"]["calls"]), (4, 4))
        self.maniple(*match, "--trace", "s", "--save", "s", status=2)
