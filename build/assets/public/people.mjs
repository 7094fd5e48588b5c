// Those who go on foot. Each has an outline of its own, by its headgear and weapon, so that it is known at a glance.

import * as G from "./gear.mjs";
import { M, paint } from "./materials.mjs";
import { REST, STRIKE, moving, onFoot, working } from "./person.mjs";

/** @typedef {import("./person.mjs").Outfit} Outfit */

/** @type {Outfit} */
const villager = { "arms": M.linen, "head": [G.cap(M.hair), G.hat(M.hay, 0.25)], "rest": REST.empty };

/** @type {(load: import("./gear.mjs").Gear) => Outfit} */
const carrying = load => ({ ...villager, "rest": REST.carry, "back": m => m.within({ "at": [0, 0.2, 0.38] }, () => load(m)) });

/** @type {(material: import("./materials.mjs").Material) => import("./gear.mjs").Gear} */
const lumps = material => m => [[-0.12, 0.04], [0.12, 0.04], [0, 0.19]].forEach(([x, y]) => m.ball(material, [x, y, 0], 0.16, 5));

const LOADS = {
	"food": carrying(G.basket),
	"wood": carrying(m => [[0, 0], [0.04, 0.14], [0.14, 0.04]].forEach(([y, z]) => m.rod(M.wood, [-0.5, y, z], [0.5, y, z], 0.08))),
	"gold": carrying(lumps(M.gold)),
	"stone": carrying(lumps(M.rock))
};

/** @type {Outfit} */
const monk = {
	"body": M.linen, "shoulders": M.team, "hem": 0.78, "right": G.crook, "rest": REST.pole, "strike": STRIKE.pray,
	"head": [m => m.lathe(M.hair, [0, 0, -0.02], [[0.15, 0], [0.16, 0.05], [0.12, 0.11]]), G.beard(M.white)],
	"back": m =>
	{
		G.cape(M.team, 0.9)(m);
		m.box(M.team, [0, -0.55, 0.2], [0.17, 1.05, 0.12]);
	}
};

/** @type {Record<string, Outfit>} */
const SOLDIERS = {
	"militia": { "arms": M.skin, "skirt": M.leather, "head": [G.cap(M.leather)], "right": G.club, "left": G.roundShield(0.2),
		"rest": REST.sword, "strike": STRIKE.slash },
	"swordsman": { "arms": M.mail, "legs": M.mail, "head": [G.hood(M.mail), G.cone(M.steel)], "right": G.sword(0.75), "left": G.kiteShield,
		"rest": REST.sword, "strike": STRIKE.slash },
	"champion": { "body": M.steel, "skirt": M.team, "legs": M.steel, "shoulders": M.gold, "hem": 0.36, "head": [G.greatHelm(M.team)],
		"right": G.sword(1.2), "back": G.cape(M.team, 0.95), "rest": REST.shoulder, "strike": STRIKE.hew },
	"spearman": { "arms": M.leather, "head": [G.cone(M.leather)], "right": G.spear(2.2), "left": G.roundShield(0.3),
		"rest": REST.pole, "strike": STRIKE.thrust },
	"pikeman": { "body": M.steel, "skirt": M.team, "arms": M.team, "legs": M.teamDark, "head": [G.hat(M.steel, 0.28)], "right": G.spear(3, true),
		"rest": REST.pole, "strike": STRIKE.thrust },
	"archer": { "body": M.leather, "skirt": M.team, "arms": M.team, "head": [G.hood(M.team)], "left": G.bow(0.55), "back": G.quiver,
		"rest": REST.bow, "strike": STRIKE.shoot },
	"crossbowman": { "arms": M.mail, "hem": 0.36, "legs": M.linen, "head": [G.hat(M.steel, 0.21)], "right": G.crossbow,
		"back": m => m.within({ "at": [0, 0.22, -0.14], "yaw": Math.PI }, () => G.kiteShield(m)), "rest": REST.port, "strike": STRIKE.aim },
	"skirmisher": { "body": M.linen, "skirt": M.team, "arms": M.skin, "legs": M.skin, "right": G.spear(1.2), "left": G.roundShield(0.24),
		"head": [G.cap(M.hair), m => m.lathe(M.team, [0, 0.04, -0.02], [[0.18, 0], [0.17, 0.07]])],
		"back": m => [-0.1, 0.1].forEach(x => m.within({ "at": [x, 0.2, -0.2], "roll": -3 * x }, () => G.spear(1.1)(m))),
		"rest": REST.sword, "strike": STRIKE.throw },
	"longbowman": { "arms": M.forest, "legs": M.forest, "head": [G.hood(M.forest)], "left": G.bow(0.92),
		"back": m => [G.quiver, G.cape(M.forest, 0.5)].forEach(part => part(m)), "rest": REST.bow, "strike": STRIKE.shoot },
	"axeman": { "arms": M.skin, "shoulders": paint("9c8c78"), "head": [G.cap(M.iron), G.beard(paint("d06c24"))], "right": G.axe(0.9, 0.34),
		"back": m => m.within({ "at": [0, 0.3, -0.14], "yaw": Math.PI }, () => G.roundShield(0.3)(m)), "rest": REST.shoulder, "strike": STRIKE.hew },
	"king": { "hem": 0.76, "shoulders": M.white, "head": [G.crown, G.beard(M.white), G.cap(M.white)], "back": G.cape(paint("8c1c3c"), 1.3),
		"right": m => { m.rod(M.gold, [0, -0.1, 0], [0, 0.5, 0], 0.03); m.ball(M.gold, [0, 0.55, 0], 0.09); }, "rest": REST.sword }
};

/** @type {(look: string, outfit: Outfit) => [string, import("./clips.mjs").Script][]} */
const withLook = (look, outfit) => Object.entries(moving(outfit)).map(([name, script]) => [`${name} ${look}`, script]);

/** @type {import("./clips.mjs").Cast} */
export const people = {
	"units/villager": {
		...onFoot(villager),
		...Object.fromEntries(Object.entries(LOADS).flatMap(([look, outfit]) => withLook(look, outfit))),
		"attack": working({ ...villager, "right": G.sword(0.35) }, STRIKE.slash),
		"gather_wood": working({ ...villager, "right": G.axe(0.7, 0.22) }, STRIKE.hew, 1.1),
		"gather_mine": working({ ...villager, "right": G.pick }, STRIKE.hew, 1.2),
		"build": working({ ...villager, "right": G.hammer }, STRIKE.slash, 0.7),
		"gather_farm": working({ ...villager, "right": G.hoe }, STRIKE.till, 1.4),
		"gather_forage": working({ ...villager, "left": G.basket }, STRIKE.pluck, 1.3),
		"gather_fish": working({ ...villager, "right": G.spear(1.4) }, STRIKE.throw)
	},
	"units/monk": {
		...onFoot(monk),
		...Object.fromEntries(withLook("relic", { ...monk, "right": undefined, "rest": REST.carry, "back": m =>
		{
			monk.back?.(m);
			carrying(G.reliquary).back?.(m);
		} }))
	},
	...Object.fromEntries(Object.entries(SOLDIERS).map(([name, outfit]) => [`units/${name}`, onFoot(outfit)]))
};
