"""A mod over tests/fixtures/field whose one system component plays a scene.

A scene is a script that gives that component any of three methods: `Start` for the first tick, `Each` for every tick, and `End`
for the last.
"""

import json

from harness import COMPONENTS, TESTS, Case, component, script

FIELD = TESTS / "fixtures/field"


def scene_files(scene, ticks, **constants):
    return {**component("world/Main", LAST_TICK=ticks), COMPONENTS + "Main_scene.js": script(scene, **constants) if scene else ""}


class Scene(Case):
    def arguments(self, scene, ticks, files=None, tick_ms=200, **constants):
        mod = self.mod(scene_files(scene, ticks, **constants), {"globalscripts/Tools.js": script("world/Tools")}, files or {}, tickMs=tick_ms)
        return ["run", "--mod", FIELD, "--mod", mod, "--ticks", ticks]

    def play(self, scene, ticks=1, flags=(), **options):
        """What the scene's `End` returns, with numbers to two places."""
        return json.loads(self.maniple(*self.arguments(scene, ticks, **options), *flags).stdout.splitlines()[-2])
