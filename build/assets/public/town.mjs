// The buildings that house, gather, trade and train. Each is centred on its footprint.

import { STYLES, arch, banner, chimney, dome, gable, hip, leanTo, onFaces, rampart, storey, turret, yard } from "./architecture.mjs";
import { beast, horse } from "./beasts.mjs";
import { still, withStages } from "./clips.mjs";
import * as G from "./gear.mjs";
import { M, paint } from "./materials.mjs";
import { TURN, range } from "./maths.mjs";
import { barrel, crate, fence, flag, haystack, heap, logPile, sack, target, well } from "./props.mjs";

/** @typedef {(m: import("./model.mjs").Model, style: import("./architecture.mjs").Style, time: number) => void} Plan */

/** @type {Record<string, Plan>} */
const PLANS = {
	town_centre(m, s)
	{
		yard(m, 8);
		storey(m, [-0.5, 0, -3.4], [12.5, 3.3, 6], s.base);
		storey(m, [-0.5, 3.3, -3.4], [13, 2.4, 6.5], s.wall);
		gable(m, [-0.5, 5.7, -3.4], [13, 3.4, 6.5], s.roof, s.wall);
		storey(m, [-3.6, 0, 2.6], [5.6, 3.5, 6.5], s.wall, 1.6);
		gable(m, [-3.6, 3.5, 2.6], [5.6, 3, 6.5], s.roof, s.wall, true);
		storey(m, [2, 0, 0.6], [4, 4.4, 4], s.base, 2);
		m.box(s.late ? M.stone : M.planks, [2, 4.4, 0.6], [3.8, 4.4, 3.8]);
		onFaces(m, [2, 8.4, 0.6], [3.8, 0, 3.8], () => banner(m, [0, 0, 0], 1.5, 3.3));
		m.box(M.timber, [2, 8.8, 0.6], [4.3, 0.35, 4.3]);
		range(4).forEach(i => m.box(s.late ? M.trim : M.timber, [0.4 + i % 2 * 3.2, 9, -1 + (i >> 1) * 3.2], [0.45, 2.6, 0.45]));
		m.lathe(M.gold, [2.6, 9.3, 1.2], [[0.75, 0], [0.5, 0.35], [0.4, 1], [0, 1.25]]);
		hip(m, [2, 11.7, 0.6], [3.8, 2.8, 3.8], s.late ? M.teamRoof : s.slate);
		flag(m, [2, 14.3, 0.6], 2, 1.2);
		chimney(m, [-4.5, 7, -2.4], 2.8);
		m.box(M.paving, [2, 0, 4.8], [3, 0.08, 4.6]);
		well(m, [5.6, 0, 5.4]);
		[[5.2, 0.7], [6.1, 1.3]].forEach(([x, z]) => barrel(m, [x, 0, z]));
		crate(m, [6.6, 0, -1.4]);
		[[-0.2, 6.4], [-0.1, 5.5]].forEach(([x, z]) => sack(m, [x, 0, z]));
	},
	house(m, s, time)
	{
		yard(m, 3.8);
		const kind = Math.round(time * 3);
		const height = s.late && kind !== 1 ? 4.6 : 2.9;
		const size = kind === 2 ? [4.2, height, 5.4] : [5.6, height, 4.2];
		storey(m, [-0.3, 0, -0.5], [size[0], height > 3 ? 2.5 : height, size[2]], height > 3 || kind === 1 ? s.base : s.wall, 1.1);
		if (height > 3)
			storey(m, [-0.3, 2.5, -0.5], [size[0] + 0.4, 2.1, size[2] + 0.4], s.wall);
		if (kind === 1)
			hip(m, [-0.3, height + 0.1, -0.5], [size[0], 2.7, size[2]], s.roof);
		else
			gable(m, [-0.3, height, -0.5], [size[0] + 0.3, 2.4, size[2] + 0.3], kind && s.late ? s.slate : s.roof, s.wall, kind === 2);
		chimney(m, [kind === 2 ? 0.7 : -1.6, height, kind === 2 ? -1.6 : 0.1], 2.8, 0.7);
		if (kind === 2)
			logPile(m, [2.7, 0, 0], 2, 2);
		else
			fence(m, [1.2, 3.3], [3.3, 3.3], [3.3, 1.2]);
		(kind ? barrel : sack)(m, [-2.4, 0, 2.8]);
	},
	mill(m, s, time)
	{
		yard(m, 3.9);
		m.lathe(s.late ? M.stone : M.fieldstone, [0, 0, 0], [[2.6, 0], [2.35, 2.2]], 8, true);
		m.lathe(s.late ? M.plaster : M.planks, [0, 2.2, 0], [[2.6, 0], [2.35, 0.2], [1.75, 4]], 8, true);
		m.lathe(M.team, [0, 5.9, 0], [[2, 0], [2, 0.4]], 8, true);
		m.lathe(s.roof, [0, 6.2, 0], [[2.3, 0], [1.5, 1.4], [0, 2.4]], 8, true);
		m.within({ "yaw": TURN / 4 }, () => arch(m, M.darkPlanks, [0, 0, 2.36], 1.1, 2));
		m.rod(M.timber, [0, 6, 1], [0, 6, 2.9], 0.22);
		range(4).forEach(i => m.within({ "at": [0, 6, 2.75], "roll": (i - time) * TURN / 4 + 0.5 }, () =>
		{
			m.beam(M.timber, [0, 0, 0], [0, 4.3, 0], 0.16);
			m.box(M.linen, [0.55, 1, -0.05], [1, 2.6, 0.04]);
			m.box(M.team, [0.55, 3.6, -0.05], [1, 0.6, 0.04]);
			range(5).forEach(bar => m.box(M.wood, [0.55, 1 + bar * 0.66, 0], [1.1, 0.06, 0.06]));
		}));
		[[2.2, 2.6], [3, 2], [2.9, 2.9]].forEach(([x, z]) => sack(m, [x, 0, z]));
		haystack(m, [-2.6, 0, 2.6], 0.8);
	},
	lumber_camp(m, s)
	{
		yard(m, 3.9);
		m.box(M.logs, [-0.2, 0, -3], [5.6, 3.6, 0.4]);
		leanTo(m, [-0.2, 0, -1.6], [5.6, 2.8, 2.8], s.slate);
		logPile(m, [-1.6, 0, 1.2], 3.6, 4);
		logPile(m, [1.4, 0, -0.9], 2.6, 3);
		m.rod(M.paleWood, [2.2, 0, 2.4], [2.2, 0.8, 2.4], 0.55, 0.5, 8);
		m.within({ "at": [2.2, 1.9, 1.6], "pitch": 2.4, "scale": 1.8 }, () => G.axe(0.7, 0.25)(m));
		flag(m, [3.1, 0, -2.8], 5.4);
	},
	mining_camp(m, s)
	{
		yard(m, 3.9);
		storey(m, [-1.2, 0, -1.5], [3.8, 2.5, 3.4], M.fieldstone, 1.4);
		gable(m, [-1.2, 2.5, -1.5], [3.8, 1.6, 3.4], s.slate, M.planks, true);
		m.cord(M.wood, [[2.4, 0, -2.4], [2.4, 4.6, -2.4], [2.4, 4.9, 0.2], [2.4, 3, -2.4]], 0.15);
		m.rod(M.rope, [2.4, 4.9, 0.1], [2.4, 2.2, 0.1], 0.04);
		barrel(m, [2.4, 1.3, 0.1]);
		heap(m, M.gold, [1.9, 0, 2.2], 1.1, 3);
		heap(m, M.rock, [-1.9, 0, 2.2], 1.3, 8);
	},
	dock(m, s)
	{
		m.box(M.planks, [0, 0.7, -2], [11, 0.25, 7]);
		[-4, 3.8].forEach(x => m.box(M.planks, [x, 0.7, 3.5], [3, 0.25, 4]));
		[[-5.4, 5.4], [-2.6, 5.4], [2.4, 5.4], [5.3, 5.4], [5.4, 1.6], [5.4, -2], [5.4, -5.4], [-5.4, 1.6], [0, 1.5], [-2.6, 2], [-5.4, -5.4]]
			.forEach(([x, z]) => m.rod(M.bark, [x, -0.2, z], [x, 1.6, z], 0.24));
		storey(m, [-1.6, 0.95, -2.7], [6.4, 3, 4.4], s.late ? s.wall : M.planks, 2);
		gable(m, [-1.6, 3.95, -2.7], [6.4, 2.4, 4.4], s.slate, s.wall);
		m.cord(M.wood, [[3.9, 0.9, 2.6], [3.9, 6, 2.6], [0.6, 6.6, 4], [3.9, 3.6, 2.6]], 0.17);
		m.rod(M.rope, [0.7, 6.6, 4], [0.7, 3.4, 4], 0.04);
		[[0.7, 2.5, 4], [3.6, 0.95, -3.8], [4.2, 0.95, -2.5], [3.7, 1.95, -3.6]].forEach(at => crate(m, at));
		[[-4.4, 2], [-3.6, 2.6], [3.6, 4.6]].forEach(([x, z]) => barrel(m, [x, 0.95, z]));
		flag(m, [-5.2, 0.9, 5.2], 4.4, 1.2);
	},
	barracks(m, s)
	{
		yard(m, 6);
		storey(m, [-0.6, 0, -2.4], [9, 4, 5.2], s.base, 2);
		gable(m, [-0.6, 4, -2.4], [9, 2.8, 5.2], s.slate, s.wall);
		if (s.late)
			rampart(m, [-3.8, 0, 1.8], [3.2, 6.4, 3.2]);
		else
		{
			m.box(M.logs, [-3.8, 0, 1.8], [3, 5.4, 3]);
			hip(m, [-3.8, 5.6, 1.8], [3, 1.8, 3], s.slate);
		}
		onFaces(m, [-3.8, 4.8, 1.8], [3.2, 0, 3.2], () => banner(m, [0, 0, 0], 1.4, 3));
		m.beam(M.timber, [0.6, 1.5, 4.4], [4.4, 1.5, 4.4], 0.2);
		for (const i of range(4))
		{
			m.within({ "at": [1 + i, 1, 4.3], "scale": 1.5 }, () => G.spear(2)(m));
			m.within({ "at": [1 + i, 0.8, 4.5], "scale": 1.7 }, () => (i % 2 ? G.kiteShield : G.roundShield(0.3))(m));
		}
		[-0.6, 0.6].forEach(pitch => m.within({ "at": [4.4, 3.9, -2.4 - 1.3 * pitch], pitch, "scale": 2.6 }, () => G.sword(0.85)(m)));
		flag(m, [5, 0, 1.4], 5.6, 1.2);
	},
	archery_range(m, s)
	{
		yard(m, 6);
		storey(m, [-3.2, 0, -1.4], [4.2, 3, 7.4], s.base, 1.3);
		storey(m, [-3.2, 3, -1.4], [4.6, 2.1, 7.8], s.wall);
		gable(m, [-3.2, 5.1, -1.4], [4.6, 2.3, 7.8], s.roof, s.wall, true);
		leanTo(m, [2.2, 0, -4], [5.6, 2.9, 2.4], M.team);
		[[0.9, 1.6], [3.7, 0.4], [3.2, 3.6]].forEach(([x, z]) => m.within({ "at": [x, 0, z], "yaw": 0.3, "scale": 1.2 }, () => target(m, [0, 0, 0])));
		fence(m, [5.4, -2.6], [5.4, 5.4], [0.8, 5.4]);
		haystack(m, [-4, 0, 4.2], 0.8);
		flag(m, [-3.2, 7.4, 2], 2);
	},
	stable(m, s)
	{
		yard(m, 6);
		m.box(s.late ? M.stone : M.planks, [0, 0, -2.9], [10, 3.4, 4.6]);
		[-3.3, 0, 3.3].forEach(x =>
		{
			arch(m, M.black, [x, 0, -0.6], 1.9, 2.7, M.timber);
			m.box(M.team, [x, 0, -0.45], [1.9, 1.1, 0.1]);
		});
		gable(m, [0, 3.4, -2.9], [10, 2.6, 4.6], s.roof, s.wall);
		storey(m, [0, 3.4, -1.6], [2.6, 1.8, 2.4], s.wall);
		gable(m, [0, 5.2, -1.9], [2.6, 1.3, 3], s.roof, s.wall, true);
		fence(m, [-5.3, -0.4], [-5.3, 5.3], [-1.6, 5.3]);
		fence(m, [1.2, 5.3], [5.3, 5.3], [5.3, -0.4]);
		if (!m.isFinished)
			return;
		m.within({ "at": [2.4, 0, 2.8], "yaw": -0.7, "scale": 1.5 }, () => beast(m, horse("8c5028", "2c2018")));
		m.within({ "at": [-1.6, 0, 2.4], "yaw": -1.2, "scale": 1.4 }, () =>
			beast(m, horse("e8e4dc", "948c84", { "onBack": undefined }), { "bow": 1 }));
		haystack(m, [-4.2, 0, 3.6], 0.8);
	},
	smithy(m, s)
	{
		yard(m, 5.8);
		storey(m, [-1.6, 0, -2], [6.2, 3.6, 5.4], M.fieldstone, 1.3);
		gable(m, [-1.6, 3.6, -2], [6.2, 2.8, 5.4], s.slate, s.wall, true);
		m.box(M.fieldstone, [3.1, 0, -0.6], [3, 3, 3]);
		m.lathe(M.fieldstone, [3.1, 3, -0.6], [[2.1, 0], [1, 1.6]], 4, true);
		chimney(m, [3.1, 4.4, -0.6], 4.2, 1.4);
		onFaces(m, [3.1, 0.6, -0.6], [3, 0, 3], () => arch(m, M.fire, [0, 0, 0], 1.4, 1.5, M.black));
		leanTo(m, [-2.8, 0, 2.4], [3.6, 2.3, 2.6], M.team);
		m.rod(M.bark, [2, 0, 3.4], [2, 0.8, 3.4], 0.6, 0.55, 8);
		m.prism(M.iron, [[0, 1.3], [-0.4, 0.8], [0.4, 0.8], [0.25, 1.15], [1.1, 1.55], [-0.7, 1.55], [-0.7, 1.25], [-0.25, 1.15], [-0.4, 0.8]]
			.map(([x, y]) => [2 + x, y, 3.15]), [0, 0, 0.5]);
		heap(m, M.iron, [4.4, 0, 2.4], 0.8, 2);
		barrel(m, [-0.2, 0, 4.4]);
	},
	market(m, s)
	{
		yard(m, 8);
		m.box(M.paving, [0, 0, 0], [13.6, 0.08, 13.6]);
		m.box(s.base, [-2, 0, -3.8], [9, 3.2, 5]);
		onFaces(m, [-2, 0, -3.8], [9, 0, 5], length =>
			range(Math.floor(length / 2.2)).forEach(i => arch(m, M.black, [(i - (Math.floor(length / 2.2) - 1) / 2) * 2.2, 0, 0], 1.5, 2.6)));
		storey(m, [-2, 3.2, -3.8], [9.5, 2.5, 5.5], s.wall);
		hip(m, [-2, 5.8, -3.8], [9.5, 3, 5.5], s.roof);
		flag(m, [-2, 8.7, -3.8], 2.2, 1.2);
		const wares = [M.red, M.gold, M.leaf, paint("e88428"), paint("8040a0")];
		[[-4.4, 3.8, 0], [0.6, 4.8, 0], [5.2, -2.6, 1], [4.9, 2, 1]].forEach(([x, z, turned], stall) =>
			m.within({ "at": [x, 0, z], "yaw": turned * TURN / 4 }, () =>
			{
				leanTo(m, [0, 0, -0.3], [3, 2.5, 1.8], stall % 2 ? paint(stall > 1 ? "e0b040" : "c85040") : M.team);
				m.box(M.planks, [0, 0, 0.9], [2.8, 0.9, 1]);
				range(10).forEach(i => m.ball(wares[(stall + (i >> 2)) % 5], [(i >> 1) * 0.52 - 1, 1.05, 0.7 + i % 2 * 0.4], 0.24, 6));
			}));
		[[4.6, 5.8], [5.6, 5.2]].forEach(([x, z]) => barrel(m, [x, 0, z]));
		crate(m, [-2, 0, 5.8]);
		sack(m, [-1.6, 0, 1]);
	},
	monastery(m)
	{
		yard(m, 5.8);
		storey(m, [1, 0, -0.4], [5, 5.2, 9], M.ashlar, 1.9);
		gable(m, [1, 5.2, -0.4], [5, 3, 9], M.tiles, M.ashlar, true);
		[-3.6, -1.3, 1, 3.4].forEach(z => m.prism(M.ashlar, [[3.5, 0, z], [4.7, 0, z], [4.4, 2.4, z], [3.5, 4.2, z]], [0, 0, 0.5]));
		[0, 3.6, 7.2].forEach(y => storey(m, [-3, y, 2.4], [3, 3.6, 3], M.ashlar));
		hip(m, [-3, 11, 2.4], [2.7, 4.2, 2.7], M.teamRoof);
		m.box(M.gold, [-3, 15, 2.4], [0.16, 1.6, 0.16]);
		m.box(M.gold, [-3, 15.9, 2.4], [0.9, 0.16, 0.16]);
		[-0.8, 2.8].forEach(x => banner(m, [x, 4.6, 4.15], 0.8, 2.6));
	},
	university(m)
	{
		yard(m, 6);
		[0, 3].forEach(y => storey(m, [0, y, -1.2], [9.6, 3, 7], M.ashlar, y ? 0 : 1.6));
		hip(m, [0, 6.2, -1.2], [9.6, 2, 7], M.slate);
		dome(m, [0, 7.2, -1.2], 2.4, M.copper);
		range(3).forEach(i => m.box(M.trim, [0, i * 0.2, 3.6 - i * 0.2], [6 - i * 0.3, 0.2, 3.4 - i * 0.4]));
		[-2.1, -0.8, 0.8, 2.1].forEach(x => m.lathe(M.white, [x, 0.6, 4.1], [[0.36, 0], [0.26, 0.3], [0.22, 3.5], [0.36, 3.8]]));
		gable(m, [0, 4.4, 3.2], [4.8, 1.3, 2.2], M.slate, M.ashlar, true);
		[-3.8, 3.8].forEach(x => banner(m, [x, 5.4, 2.35], 1, 3));
	},
	workshop(m, s)
	{
		yard(m, 8);
		m.box(s.base, [-2.6, 0, -1.6], [7.6, 4.6, 10]);
		arch(m, M.black, [-2.6, 0, 3.4], 4.2, 4.2, M.timber);
		[-5.7, 0.5].forEach(x => banner(m, [x, 4.1, 3.4], 0.9, 2.6));
		gable(m, [-2.6, 4.6, -1.6], [7.6, 3.2, 10], M.shingles, M.planks, true);
		m.within({ "at": [3.2, 0, -3.4], "yaw": TURN / 4 }, () => leanTo(m, [0, 0, 0], [5.6, 2.6, 3.6], M.shingles));
		m.cord(M.wood, [[3.6, 0, 1.4], [4.8, 8, 2.4], [6.2, 0, 1.6], [4.8, 8, 2.4], [4.6, 0, 3.8]], 0.17);
		m.rod(M.paleWood, [5.4, 6.6, -0.4], [4, 9.4, 5.8], 0.2, 0.13);
		m.rod(M.rope, [4, 9.4, 5.7], [4, 4.2, 5.7], 0.04);
		crate(m, [4, 3.2, 5.7]);
		m.cord(M.timber, range(13).map(i => [6.4, 1.5 + 1.4 * Math.sin(i * TURN / 12), 3.4 + 1.4 * Math.cos(i * TURN / 12)]), 0.16);
		range(4).forEach(i => m.within({ "at": [6.4, 1.5, 3.4], "pitch": i * TURN / 8 }, () => m.rod(M.paleWood, [0, -1.4, 0], [0, 1.4, 0], 0.08)));
		logPile(m, [1.4, 0, 5.6], 3);
		heap(m, M.rock, [-5.6, 0, 5.8], 1.1, 5);
	},
	wonder(m)
	{
		range(3).forEach(i => m.box(i < 2 ? M.trim : M.paving, [0, i * 0.4, 0], [19.6 - i * 1.1, 0.4, 19.6 - i * 1.1]));
		[1.2, 6.2].forEach(y => storey(m, [0, y, 0], [10.4, 5, 10.4], M.ashlar));
		m.box(M.trim, [0, 11.2, 0], [11.2, 0.5, 11.2]);
		dome(m, [0, 11.7, 0], 4.4, M.gold);
		[0, TURN / 4].forEach(yaw => m.within({ yaw }, () =>
		{
			m.box(M.ashlar, [0, 1.2, 6.4], [6.6, 6.8, 3]);
			arch(m, M.darkPlanks, [0, 1.2, 7.9], 2.8, 5, M.gold);
			gable(m, [0, 8, 6.4], [6.6, 2.8, 3], M.copper, M.ashlar, true);
			[-2.5, 2.5].forEach(x => banner(m, [x, 7.2, 7.9], 1.1, 4.2));
		}));
		range(4).forEach(i => turret(m, [i % 2 * 13.4 - 6.7, 1.2, (i >> 1) * 13.4 - 6.7], 1.6, i === 3 ? 7 : 10, M.teamRoof, M.ashlar));
	}
};

/** @type {Record<string, Partial<import("./clips.mjs").Script>>} With no seconds, the frames are variations to choose from. */
const FRAMES = { "house": { "frames": 3, "seconds": 0 }, "mill": { "frames": 8, "seconds": 1.6 } };
const BUILT_LATE = ["monastery", "university", "workshop", "wonder"];

/** @type {import("./clips.mjs").Cast} */
export const town = Object.fromEntries(Object.entries(PLANS).map(([name, plan]) =>
{
	const inStyle = (/** @type {string} */ style) => still((m, time) => plan(m, STYLES[style], time), FRAMES[name]);
	return [`buildings/${name}`, withStages({ "idle": inStyle(BUILT_LATE.includes(name) ? "late" : "early"),
		...!BUILT_LATE.includes(name) && { "idle late": inStyle("late") } })];
}));
