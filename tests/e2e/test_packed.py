"""Packed components and bulk rules, as a mod uses them."""

from harness import COMPONENTS, Case, component, first_tick, main, template


def packed(name, description="undefined"):
    return {f"{COMPONENTS}interfaces/{name}.js": f"Engine.RegisterInterface('{name}');",
            f"{COMPONENTS}{name}.js": f"Engine.RegisterPackedComponentType(IID_{name}, '{name}', {description});"}


def bulk(declaration):
    return {"simulation/helpers/Rule.js": f"Engine.RegisterGlobal('rule', Engine.DeclareBulk({declaration}));"}


HEAT = packed("Heat", "{settings: {Start: {whole: true}, Rate: {default: 0.5}}, fields: {level: {type: 'int16', initial: 'Start'}, glow: 'float32'}}")
COAL = {**HEAT, **template("coal", "<Heat><Start>5</Start></Heat>"), **template("ice", "<Heat><Start>-3</Start><Rate>2</Rate></Heat>")}
WARM = bulk("{reads: {id: 'entity', rate: 'Heat.Rate'}, writes: {level: 'Heat.level', glow: 'Heat.glow'}}")
GAME = {**COAL, **WARM, **main("""OnUpdate() {
    if (Engine.GetTick() == 1) { Engine.AddEntities('coal', 3000); Engine.AddEntities('ice', 3000); this.kept = Engine.QueryInterface(7, IID_Heat); }
    rule.ForEach(({id, rate, level, glow}, count) => { for (let i = 0; i < count; ++i) {
        level[i] += id[i] % 3; glow[i] = id[i] == 9 ? 0 / 0 : glow[i] + rate[i]; } }, {share: 2});
    ++this.kept.level;
    Engine.DestroyEntity(10 + Math.floor(Math.random() * 6000));
    if (Engine.GetTick() == 3) { Engine.DestroyEntities(256, 4000); Engine.AddEntity('ice'); } }""")}


class Packed(Case):
    def test_a_component_is_reached_like_any_other(self):
        self.assertEqual(self.said(COAL, first_tick("""
            const first = Engine.AddEntities('coal', 2), ice = Engine.AddEntity('ice'), heat = Engine.QueryInterface(first, IID_Heat);
            heat.level += 2; say(first, ice, heat.level, heat.Rate, Engine.QueryInterface(ice, IID_Heat).level, Engine.QueryInterface(1, IID_Heat));
            Engine.DestroyEntity(3); Engine.FlushDestroyedEntities(); say(Engine.GetEntitiesWithInterface(IID_Heat));
            for (const wrong of [() => heat.level = 1e6, () => heat.Rate = 1, () => heat.levle = 1, () => heat.level = '1'])
                try { wrong(); } catch (error) { say(heat.level); }""")), ["2 4 7 0.5 -3 null", "[2, 4]", *["7"] * 4])

    def test_a_rule_sees_each_entity_once_and_changes_only_what_it_declares(self):
        self.assertEqual(self.said(COAL, bulk("{reads: {id: 'entity', glow: 'Heat.glow'}, writes: {level: 'Heat.level'}}"), first_tick("""
            Engine.AddEntities('coal', 9000);
            for (let id = 600; id < 5000; id += 7) Engine.DestroyEntity(id);
            Engine.FlushDestroyedEntities();
            const seen = [], some = [];
            rule.ForEach(({id, glow, level}) => { seen.push(...id); level.set(id); glow.fill(1); });
            rule.ForEach(({id}) => some.push(...id), {first: 598, count: 5});
            say(seen.join() == Engine.GetEntitiesWithInterface(IID_Heat).join(), some,
                Engine.GetComponentsWithInterface(IID_Heat).every(heat => heat.level == heat.entity && heat.glow == 0));""")),
            ["true [598, 599, 601, 602] true"])

    def test_a_rule_sees_the_settings_of_each_entity_in_pages_of_one_kind_and_of_several(self):
        self.assertEqual(self.said(COAL, bulk("{reads: {id: 'entity', start: 'Heat.Start', rate: 'Heat.Rate'}}"), first_tick("""
            for (const count of [700, 900, 1, 1, 300, 1, 800, 2000]) Engine.AddEntities((this.odd ^= 1) ? 'coal' : 'ice', count);
            for (const share of [0, 0.01, 0.4, 0.97]) {
                for (const id of Engine.GetEntitiesWithInterface(IID_Heat)) if (Math.random() < share) Engine.DestroyEntity(id);
                Engine.FlushDestroyedEntities();
                const seen = [];
                rule.ForEach(({id, start, rate}) => id.forEach((each, i) => seen.push([each, start[i], rate[i]])));
                say(seen.length > 20, seen.join() == Engine.GetComponentsWithInterface(IID_Heat).map(heat => [heat.entity, heat.Start, heat.Rate]).join());
            }""")), ["true true"] * 4)

    def test_a_rule_may_remove_and_add_entities(self):
        self.assertEqual(self.said(COAL, WARM, first_tick("""Engine.AddEntities('coal', 600);
            rule.ForEach(({level}) => { level.fill(9); Engine.DestroyEntities(3, 597); Engine.FlushDestroyedEntities(); Engine.AddEntity('ice'); });
            say(Engine.GetComponentsWithInterface(IID_Heat).map(heat => heat.level));"""), ticks=2, flags=["--verify"]), ["[9, 9, 9, -3]"])

    def test_they_mix_with_scripts_and_can_be_added_and_removed(self):
        self.assertEqual(self.said(COAL, component("Pot", "Init() { say(Engine.QueryInterface(this.entity, IID_Heat)?.level); }"),
                                   template("pot", "<Pot/>", "ice"), template("cup", "<Pot/>"), main("""
            OnGlobalDestroy({entity}) { say('gone', Engine.QueryInterface(entity, IID_Heat).level); }
            OnUpdate() { if (Engine.GetTick() == 1) {
                Engine.AddEntities('pot', 1); Engine.AddEntity('cup'); Engine.AddEntity('coal');
                Engine.AddComponent(3, 'Heat', {Start: 8, Rate: 4}); Engine.RemoveComponent(2, IID_Heat); Engine.DestroyEntity(4);
            } else say(Engine.GetComponentsWithInterface(IID_Heat).map(heat => [heat.entity, heat.level, heat.Rate])); }"""),
                                   ticks=2, flags=["--verify"]), ["-3", "(void 0)", '"gone" 5', "[[3, 8, 4]]"])

    def test_the_hash_follows_every_change_on_any_threads_and_through_saves(self):
        match = "run", "--mod", self.mod(GAME), "--ticks", 12
        end = self.last_line(*match, "--threads", 1)
        for flags in ["--threads", 8, "--hashes", "each"], ["--verify"], ["--no-jit"]:
            self.assertEqual(self.last_line(*match, *flags), end)

    def test_dump_and_diff_name_the_fields(self):
        self.maniple("run", "--mod", self.mod(GAME), "--ticks", 2, "--save", "a")
        self.assertRegex(self.maniple("dump", "a", "--entity", 4000).stdout, r"(?s)entity 4000 \(ice\).*Heat.*level\W+-2.*glow\W+2")
        self.write("poke", '{"tick": 2, "player": 1, "command": {}}')
        self.mod({"simulation/helpers/Orders.js": "Engine.RegisterGlobal('ProcessCommand', () => { Engine.QueryInterface(4000, IID_Heat).level = 50; "
                                                  "Engine.DestroyEntity(5); });"})
        self.maniple("run", "--mod", "m", "--ticks", 2, "--save", "b", "--commands", "poke")
        lines = self.maniple("diff", "a", "b", status=1).stdout
        self.assertHas(lines, "entity 4000 (ice) Heat.level is -2 in a, 50 in b", "entity 5 (coal) is present in a, absent in b")
        self.assertEqual(lines.count("entity"), 2)

    def test_a_save_outlives_changed_fields_settings_and_templates(self):
        self.maniple("run", "--mod", self.mod(COAL, first_tick("Engine.AddEntities('coal', 600); Engine.AddEntity('ice');")), "--ticks", 1, "--save", "a")
        self.mod(packed("Heat", "{settings: {Start: {}, Rate: {default: 9}}, fields: {ash: {type: 'uint8', initial: 4}, level: 'int32'}}"),
                 component("Pot"), template("ice", "<Pot/>"),
                 main("OnUpdate() { const {ash, level, Rate} = Engine.QueryInterface(300, IID_Heat); "
                      "say(ash, level, Rate, Engine.QueryInterface(602, IID_Heat), Engine.GetEntitiesWithInterface(IID_Pot)); }"))
        self.assertHas(self.maniple("run", "--load", "a", "--ticks", 1, "--verify").stdout, "4 5 9 null [602]")

    def test_mistakes_are_named(self):
        use = first_tick("Engine.AddEntity('coal'); rule.ForEach(() => {});")
        for files, message in (
                (bulk("{reads: {a: 'Heat.levle'}}"), "Heat has no field or setting levle; it has level, glow, Start, Rate"),
                (bulk("{writes: {a: 'Heat.Rate'}}"), "only be among the reads"),
                (bulk("{reads: {a: 'Main.x'}}"), "Main is not packed"),
                (bulk("{read: {a: 'Heat.level'}}"), "{ reads, writes }"),
                (packed("Heat", "{fields: {level: 'int64'}}"), "choose from int8"),
                (packed("Heat", "{fields: {level: {type: 'int8', initial: 'Stat'}}}"), "not among the settings"),
                (packed("Heat"), "needs a description"),
                (template("coal", "<Heat><Start>40000</Start></Heat>"), "coal.xml:2"),
                (template("coal", "<Heat/>"), "Start"),
                (first_tick("Engine.AddLocalEntity('coal');"), "local entity"),
                (first_tick("Engine.AddEntity('coal'); rule.ForEach(() => rule.ForEach(() => {}));"), "inside itself"),
                (first_tick("try { Engine.AddEntities('coal', 2e7); } catch {}"), "limit of 16000000")):
            with self.subTest(message):
                self.assertHas(self.failure(COAL, WARM, use, files), message)
