// The things pictured on buttons. Each faces +z, at any size.

import * as G from "./gear.mjs";
import { M, paint } from "./materials.mjs";
import { TURN, range } from "./maths.mjs";
import { crate, flag, heap, logPile, target } from "./props.mjs";
import { rampart } from "./architecture.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {import("./gear.mjs").Gear} Gear
 */

const GREEN = paint("58c048");

/** @type {(gear: Gear, roll?: number) => Gear} A held thing, seen from its side and aslant. */
const aslant = (gear, roll = -0.75) => m => m.within({ roll }, () => m.within({ "yaw": -TURN / 4, "scale": [1.5, 1, 1.5] }, () => gear(m)));

/** @type {(...parts: Gear[]) => Gear} */
const together = (...parts) => m => parts.forEach(part => part(m));

/** @type {(gear: Gear, x: number, y: number, scale?: number, roll?: number) => Gear} */
const moved = (gear, x, y, scale = 1, roll = 0) => m => m.within({ "at": [x, y, 0.3], scale, roll }, () => gear(m));

/** @type {(gear: Gear) => Gear} */
const fromAbove = gear => m => m.within({ "pitch": 0.4 }, () => m.within({ "yaw": -0.6 }, () => gear(m)));

/** @type {(material: Material, ...points: number[]) => Gear} */
const plate = (material, ...points) => m => m.prism(material, range(points.length / 2).map(i => [points[2 * i], points[2 * i + 1], 0]), [0, 0, 0.12]);

/** @type {(material: Material, radius: number, thickness: number, from?: number, to?: number) => Gear} */
const ring = (material, radius, thickness, from = 0, to = 1) => m => m.cord(material, range(25).map(i =>
	[radius * Math.sin((from + (to - from) * i / 24) * TURN), radius * Math.cos((from + (to - from) * i / 24) * TURN), 0]), thickness);

/** @type {(material: Material) => Gear} It points right. */
const pointer = material => plate(material, 0.1, 0, 0.1, 0.4, 0.6, 0, 0.1, -0.4, 0.1, -0.15, -0.5, -0.15, -0.5, 0.15, 0.1, 0.15);

/** @type {(...places: number[]) => Gear} */
const ranks = (...places) => m => range(places.length / 2).forEach(i => m.ball(M.gold, [places[2 * i], places[2 * i + 1], 0], 0.42));

/** @type {(count: number) => Gear} */
const age = count => together(m => m.within({ "scale": 2 }, () => m.prism(M.red,
	[[-0.25, 0.3, 0], [0.25, 0.3, 0], [0.25, -0.08, 0], [0, -0.34, 0], [-0.25, -0.08, 0]], [0, 0, 0.02])),
m => range(count).forEach(i => m.box(M.gold, [(i - (count - 1) / 2) * 0.21, -0.2, 0.1], [0.12, 0.6, 0.1])));

/** @type {Gear} */
const coin = m => [[M.gold, 0.5], [paint("d89820"), 0.4], [M.gold, 0.22]].forEach(([material, radius], i) =>
	m.rod(/** @type {Material} */ (material), [0, 0, 0], [0.03, 0.03, 0.1 + i * 0.02], +radius, +radius, i === 2 ? 4 : 20));

/** @type {Gear} */
const arrow = m =>
{
	G.spear(0.9)(m);
	m.prism(M.white, [[0, -0.05, 0], [0, -0.32, 0.1], [0, -0.25, 0], [0, -0.32, -0.1]], [0.02, 0, 0]);
};

/** @type {Gear} */
const bust = m =>
{
	m.ball(M.skin, [0, 0.5, 0], 0.3, 12);
	m.within({ "at": [0, 0.52, 0], "scale": 2 }, () => G.hat(M.hay, 0.25)(m));
	m.lathe(M.team, [0, -0.3, 0], [[0.5, 0], [0.45, 0.35], [0.1, 0.55]]);
};

/** @type {(shift: number) => Gear} */
const padlock = shift => together(plate(M.gold, -0.4, 0, 0.4, 0, 0.4, -0.6, -0.4, -0.6),
	moved(ring(M.steel, 0.26, 0.07, -0.35, 0.35), shift, 0.16), m => m.ball(M.black, [0, -0.28, 0.12], [0.07, 0.13, 0.05]));

const door = plate(M.darkPlanks, -0.35, -0.55, 0.35, -0.55, 0.35, 0.3, 0.2, 0.5, 0, 0.56, -0.2, 0.5, -0.35, 0.3);
const boot = plate(M.leather, -0.3, -0.3, -0.35, 0.5, 0.1, 0.5, 0.08, -0.1, 0.5, -0.3, 0.52, -0.5, -0.35, -0.5);
const swords = together(moved(aslant(G.sword(0.9)), -0.3, 0), moved(aslant(G.sword(0.9), 0.75), 0.3, 0));
const cross = together(plate(M.gold, -0.1, -0.6, 0.1, -0.6, 0.1, 0.55, -0.1, 0.55), plate(M.gold, -0.4, 0.1, 0.4, 0.1, 0.4, 0.3, -0.4, 0.3));

/** @type {Record<string, Gear>} */
export const emblems = {
	"food": m => m.within({ "roll": -0.8 }, () =>
	{
		m.lathe(paint("c85838", { "shine": 0.4 }), [0, 0, 0], [[0.1, 0], [0.36, 0.45], [0.38, 0.7], [0.22, 0.92], [0, 0.96]], 12);
		m.rod(M.white, [0, -0.3, 0], [0, 0.1, 0], 0.07);
		[-0.08, 0.08].forEach(x => m.ball(M.white, [x, -0.32, 0], 0.1));
	}),
	"wood": fromAbove(m => logPile(m, [0, 0, 0], 1.3, 2)),
	"gold": fromAbove(m => [[-0.3, 0, 0], [0.3, 0, 0], [0, 0.3, 0]].forEach(at => m.within({ at, "scale": [0.5, 1, 1] },
		() => m.lathe(M.gold, [0, 0, 0], [[0.8, 0], [0.62, 0.3], [0, 0.3]], 4, true)))),
	"stone": fromAbove(m => heap(m, M.rock, [0, 0, 0], 1, 4)),
	"people": bust,
	"sword": aslant(G.sword(0.9)),
	"swords": swords,
	"shield": G.kiteShield,
	"armour": m => m.within({ "yaw": 0.4 }, () => G.greatHelm(M.red)(m)),
	"arrow": aslant(arrow),
	"bow": together(aslant(G.bow(0.55), -2.35), moved(aslant(arrow), 0.1, -0.1, 0.7, TURN / 4)),
	"horseshoe": ring(M.steel, 0.4, 0.1, 0.1, 0.9),
	"axe": aslant(G.axe(0.65, 0.24)),
	"pick": aslant(G.pick),
	"hammer": aslant(G.hammer),
	"plough": m => [-0.35, 0, 0.35].forEach(roll => m.within({ roll }, () =>
	{
		m.rod(M.hay, [0, -0.4, 0], [0, 0.5, 0], 0.025);
		range(8).forEach(i => m.ball(M.gold, [i % 2 * 0.1 - 0.05, 0.3 + i * 0.06, 0], [0.05, 0.08, 0.05]));
	})),
	"wheel": together(ring(M.wood, 0.5, 0.08), m => range(4).forEach(i => m.within({ "roll": i * TURN / 8 },
		() => m.rod(M.paleWood, [0, -0.5, 0], [0, 0.5, 0], 0.04))), m => m.ball(M.iron, [0, 0, 0], 0.13)),
	"basket": fromAbove(G.basket),
	"cloth": fromAbove(m => [M.red, M.linen, M.team].forEach((material, i) =>
		m.rod(material, [[-0.2, 0.2, 0][i], i >> 1 ? 0.34 : 0, -0.4], [[-0.2, 0.2, 0][i], i >> 1 ? 0.34 : 0, 0.4], 0.2, 0.2, 12))),
	"book": m => m.within({ "yaw": -0.45, "pitch": 0.15 }, () =>
	{
		[-0.12, 0.12].forEach(z => m.box(M.red, [0, -0.5, z], [0.8, 1, 0.05]));
		m.box(M.linen, [0, -0.46, 0], [0.74, 0.92, 0.2]);
		m.ball(M.gold, [0, 0, 0.15], [0.2, 0.28, 0.03], 4);
	}),
	"coin": coin,
	"flask": m => m.lathe(paint("60d0a0", { "shine": 1 }), [0, 0, 0], [[0, 0], [0.36, 0.05], [0.42, 0.3], [0.12, 0.65], [0.11, 1], [0.17, 1.04]], 14),
	"eye": m => [[M.white, 0.6, 0.32], [M.water, 0.26, 0.26], [M.black, 0.12, 0.12]].forEach(([material, x, y], i) =>
		m.ball(/** @type {Material} */ (material), [0, 0, i * 0.07], [+x, +y, 0.1], 14)),
	"heart": m => [-1, 1].forEach(side =>
	{
		m.ball(M.red, [side * 0.23, 0.2, 0], 0.3, 12);
		m.rod(M.red, [side * 0.23, 0.16, 0], [0, -0.5, 0], 0.29, 0.02, 12);
	}),
	"boot": boot,
	"sail": together(plate(M.linen, 0, 0.6, 0.45, -0.2, 0, -0.2), plate(M.team, -0.06, 0.45, -0.4, -0.2, -0.06, -0.2),
		plate(M.wood, -0.55, -0.28, 0.55, -0.28, 0.35, -0.52, -0.35, -0.52)),
	"flame": together(plate(paint("f06020", { "glow": true }), 0, -0.5, 0.35, -0.3, 0.4, 0.2, 0.2, 0.05, 0.05, 0.65, -0.2, 0.15, -0.32, 0.3, -0.4,
		-0.25),
	moved(plate(paint("ffd850", { "glow": true }), 0, -0.45, 0.2, -0.25, 0, 0.2, -0.2, -0.25), 0, 0)),
	"wall": fromAbove(m => rampart(m, [0, 0, 0], [2.6, 2.2, 2.6])),
	"crown": together(plate(M.gold, 0, -0.35, 0.48, -0.35, 0.6, 0.3, 0.26, 0, 0, 0.42, -0.26, 0, -0.6, 0.3, -0.48, -0.35), m =>
	{
		[[-0.6, 0.34], [0, 0.46], [0.6, 0.34]].forEach(([x, y]) => m.ball(M.gold, [x, y, 0.06], 0.1));
		m.rod(M.white, [-0.52, -0.38, 0.06], [0.52, -0.38, 0.06], 0.1);
		[-0.3, 0, 0.3].forEach(x => m.ball(x ? M.team : M.red, [x, -0.15, 0.13], 0.08));
	}),
	"cross": cross,
	"bell": m =>
	{
		m.lathe(M.gold, [0, 0, 0], [[0.52, 0], [0.36, 0.2], [0.28, 0.7], [0.1, 0.86], [0.06, 1]], 14);
		m.ball(M.iron, [0.1, -0.05, 0], 0.12);
	},
	"flag": m => m.within({ "yaw": -TURN / 8, "scale": [1.4, 1, 1.4] }, () => flag(m, [0, 0, 0], 1.8)),
	"target": m => target(m, [0, 0, 0]),
	"age2": age(2),
	"age3": age(3),
	"age4": age(4),
	"stop": together(m => m.rod(M.red, [0, 0, -0.1], [0, 0, 0], 0.55, 0.55, 8), plate(M.white, -0.34, -0.09, 0.34, -0.09, 0.34, 0.09, -0.34, 0.09)),
	"delete": m => [-0.78, 0.78].forEach(roll => m.within({ roll }, () => m.box(M.red, [0, -0.6, 0], [0.24, 1.2, 0.15]))),
	"back": moved(pointer(M.gold), 0, 0, 1, Math.PI),
	"more": pointer(M.gold),
	"advance": together(moved(aslant(G.sword(0.9)), -0.35, -0.1), moved(pointer(M.red), 0.15, -0.15, 0.7)),
	"patrol": together(moved(pointer(M.gold), 0.1, 0.35), moved(pointer(M.gold), -0.1, -0.35, 1, Math.PI)),
	"follow": together(boot, moved(pointer(M.gold), 0.35, 0.15, 0.6)),
	"guard": together(moved(G.kiteShield, -0.15, 0, 1.4), moved(bust, 0.3, -0.3, 0.55)),
	"enter": together(door, moved(pointer(GREEN), -0.35, -0.1, 0.8)),
	"leave": together(door, moved(pointer(M.gold), 0.35, -0.1, 0.8)),
	"stand": together(moved(G.spear(1.1), 0.3, -0.1), moved(G.spear(1.1), -0.3, -0.1), moved(G.roundShield(0.36), 0, 0.1)),
	"peace": together(m => m.rod(M.wood, [-0.4, -0.6, 0], [-0.4, 0.6, 0], 0.04), plate(M.white, -0.38, 0.55, 0.5, 0.45, 0.42, -0.05, -0.38, 0)),
	"line": ranks(-1.5, 0.5, -0.5, 0.5, 0.5, 0.5, 1.5, 0.5, -1.5, -0.5, -0.5, -0.5, 0.5, -0.5, 1.5, -0.5),
	"box": ranks(-1, 1, 0, 1, 1, 1, -1, 0, 1, 0, -1, -1, 0, -1, 1, -1),
	"staggered": ranks(-1.6, 1.2, 0, 1.2, 1.6, 1.2, -0.8, 0, 0.8, 0, -1.6, -1.2, 0, -1.2, 1.6, -1.2),
	"flank": ranks(-1.8, 0.5, -1, 0.5, 1, 0.5, 1.8, 0.5, -1.8, -0.4, -1, -0.4, 1, -0.4, 1.8, -0.4),
	"lock": padlock(0),
	"unlock": padlock(0.42),
	"pack": fromAbove(m => crate(m, [0, 0, 0])),
	"relic": fromAbove(G.reliquary),
	"scroll": together(plate(M.linen, -0.36, -0.45, 0.36, -0.45, 0.36, 0.45, -0.36, 0.45), m =>
	{
		[-0.48, 0.48].forEach(y => m.rod(M.rope, [-0.46, y, 0.1], [0.46, y, 0.1], 0.1));
		range(3).forEach(i => m.box(M.darkLeather, [0, i * 0.18 - 0.22, 0.12], [0.48, 0.05, 0.02]));
	}),
	"chat": together(m => m.ball(M.white, [0, 0.1, 0], [0.58, 0.4, 0.1], 14), plate(M.white, -0.3, -0.1, -0.4, -0.55, 0.05, -0.2),
		m => [-0.25, 0, 0.25].forEach(x => m.ball(M.black, [x, 0.1, 0.1], 0.07))),
	"chart": m => [M.red, M.gold, GREEN].forEach((material, i) => m.box(material, [i * 0.36, 0, 0], [0.28, 0.4 + 0.3 * i, 0.2])),
	"menu": m => range(3).forEach(i => m.rod(M.gold, [-0.5, i * 0.36, 0], [0.5, i * 0.36, 0], 0.09))
};
