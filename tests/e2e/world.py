"""A mod over tests/fixtures/field whose one system component plays a scene."""

import json

from harness import TESTS, Case, main

FIELD = TESTS / "fixtures/field"


class Scene(Case):
    def arguments(self, start, end, ticks, each="", files=None, tick_ms=200):
        body = f"""OnUpdate() {{
            const tick = Engine.GetTick();
            if (tick == 1) {{ {start} }}
            {each}
            if (tick == {ticks}) {{
                const result = (() => {{ {end} }})();
                print(JSON.stringify(result, (key, value) => typeof value == "number" ? +value.toFixed(2) : value) + "\\n");
            }}
        }}"""
        return ["run", "--mod", FIELD, "--mod", self.mod(main(body), files or {}, tickMs=tick_ms), "--ticks", ticks]

    def play(self, start, end, ticks=1, flags=(), **options):
        """What `end` returns in the last tick, with numbers to two places."""
        return json.loads(self.maniple(*self.arguments(start, end, ticks, **options), *flags).stdout.splitlines()[-2])
