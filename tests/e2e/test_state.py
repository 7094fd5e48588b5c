"""Saves, hashes, `--verify`, `dump` and `diff`."""

import json
import resource
import shutil

from harness import COMPONENTS, EMPTY_MAIN, Case, Expression, component, empty_component, first_tick, script, template


class State(Case):
    def save(self, *parts, ticks=1, to="s"):
        return self.last_line("run", "--mod", self.mod(*parts), "--ticks", ticks, "--save", to)

    def resume(self, *parts, ticks=1):
        self.mod(*parts)
        return self.maniple("run", "--load", "s", "--ticks", ticks).stdout.splitlines()[:-1]

    def test_a_loaded_game_has_the_same_hash_and_goes_on_identically(self):
        saved = self.last_line("run", "--mod", "volley", "--seed", 3, "--ticks", 130, "--save", "s")
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 0), saved)
        self.assertEqual(self.last_line("run", "--load", "s", "--ticks", 270), self.last_line("run", "--mod", "volley", "--seed", 3, "--ticks", 400))

    def test_the_hash_depends_on_no_path_comment_or_local_entity(self):
        first = self.save(template("a", "<Ownership/>"), first_tick("this.n = 1"))
        shutil.move(self.folder / "m", self.folder / "elsewhere")
        self.assertEqual(self.save(template("a", "<Ownership/>"), empty_component("Unused"), component("state/hash/Main")), first)
        for change in "this.n = 2", "this.n = 1, Math.random()", "this.n = 1, Engine.DestroyEntity(Engine.AddEntity('a'))":
            self.assertNotEqual(self.save(first_tick(change)), first)

    def test_references_between_components_survive(self):
        self.save(template("a", "<A/><Ownership/>"), component("state/references/A"), component("state/references/Main"))
        self.assertEqual(self.resume(), ['true true true true "hi" 3'])

    def test_serialize_governs_the_save_and_the_hash_and_init_does_not_run_again(self):
        def parts(cache):
            return (component("state/serialize/Main", CACHE=cache), component("state/serialize/Blank", CACHE=cache))
        self.assertEqual(self.save(*parts(1)), self.save(*parts(2)))
        self.assertEqual(self.resume(), ["4 (void 0)"])

    def test_a_migration_runs_once_and_a_newer_save_is_refused(self):
        old = component("state/migration/Main")
        self.save(old)
        self.mod(component("state/migration/Main-newer"))
        self.assertEqual(self.maniple("run", "--load", "s", "--ticks", 1, "--save", "s").stdout.splitlines()[:-1], ["0", "({points:50})"])
        self.assertEqual(self.resume(), ["({points:50})"])
        self.mod(old)
        self.assertIn("version 2 of Main", self.maniple("run", "--load", "s", "--ticks", 1, status=1).stderr)

    def test_what_cannot_be_saved_is_named_by_its_path_and_the_old_file_stays(self):
        self.save(EMPTY_MAIN)
        before = (self.folder / "s").read_bytes()
        cases = {"{ list: [0, { done() {} }] }": "A.x.list[1].done is a function", "new (class Order {})()": "A.x is an instance of the unregistered class Order",
                 "new Map([['k', Symbol()]])": 'A.x.get("k") is a symbol', "new Secret()": "#pin", "new WeakMap()": "WeakMap", "new Proxy({}, {})": "Proxy"}
        for value, cause in cases.items():
            message = self.failure(template("units/archer", "<A/>"), component("state/unsavable/A", VALUE=Expression(value)),
                                   first_tick("Engine.AddEntity('units/archer')"),
                                   {"simulation/helpers/S.js": script("state/unsavable/S")}, flags=["--save", "s"])
            self.assertHas(message, "entity 2 (units/archer): ", cause)
        self.assertEqual((self.folder / "s").read_bytes(), before)

    def test_a_write_that_fails_leaves_the_old_file_whole_and_nothing_else(self):
        self.save(component("state/large/Main"))
        before = (self.folder / "s").read_bytes()
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "s", status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)))
        self.assertEqual((self.folder / "s").read_bytes(), before)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["m", "s"])

    def test_a_cut_or_altered_save_is_refused(self):
        self.save(component("state/one-field/Main"))
        whole = (self.folder / "s").read_bytes()
        altered = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1:] for at in range(0, len(whole), 11)]
        for data, cause in [(whole[:-1], "cut short"), (whole[:15], "cut short"), (b"", "empty"), (whole + b"x", "altered"), *[(each, "save") for each in altered]]:
            (self.folder / "bad").write_bytes(data)
            self.assertHas(self.maniple("dump", "bad", status=1).stderr, "bad: error:", cause)
        self.maniple("run", "--load", "bad", "--ticks", 1, status=1)

    def test_verify_names_the_field_fed_by_one_that_serialize_leaves_out(self):
        files = component("state/unsaved-counter/Main")
        done = self.maniple("run", "--mod", self.mod(files), "--ticks", 5, "--verify", status=1)
        self.assertHas(done.stderr, "tick 2:", "entity 1 Main.count is 2 in the running game, 1 in the loaded one")
        self.assertEqual(done.stdout, "tick\ntick\n")

    def test_verify_names_a_field_that_deserialize_loses(self):
        self.assertHas(self.failure(component("state/lossy-deserialize/Main"), flags=["--verify"]), "Main.b is 1")

    def test_dump_and_diff_need_no_mod(self):
        for name, hit in ("a", 37), ("b", 40):
            self.save(template("unit", "<Health/><Ownership/>"), component("state/dump/Health", POINTS=hit),
                      first_tick(f"Engine.QueryInterface(Engine.AddEntity('unit'), IID_Ownership).SetOwner({hit})"), to=name)
        shutil.rmtree(self.folder / "m")
        self.assertTrue(self.maniple("dump", "a", "--entity", 2, "--component", "Health").stdout.endswith(
            '\nentity 2 (unit)\n  Health\n    points: {now: [37]}\n    name: "x"\n'))
        self.assertEqual(self.maniple("diff", "a", "b", status=1).stdout.splitlines(),
                         ["entity 2 (unit) Health.points.now[0] is 37 in a, 40 in b", "entity 2 (unit) Ownership.owner is 37 in a, 40 in b"])
        self.assertEqual(json.loads(self.last_line("diff", "a", "a", "--json")), {"differences": []})
        self.assertIn('did you mean "Health"', self.maniple("dump", "a", "--component", "Helth", status=1).stderr)

    def test_a_save_finds_a_moved_mod_through_the_option(self):
        saved = self.save(component("state/one-field/Main"))
        shutil.move(self.folder / "m", self.folder / "moved")
        self.assertIn("--mod", self.maniple("run", "--load", "s", "--ticks", 0, status=1).stderr)
        self.assertEqual(self.last_line("run", "--load", "s", "--mod", "moved", "--ticks", 0), saved)

    def test_a_save_opens_after_a_component_type_has_gone(self):
        self.save(component("state/gone-type/Old"), component("state/gone-type/Main"))
        (self.folder / "m" / COMPONENTS / "Old.js").unlink()
        done = self.maniple("run", "--load", "s", "--ticks", 1)
        self.assertHas(done.stderr, "warning", "Old")
        self.assertEqual(done.stdout.splitlines()[0], "2")
