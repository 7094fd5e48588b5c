// Defences, fields, and what stands on a plot before and after a building.

import { arch, banner, hip, onFaces, rampart, turret, yard } from "./architecture.mjs";
import { still, withStages } from "./clips.mjs";
import { M, mottle, paint } from "./materials.mjs";
import { TURN, dice, hash, range } from "./maths.mjs";
import { boulder, fence, flag, heap, logPile } from "./props.mjs";

/** @typedef {import("./model.mjs").Model} Model */

/** @type {(m: Model) => void} */
function castle(m)
{
	yard(m, 8);
	rampart(m, [0, 0, 0], [12, 6.4, 12]);
	rampart(m, [-1.2, 6.4, -1.2], [6.6, 6.6, 6.6]);
	onFaces(m, [-1.2, 12.2, -1.2], [6.6, 0, 6.6], () =>
	{
		banner(m, [0, 0, 0], 1.7, 4);
		[-2, 2].forEach(x => arch(m, M.black, [x, -2.8, 0], 0.5, 1.5));
	});
	turret(m, [-3, 11, -3], 1.4, 5.4, M.teamRoof);
	range(4).forEach(i => turret(m, [i % 2 * 11 - 5.5, 0, (i >> 1) * 11 - 5.5], 1.95, i === 3 ? 8 : 9.2, i % 3 ? M.teamRoof : undefined));
	rampart(m, [0, 0, 6.2], [4.6, 7.4, 2]);
	arch(m, M.black, [0, 0, 7.2], 2.6, 4.2);
	range(5).forEach(i => m.box(M.mail, [i * 0.5 - 1, 1.2, 7.32], [0.09, 2.7, 0.05]));
	range(4).forEach(i => m.box(M.mail, [0, 1.6 + i * 0.55, 7.32], [2.4, 0.09, 0.05]));
	m.within({ "yaw": TURN / 4 }, () => [-1.6, 1.6].forEach(x => banner(m, [x, 5.6, 6], 1.2, 3.2)));
	flag(m, [0.6, 13, 0.6], 3.4, 1.6);
}

/** @type {(m: Model, late: boolean) => void} */
function tower(m, late)
{
	if (late)
		rampart(m, [0, 0, 0], [3, 9.4, 3]);
	else
	{
		m.box(M.stone, [0, 0, 0], [2.8, 6.6, 2.8]);
		m.box(M.planks, [0, 6.6, 0], [3.5, 1.2, 3.5]);
		range(4).forEach(i => m.box(M.timber, [i % 2 * 3.2 - 1.6, 6.4, (i >> 1) * 3.2 - 1.6], [0.26, 3, 0.26]));
		hip(m, [0, 9.5, 0], [3.2, 1.9, 3.2], M.shingles);
	}
	m.box(M.fieldstone, [0, 0, 0], [3.5, 1, 3.5]);
	onFaces(m, [0, 0, 0], [2.9, 0, 2.9], () =>
	{
		banner(m, [0, late ? 8.4 : 6.3, 0], 1.2, 2.4);
		arch(m, M.black, [0, late ? 3.2 : 2, 0], 0.3, 1.2);
	});
	if (late)
		flag(m, [0, 9.4, 0], 2.8);
}

/** @type {(m: Model, x: number, z: number, height: number) => void} */
const stake = (m, x, z, height) => m.lathe(M.wood, [x, 0, z], [[0.3, 0], [0.28, height - 0.6], [0, height]], 6);

/**
 * A piece for each set of neighbours, whose bits are +x, +z, -x and -z. It has a post where it ends or turns.
 * @type {(post: (m: Model) => void, arm: (m: Model, length: number) => void) => Record<string, import("./clips.mjs").Script>}
 */
const pieces = (post, arm) => withStages(Object.fromEntries(range(16).map(links => [links ? `idle links${links}` : "idle", still(m =>
{
	range(4).forEach(bit => links >> bit & 1 && m.within({ "yaw": (1 - bit) * TURN / 4 }, () => arm(m, 2.03)));
	if (links !== 5 && links !== 10)
		post(m);
})])));

/** @type {(m: Model, length: number) => void} */
function wallArm(m, length)
{
	m.box(M.stone, [0, 0, length / 2], [1.9, 3.5, length]);
	m.box(M.paving, [0, 3.5, length / 2], [1.9, 0.04, length]);
	for (const x of [-0.82, 0.82])
		[0.25, 0.75].forEach(share => m.box(M.stone, [x, 3.5, share * length], [0.34, 0.7, length * 0.29]));
}

/** @type {(open: boolean) => import("./clips.mjs").Script} Along x, then along z. */
const gate = open => still((m, time) => m.within({ "yaw": time * TURN / 2 }, () =>
{
	[-4.2, 4.2].forEach(x => rampart(m, [x, 0, 0], [3.3, 6.4, 3.3]));
	rampart(m, [0, 4.2, 0], [5.2, 1.2, 1.8]);
	for (const side of [-1, 1])
	{
		banner(m, [side * 4.2, 5.5, 1.65], 1.3, 2.8);
		m.within({ "at": [side * 2.5, 0, 0.3], "yaw": open ? side * 1.45 : 0 }, () =>
		{
			m.box(M.darkPlanks, [-side * 1.24, 0, 0], [2.46, 4.2, 0.25]);
			[0.8, 2.8].forEach(y => m.box(M.iron, [-side * 1.24, y, 0], [2.46, 0.2, 0.32]));
		});
	}
}), { "frames": 2, "seconds": 0 });

/** @type {(m: Model, standing: number) => void} With that share of its rows uncut. */
function farm(m, standing)
{
	const roll = dice(4);
	const wheat = ["e8c450", "d8ac3c", "f4d870", "b8b444"].map(colour => paint(colour));
	m.box(M.soil, [0, 0, 0], [11.4, 0.04, 11.4]);
	for (const row of range(10))
	{
		const x = row * 1.1 - 4.95;
		m.rod(paint("8a6640", { "pattern": mottle(0.3, 0.3) }), [x, -0.12, -5.4], [x, -0.12, 5.4], 0.38);
		for (const i of range(90))
		{
			const [dx, z, height] = [roll(-0.22, 0.22), roll(-5.3, 5.3), roll(0.55, 0.8)];
			m.rod(wheat[i % 4], [x + dx, 0.1, z], [x + dx * 1.6, row / 10 < standing ? height : 0.3, z + roll(-0.1, 0.1)], 0.03, 0.06, 3);
		}
		// The body of the crop, without which the stalks' shadows make a field too busy to see a farmer in.
		if (row / 10 < standing)
			m.rod(paint("dcb84c", { "pattern": mottle(0.25, 0.3) }), [x, 0.22, -5.3], [x, 0.22, 5.3], 0.4, 0.4, 8);
	}
	range(4).forEach(i => m.box(M.team, [i % 2 * 11.2 - 5.6, 0, (i >> 1) * 11.2 - 5.6], [0.22, 1, 0.22]));
	fence(m, [-5.6, -2.4], [-5.6, -5.6], [-2.4, -5.6]);
}

/** @type {(m: Model, half: number) => void} */
function site(m, half)
{
	yard(m, half);
	const edge = half - 0.6;
	const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(([x, z]) => [x * edge, 0.55, z * edge]);
	m.cord(M.linen, corners, 0.035);
	corners.slice(1).forEach(([x, , z]) =>
	{
		m.box(M.paleWood, [x, 0, z], [0.16, 0.8, 0.16]);
		m.box(M.team, [x, 0.8, z], [0.24, 0.3, 0.24]);
	});
	if (half > 2)
	{
		logPile(m, [-edge * 0.45, 0, edge * 0.3], 2.2, 2);
		heap(m, M.rock, [edge * 0.3, 0, -edge * 0.3], 0.5 + half * 0.1, half);
	}
}

/** @type {(m: Model, half: number) => void} Only the two sides that stand in front of the work. */
function scaffold(m, half)
{
	const edge = half - 0.5;
	const bays = Math.ceil(edge / 1.5);
	const lifts = half > 4 ? [2.2, 4.4] : [2.4];
	const top = lifts[lifts.length - 1] + 1;
	onFaces(m, [0, 0, 0], [2 * edge, 0, 2 * edge], () =>
	{
		range(bays + 1).forEach(i => m.rod(M.paleWood, [(2 * i / bays - 1) * edge, 0, 0], [(2 * i / bays - 1) * edge, top + hash(i), 0], 0.09));
		lifts.forEach(y => m.box(M.planks, [0, y, -0.25], [2 * edge, 0.1, 0.7]));
		range(bays).forEach(i => m.rod(M.wood, [(2 * (i + i % 2) / bays - 1) * edge, 0, 0.1], [(2 * (i + 1 - i % 2) / bays - 1) * edge, 2.2, 0.1],
			0.06));
	});
}

/** @type {(m: Model, half: number) => void} */
function rubble(m, half)
{
	const roll = dice(half);
	const spot = () => [roll(-0.68, 0.68) * half, 0, roll(-0.68, 0.68) * half];
	yard(m, half);
	const earth = m.ground;
	m.ground = (x, z) => earth?.(x, z).map((part, i) => i < 3 ? part * 0.62 : part * 0.85) ?? [];
	range(2 * half * half).forEach(i => boulder(m, i % 4 ? M.rock : M.iron, spot(), roll(0.2, 0.65), i));
	range(2 * half).forEach(i => m.within({ "at": spot(), "yaw": roll(0, TURN) }, () => i % 3 ?
		m.beam(i % 2 ? M.black : M.timber, [0, 0.1, -1], [0, roll(0.2, 1), 1], 0.22) : m.box(M.stone, [0, 0, 0], [1.5, roll(0.5, 1.2), 0.5])));
}

/** @type {(build: (m: Model, half: number) => void) => Record<string, import("./clips.mjs").Script>} By tiles a side. */
const inSizes = build => Object.fromEntries([1, 2, 3, 4, 5].map(tiles => [tiles, still(m => build(m, 2 * tiles))]));

/** @type {import("./clips.mjs").Cast} */
export const works = {
	"buildings/castle": withStages({ "idle": still(castle) }),
	"buildings/tower": withStages({ "idle": still(m => tower(m, false)), "idle late": still(m => tower(m, true)) }),
	"buildings/wall": pieces(m =>
	{
		rampart(m, [0, 0, 0], [2.6, 4.5, 2.6]);
		m.box(M.team, [0, 3.7, 0], [2.68, 0.45, 2.68]);
	}, wallArm),
	"buildings/palisade": pieces(m =>
	{
		range(7).forEach(i => stake(m, i ? 0.55 * Math.sin(i * 1.047) : 0, i ? 0.55 * Math.cos(i * 1.047) : 0, i ? 3.5 : 4.1));
		m.lathe(M.team, [0, 2.1, 0], [[0.9, 0], [0.9, 0.4]]);
	}, (m, length) =>
	{
		range(4).forEach(i => stake(m, 0, (i + 0.5) * length / 4, 2.8 + 0.5 * hash(i)));
		m.box(M.timber, [0, 1.5, length / 2], [0.68, 0.18, length]);
	}),
	"buildings/gate": withStages({ "idle": gate(false), "open": gate(true) }),
	"buildings/farm": { "idle": still(m => farm(m, 1)), "idle low": still(m => farm(m, 0.35)), "idle spent": still(m => farm(m, 0)) },
	"site": inSizes(site),
	"scaffold": inSizes(scaffold),
	"gaia/rubble": inSizes(rubble),
	"flag": { "idle": still(m => flag(m, [0, 0, 0], 3.4, 1.2)) }
};
