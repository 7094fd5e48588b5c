"""The strategy game's rules and data, in the native world."""

import json
import re

from harness import ROOT, Case, component, script

# Flat ground of 48 tiles, with a channel from x = 128 to 160.
FIELD = "\n".join(["maniple map 1", "size 48", "water 2", "settings", "SETTINGS", "end", "kind . grass", "kind ~ water", "kinds",
                   *["." * 32 + "~" * 8 + "." * 8] * 48, "end", "heights", *["32*3 2.05 7*0.2 2.05 8*3"] * 49, "end", ""])

TELLER = script("public/Teller")


class PublicCase(Case):
    def prepare(self, story, files=None, **settings):
        seat = {"Civ": "albion", "Resources": dict.fromkeys(["food", "wood", "gold", "stone"], 1000)}
        settings = {"Victory": "none", "Reveal": "explored", "StartingAge": 4, "PlayerData": [seat, seat], **settings}
        return self.mod(component("public/Main"), files or {}, {
            "maps/scenarios/field.map": FIELD.replace("SETTINGS", json.dumps(settings)),
            "simulation/helpers/Teller.js": TELLER,
            "simulation/helpers/Story.js": story,
        }, dependencies=["public"])

    def tell(self, story, *flags, map="scenarios/field", constants=None, **more):
        """What the story says."""
        done = self.maniple("run", "--mod", self.prepare(script(story, **constants or {}), **more), "--map", map, *flags)
        self.assertEqual(done.stderr, "")
        return done.stdout.splitlines()[:-1]


class Rules(PublicCase):
    def test_villagers_bring_in_each_kind_of_resource(self):
        self.assertEqual(self.tell("public/stories/gathering"), ["({food:1050, wood:1010, gold:1010, stone:1010})"])

    def test_carts_and_cogs_earn_gold_between_far_markets_and_docks(self):
        self.assertEqual(self.tell("public/stories/trade"), ['"trade_cart"', '"trade_cog"'])

    def test_a_monk_converts_heals_and_houses_a_relic_for_gold(self):
        self.assertEqual(self.tell("public/stories/monk"), ['"done"'])

    def test_a_sheep_passes_to_its_finder_a_wolf_attacks_and_the_bell_shelters(self):
        self.assertEqual(self.tell("public/stories/sheep-wolf-and-bell"), ['"done"'])

    def test_a_wonder_all_relics_or_the_clock_wins(self):
        for goal, settings, reason in ("wonder", {}, "wonder"), ("relic", {}, "relics"), ("wonder", {"Victory": "time", "TimeLimit": 1}, "time"):
            self.tell("public/stories/victory", "--events", "log", constants={"GOAL": goal}, **{"Victory": "standard", **settings})
            events = map(json.loads, (self.folder / "log").read_text().splitlines())
            self.assertEqual([event["data"] for event in events if event["type"] == "ended"], [{"winners": [2], "reason": reason}])

    def test_a_boat_from_a_new_dock_fishes(self):
        self.assertEqual(self.tell("public/stories/fishing"), ['"It must stand on a shore" "It cannot be built there"', "1018"])

    def test_a_site_is_cleared_of_those_who_stand_on_it(self):
        self.assertEqual(self.tell("public/stories/building-site"), ["0"])

    def test_a_gate_in_a_wall_passes_its_owner_only_and_nobody_when_locked(self):
        self.assertEqual(self.tell("public/stories/gate"), ["true", "false", "false"])

    def test_a_formation_goes_round_a_wood_together(self):
        self.assertEqual(self.tell("public/stories/formation"), ["true", "true"])

    def test_each_soldier_beats_what_it_is_meant_to_at_an_equal_price(self):
        self.assertEqual(self.tell("public/stories/counters"), ['"pikeman"', '"knight"', '"skirmisher"', '"swordsman"'])

    def test_a_trebuchet_razes_a_tower_from_out_of_its_reach(self):
        self.assertEqual(self.tell("public/stories/trebuchet", Reveal="all"), ["[1] 1"])

    def test_a_transport_fetches_an_army_and_lands_it_over_the_water(self):
        self.assertEqual(self.tell("public/stories/transport"), ["true"])

    def test_fog_keeps_a_razed_building_and_hides_a_new_one(self):
        self.assertEqual(self.tell("public/stories/fog", Reveal="normal"), ['["buildings/house"] null', '[] "Mill"'])

    def test_every_technology_can_be_learnt_and_every_view_given(self):
        self.assertEqual(self.tell("public/stories/technologies"), ["4 true true true 3", "0 3 2"])

    def test_a_storm_of_random_commands_breaks_no_script(self):
        self.assertEqual(self.tell("public/stories/random-commands", PlayerData=[{}, {}, {}]), ["true"])


class Data(PublicCase):
    def test_the_manuals_unit_technology_and_civilisation_reach_a_running_match(self):
        page = (ROOT / "docs/tutorials/public-modding.md").read_text()
        examples = dict(re.findall(r"`(simulation/\S+\.(?:xml|json))`.*?```\w+\n(.*?)```", page[page.index("## A unit"):], re.S))
        self.assertEqual(len(examples), 3)
        running = self.start("run", "--watch", "--map", "scenarios/field", "--mod",
                             self.prepare("", Cheats=True, files=component("public/modding-tutorial/Main")))
        running.expect("begun")
        self.mod(examples)
        self.assertEqual(running.expect("health"), '"health" 66 40')

    def test_the_bundled_add_ons_slingers_are_trained_in_the_first_age_and_fight(self):
        self.assertEqual(self.tell("public/stories/slingers", "--mod", "slingers", "--mod", "swift-harvest", StartingAge=1), ["865 955"])


class Maps(PublicCase):
    def test_each_home_has_its_resources_and_a_way_to_the_others_unless_on_islands(self):
        for name in ["heartland", "highlands", "riverlands", "deepwood", "islands"]:
            for players, size in [(2, 120), (8, 240)]:
                with self.subTest(map=name, players=players):
                    said = self.tell("public/stories/survey", "--set", f"Players={players}", "--set", f"Size={size}", "--seed", players,
                                     map=f"random/{name}")
                    self.assertEqual(said, ["true"] * 4 + [f"{players} {1 if name == 'islands' else players}"])

    def test_the_tutorial_can_be_played_to_its_end(self):
        said = self.tell("public/stories/tutorial", map="scenarios/first_steps")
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
