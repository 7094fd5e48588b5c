"""One hash for every build, and files of every released format."""

from harness import TESTS, Case

GOLDEN = TESTS / "fixtures/golden"

# Recorded games rest on this. If it changes, so has what the engine computes or how it hashes.
END = "tick 300 hash 3114cf0019eb128fb35ea7accac5fff9"


class Golden(Case):
    def test_the_hash_is_the_same_with_and_without_the_jit(self):
        for flags in [], ["--no-jit"], ["--keep-going"], ["--threads", 4]:
            self.assertEqual(self.last_line("run", "--mod", GOLDEN, "--seed", 2024, "--ticks", 300, *flags), END)

    def test_the_hash_does_not_depend_on_the_cpus_instructions(self):
        self.env["GLIBC_TUNABLES"] = "glibc.cpu.hwcaps=-AVX2_Usable,-FMA_Usable,-AVX2,-FMA,-FMA4,-AVX,-AVX512F"
        self.assertEqual(self.last_line("run", "--mod", GOLDEN, "--seed", 2024, "--ticks", 300), END)

    def test_it_survives_a_save_in_every_tick(self):
        self.assertEqual(self.last_line("run", "--mod", GOLDEN, "--seed", 2024, "--ticks", 300, "--verify"), END)

    def test_a_replay_of_format_2_with_a_map_and_a_crowd_verifies(self):
        mods = ["--mod", TESTS / "fixtures/field", "--mod", TESTS / "fixtures/parade"]
        self.assertRegex(self.last_line("replay", TESTS / "fixtures/format2.replay", *mods, "--verify"), "^tick 420 ")

    def test_format_1_was_in_no_release_and_is_refused(self):
        for noun, magic, command in ("save", b"MNPLSAVE", ["run", "--load"]), ("replay", b"MNPLPLAY", ["replay"]):
            old = self.folder / f"old.{noun}"
            old.write_bytes(magic + (1).to_bytes(4, "little") + (TESTS / f"fixtures/format2.{noun}").read_bytes()[12:])
            self.assertIn(f"this {noun} has format version 1, and this release reads 2 to 3; it is damaged, or comes from a build before the first release",
                          self.maniple(*command, old, "--mod", GOLDEN, status=1).stderr)
