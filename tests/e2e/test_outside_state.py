"""State that scripts keep outside components: docs/guides/state.md."""
import os
import random

from harness import COMPONENTS, MAIN, Case, component, main, template

HELPER = "simulation/helpers/Kept.js"

# Each is a declaration at the top of a file, and an expression that a component evaluates in every tick.
# `$` stands for a name of its own.
WAYS = [
    ("let $ = 0;", "++$"),
    ("var $ = '';", "$ += 'x'"),
    ("const $ = (() => { let id = 0; return () => ++id; })();", "$()"),
    ("const $ = [0, 1].map(() => { let id = 0; return () => ++id; });", "$[tick % 3 ? 0 : 1]()"),
    ("class $ { static issued = 0; }", "++$.issued"),
    ("class $ { static #issued = 0; static Next() { return ++$.#issued; } }", "$.Next()"),
    ("function $() { return $.calls = ($.calls ?? 0) + 1; }", "$()"),
    ("function $() {} $.prototype.log = [];", "new $().log.push(tick)"),
    ("", "globalThis.$ = (globalThis.$ ?? 0) + 2"),
    ("", "(owner => owner.$ = (owner.$ ?? 0) + 1)(Engine.QueryInterface(this.entity, IID_Ownership))"),
    ("", "(shared => shared.$ = (shared.$ ?? 0) + 1)(Object.getPrototypeOf(Engine.QueryInterface(this.entity, IID_Ownership)))"),
    ("", "Math.$ = (Math.$ ?? 0) + 3"),
    ("", "Engine.$ = (Engine.$ ?? 0) + 3"),
    ("const $ = { a: 1, b: 2, c: 3 };", "(delete $['abc'[tick % 3]], $['abc'[dice(3)]] = tick, uneval($))"),
    ("const $ = [1, 2, 3];", "($.length = dice(5), $[dice(7)] = tick, uneval($))"),
    ("const $ = [5, 3, 8, 1];", "($.push($.shift()), $.join())"),
    ("const $ = new Map([[1, 1], [2, 2]]);", "($.delete(dice(4)), $.set(dice(4), tick), [...$].join())"),
    ("const $ = new Set('ab');", "($.delete('abc'[dice(3)]), $.add('abc'[dice(3)]), [...$].join())"),
    ("const $ = new WeakMap();", "($.set(this, ($.get(this) ?? 0) + tick), $.get(this))"),
    ("const $ = new WeakMap();", "($.set(this.$ ??= {}, [...$.get(this.$) ?? [], tick]), $.get(this.$).length)"),
    ("const $ = new WeakSet();", "$.has(this) ? $.delete(this) : $.add(this) && 'added'"),
    ("const $ = new Int32Array(4);", "($[dice(4)] += tick, $.join())"),
    ("const $ = new Date(0);", "$.setTime($.getTime() + 1000)"),
    ("const $ = /a/g;", "($.test('aaaaaaa'), $.lastIndex)"),
    ("", "(last => (/(.+)/.test(tick), last))(this.entity == 2 && RegExp.lastParen + RegExp['\\x241'])"),
    ("const $ = [];", "($.length || [1, 2].forEach(n => $.push(() => ++n, () => n)), $[0](), [$[1](), $[3]()])"),
    ("const $ = Engine.ReadJSONFile('simulation/data/table.json');", "++$.rows[0].n"),
    ("let $;", "++($ ??= Engine.ReadJSONFile('simulation/data/table.json')).rows[0].n"),
    ("const $ = { n: 0, get next() { return ++this.n; } };", "$.next"),
    ("const $ = new Proxy({ n: 0 }, {});", "++$.n"),
    ("const $ = function() { return ++this.n; }.bind({ n: 0 });", "$()"),
    ("const $ = new (class { #n = 0; Next() { return ++this.#n; } })();", "$.Next()"),
    ("class $Kind { #n = 0; #Add() { return ++this.#n; } Next() { return this.#Add(); } } let $;", "($ ??= new $Kind()).Next()"),
    ("const $Key = Symbol('key'), $ = {};", "$[$Key] = ($[$Key] ?? 0) + 1"),
    ("let $;", "($ ??= { key: Symbol('late') }, $[$.key] = ($[$.key] ?? 0) + 1)"),
    ("const $Odd = () => 'odd', $Even = () => 'even'; let $ = $Odd;", "($ = $ === $Odd ? $Even : $Odd)()"),
    ("let $;", "($ ??= (() => { let n = tick; return () => ++n; })())()"),
    ("let $, $Total = 0;", "($ ??= (n => ({ up() { $Total += ++n; }, get n() { return n + $Total; } }))(0), $.up(), $.n)"),
    ("const $ = [];", "($.push(() => this.entity * tick), $.length > 4 ? $.shift()() : 0)"),
    ("let $;", "($ ??= function(step) { return this.n += step; }.bind({ n: 0 }, 2))()"),
    ("const $ = {};", "($[tick % 2] ??= new Function('x', 'return x * ' + tick))(2)"),
    ("function $() {} $.prototype.Say = () => 'first';", "(tick == 4 && ($.prototype.Say = () => 'later'), new $().Say())"),
    ("const $A = { v: 'a' }, $B = { v: 'b' }, $ = Object.create($A);", "Object.setPrototypeOf($, $.v == 'a' ? $B : $A).v"),
    ("const $ = { n: 0 };", "(tick == 5 && Object.freeze($), Reflect.set($, 'n', tick), $.n)"),
    ("let $;", "[$?.entity, $ === this, ($ = this).entity]"),
    ("let $;", "[$?.message, $ instanceof RangeError, $ = new RangeError(tick)]"),
    ("const $ = deepfreeze({ Walk: {}, Run: {} });", "(this.$ ??= $.Run) === $.Run"),
    ("const $ = { list: [] };", "((this.$ ??= $.list).push(1), $.list.length)"),
    ("let $;", "((this.$ ??= $ ??= { n: 0 }).n++, $.n)"),
    ("", "(this.$ ??= this.template.Gait) === this.template.Gait"),
    ("let $;", "($ ??= Engine.GetTemplate('keeper').Keeper) === this.template"),
    ("", "(this.$ ??= InitAttributes.settings) === InitAttributes.settings"),
    ("", "('$' in this || Object.defineProperty(this, '$', { value: 0, writable: true }), ++this.$)"),
    ("", "++(this.$ ??= Object.defineProperty({}, 'n', { value: 0, writable: true })).n"),
    ("class $ { #n = 0; Add() { return ++this.#n; } Serialize() { return this.#n; } Deserialize(n) { this.#n = n; } }"
     "Engine.RegisterGlobal('$', $);", "(this.$ ??= new $()).Add()"),
    ("class $ { n = 0; Serialize() { return { packed: this.n }; } } Engine.RegisterGlobal('$', $);", "++(this.$ ??= new $()).n"),
    ("let $Made = 0; class $ { #id = ++$Made; Serialize() {} Deserialize() { ++$Made; } } Engine.RegisterGlobal('$', $);",
     "(this.$ = new $(), $Made)"),
]

UNSAVABLE = [
    ("const $ = (function*() { for (let i = 0; ; ++i) yield i; })();", "$.next().value"),
    ("const $ = [1, 2, 3, 4, 5, 6, 7, 8, 9].values();", "$.next().value"),
    ("const $ = new Map([[1, 1], [2, 2]]).keys();", "$.next().value"),
    ("const $ = {};", "typeof ($.wait ??= new Promise(() => {}))"),
    ("let $;", "typeof ($ ??= { inner: new Proxy({}, {}) })"),
    ("let $;", "typeof ($ ??= class {})"),
    ("let $;", "typeof ($ ??= (waiting => () => waiting)(new Promise(() => {})))"),
    ("let $; new Promise(resolve => { $ = resolve; }).then(() => say('fired'));", "$()"),
]


def keeper(ways, in_global_script=()):
    named = [[text.replace("$", f"kept{index}") for text in way] for index, way in enumerate(ways)]
    top = [declaration for index, (declaration, _) in enumerate(named) if index not in in_global_script]
    steps = "".join(f"say(String({step}));\n" for _, step in named)
    files = component("Keeper", "static Schema = \"<ref name='anything'/>\"; OnUpdate() { const tick = Engine.GetTick();\n" + steps + "}")
    files[COMPONENTS + "Keeper.js"] = "\n".join(top) + "\n" + files[COMPONENTS + "Keeper.js"]
    return {**files, **template("keeper", "<Keeper><Gait><Pace>2</Pace></Gait></Keeper><Ownership/>"),
            **main("OnUpdate() { if (Engine.GetTick() <= 2) Engine.AddEntity('keeper'); }"),
            "simulation/data/table.json": '{"rows": [{"n": 0}]}',
            "globalscripts/zKept.js": "const dice = n => Math.floor(Math.random() * n);\n" + "\n".join(named[index][0] for index in in_global_script)}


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
                    ways.append(chance.choice(UNSAVABLE))
                spread = [index for index, way in enumerate(ways) if chance.random() < 0.4 and "RegisterGlobal" not in way[0]]
                self.mod(keeper(ways, spread))
                if is_savable:
                    self.assertSameFuture(sorted(chance.sample(range(1, 12), 2)))
                    continue
                refusal = self.maniple("run", "--mod", "m", "--ticks", chance.randint(3, 9), "--save", "never", status=1).stderr
                self.assertHas(refusal, "zKept.js" if len(ways) - 1 in spread else "Keeper.js", f"kept{len(ways) - 1}", "cannot be saved")
                self.assertFalse((self.folder / "never").exists())

    def test_what_cannot_be_saved_is_named_by_script_and_path(self):
        for way, path in zip(UNSAVABLE, ["kept0 is", "kept0 is", "kept0 is", "kept0.wait is", "kept0.inner is a Proxy", "kept0 is a class",
                                          "kept0.waiting is", "kept0 is"]):
            with self.subTest(way):
                self.assertHas(self.failure(keeper([way]), ticks=3, flags=["--save", "s"]), f"{COMPONENTS}Keeper.js: error:", path)

    def test_a_component_with_another_prototype_is_refused(self):
        self.assertHas(self.failure(main("OnUpdate() { Object.setPrototypeOf(this, { OnUpdate() {} }); }"), flags=["--save", "s"]),
                       "Main.js: error: Main has had its prototype replaced")

    def test_it_is_in_no_hash_and_diff_names_it(self):
        ends = []
        for step in 1, 2:
            self.mod(main("OnUpdate() { Count(); }"), {HELPER: f"let count = 0; Engine.RegisterGlobal('Count', () => count += {step});"})
            ends += self.play("--ticks", 3, "--save", f"s{step}")
        self.assertEqual(ends[0], ends[1])
        self.assertHas(self.maniple("diff", "s1", "s2", status=1).stdout, f'"{HELPER}:count"] is 3 in', ", 6 in")

    def test_what_a_load_rebuilds_is_not_there_twice(self):
        files = main("id = ++made; Init() { all.push(this); } OnDeserialized() { all.push(this); } OnUpdate() { say(all.length, made); }")
        self.mod({**files, MAIN: "let made = 0; const all = [];" + files[MAIN]})
        self.assertSameFuture([2, 3], end=5)

    def test_a_maps_script_keeps_its_variables_and_its_random_choices(self):
        self.mod(main("OnUpdate() { this.Wave(); }"), {
            "maps/waves.map": 'maniple map 1\nsize 16\nsettings\n{"TriggerScripts": ["waves.js"]}\nend\n',
            "maps/waves.js": "let wave = 0; const luck = Math.random(), sent = [];"
                             "Main.prototype.Wave = () => say(++wave, luck, sent.push(wave));"}, defaultMap="waves")
        self.assertSameFuture([2, 5], end=8)

    def test_a_computer_player_keeps_its_own(self):
        self.mod({"simulation/helpers/Commands.js": "Engine.RegisterGlobal('ProcessCommand', (player, order) => say(order));",
                  "simulation/ai/counter/Mind.js": "let turns = 0; const Moods = { calm: {} }; RegisterComputer(class { mood = Moods.calm;"
                                                   "Think() { return [{ turn: ++turns, calm: this.mood === Moods.calm }]; } });"})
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
            files = main("Init() { this.gait = Gait.Run; } OnUpdate() { say(++rules.turn, rules.speed, this.gait.speed); }")
            return {**files, MAIN: f"const rules = {{ turn: 0, speed: {speed} }}, Gait = {{ Run: {{ speed: {speed} }} }};" + files[MAIN]}
        self.assertIn("3 9 9\n", self.after_edit(version(1), version(9)).stdout)

    def test_a_cache_of_an_edited_data_file_is_emptied_and_other_state_stays(self):
        files = main("OnUpdate() { const read = () => Engine.ReadJSONFile('simulation/data/a.json').speed;"
                     "say(++turn, speed ??= read(), byName.a ??= read()); }")
        files[MAIN] = "let turn = 0, speed; const byName = {};" + files[MAIN]
        done = self.after_edit({**files, "simulation/data/a.json": '{"speed": 1}'}, {"simulation/data/a.json": '{"speed": 7}'})
        self.assertIn("3 7 7\n", done.stdout)
        self.assertIn("Main.js:speed starts afresh", done.stderr)

    def test_a_deleted_field_stays_deleted_and_a_new_one_comes(self):
        body = "fuse = 3; %s OnUpdate() { say('fuse' in this, this.extra); delete this.fuse; }"
        self.assertIn("false 5\n", self.after_edit(main(body % ""), main(body % "extra = 5;")).stdout)

    def test_a_closure_keeps_its_old_text_and_says_so(self):
        def version(word):
            files = main(f"OnUpdate() {{ say((made ??= () => '{word}')()); }}")
            return {**files, MAIN: "let made;" + files[MAIN]}
        done = self.after_edit(version("old"), version("new"))
        self.assertIn('"old"\n', done.stdout)
        self.assertHas(done.stderr, "Main.js:2", "keeps its old text")

    def test_keep_going_keeps_the_state_of_a_script_that_fails_to_load(self):
        good = component("Cow", "milk = []; OnUpdate() { say(this.milk.push(1), ++milkings); }")
        script = COMPONENTS + "Cow.js"
        good[script] = "let milkings = 0;" + good[script]
        packer = component("Barn", "n = 0; Serialize() { return [this.n]; } Deserialize([n]) { this.n = n; } OnUpdate() { say(++this.n); }", system=True)
        rest = {**template("cow", "<Cow/>"), **main("Init() { Engine.AddEntity('cow'); }")}
        done = self.after_edit({**good, **packer, **rest}, {script: "let = ;", COMPONENTS + "Barn.js": "throw 1;"}, "--keep-going", "--save", "s")
        self.assertHas(done.stderr, "Cow does nothing; its state is kept")
        self.assertEqual(self.maniple("run", "--mod", self.mod(good, packer), "--load", "s", "--ticks", 1).stdout.splitlines()[:-1], ["3", "3 3"])


class CaughtErrors(Case):
    def test_a_message_does_not_depend_on_the_tier(self):
        faults = ["thing.inner.value", "thing.inner()", "new thing.inner()", "[...thing.inner]", "(({ value }) => value)(thing.inner)",
                  "1 instanceof thing.inner", "thing.inner[0] = 1"]
        code = "".join(f"""{{ const texts = new Set(), reach = thing => {fault};
            const inner = Object.assign(function() {{}}, {{ [Symbol.iterator]: () => [].values() }});
            for (let i = 0; i < 30000; ++i) try {{ reach(i % 50 ? {{ inner }} : {{}}); }} catch ({{ message }}) {{ texts.add(message); }}
            say([...texts]); }}""" for fault in faults)
        said = self.said(main(f"OnUpdate() {{ {code} }}"))
        self.assertEqual(said, self.said(flags=["--no-jit"]))
        self.assertEqual(said[:2], ['["undefined has no properties"]', '["a value is not a function"]'])

    def test_text_stays_text_and_an_uncaught_error_names_its_expression(self):
        self.assertEqual(self.said(main("OnUpdate() { say('catch (e) {'); Promise.resolve().then(() => this.a.b).catch(e => say(e.message)); }")),
                         ['"catch (e) {"', '"undefined has no properties"'])
        self.assertIn("this.a is undefined", self.failure(main("OnUpdate() { this.a.b; }")))
