"""A value is the same by whichever way it reaches a script."""

import json
import random

from harness import EMPTY_MAIN, Case, component, first_tick, script, template

HARD_JSON = r"""[-0, -0.0, 0e999, 1e999, -1e999, 1e-999, -1e-999, 1e99999999999, 1e-99999999999, 1e000000000002, 5e-324, 2.2250738585072011e-308,
    1.7976931348623157e308, 9007199254740993, 18446744073709551617, -9223372036854775809, 123456789012345678901234567890,
    0.1000000000000000055511151231257827, "\ud800", "a\udc00\ud800b", "\ud83d\ude00", "\ud800\ud83d\ude00", "\\ud800", "\uD800\n", "Infinity \" NaN 1e99999999999",
    "\ud7ff\u0000", {"\udfff": 1, "a": 1, "b": 2, "a": 3}, true, false]""".replace("\n", "")
ORDERS = {"simulation/helpers/Orders.js": script("values/orders/Orders")}


class Json(Case):
    def setUp(self):
        super().setUp()
        dice = random.Random(1)
        self.text = f"[{HARD_JSON}, {json.dumps([dice.random() * 10 ** dice.randint(-30, 30) for _ in range(300)])}]"
        self.expected = self.said(component("values/json/Main", TEXT=self.text))
        self.assertIn('[-0, -0, 0, Infinity, -Infinity, 0, -0, Infinity, 0, 100, 5e-324,', self.expected[0])

    def test_a_data_file(self):
        self.assertEqual(self.said({"simulation/data/a.json": self.text}, first_tick("say(Engine.ReadJSONFile('simulation/data/a.json'))")), self.expected)
        self.maniple("check", "--mod", "m")

    def test_a_command_and_its_replay(self):
        self.write("orders", f'{{"tick": 1, "player": 1, "command": {self.text}}}')
        self.assertEqual(self.said(EMPTY_MAIN, ORDERS, flags=["--commands", "orders", "--record", "r"]), self.expected)
        self.assertIn(self.expected[0], self.maniple("replay", "r", "--verify").stdout)


class Components(Case):
    def test_add_component_takes_any_number(self):
        said = self.said(template("a", ""), component("values/numbers/Slow"), component("values/numbers/Main"), flags=["--verify"])
        self.assertEqual(said[0], '"0.00005" []')
        self.assertIn("must be a number, above 0",
                      self.failure(first_tick("Engine.AddComponent(Engine.AddEntity('a'), 'Slow', { Rate: -1e-30, '@drift': 0 })")))

    def test_a_rally_point_stays_set_after_a_load(self):
        self.said(template("a", "<RallyPointRenderer/>"), component("values/rally-point/Main"), flags=["--save", "s"])
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 1).stdout.splitlines()[0], "false true")
