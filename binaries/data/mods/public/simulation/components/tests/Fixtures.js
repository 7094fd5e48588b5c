// The tests' own data, in round numbers, so that tuning the game breaks none of them.

const person = (classes, more) => ({
	"Identity": { "Name": classes[0], "Classes": ["Unit", "Living", "Vital", ...classes] }, "Health": { "Max": 40, "Leaves": "gaia/remains" },
	"Armour": { "Melee": 0, "Pierce": 0 }, "Cost": { "Resources": { "food": 50 }, "Seconds": 10, "Population": 1 },
	"UnitAI": { "Stance": "aggressive" }, "UnitMotion": { "WalkSpeed": 5, "PassabilityClass": "land" }, "Vision": { "Range": 20 }, ...more
});
const building = (classes, tiles, more) => ({
	"Identity": { "Name": classes[0], "Classes": ["Building", "Repairable", ...classes] }, "Health": { "Max": 100, "Leaves": "gaia/remains" },
	"Armour": { "Melee": 0, "Pierce": 0 }, "Cost": { "Resources": { "wood": 100 }, "Seconds": 20 }, "Offer": { "Age": 1 }, "Fogging": {},
	"Construction": { "Site": "land" }, "Footprint": { "Square": { "@width": 4 * tiles, "@depth": 4 * tiles } }, ...more
});
const supply = (Resource, Job, Amount, more) => ({ Resource, Job, Amount, "Animation": "gather", ...more });
const beast = (classes, Animal, more) => ({
	...person([]), "Identity": { "Name": "Beast", "Classes": ["Unit", "Animal", ...classes] }, "Cost": undefined,
	"Animal": { "Roam": 5, "RestSeconds": 1e9, ...Animal }, ...more
});
const sword = { "Damage": { "Melee": 10, "Cavalry": 5 }, "Range": 1, "Reload": 2 };
const missile = { "Kind": "arrow", "Speed": 10, "Accuracy": 1, "Spread": 0, "Leads": false };
const bow = { "Damage": { "Pierce": 8 }, "Range": 20, "Reload": 2, "Missile": missile };
const passive = { "Stance": "passive" };
const hall = { "Age": 1, "At": "buildings/hall" };
const sling = { "Damage": { "Melee": 20 }, "Range": 40, "Reload": 100, "Missile": { ...missile, "Splash": 4 } };

global.Fixtures = {
	"templates": {
		"special/player": {
			"Alarms": {}, "Diplomacy": {}, "Research": {}, "Statistics": {}, "Player": { "MarketFee": 0.3, "TributeFee": 0.25, "Spies": false }
		},
		"special/formation_leader": { "FormationLeader": {}, "UnitMotion": { "WalkSpeed": 4 } },
		"special/spyglass": { "Lifetime": { "Seconds": 10 } },
		"units/villager": person(["Villager", "Foot"], {
			"Offer": hall, "UnitAI": passive, "Builder": { "Rate": 1 }, "Attack": sword,
			"Gatherer": { "Capacity": 10, "Rates": { "wood": 1, "forage": 1, "farm": 1, "meat": 1 } }
		}),
		"units/soldier": person(["Military", "Foot"], { "Offer": hall, "Attack": sword }),
		"units/veteran": person(["Military", "Foot"], { "Offer": { ...hall, "Technology": "drill" }, "Attack": sword, "Health": { "Max": 80 } }),
		"units/rider": person(["Military", "Cavalry"], {
			"Offer": { ...hall, "Age": 2 }, "Armour": { "Melee": 3, "Pierce": 20, "Cavalry": 0 }, "UnitAI": passive
		}),
		"units/archer": person(["Military", "Archer", "Foot"], { "Offer": { ...hall, "Civ": "west" }, "Attack": { ...bow, "Prefers": ["Monk"] } }),
		"units/king": person(["King"], { "UnitAI": passive }),
		"units/monk": person(["Monk"], {
			"RelicCarrier": {}, "Healer": { "Range": 10, "Rate": 2, "Targets": ["Living"] },
			"Converter": { "Range": 20, "LeastSeconds": 4, "MostSeconds": 4, "RestSeconds": 40, "Targets": ["Foot"] }
		}),
		"units/cart": person(["Trader"], { "Trader": { "Between": "Market", "Gain": 0.1, "DoubleAt": 100, "OwnShare": 0.5 } }),
		"units/boat": person(["Ship"], { "GarrisonHolder": { "Capacity": 2, "Takes": ["Foot"], "Heals": 0, "Reach": 4 } }),
		"units/packed": person(["Siege"], { "Attack": sling, "Packing": { "Packed": true, "Becomes": "units/engine", "Seconds": 5 } }),
		"units/engine": person(["Siege"], {
			"Attack": sling, "UnitMotion": undefined, "Packing": { "Packed": false, "Becomes": "units/packed", "Seconds": 5 }
		}),
		"buildings/hall": building(["Hall", "Vital"], 2, {
			"ProductionQueue": { "Speed": 1 }, "RallyPoint": {}, "Housing": { "Room": 2 },
			"DropSite": { "Resources": ["food", "wood"], "From": "Villager" }
		}),
		"buildings/house": building(["House", "Landmark"], 2, { "Housing": { "Room": 5 } }),
		"buildings/farm": building(["Farm"], 1, { "ResourceSupply": supply("food", "farm", 5) }),
		"buildings/market": building(["Market"], 2),
		"buildings/castle": building(["Castle", "Monument"], 2),
		"buildings/wonder": building(["Wonder"], 2),
		"buildings/monastery": building(["Monastery"], 2, { "Reliquary": { "Gold": 0.5 } }),
		"buildings/tower": building(["Tower"], 1, {
			"Attack": { ...bow, "Reload": 100 }, "Battery": { "Arrows": 1, "MostArrows": 3, "Crew": ["Villager"] },
			"GarrisonHolder": { "Capacity": 2, "Takes": ["Foot"], "Heals": 1, "Reach": 1 }
		}),
		"buildings/wall": building(["Wall"], 1, { "WallPiece": {}, "Cost": { "Resources": { "stone": 5 }, "Seconds": 1 } }),
		"buildings/gate": building(["Gate"], 1, { "WallPiece": {}, "Gate": { "OpenRange": 8 } }),
		"gaia/remains": { "Lifetime": { "Seconds": 20 } },
		"gaia/tree": {
			"Identity": { "Name": "Tree", "Classes": ["Tree"] },
			"ResourceSupply": supply("wood", "wood", 15, { "FellSeconds": 3, "Leaves": "gaia/remains" })
		},
		"gaia/bush": { "Identity": { "Name": "Bush", "Classes": ["Bush"] }, "ResourceSupply": supply("food", "forage", 100) },
		"gaia/relic": { "Identity": { "Name": "Relic", "Classes": ["Relic"] }, "Relic": {} },
		"gaia/sheep": beast(["Herd"], { "Temper": "tame" }, {
			"Findable": { "Range": 10 }, "Health": { "Max": 5, "Leaves": "carcass|" }, "ResourceSupply": supply("food", "meat", 100)
		}),
		"carcass|gaia/sheep": {
			"Identity": { "Name": "Sheep", "Classes": ["Carcass"] }, "Rot": { "Rate": 0.5 }, "ResourceSupply": supply("food", "meat", 100)
		},
		"gaia/deer": beast(["Wild"], { "Temper": "shy", "Wary": 6, "RestSeconds": 1e9 }),
		"gaia/goat": beast(["Wild"], { "Temper": "tame", "RestSeconds": 0.1 }),
		"gaia/wolf": beast(["Wild"], { "Temper": "predator", "Wary": 10 }, { "Attack": sword })
	},
	"technologies": {
		"steel": { "effects": [{ "affects": ["Military"], "path": "Attack/Damage/Melee", "add": 2 }] },
		"rations": { "requires": ["steel"], "effects": [{ "affects": ["Military+Foot"], "path": "Health/Max", "multiply": 1.5 }] },
		"drill": { "upgrades": { "units/soldier": "units/veteran" } },
		"second_age": { "advancesTo": 2, "landmarks": 1 },
		"spies": { "perEnemyVillager": { "gold": 30 }, "effects": [{ "affects": ["Player"], "path": "Player/Spies", "set": true }] }
	},
	"civs": {
		"east": { "effects": [] },
		"west": { "effects": [{ "affects": ["Villager"], "path": "Gatherer/Capacity", "add": 5 }], "barred": ["drill"] }
	}
};
