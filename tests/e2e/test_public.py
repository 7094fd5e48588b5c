"""The strategy game's rules and data, in the native world."""

import json
import re

from harness import ROOT, Case, main

# Flat ground of 48 tiles, with a channel from x = 128 to 160.
FIELD = "\n".join(["maniple map 1", "size 48", "water 2", "settings", "SETTINGS", "end", "kind . grass", "kind ~ water", "kinds",
                   *["." * 32 + "~" * 8 + "." * 8] * 48, "end", "heights", *["32*3 2.05 7*0.2 2.05 8*3"] * 49, "end", ""])

# A story is the body of a generator. It yields seconds to wait, or a test to wait for, for up to three minutes.
TELLER = """
global.Put = (template, owner, x, z) => Spawn(template, owner, { x, z });
global.Do = (player, type, fields) => ProcessCommand(player, { type, ...fields });
global.All = name => System(IID_TemplateManager).GetEntitiesUsingTemplate(name).filter(IsPresent);
global.Stores = player => OfPlayer(player, IID_Player).resources;
global.Ask = (method, ...rest) => System(IID_GuiInterface)[method](...rest);
global.Crowd = (count, template, owner, x, z) => Formations.box(count).map(slot => Put(template, owner, x + 2.5 * slot.right, z + 2.5 * slot.ahead));
const story = (function*() { STORY })();
let [awaited, since] = [0, 0];
global.Tell = () => {
    if (typeof awaited === "number" ? Now() - since < 1000 * awaited : !awaited()) {
        if (Now() - since > 180000 && typeof awaited !== "number")
            throw new Error(`it never came true that ${awaited}`);
        return;
    }
    const { value, done } = story.next();
    [awaited, since] = [value ?? 0, Now()];
    if (done)
        Engine.EndMatch();
};
"""


class PublicCase(Case):
    def prepare(self, story, files=None, **settings):
        seat = {"Civ": "albion", "Resources": dict.fromkeys(["food", "wood", "gold", "stone"], 1000)}
        settings = {"Victory": "none", "Reveal": "explored", "StartingAge": 4, "PlayerData": [seat, seat], **settings}
        return self.mod(main("OnUpdate() { Tell(); }"), files or {}, {
            "maps/scenarios/field.map": FIELD.replace("SETTINGS", json.dumps(settings)),
            "simulation/helpers/Teller.js": TELLER.replace("STORY", story),
        }, dependencies=["public"])

    def tell(self, story, *flags, map="scenarios/field", **more):
        """What the story says."""
        done = self.maniple("run", "--mod", self.prepare(story, **more), "--map", map, *flags)
        self.assertEqual(done.stderr, "")
        return done.stdout.splitlines()[:-1]


class Rules(PublicCase):
    def test_villagers_bring_in_each_kind_of_resource(self):
        self.assertEqual(self.tell("""
            Put("buildings/town_centre", 1, 104, 40);
            const starts = [["gaia/oak", 86, 30], ["gaia/gold", 86, 50], ["gaia/stone", 102, 22], ["gaia/berries", 102, 58],
                ["gaia/sheep", 118, 56], ["gaia/deer", 110, 70], ["gaia/fish", 130, 38], ["buildings/farm", 118, 26]];
            for (const [template, x, z] of starts) {
                const target = Put(template, +template.endsWith("farm"), x, z);
                const before = SumPrice(Stores(1));
                const villager = Put("units/villager", 1, 92, 40);
                Do(1, "smart", { entities: [villager], target, x, z });
                yield () => SumPrice(Stores(1)) > before;
                Remove(villager);
            }
            say(Stores(1));"""), ["({food:1050, wood:1010, gold:1010, stone:1010})"])

    def test_carts_and_cogs_earn_gold_between_far_markets_and_docks(self):
        self.assertEqual(self.tell("""
            for (const [post, trader, x, start] of [["market", "trade_cart", 60, 80], ["dock", "trade_cog", 130, 146]]) {
                Put("buildings/" + post, 1, x, 30);
                const target = Put("buildings/" + post, 2, x, 160), before = Stores(1).gold;
                Do(1, "diplomacy", { to: 2, stance: "ally" });
                Do(2, "diplomacy", { to: 1, stance: "ally" });
                const unit = Put("units/" + trader, 1, start, 140);
                yield 0.1;
                Do(1, "trade", { entities: [unit], target });
                yield () => Stores(1).gold > before;
                Remove(unit);
                say(trader);
            }"""), ['"trade_cart"', '"trade_cog"'])

    def test_a_monk_converts_heals_and_houses_a_relic_for_gold(self):
        self.assertEqual(self.tell("""
            const owner = entity => Engine.QueryInterface(entity, IID_Ownership).GetOwner();
            const entities = [Put("units/monk", 1, 50, 50)], target = Put("units/villager", 2, 66, 50), house = Put("buildings/monastery", 1, 40, 90);
            yield 0.1;
            Do(1, "convert", { entities, target });
            yield () => owner(target) == 1;
            const health = Engine.QueryInterface(target, IID_Health);
            health.SetShare(0.2);
            Do(1, "heal", { entities, target });
            yield () => health.GetPoints() > 10;
            const relic = Put("gaia/relic", 0, 60, 60);
            yield 0.1;
            Do(1, "take-relic", { entities, target: relic });
            Do(1, "store-relic", { entities, target: house, queued: true });
            yield () => Stores(1).gold > 1005;
            say("done");"""), ['"done"'])

    def test_a_sheep_passes_to_its_finder_a_wolf_attacks_and_the_bell_shelters(self):
        self.assertEqual(self.tell("""
            const sheep = Put("gaia/sheep", 0, 100, 30), entities = [Put("units/villager", 1, 30, 30)];
            Put("buildings/town_centre", 1, 40, 150);
            Do(1, "walk", { entities, x: 96, z: 30 });
            yield () => Engine.QueryInterface(sheep, IID_Ownership).GetOwner() == 1;
            const health = Engine.QueryInterface(entities[0], IID_Health), wolf = Put("gaia/wolf", 0, 90, 38);
            yield () => health.IsHurt();
            Remove(wolf);
            const near = Engine.QueryInterface(Put("units/villager", 1, 40, 125), IID_Position);
            Do(1, "bell", { ring: true });
            yield () => !near.IsInWorld();
            Do(1, "bell", { ring: false });
            yield () => near.IsInWorld();
            say("done");"""), ['"done"'])

    def test_a_wonder_all_relics_or_the_clock_wins(self):
        relic = """const entities = [Put("units/monk", 2, 50, 50)], target = Put("gaia/relic", 0, 56, 50); yield 0.1;
            Do(2, "take-relic", { entities, target }); Do(2, "store-relic", { entities, target: Put("buildings/monastery", 2, 50, 80), queued: true });"""
        wonder = 'Put("buildings/wonder", 2, 50, 50);'
        for story, settings, reason in (wonder, {}, "wonder"), (relic, {}, "relics"), (wonder, {"Victory": "time", "TimeLimit": 1}, "time"):
            self.tell(f'Put("units/villager", 1, 170, 170); Put("units/villager", 2, 20, 20); {story} yield 3000;', "--events", "log",
                      **{"Victory": "standard", **settings})
            events = map(json.loads, (self.folder / "log").read_text().splitlines())
            self.assertEqual([event["data"] for event in events if event["type"] == "ended"], [{"winners": [2], "reason": reason}])

    def test_a_boat_from_a_new_dock_fishes(self):
        self.assertEqual(self.tell("""
            Put("buildings/house", 1, 60, 60);
            say(Ask("GetPlacement", 1, "buildings/dock", 100, 62).reason, Ask("GetPlacement", 1, "buildings/house", 140, 62).reason);
            Do(1, "build", { entities: Crowd(3, "units/villager", 1, 110, 60), template: "buildings/dock", x: 130, z: 62 });
            const entities = All("buildings/dock");
            yield () => IsFinished(entities[0]);
            Do(1, "rally", { entities, x: 150, z: 90, target: Put("gaia/fish", 0, 150, 90) });
            Do(1, "train", { entities, template: "units/fishing_boat" });
            yield () => Stores(1).food > 1000;
            say(Stores(1).food);"""), ['"It must stand on a shore" "It cannot be built there"', "1018"])

    def test_a_site_is_cleared_of_those_who_stand_on_it(self):
        self.assertEqual(self.tell("""
            const crowd = Crowd(9, "units/militia", 1, 62, 62);
            Do(1, "build", { entities: [Put("units/villager", 1, 63, 63)], template: "buildings/barracks", x: 62, z: 62 });
            yield () => IsFinished(All("buildings/barracks")[0]);
            say(crowd.map(PlaceOf).filter(({ x, z }) => Math.abs(x - 62) < 6 && Math.abs(z - 62) < 6).length);"""), ["0"])

    def test_a_gate_in_a_wall_passes_its_owner_only_and_nobody_when_locked(self):
        self.assertEqual(self.tell("""
            for (let x = 2; x < 130; x += 4)
                Put("buildings/wall", 1, x, 62);
            Do(1, "build", { entities: Crowd(4, "units/villager", 1, 62, 50), template: "buildings/gate", x: 62, z: 62 });
            yield () => IsFinished(All("buildings/gate")[0]);
            for (const [player, locked] of [[1, false], [2, false], [1, true]]) {
                Do(1, "lock", { entities: All("buildings/gate"), locked });
                const king = Put("units/king", player, 30, 40);
                Do(player, "walk", { entities: [king], x: 30, z: 90 });
                yield 25;
                say(PlaceOf(king).z > 62);
                Remove(king);
            }"""), ["true", "false", "false"])

    def test_a_formation_goes_round_a_wood_together(self):
        self.assertEqual(self.tell("""
            for (let x = 42; x < 80; x += 4)
                Put("gaia/oak", 0, x, 90);
            const entities = [...Crowd(12, "units/spearman", 1, 60, 20), ...Crowd(4, "units/knight", 1, 72, 20)];
            Do(1, "walk", { entities, x: 60, z: 160 });
            yield 10;
            const along = entities.map(unit => PlaceOf(unit).z);
            say(Math.max(...along) - Math.min(...along) < 20);
            yield () => entities.every(unit => Query(unit, IID_UnitAI).orders.length === 0);
            say(entities.every(unit => Distance(PlaceOf(unit), { x: 60, z: 160 }) < 14));"""), ["true", "true"])

    def test_each_soldier_beats_what_it_is_meant_to_at_an_equal_price(self):
        self.assertEqual(self.tell("""
            for (const pair of [["pikeman", "knight"], ["knight", "crossbowman"], ["skirmisher", "archer"], ["swordsman", "pikeman"]]) {
                const names = pair.map(name => `units/${name}`);
                names.forEach((name, side) => Do(side + 1, "attack-move", { x: 60, z: 110 - 70 * side,
                    entities: Crowd(Math.round(1100 / SumPrice(PriceOf(System(IID_Rulebook).Plain(name)))), name, side + 1, 60, 50 + 50 * side) }));
                yield () => names.some(name => All(name).length === 0);
                say(pair.find(name => All(`units/${name}`).length > 0));
                names.flatMap(All).forEach(Remove);
            }"""), ['"pikeman"', '"knight"', '"skirmisher"', '"swordsman"'])

    def test_a_trebuchet_razes_a_tower_from_out_of_its_reach(self):
        self.assertEqual(self.tell("""
            const target = Put("buildings/tower", 2, 62, 130);
            yield 1;
            Do(1, "attack", { entities: [Put("units/trebuchet_packed", 1, 60, 65)], target });
            yield () => !IsPresent(target);
            say(Ask("GetHealth", All("units/trebuchet")), All("gaia/rubble").length);""", Reveal="all"), ["[1] 1"])

    def test_a_transport_fetches_an_army_and_lands_it_over_the_water(self):
        self.assertEqual(self.tell("""
            const army = [...Crowd(8, "units/militia", 1, 100, 60), Put("units/ram", 1, 110, 70)];
            const ship = Put("units/transport", 1, 150, 120);
            Do(1, "smart", { entities: army, target: ship, x: 150, z: 120 });
            yield () => !army.some(IsPresent);
            Do(1, "smart", { entities: [ship], x: 175, z: 40 });
            yield () => army.every(IsPresent);
            say(army.every(unit => PlaceOf(unit).x > 157));
            const galley = Put("units/galley", 2, 145, 50);
            yield 0.5;
            Do(2, "attack", { entities: [galley], target: ship });
            yield () => !IsPresent(ship);"""), ["true"])

    def test_fog_keeps_a_razed_building_and_hides_a_new_one(self):
        self.assertEqual(self.tell("""
            const [scout, house] = [Put("units/king", 1, 60, 60), Put("buildings/house", 2, 60, 76)];
            yield 1;
            Do(1, "walk", { entities: [scout], x: 60, z: 10 });
            yield 12;
            Query(house, IID_Health).Kill();
            const mill = Put("buildings/mill", 2, 72, 76);
            yield 1;
            say(Ask("GetRemembered", 1).map(memory => memory.template), Ask("GetEntity", 1, mill));
            Do(1, "walk", { entities: [scout], x: 64, z: 64 });
            yield 12;
            say(Ask("GetRemembered", 1), Ask("GetEntity", 1, mill).name);""", Reveal="normal"), ['["buildings/house"] null', '[] "Mill"'])

    def test_every_technology_can_be_learnt_and_every_view_given(self):
        self.assertEqual(self.tell("""
            const catalogue = System(IID_Catalogue);
            catalogue.GetTemplates().forEach((name, index) => Put(name, 1, 10 + index % 6 * 20, 10 + Math.floor(index / 6) * 18));
            for (const id of catalogue.GetTechnologies().keys())
                OfPlayer(1, IID_Research).Learn(id);
            yield 1;
            const { units, buildings } = System(IID_Census).Of(1);
            for (const entity of [...units, ...buildings])
                JSON.stringify([Ask("GetEntity", 1, entity), Ask("GetOptions", 1, [entity])]);
            const tree = Ask("GetTechTree", 1);
            const count = kind => tree.buildings.flatMap(building => building.items).filter(item => item.kind === kind).length;
            say(tree.ages.length, count("technology") >= 40, count("unit") >= 20, tree.buildings.length >= 15, Ask("GetCivs").length);
            say(All("units/militia").length, All("units/champion").length, All("buildings/guard_tower").length);"""),
            ["4 true true true 3", "0 3 2"])

    def test_a_storm_of_random_commands_breaks_no_script(self):
        self.assertEqual(self.tell("""
            const pick = list => list[Math.floor(Math.random() * list.length)];
            const templates = System(IID_Catalogue).GetTemplates();
            const wild = ["oak", "gold", "berries", "sheep", "deer", "boar", "wolf", "relic"].map(name => `gaia/${name}`);
            const anywhere = () => 2 + 186 * Math.random();
            const players = [1, 2, 3];
            for (let step = 0; step < 600; ++step) {
                const player = pick(players);
                const own = System(IID_RangeManager).GetEntitiesByPlayer(player);
                if (own.length < 50) {
                    const name = pick(templates);
                    const afloat = Engine.GetTemplate(name).Armour.Ship !== undefined;
                    Put(name, player, afloat ? 144 : 10 + 110 * Math.random(), anywhere());
                    Put(pick(wild), 0, 10 + 110 * Math.random(), anywhere());
                }
                Stores(player).wood = Stores(player).food = Stores(player).gold = Stores(player).stone = 3000;
                for (const type of [...Commands.kinds.keys()].filter(name => name !== "resign" && Math.random() < (name === "delete" ? 0.01 : 0.08))) {
                    const entities = own.filter(() => Math.random() < (type === "delete" ? 0.02 : 0.15));
                    const target = pick(System(IID_RangeManager).GetEntitiesByPlayer(pick([0, player, ...players]))) ?? 0;
                    const flag = Math.random() < 0.5;
                    Do(player, type, {
                        entities, target, entity: pick(own), index: 0, x: anywhere(), z: anywhere(), x0: 40, z0: anywhere(), x1: 50, z1: 90,
                        queued: Math.random() < 0.6, turned: flag, locked: flag, ring: flag, on: flag, template: pick(templates), to: pick(players),
                        technology: pick([...System(IID_Catalogue).GetTechnologies().keys()]), resource: "wood", amount: 10,
                        stance: pick(type === "stance" ? UnitAI.Stances : ["ally", "enemy", "enemy"]), formation: pick(Object.keys(Formations))
                    });
                    JSON.stringify([Ask("GetEntity", player, target), Ask("GetAction", player, entities, target), Ask("GetOptions", player, entities)]);
                }
                JSON.stringify([Ask("GetStatus", player), Ask("GetForces", player), Ask("GetMissiles"), Ask("GetRemembered", player)]);
                yield 0.2;
            }
            say(players.every(player => OfPlayer(player, IID_Statistics).totals.unitsKilled > 0));""", PlayerData=[{}, {}, {}]), ["true"])


class Data(PublicCase):
    def test_the_manuals_unit_technology_and_civilisation_reach_a_running_match(self):
        page = (ROOT / "docs/tutorials/public-modding.md").read_text()
        examples = dict(re.findall(r"`(simulation/\S+\.(?:xml|json))`.*?```\w+\n(.*?)```", page[page.index("## A unit"):], re.S))
        self.assertEqual(len(examples), 3)
        running = self.start("run", "--watch", "--map", "scenarios/field", "--mod", self.prepare("", Cheats=True, files=main("""
            OnUpdate() {
                const [barracks] = System(IID_TemplateManager).GetEntitiesUsingTemplate("buildings/barracks");
                if (!barracks)
                    return say("begun", ["buildings/barracks", "buildings/house", "units/villager"].map((name, i) => Put(name, 1, 30 + 20 * i, 30)));
                if (!this.ordered && System(IID_Catalogue).GetCivs().has("hillfolk")) {
                    this.ordered = true;
                    Do(1, "cheat", { code: "haste" });
                    Do(1, "cheat", { code: "civ", civ: "hillfolk" });
                    Do(1, "research", { entities: [barracks], technology: "ash_shafts" });
                    Do(1, "train", { entities: [barracks], template: "units/halberdier" });
                }
                for (const unit of All("units/halberdier"))
                    say("health", RulesOf(unit).Health.Max, RulesOf(All("units/villager")[0]).Health.Max);
            }""")))
        running.expect("begun")
        self.mod(examples)
        self.assertEqual(running.expect("health"), '"health" 66 40')


class Maps(PublicCase):
    SURVEY = """
        const homes = All("buildings/town_centre").map(PlaceOf);
        const doors = All("units/scout").map(PlaceOf);
        for (const name of ["gaia/gold", "gaia/stone", "gaia/berries", "gaia/sheep"])
            say(homes.every(home => All(name).filter(entity => Distance(PlaceOf(entity), home) < 64).length >= 4));
        say(homes.length, doors.filter(({ x, z }) => System(IID_Pathfinder).IsReachable("large", doors[0].x, doors[0].z, x, z)).length);"""

    def test_each_home_has_its_resources_and_a_way_to_the_others_unless_on_islands(self):
        for name in ["heartland", "highlands", "riverlands", "deepwood", "islands"]:
            for players, size in [(2, 120), (8, 240)]:
                with self.subTest(map=name, players=players):
                    said = self.tell(self.SURVEY, "--set", f"Players={players}", "--set", f"Size={size}", "--seed", players, map=f"random/{name}")
                    self.assertEqual(said, ["true"] * 4 + [f"{players} {1 if name == 'islands' else players}"])

    def test_the_tutorial_can_be_played_to_its_end(self):
        said = self.tell("""
            const asked = id => () => Ask("GetObjectives").objectives.some(objective => objective.id === id);
            const own = name => All(name).filter(entity => OwnerOf(entity) === 1);
            const [centre] = All("buildings/town_centre");
            const people = All("units/villager");
            const build = (name, x, z) => Do(1, "build", { entities: people, template: `buildings/${name}`, x, z, queued: name === "farm" });
            yield asked("select");
            Do(1, "select", { entities: [people[0]] });
            yield asked("forage");
            Do(1, "smart", { entities: people, target: All("gaia/berries")[0], x: 94, z: 74 });
            yield asked("train");
            Do(1, "train", { entities: [centre], template: "units/villager" });
            yield asked("house");
            build("house", 48, 64);
            yield asked("wood");
            Do(1, "walk", { entities: people, x: 40, z: 90 });
            yield 12;
            Do(1, "gather", { entities: people, target: Nearest({ x: 40, z: 90 }, All("gaia/oak")) });
            yield asked("sheep");
            Do(1, "walk", { entities: All("units/scout"), x: 70, z: 126 });
            yield asked("mill");
            build("mill", 88, 84);
            yield () => System(IID_Census).Count(1, "Mill");
            Do(1, "stop", { entities: people });
            build("farm", 78, 86);
            yield asked("army");
            build("barracks", 66, 90);
            yield () => System(IID_Census).Count(1, "Barracks");
            Do(1, "train", { entities: own("buildings/barracks"), template: "units/militia", count: 4 });
            yield asked("age");
            Do(1, "research", { entities: [centre], technology: "manor_age" });
            yield asked("camp");
            Do(1, "attack-move", { entities: [...own("units/militia"), ...own("units/archer")], x: 170, z: 166 });
            yield 400;""", map="scenarios/first_steps")
        self.assertRegex(said[0], r"^winner: player 1 \(You\), by the scenario")


class Computers(Case):
    MATCH = ["run", "--mod", "public", "--ai", "1:hard", "--ai", "2:easy", "--seed", 1]

    def test_hard_beats_easy_and_a_late_save_ends_the_same(self):
        self.maniple(*self.MATCH, "--ticks", 50000, "--save", "late.save")
        whole = self.maniple(*self.MATCH).stdout.splitlines()
        self.assertRegex(whole[0], r"^winner: player 1 .*by conquest")
        self.assertEqual(self.maniple("run", "--load", "late.save").stdout.splitlines(), whole)

    def test_a_match_verifies_and_replays(self):
        self.maniple(*self.MATCH, "--ticks", 4000, "--record", "opening.replay", "--save", "opening.save")
        self.assertHas(self.last_line("replay", "opening.replay", "--verify"), "tick 4000 hash")
        self.assertHas(self.last_line("run", "--load", "opening.save", "--verify", "--ticks", 20), "tick 4020 hash")
