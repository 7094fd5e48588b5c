// What people hold and wear. A held thing has its grip at the origin and points up +y, with its edge toward +z.

import { M } from "./materials.mjs";
import { range } from "./maths.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {(m: Model) => void} Gear
 */

/** @type {(length: number) => Gear} */
export const sword = length => m =>
{
	m.rod(M.darkLeather, [0, -0.14, 0], [0, 0.1, 0], 0.03);
	m.rod(M.gold, [0, 0.1, -0.14], [0, 0.1, 0.14], 0.03);
	m.within({ "scale": [0.6, 1, 1] }, () => m.lathe(M.steel, [0, 0.1, 0], [[0.07, 0], [0.06, length - 0.12], [0, length]], 6, true));
};

/** @type {(length: number, pennant?: boolean) => Gear} */
export const spear = (length, pennant) => m =>
{
	const tip = length * 0.68;
	m.rod(M.paleWood, [0, tip - length, 0], [0, tip, 0], 0.028);
	m.lathe(M.steel, [0, tip, 0], [[0.02, -0.04], [0.065, 0.06], [0, 0.32]], 6);
	if (pennant)
		m.prism(M.team, [[-0.02, tip - 0.05, 0], [-0.02, tip - 0.4, 0], [0.1, tip - 0.3, -0.6]], [0.04, 0, 0]);
};

/** @type {(length: number, blade: number) => Gear} */
export const axe = (length, blade) => m =>
{
	m.rod(M.paleWood, [0, -0.2, 0], [0, length, 0], 0.03);
	m.prism(M.steel, [[0, -0.05], [-0.05, 0], [0.3 * blade, blade], [-0.9 * blade, blade], [-0.14, 0], [-0.14, -0.05]]
		.map(([y, z]) => [-0.025, length + y, z]), [0.05, 0, 0]);
};

/** @type {Gear} */
export const pick = m =>
{
	m.rod(M.paleWood, [0, -0.2, 0], [0, 0.7, 0], 0.03);
	[-1, 1].forEach(side => m.rod(M.mail, [0, 0.68, 0], [0, 0.58, side * 0.34], 0.055, 0.015));
};

/** @type {Gear} */
export const hammer = m =>
{
	m.rod(M.paleWood, [0, -0.1, 0], [0, 0.45, 0], 0.03);
	m.box(M.mail, [0, 0.38, 0], [0.13, 0.13, 0.26]);
};

/** @type {Gear} */
export const hoe = m =>
{
	m.rod(M.paleWood, [0, -0.4, 0], [0, 1.05, 0], 0.028);
	m.box(M.mail, [0, 1.02, 0.1], [0.18, 0.04, 0.22]);
};

/** @type {Gear} */
export const club = m => m.lathe(M.wood, [0, -0.1, 0], [[0.03, 0], [0.04, 0.3], [0.09, 0.62], [0.08, 0.72], [0, 0.76]], 6);

/** @type {Gear} */
export const crook = m =>
{
	m.rod(M.timber, [0, -1, 0], [0, 0.8, 0], 0.03);
	m.cord(M.gold, range(7).map(i => [0, 0.92 - 0.12 * Math.cos(i * 0.85), 0.12 * Math.sin(i * 0.85)]), 0.035);
};

/** @type {(half: number) => Gear} */
export const bow = half => m =>
{
	const stave = range(7).map(i => [0, (i / 3 - 1) * half, -0.36 * half * (i / 3 - 1) ** 2]);
	m.cord(M.paleWood, stave, 0.032);
	m.rod(M.linen, stave[0], stave[6], 0.01);
};

/** @type {Gear} */
export const crossbow = m =>
{
	m.beam(M.wood, [0, -0.25, 0], [0, 0.55, 0], 0.08);
	m.cord(M.steel, range(5).map(i => [(i / 2 - 1) * 0.4, 0.52 - 0.16 * (i / 2 - 1) ** 2, 0]), 0.032);
	m.rod(M.linen, [-0.4, 0.36, 0], [0.4, 0.36, 0], 0.012);
};

/** @type {(radius: number) => Gear} */
export const roundShield = radius => m =>
{
	m.rod(M.darkLeather, [0, 0, 0.04], [0, 0, 0.08], radius, radius, 12);
	m.ball(M.team, [0, 0, 0.08], [radius * 0.92, radius * 0.92, 0.06], 10);
	m.ball(M.steel, [0, 0, 0.13], radius * 0.26);
};

/** @type {Gear} */
export const kiteShield = m =>
{
	const outline = [[-0.25, 0.3], [0.25, 0.3], [0.25, -0.05], [0.15, -0.3], [0, -0.45], [-0.15, -0.3], [-0.25, -0.05]];
	m.prism(M.team, outline.map(([x, y]) => [x, y, 0.05]), [0, 0, 0.05]);
	m.prism(M.white, [[0, 0.18], [0.25, -0.04], [0.2, -0.16], [0, 0.02], [-0.2, -0.16], [-0.25, -0.04]].map(([x, y]) => [x, y, 0.1]), [0, 0, 0.01]);
};

/** @type {Gear} */
export const basket = m =>
{
	m.lathe(M.rope, [0, -0.1, 0], [[0, 0], [0.16, 0], [0.25, 0.24]]);
	range(5).forEach(i => m.ball(i % 2 ? M.meat : M.red, [0.12 * Math.sin(i * 1.3), 0.14, 0.12 * Math.cos(i * 1.3)], 0.1, 6));
};

/** @type {Gear} */
export const reliquary = m =>
{
	m.box(M.gold, [0, 0, 0], [0.5, 0.26, 0.32]);
	m.prism(M.white, [[-0.25, 0.26, -0.16], [-0.25, 0.26, 0.16], [-0.25, 0.44, 0]], [0.5, 0, 0]);
	m.rod(M.gold, [-0.27, 0.44, 0], [0.27, 0.44, 0], 0.03);
	[-0.14, 0.14].forEach(x => m.ball(M.red, [x, 0.14, 0.16], 0.05, 6));
	m.ball(M.gold, [0, 0.53, 0], 0.07);
};

/** @type {(material: Material) => Gear} Headgear has the middle of the head at its origin. */
export const cap = material => m => m.ball(material, [0, 0.055, -0.03], [0.165, 0.135, 0.165]);

/** @type {(material: Material, brim: number) => Gear} */
export const hat = (material, brim) => m => m.lathe(material, [0, 0.05, -0.02], [[brim, 0], [0.16, 0.05], [0.13, 0.15], [0, 0.2]]);

/** @type {(material: Material) => Gear} */
export const cone = material => m => m.lathe(material, [0, 0.02, -0.01], [[0.17, 0], [0.15, 0.11], [0.07, 0.23], [0, 0.33]]);

/** @type {(material: Material) => Gear} */
export const hood = material => m =>
{
	m.ball(material, [0, 0.03, -0.05], [0.18, 0.185, 0.17]);
	m.rod(material, [0, 0.1, -0.12], [0, 0, -0.34], 0.1, 0.02);
	m.lathe(material, [0, -0.3, -0.02], [[0.28, 0], [0.12, 0.18]]);
};

/** @type {(plume?: Material) => Gear} */
export const greatHelm = plume => m =>
{
	m.lathe(M.steel, [0, -0.15, 0], [[0.165, 0], [0.175, 0.22], [0.14, 0.32], [0, 0.36]]);
	m.box(M.black, [0, 0.01, 0.13], [0.22, 0.04, 0.1]);
	if (plume)
		m.ball(plume, [0, 0.3, -0.08], [0.07, 0.14, 0.2]);
};

/** @type {Gear} */
export const crown = m =>
{
	m.lathe(M.gold, [0, 0.07, 0], [[0.16, 0], [0.18, 0.1]]);
	range(6).forEach(i => m.lathe(M.gold, [0.16 * Math.sin(i * 1.047), 0.15, 0.16 * Math.cos(i * 1.047)], [[0.06, 0], [0, 0.16]], 4));
};

/** @type {(material: Material) => Gear} */
export const beard = material => m => m.ball(material, [0, -0.11, 0.08], [0.11, 0.13, 0.09]);

/** @type {Gear} What is worn on the back has the hips at its origin. */
export const quiver = m =>
{
	m.rod(M.leather, [0.1, 0.05, -0.2], [-0.14, 0.55, -0.22], 0.07);
	m.rod(M.white, [-0.14, 0.55, -0.22], [-0.21, 0.72, -0.23], 0.05, 0.07);
};

/** @type {(material: Material, length: number) => Gear} */
export const cape = (material, length) => m => m.skin(material, range(3).map(row => range(7).map(i =>
	[(i / 3 - 1) * (0.22 + 0.07 * row), 0.55 - row * length / 2, -0.1 - 0.1 * row - 0.09 * Math.sin(i * Math.PI / 6) + i % 2 * row * 0.025])));
