// Small things that stand in yards and on decks.

import { M } from "./materials.mjs";
import { add, dice, mix, range } from "./maths.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {import("./maths.mjs").Vector} Vector
 */

/** @type {(m: Model, at: Vector) => void} */
export function barrel(m, at)
{
	m.lathe(M.wood, at, [[0.34, 0], [0.44, 0.5], [0.34, 1]]);
	m.rod(M.paleWood, add(at, [0, 0.9, 0]), add(at, [0, 0.98, 0]), 0.33, 0.33, 10);
	[0.2, 0.72].forEach(y => m.lathe(M.iron, add(at, [0, y, 0]), [[0.42, 0], [0.42, 0.08]]));
}

/** @type {(m: Model, at: Vector, size?: number) => void} */
export function crate(m, at, size = 1)
{
	m.box(M.planks, at, [size, size, size]);
	[0, size - 0.12].forEach(y => m.box(M.timber, add(at, [0, y, 0]), [size + 0.06, 0.1, size + 0.06]));
}

/** @type {(m: Model, at: Vector) => void} */
export const sack = (m, at) => m.lathe(M.linen, at, [[0.3, 0], [0.42, 0.25], [0.34, 0.65], [0.1, 0.82], [0.16, 0.95]], 8);

/** @type {(m: Model, at: Vector, height: number, size?: number) => void} It flies across the view. */
export function flag(m, at, height, size = 1)
{
	m.rod(M.timber, at, add(at, [0, height, 0]), 0.06);
	m.ball(M.gold, add(at, [0, height + 0.08, 0]), 0.12, 6);
	m.skin(M.team, [0, 1].map(row => range(8).map(i => add(at,
		[size * (i * 0.19 + 0.1 * Math.sin(i * 1.3)), height - size * (0.1 + row * (1 - i * 0.07) + i * 0.03),
			size * (0.1 * Math.sin(i * 1.3) - i * 0.19)]))));
}

/** @type {(m: Model, at: Vector, length: number, rows?: number) => void} Stacked along z. */
export function logPile(m, at, length, rows = 3)
{
	for (const row of range(rows))
		for (const i of range(rows - row))
		{
			const middle = add(at, [(i - (rows - row - 1) / 2) * 0.58, 0.28 + row * 0.48, 0.15 * Math.sin(i * 5 + row * 2)]);
			m.rod(M.bark, add(middle, [0, 0, -length / 2]), add(middle, [0, 0, length / 2]), 0.3, 0.3, 8);
			m.rod(M.paleWood, add(middle, [0, 0, -length / 2 - 0.02]), add(middle, [0, 0, length / 2 + 0.02]), 0.24, 0.24, 8);
		}
}

/** @type {(m: Model, material: Material, at: Vector, size: number, seed: number) => void} */
export function boulder(m, material, at, size, seed)
{
	const roll = dice(seed);
	const rows = [[1, -0.2], [1.05, 0.4], [0.7, 0.95], [0.02, 1.15]].map(([radius, y]) => range(6).map(i =>
		[radius * roll(0.75, 1.15) * Math.sin(i * 1.047 + seed), y + (radius > 0.1 ? roll(-0.16, 0.16) : 0),
			radius * roll(0.75, 1.15) * Math.cos(i * 1.047 + seed)]));
	m.within({ at, "scale": size }, () => m.skin(material, rows.map(row => [...row, row[0]]), true));
}

/** @type {(m: Model, material: Material, at: Vector, radius: number, seed: number) => void} */
export function heap(m, material, at, radius, seed)
{
	const roll = dice(seed);
	for (const i of range(12))
	{
		const out = Math.sqrt(i / 12) * radius;
		boulder(m, material, add(at, [out * Math.sin(i * 2.4), (radius - out) * 0.55, out * Math.cos(i * 2.4)]), radius * roll(0.3, 0.45), seed + i);
	}
}

/** @type {(m: Model, ...corners: number[][]) => void} Through corners of x and z. */
export function fence(m, ...corners)
{
	corners.slice(1).forEach(([x, z], i) =>
	{
		const [from, to] = [[corners[i][0], 0, corners[i][1]], [x, 0, z]];
		const spans = Math.ceil(Math.hypot(...add(to, from, -1)) / 1.6);
		range(spans + 1).forEach(post => m.box(M.timber, mix(from, to, post / spans), [0.18, 1.3, 0.18]));
		[0.5, 1.05].forEach(y => m.beam(M.wood, add(from, [0, y, 0]), add(to, [0, y, 0]), 0.12));
	});
}

/** @type {(m: Model, at: Vector, size?: number) => void} */
export const haystack = (m, at, size = 1) =>
	m.lathe(M.hay, at, [[0.95, 0], [1, 0.6], [0.7, 1.3], [0.2, 1.8], [0, 1.9]].map(point => point.map(part => part * size)));

/** @type {(m: Model, at: Vector) => void} It faces +z. */
export function target(m, at)
{
	[[-0.6, 0.2], [0.6, 0.2], [0, -0.9]].forEach(([x, z]) => m.rod(M.wood, add(at, [x, 0, z]), add(at, [0, 1.9, -0.2]), 0.07));
	[M.hay, M.white, M.red, M.white, M.red].forEach((material, ring) =>
		m.rod(material, add(at, [0, 1.3, 0]), add(at, [0, 1.34, 0.2 + ring * 0.01]), 0.9 - ring * 0.18, 0.9 - ring * 0.18, 14));
}

/** @type {(m: Model, at: Vector) => void} */
export function well(m, at)
{
	m.lathe(M.fieldstone, at, [[0.9, 0], [0.9, 0.9], [0.62, 0.9], [0.62, 0.5]], 10, true);
	m.rod(M.water, at, add(at, [0, 0.55, 0]), 0.65, 0.65, 10);
	[-0.78, 0.78].forEach(x => m.box(M.timber, add(at, [x, 0.9, 0]), [0.15, 1.3, 0.15]));
	m.prism(M.shingles, [[-1, 2.1, -0.75], [-1, 2.1, 0.75], [-1, 2.7, 0]].map(point => add(at, point)), [2, 0, 0]);
}
