"""The rows of the determinism matrix that need only this build."""

import json

from harness import MANIPLE, ROOT, Case, first_tick, some


class Matrix(Case):
    def matrix(self, *arguments, status=0):
        done = self.call(ROOT / "build/matrix", "--no-build", "--quick", "--json", f"--program=release={MANIPLE}", *arguments, status=status, cwd=None)
        return json.loads(done.stdout)

    def test_each_game_is_the_same_with_no_jit_and_in_another_locale(self):
        report = self.matrix("release", "no-jit", "locale")
        games = {path.parents[1].name for path in some(ROOT.glob("binaries/data/mods/*/gui/game.json"))}
        self.assertGreater(set(report), games)
        # The other compilers and architectures of the whole matrix give this too.
        self.assertEqual(report["numbers"]["hash"], "82af2b9fef644079135faafafcbd1ae0")

    def test_a_build_that_goes_another_way_is_found(self):
        self.write_program("odd", f'#!/bin/bash\nexec "{MANIPLE}" "${{@/#2024/2025}}"\n')
        faults = self.matrix("release", "clang", "--match=golden", f"--program=clang={self.folder}/odd", status=1)["golden"]["faults"]
        self.assertEqual(faults["release"], [])
        self.assertHas("\n".join(faults["clang"]), "a new match parts from release at tick 1", "the save halfway has other bytes", "Forge")

    def test_the_sign_that_the_cpu_gives_a_nan_is_not_hashed(self):
        def hash_with(kind, value):
            self.mod(first_tick(f"this.floats = {kind}.of(1, {value})"))
            return self.last_line("run", "--mod", "m", "--ticks", 1, "--no-jit")

        for kind in "Float32Array", "Float64Array":
            nans = {hash_with(kind, value) for value in ("NaN", "-NaN", "(Engine.GetTick() - 1) / 0", "Math.sqrt(-Engine.GetTick())")}
            self.assertEqual(len(nans), 1)
            self.assertNotIn(hash_with(kind, "Infinity"), nans)
