"""State that scripts keep outside components: docs/guides/state.md."""
import os
import random

from harness import COMPONENTS, MAIN, SCRIPTS, Case, Expression, component, component_files, script, some, template

HELPER = "simulation/helpers/Kept.js"

# A way of keeping state is a script of declarations, and of a function $Step that a component calls in every tick.
# `$` stands for a name of its own.
WAYS = [f"outside_state/ways/{path.stem}" for path in sorted(some((SCRIPTS / "outside_state/ways").glob("*.js")))]

# Those that cannot be saved, each with what the refusal says.
UNSAVABLE = {f"outside_state/unsavable/{name}": words for name, words in {
    "generator": "kept0 is", "array-iterator": "kept0 is", "map-iterator": "kept0 is", "promise": "kept0.wait is",
    "late-proxy": "kept0.inner is a Proxy", "late-class": "kept0 is a class", "captured-promise": "kept0.waiting is", "resolver": "kept0 is"}.items()}


def keeper(ways, in_global_script=()):
    """The steps are in the component's file. So are the declarations, but for those of the ways whose indices are given."""
    own, shared = "", script("outside_state/keeper/Dice")
    for index, way in enumerate(ways):
        declarations, *step = script(way).replace("$", f"kept{index}").partition(f"function kept{index}Step(")
        shared += declarations if index in in_global_script else ""
        own += ("" if index in in_global_script else declarations) + "".join(step)
    steps = Expression(f"[{', '.join(f'kept{index}Step' for index in range(len(ways)))}]")
    return {**component_files("Keeper", own + script("outside_state/keeper/Keeper", STEPS=steps)),
            **template("keeper", "<Keeper><Gait><Pace>2</Pace></Gait></Keeper><Ownership/>"),
            **component("outside_state/keeper/Main"),
            "simulation/data/table.json": '{"rows": [{"n": 0}]}', "globalscripts/zKept.js": shared}


class Futures(Case):
    def play(self, *flags):
        return self.maniple("run", "--mod", "m", *flags).stdout.splitlines()

    def assertSameFuture(self, stops, end=12, edit=None):
        whole = self.play("--ticks", end)
        parts, tick = [], 0
        for stop in [*stops, end]:
            parts += self.play("--ticks", stop - tick, "--save", "s", *(["--load", "s"] if parts or tick else []))
            tick = stop
            if stop != end:
                parts.pop()
            if edit:
                with open(self.folder / "m" / edit, "a", encoding="utf-8") as script:
                    script.write("// Edited.\n")
        self.assertEqual(parts, whole)

    def test_each_way_of_keeping_state_survives_loads(self):
        self.mod(keeper(WAYS))
        self.assertSameFuture([3, 4, 8])

    def test_each_gives_the_same_save_with_no_direct_reads(self):
        self.mod(keeper(WAYS))
        self.assertEqual(self.play("--ticks", 5, "--save", "slow", "--no-direct-reads"), self.play("--ticks", 5, "--save", "fast"))
        self.assertEqual((self.folder / "slow").read_bytes(), (self.folder / "fast").read_bytes())
        self.assertEqual(self.play("--ticks", 5, "--load", "fast", "--no-direct-reads"), self.play("--ticks", 5, "--load", "fast"))

    def test_each_survives_an_edit_of_its_script(self):
        self.mod(keeper(WAYS))
        self.assertSameFuture([3, 6], edit=COMPONENTS + "Keeper.js")

    def test_each_passes_verify_and_the_profiler_and_runs_alike_with_no_jit(self):
        self.mod(keeper(WAYS))
        whole = self.play("--ticks", 8)
        self.assertEqual(self.play("--ticks", 8, "--verify", "--no-jit"), whole)
        self.play("--ticks", 4, "--profile-calls", "--save", "s")
        self.assertEqual(self.play("--load", "s", "--ticks", 4)[-20:], whole[-20:])

    def test_random_scripts_have_the_same_future_or_a_named_error(self):
        for seed in range(int(os.environ.get("MANIPLE_SEEDS", 12))):
            with self.subTest(seed=seed):
                chance = random.Random(seed)
                ways = chance.choices(WAYS, k=chance.randint(1, 12))
                is_savable = chance.random() < 0.8
                if not is_savable:
                    ways.append(chance.choice(list(UNSAVABLE)))
                spread = [index for index, way in enumerate(ways) if chance.random() < 0.4 and "RegisterGlobal" not in script(way)]
                self.mod(keeper(ways, spread))
                if is_savable:
                    self.assertSameFuture(sorted(chance.sample(range(1, 12), 2)))
                    continue
                refusal = self.maniple("run", "--mod", "m", "--ticks", chance.randint(3, 9), "--save", "never", status=1).stderr
                self.assertHas(refusal, "zKept.js" if len(ways) - 1 in spread else "Keeper.js", f"kept{len(ways) - 1}", "cannot be saved")
                self.assertFalse((self.folder / "never").exists())

    def test_what_cannot_be_saved_is_named_by_script_and_path(self):
        for way, path in UNSAVABLE.items():
            with self.subTest(way):
                self.assertHas(self.failure(keeper([way]), ticks=3, flags=["--save", "s"]), f"{COMPONENTS}Keeper.js: error:", path)

    def test_a_component_with_another_prototype_is_refused(self):
        self.assertHas(self.failure(component("outside_state/replaced-prototype/Main"), flags=["--save", "s"]),
                       "Main.js: error: Main has had its prototype replaced")

    def test_it_is_in_no_hash_and_diff_names_it(self):
        ends = []
        for step in 1, 2:
            self.mod(component("outside_state/counter/Main"), {HELPER: script("outside_state/counter/Counter", STEP=step)})
            ends += self.play("--ticks", 3, "--save", f"s{step}")
        self.assertEqual(ends[0], ends[1])
        self.assertHas(self.maniple("diff", "s1", "s2", status=1).stdout, f'"{HELPER}:count"] is 3 in', ", 6 in")

    def test_what_a_load_rebuilds_is_not_there_twice(self):
        self.mod(component("outside_state/rebuilt-list/Main"))
        self.assertSameFuture([2, 3], end=5)

    def test_a_maps_script_keeps_its_variables_and_its_random_choices(self):
        self.mod(component("outside_state/map-script/Main"), {
            "maps/waves.map": 'maniple map 1\nsize 16\nsettings\n{"TriggerScripts": ["waves.js"]}\nend\n',
            "maps/waves.js": script("outside_state/map-script/waves")}, defaultMap="waves")
        self.assertSameFuture([2, 5], end=8)

    def test_a_computer_player_keeps_its_own(self):
        self.mod({"simulation/helpers/Commands.js": script("outside_state/computer/Commands"),
                  "simulation/ai/counter/Mind.js": script("outside_state/computer/Mind")})
        whole = self.play("--ai", "1:counter", "--ticks", 6)
        self.play("--ai", "1:counter", "--ticks", 3, "--save", "s")
        self.assertEqual(self.play("--load", "s", "--ticks", 3), whole[-4:])
        self.assertEqual(whole[-2], "({turn:6, calm:true})")


class Edits(Case):
    def after_edit(self, before, after, *flags):
        self.maniple("run", "--mod", self.mod(before), "--ticks", 2, "--save", "s")
        return self.maniple("run", "--mod", self.mod(after), "--load", "s", "--ticks", 1, *flags)

    def test_what_the_game_has_not_changed_takes_its_new_value(self):
        def version(speed):
            return component("outside_state/edited-constant/Main", SPEED=speed)
        self.assertIn("3 9 9\n", self.after_edit(version(1), version(9)).stdout)

    def test_a_cache_of_an_edited_data_file_is_emptied_and_other_state_stays(self):
        files = component("outside_state/cache/Main")
        done = self.after_edit({**files, "simulation/data/a.json": '{"speed": 1}'}, {"simulation/data/a.json": '{"speed": 7}'})
        self.assertIn("3 7 7\n", done.stdout)
        self.assertIn("Main.js:speed starts afresh", done.stderr)

    def test_a_deleted_field_stays_deleted_and_a_new_one_comes(self):
        files = component("outside_state/deleted-field/Main")
        self.assertIn("false 5\n", self.after_edit({**files, MAIN: files[MAIN].replace("extra = 5;", "")}, files).stdout)

    def test_a_closure_keeps_its_old_text_and_says_so(self):
        files = component("outside_state/closure/Main")
        done = self.after_edit(files, {MAIN: files[MAIN].replace('"old"', '"new"')})
        self.assertIn('"old"\n', done.stdout)
        self.assertHas(done.stderr, self.place(MAIN, '"new"'), "keeps its old text")

    def test_keep_going_keeps_the_state_of_a_script_that_fails_to_load(self):
        good = component("outside_state/keep-going/Cow")
        packer = component("outside_state/keep-going/Barn")
        rest = {**template("cow", "<Cow/>"), **component("outside_state/keep-going/Main")}
        done = self.after_edit({**good, **packer, **rest}, {COMPONENTS + "Cow.js": "let = ;", COMPONENTS + "Barn.js": "throw 1;"}, "--keep-going",
                               "--save", "s")
        self.assertHas(done.stderr, "Cow does nothing; its state is kept")
        self.assertEqual(self.maniple("run", "--mod", self.mod(good, packer), "--load", "s", "--ticks", 1).stdout.splitlines()[:-1], ["3", "3 3"])


class CaughtErrors(Case):
    def test_a_message_does_not_depend_on_the_tier(self):
        said = self.said(component("outside_state/tiers/Main"))
        self.assertEqual(said, self.said(flags=["--no-jit"]))
        self.assertEqual(said[:2], ['["undefined has no properties"]', '["a value is not a function"]'])
