"""Entities, components and messages, as scripts see them."""

from harness import TESTS, Case, component


class Manager(Case):
    def test_the_probe_prints_what_it_prints_in_0ad(self):
        lines = self.maniple("run", "--mod", TESTS / "oracle/probe", "--ticks", 3).stdout.splitlines()[:-1]
        self.assertEqual(lines, (TESTS / "oracle/probe/expected.txt").read_text(encoding="utf-8").splitlines())

    def test_the_seed_is_1_during_system_init_and_then_the_matchs(self):
        said = self.said(component("manager/seed/Main"), flags=["--seed", 1, "--set", "Size=3", "--set", "Name=x=y"])
        self.assertEqual(said, ['0.04163034446537495 "undefined"', '0.04163034446537495 ({Size:3, Name:"x=y", Seed:1})'])

    def test_scripts_have_no_clock_locale_or_collector_to_ask(self):
        self.env["TZ"] = "Asia/Tokyo"
        said = self.said(component("manager/no-clock/Main"))
        self.assertEqual(said, ["0 0 0" + ' "undefined"' * 7])

    def test_events_are_logged_by_tick(self):
        self.said(component("manager/events/Main"), ticks=2, flags=["--events", "events"])
        self.assertEqual((self.folder / "events").read_text().splitlines(), [f'{{"tick":{n},"type":"beat","data":{{"n":{n}}}}}' for n in (1, 2)])
