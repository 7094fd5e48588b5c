"""Code that may only read: `World.Ask`, local entities and `Serialize`. See docs/guides/state.md."""
from harness import COMPONENTS, Case, component, template

BANK = {
    **component("Bank", """coins = 1; books = { list: [3, 1], byName: new Map([['a', 1]]), seen: new Set(), bytes: new Uint8Array(2) };
        Init() { Engine.AddEntity('post'); }
        OnPing() { ++this.coins; }
        OnUpdate() { say(Math.random(), this.coins, Object.keys(this), this.books.list, [...this.books.byName], this.books.seen.size,
            this.books.bytes[0], Tally(0), Engine.QueryInterface(2, IID_Ownership).GetOwner(), Engine.QueryInterface(1, IID_Vault).gold.size,
            Math.extra); }""", system=True),
    **component("Vault", "gold = new Set(); Serialize() { return [...this.gold]; } Deserialize(list) { this.gold = new Set(list); }", system=True),
    **template("post", "<Ownership/>"),
    COMPONENTS + "interfaces/Ping.js": "Engine.RegisterMessageType('Ping');",
    "simulation/helpers/Tally.js": "let tally = 0; Engine.RegisterGlobal('Tally', step => tally += step);",
}

MISCHIEF = """const bank = Engine.QueryInterface(1, IID_Bank);
    Math.random(); ++bank.coins; delete bank.coins; bank.coins = 7; bank.fresh = {}; bank.books.list.sort().push(9);
    bank.books.byName.delete('a'); bank.books.seen.add(1); ++bank.books.bytes[0]; Tally(1);
    Engine.QueryInterface(1, IID_Vault).gold.add(1); Engine.QueryInterface(2, IID_Ownership).SetOwner(4);
    Engine.PostMessage(1, MT_Ping); Engine.BroadcastMessage(MT_Ping); Engine.EndMatch(); Promise.resolve().then(() => ++bank.coins);"""

ASKER = {"simulation/helpers/Commands.js": "Engine.RegisterGlobal('ProcessCommand', () => {});",
         "simulation/ai/asker/Mind.js": "RegisterComputer(class { Think() { print(`answer ${World.Ask('Peek')}\\n`); } });"}


def answerer(body):
    return {COMPONENTS + "Gui.js": f"class Gui {{ {body} }} Engine.RegisterSystemComponentType(IID_GuiInterface, 'Gui', Gui);", **ASKER}


class Readers(Case):
    def play(self, *parts, flags=(), status=0):
        done = self.maniple("run", "--mod", self.mod(BANK, *parts), "--ticks", 4, *flags, status=status)
        lines = done.stdout.splitlines()
        return [line for line in lines if not line.startswith("answer")], [line[7:] for line in lines if line.startswith("answer")], done.stderr

    def test_what_an_asked_method_changes_is_undone_and_named(self):
        quiet, _, _ = self.play(answerer(f"Peek() {{ {MISCHIEF} Math.extra = this.asked = 1; return Math.random(); }}"))
        seen, answers, warnings = self.play(flags=["--ai", "1:asker"])
        self.assertEqual(seen[:-1], quiet[:-1])
        self.assertEqual(len(set(answers)), 4)
        self.assertHas(warnings, "World.Ask changed Gui.asked of entity 1", "Ownership.SetOwner", "sent the message Ping", "Engine.EndMatch")
        self.assertEqual(warnings.count("Gui.asked"), 1)

    def test_what_is_not_saved_may_change(self):
        for body in "Serialize() { return {}; }", "static { this.prototype.Serialize = null; }":
            _, answers, warnings = self.play(answerer(body + "asked = 0; Peek() { return ++this.asked; }"), flags=["--ai", "1:asker"])
            self.assertEqual((answers, warnings), (["1", "2", "3", "4"], ""))

    def test_a_change_that_cannot_be_undone_ends_the_match(self):
        _, _, error = self.play(answerer("Peek() { Object.freeze(Engine.QueryInterface(1, IID_Bank).books.list); }"),
                                flags=["--ai", "1:asker", "--save", "s"], status=1)
        self.assertHas(error, "Bank.books.list", "cannot be undone")
        self.assertFalse((self.folder / "s").exists())

    def test_a_local_entity_changes_only_itself(self):
        def torch(code):
            return {**component("Torch", f"age = 0; Init() {{ {code} }} OnUpdate() {{ {code} print(`answer ${{++this.age}}\\n`); }}"
                                         f"OnPoke() {{ {code} }} Deinit() {{ {code} }}"),
                    **template("torch", "<Torch/>"), COMPONENTS + "interfaces/Poke.js": "Engine.RegisterMessageType('Poke');",
                    **component("Lighter", """OnUpdate() { const tick = Engine.GetTick(); if (tick == 1) Engine.AddLocalEntity('torch');
                        Engine.PostMessage(2 ** 29, MT_Poke); Engine.CallComponent(2 ** 29, IID_Torch, 'OnPoke');
                        if (tick == 3) Engine.DestroyEntity(2 ** 29); }""", system=True)}
        quiet, _, _ = self.play(torch(""))
        seen, ages, warnings = self.play(torch(MISCHIEF))
        self.assertEqual((seen, ages), (quiet, ["1", "2", "3"]))
        self.assertIn("a local entity changed", warnings)
        self.assertIn("unless they are local too", self.play(torch("Engine.AddEntity('post');"), status=1)[2])

    def test_a_serialize_that_changes_what_it_saves_is_refused(self):
        for code, path in (("return { n: ++this.n };", "Safe.n"), ("return { list: this.list.sort() };", "Safe.list[0]")):
            with self.subTest(code):
                safe = component("Safe", f"n = 0; list = [2, 1]; Serialize() {{ {code} }}", system=True)
                self.assertHas(self.play(safe, flags=["--save", "s"], status=1)[2], "Safe.js", f"Safe.Serialize changes {path}")
                self.assertFalse((self.folder / "s").exists())

    def test_any_other_change_by_a_serialize_is_undone(self):
        safe = component("Safe", f"Serialize() {{ {MISCHIEF} this.cache = 1; return {{}}; }} OnUpdate() {{ say(this.cache); }}", system=True)
        self.assertEqual(self.play(safe, flags=["--hashes", "h"])[0], self.play()[0])
