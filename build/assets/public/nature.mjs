// Trees, mines, and the small growth that dresses the ground. A clip's frames are variations.

import { still } from "./clips.mjs";
import { reliquary } from "./gear.mjs";
import { M, mottle, paint } from "./materials.mjs";
import { TURN, across, add, dice, mix, range, times, unit } from "./maths.mjs";
import { boulder } from "./props.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./maths.mjs").Vector} Vector
 * @typedef {ReturnType<typeof dice>} Roll
 */

/** @type {(m: Model, roll: Roll, tones: string[], centre: Vector, radius: number, size: number) => void} A clump of leaves. */
function foliage(m, roll, tones, centre, radius, size)
{
	const [dark, light] = tones.map(tone => paint(tone).colour);
	m.ball({ "colour": dark }, centre, radius * 0.78, 6);
	for (let left = 9 * (radius / size) ** 2; left > 0; --left)
	{
		const out = unit([roll(-1, 1), roll(-0.6, 1), roll(-1, 1)]);
		const at = add(centre, out, radius * roll(0.8, 1.08));
		const [u, v] = across(unit(add(out, [roll(-0.6, 0.6), roll(0, 0.9), roll(-0.6, 0.6)])));
		m.face({ "colour": mix(dark, light, roll(0.2, 0.7) + 0.3 * out[1]) },
			add(at, u, size), add(at, v, size * 0.8), add(at, u, -size), add(at, v, -size * 0.8));
	}
}

const CRAG = paint("868072", { "pattern": mottle(0.6, 0.45) });

const OAK_TONES = [["38641e", "88b83c"], ["305c22", "70a83c"], ["486c1c", "a4c040"], ["38641e", "7cb034"], ["2c5826", "68a044"],
	["66701c", "c8b83c"]];

/** @type {(m: Model, roll: Roll, kind: number) => void} */
function oak(m, roll, kind)
{
	const height = roll(4.6, 5.8);
	m.lathe(M.bark, [0, 0, 0], [[0.7, 0], [0.42, 0.5], [0.34, 2.6], [0.2, height]], 7);
	for (const i of range(15))
	{
		const up = i / 14;
		const out = 2.1 * Math.sqrt(1 - up * up) * roll(0.8, 1.1);
		const centre = [out * Math.sin(i * 2.4 + kind), height - 1.2 + 3.2 * up, out * Math.cos(i * 2.4 + kind)];
		m.rod(M.bark, [0, 2 + up, 0], centre, 0.18, 0.07);
		foliage(m, roll, OAK_TONES[kind], centre, roll(0.95, 1.35), 0.2);
	}
}

const PINE_TONES = ["6ca858", "549460", "88b050", "60a050", "4c8858", "78ac60"];

/** @type {(m: Model, roll: Roll, kind: number) => void} Paler toward the top, so that each tree of a wood stands out. */
function pine(m, roll, kind)
{
	const height = 7.2 + 0.6 * kind;
	const [dark, light] = [paint("163a24").colour, paint(PINE_TONES[kind]).colour];
	m.lathe(M.bark, [0, 0, 0], [[0.5, 0], [0.3, 0.5], [0.05, height - 0.5]], 6);
	for (const tier of range(8))
	{
		const y = 2.5 + tier * (height - 2.5) / 7;
		const reach = 2.5 * (1 - tier / 8.6);
		m.lathe({ "colour": dark }, [0, y, 0], [[reach * 0.66, -1], [0, 0.3]], 7);
		for (let left = 110 * reach; left > 0; --left)
		{
			const [angle, share] = [roll(0, TURN), roll(0.35, 1)];
			const out = [Math.sin(angle), -0.5 - 0.5 / reach, Math.cos(angle)];
			const tip = add([0, y + roll(0.2, 0.55), 0], out, reach * share);
			const side = times([out[2], roll(-0.4, 0.4), -out[0]], 0.17);
			m.face({ "colour": mix(dark, light, share * roll(0.6, 1) * (0.3 + tier / 9)) }, tip, add(add(tip, out, -0.6), side),
				add(add(tip, out, -0.6), side, -1));
		}
	}
}

/** @type {(m: Model) => void} */
function stump(m)
{
	m.lathe(M.bark, [0, 0, 0], [[0.7, 0], [0.45, 0.3], [0.42, 0.6]], 7);
	m.rod(M.paleWood, [0, 0.5, 0], [0, 0.6, 0], 0.38, 0.38, 7);
}

/** @type {(tones: string[]) => (m: Model, roll: Roll) => void} */
const felled = tones => (m, roll) => m.within({ "yaw": roll(0, TURN) }, () =>
{
	m.within({ "at": [0, 0, -1.2] }, () => stump(m));
	m.rod(M.bark, [0.2, 0.4, -0.5], [0, 0.3, 2.4], 0.42, 0.28, 8);
	m.rod(M.paleWood, [0.2, 0.4, -0.54], [0.2, 0.4, -0.4], 0.36, 0.36, 8);
	[-0.6, 0.1, 0.7].forEach(x => foliage(m, roll, tones, [x, 0.4, roll(1.8, 2.6)], 0.6, 0.18));
});

/** @type {(m: Model, roll: Roll) => void} */
function berries(m, roll)
{
	for (const i of range(4))
	{
		const centre = i ? [0.75 * Math.sin(i * 2.1), 0.6, 0.75 * Math.cos(i * 2.1)] : [0, 1.15, 0];
		foliage(m, roll, ["2c5c28", "5c9c44"], centre, 0.85, 0.15);
		range(18).forEach(() => m.ball(paint("e42c48", { "shine": 0.6 }), add(centre, unit([roll(-1, 1), roll(0, 1), roll(-1, 1)]), 0.92), 0.12, 5));
	}
}

/** @type {(rock: string, ore: import("./materials.mjs").Material) => (m: Model, roll: Roll) => void} */
const mine = (rock, ore) => (m, roll) =>
{
	const material = paint(rock, { "pattern": mottle(0.4, 0.4) });
	range(5).forEach(i => boulder(m, material, i ? [Math.sin(i * 1.6), 0, Math.cos(i * 1.6)] : [0, 0.4, 0], i ? roll(0.7, 1) : 1.25, roll(0, 99)));
	for (const i of range(16))
	{
		const out = roll(0.3, 1.8);
		boulder(m, ore, [out * Math.sin(i * 2.4), Math.max(0, 1.75 - out), out * Math.cos(i * 2.4)], roll(0.22, 0.44), i);
	}
};

/** @type {(flower?: string) => (m: Model, roll: Roll) => void} */
const tuft = flower => (m, roll) => range(flower ? 9 : 16).forEach(() =>
{
	const foot = times([roll(-1, 1), 0, roll(-1, 1)], flower ? 0.8 : 0.3);
	const tip = add(times(foot, flower ? 1 : 1.9), [0, roll(0.3, flower ? 0.45 : 0.75), 0]);
	m.rod(paint("94bc4c"), foot, tip, 0.05, 0.015, 3);
	if (flower)
		m.ball(paint(flower, { "glow": true }), tip, 0.1, 5);
});

/** @type {(m: Model, time: number) => void} Three fish circle, and each leaps in turn. The ground hides the rest. */
function shoal(m, time)
{
	m.ground = (x, z) =>
	{
		const ring = Math.max(0, Math.cos(TURN * (Math.hypot(x, z) * 0.9 - time))) ** 4;
		return [0.85, 0.95, 1, 0.5 * ring * Math.max(0, 1 - Math.hypot(x, z) / 2.2)];
	};
	m.face(M.water, [-2.3, -0.01, -2.3], [2.3, -0.01, -2.3], [2.3, -0.01, 2.3], [-2.3, -0.01, 2.3]);
	range(3).forEach(i => m.within({ "yaw": (i + time) * TURN / 3 }, () =>
	{
		const leap = (i + time) * TURN / 3;
		m.within({ "at": [0.9, 0.2 + 0.45 * Math.sin(leap), 0], "pitch": -0.7 * Math.cos(leap), "yaw": Math.PI }, () =>
		{
			m.ball(paint("b4d4e4", { "shine": 0.9 }), [0, 0, 0], [0.15, 0.22, 0.6]);
			m.face(M.mail, [0, 0, -0.45], [0, 0.3, -0.9], [0, -0.3, -0.9]);
		});
	}));
}

/** @type {(count: number, build: (m: Model, roll: Roll, kind: number) => void) => import("./clips.mjs").Script} */
const kinds = (count, build) =>
	still((m, time) => build(m, dice(Math.round(time * count) + 11), Math.round(time * count)), { "frames": count, "seconds": 0, "skies": 10 });

/** @type {(build: (m: Model, roll: Roll) => void) => Record<string, import("./clips.mjs").Script>} */
const dwindling = build => ({
	"idle": kinds(4, (m, roll) => m.within({ "scale": 1.15 }, () => build(m, roll))),
	"idle low": kinds(4, (m, roll) => m.within({ "scale": [0.85, 0.6, 0.85] }, () => build(m, roll)))
});

/** @type {import("./clips.mjs").Cast} */
export const nature = {
	"gaia/oak": { "idle": kinds(6, oak), "idle felled": kinds(3, felled(OAK_TONES[0])) },
	"gaia/pine": { "idle": kinds(6, pine), "idle felled": kinds(3, felled(["1e4a2c", "58904c"])) },
	"gaia/stump": { "idle": kinds(1, stump) },
	"gaia/berries": dwindling(berries),
	"gaia/gold": dwindling(mine("8c7858", paint("ffd030", { "shine": 1 }))),
	"gaia/stone": dwindling(mine("8c9098", paint("c4c6c8"))),
	"gaia/fish": { "idle": still(shoal, { "frames": 8, "seconds": 1.4, "skies": 3 }) },
	"gaia/relic": { "idle": still(m => m.within({ "scale": 2.8 }, () => reliquary(m))) },
	"litter": {
		"grass": kinds(4, tuft()),
		"meadow": kinds(4, (m, roll, kind) => tuft(["f4f0e0", "f4d440", "c890e8", "e85848"][kind])(m, roll)),
		"forest": kinds(3, (m, roll) => foliage(m, roll, OAK_TONES[1], [0, 0.2, 0], 0.55, 0.13)),
		"dirt": kinds(4, (m, roll) => range(3).forEach(i => boulder(m, M.rock, [roll(-0.7, 0.7), 0, roll(-0.7, 0.7)], roll(0.1, 0.26), i))),
		"rock": kinds(4, (m, roll) => range(3).forEach(i => boulder(m, CRAG, [roll(-1.1, 1.1), 0, roll(-1.1, 1.1)], roll(0.5, 1.4), i)))
	}
};
