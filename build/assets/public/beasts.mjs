// Everything on four legs, with its rider if it has one, and the bird.

import { cycle } from "./clips.mjs";
import * as G from "./gear.mjs";
import { M, mottle, paint } from "./materials.mjs";
import { TURN, add, range } from "./maths.mjs";
import { REST, STRIKE, enlarged, person } from "./person.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {import("./clips.mjs").Script} Script
 * @typedef {object} Breed
 * @property {Material} coat
 * @property {Material} [points] - Of the lower legs and the tail.
 * @property {Material} [face]
 * @property {Material} [mane]
 * @property {number} height - Of the middle of its body.
 * @property {number} girth
 * @property {number} half - Half its length.
 * @property {number} neck
 * @property {number} rise - The neck's angle from upright.
 * @property {number} muzzle
 * @property {number} tail
 * @property {(m: Model) => void} [onHead]
 * @property {(m: Model) => void} [onBack]
 */

/** @type {(m: Model, breed: Breed, motion?: { stride?: number, bow?: number }, rider?: () => void) => void} */
export function beast(m, breed, { stride, bow = 0 } = {}, rider)
{
	const { coat, points = coat, face = coat, height, girth, half, neck, muzzle, tail } = breed;
	const y = height * (1 + (stride === undefined ? 0 : 0.03 * Math.cos(2 * stride * TURN)));
	for (const [side, end, phase] of [[-1, 1, 0], [1, 1, 0.5], [-1, -1, 0.6], [1, -1, 0.1]])
	{
		const angle = ((stride ?? 0) + phase) * TURN;
		const [reach, lift] = stride === undefined ? [0.05 * side * end, 0] : [0.42 * Math.sin(angle), 0.24 * Math.max(0, Math.cos(angle))];
		m.limb([coat, points], [side * girth * 0.55, y - girth * 0.2, end * half * 0.66],
			[side * girth * 0.55, lift * height, end * half * 0.7 + reach * height], (y - girth * 0.2) * 0.51, [0, 0, end],
			[girth * 0.46, girth * 0.21, girth * 0.17]);
	}
	m.ball(coat, [0, y, 0], [girth * 0.95, girth, half], 10);
	[-1, 1].forEach(end => m.ball(coat, [0, y + girth * 0.08, end * half * 0.55], [girth * 0.95, girth, half * 0.48]));
	m.limb([points], [0, y + girth * 0.6, -half * 0.95], [0, y + girth * 0.6 - tail * 0.8, -half - tail * 0.45], tail * 0.52, [0, 1, -1],
		[girth * 0.15, girth * 0.26, girth * 0.08]);
	const rise = breed.rise + bow * (2.2 - breed.rise) + (stride === undefined ? 0 : 0.15 + 0.06 * Math.sin(2 * stride * TURN));
	const root = [0, y + girth * 0.2, half * 0.7];
	const poll = add(root, [0, Math.cos(rise), Math.sin(rise)], neck);
	m.rod(face === M.steel ? M.mail : coat, root, poll, girth * 0.75, girth * 0.4, 8);
	if (breed.mane)
		m.rod(breed.mane, add(root, [0, girth * 0.6, -girth * 0.45]), add(poll, [0, girth * 0.3, -girth * 0.25]), girth * 0.25, girth * 0.2);
	m.within({ "at": poll, "pitch": 0.6 + 0.5 * bow }, () =>
	{
		m.ball(face, [0, 0, 0.02], girth * 0.47);
		m.rod(face, [0, 0, 0], [0, 0, muzzle], girth * 0.44, girth * 0.24);
		[-1, 1].forEach(side => m.rod(face, [side * girth * 0.25, girth * 0.3, 0], [side * girth * 0.4, girth * 0.75, -girth * 0.3], 0.045, 0.01));
		breed.onHead?.(m);
	});
	m.within({ "at": [0, y, 0] }, () => breed.onBack?.(m));
	m.within({ "at": [0, y + girth - 0.8, 0.02] }, () => rider?.());
}

/** @type {(material: Material, half: number, drop: number) => (m: Model) => void} A cloth over a horse's back. */
const cloth = (material, half, drop) => m => m.skin(material, range(7).map(row =>
{
	const z = (row / 3 - 1) * half;
	const width = half > 0.6 && row % 6 === 0 ? 0.12 : 0.34;
	return [[-1.08, -drop], [-1, 0.1], [-0.6, 0.31], [0, 0.36], [0.6, 0.31], [1, 0.1], [1.08, -drop]]
		.map(([x, y]) => [x * width, width < 0.3 ? Math.min(y, 0.2) : y, z]);
}));

/** @type {(coat: string, points: string, more?: Partial<Breed>) => Breed} */
export const horse = (coat, points, more) => ({
	"coat": paint(coat, { "shine": 0.15 }), "points": paint(points), "mane": paint(points), "height": 1.04, "girth": 0.3, "half": 0.76,
	"neck": 0.7, "rise": 0.6, "muzzle": 0.44, "tail": 0.7, "onBack": cloth(M.team, 0.32, 0.15), ...more
});

/** @type {(build: (m: Model) => void, girth: number) => Script} */
const keeling = (build, girth) => ({
	"frames": 4, "facings": 4, "seconds": 0.7, "once": true,
	"pose": enlarged((m, time) => m.within({ "at": [2.6 * girth * time, 0.7 * girth * time, 0], "roll": 1.52 * time ** 1.6 }, () => build(m)))
});

/** @type {(breed: Breed, outfit: import("./person.mjs").Outfit & { strike: number[][] }) => Record<string, Script>} */
function mounted(breed, outfit)
{
	/** @type {(m: Model, stride?: number, stance?: number[]) => void} */
	const build = (m, stride, stance) => beast(m, breed, { stride }, () => person(m, { ...outfit, "hem": 0.1 }, { "riding": true, stance }));
	return {
		"idle": { "pose": enlarged(m => build(m)) },
		"walk": { "frames": 8, "seconds": 0.65, "pose": enlarged(build) },
		"attack": { "frames": 6, "pose": enlarged((m, time) => build(m, undefined, cycle(outfit.strike, time))) },
		"death": keeling(build, breed.girth)
	};
}

/** @type {(breed: Breed, fights?: boolean) => Record<string, Script>} */
const wild = (breed, fights) => ({
	"idle": { "pose": enlarged(m => beast(m, breed)) },
	"walk": { "frames": 6, "seconds": 0.6, "pose": enlarged((m, stride) => beast(m, breed, { stride })) },
	"graze": { "frames": 2, "seconds": 1.2, "pose": enlarged((m, time) => beast(m, breed, { "bow": 1 - 0.3 * time })) },
	...fights && { "attack": { "frames": 4, "pose": enlarged((m, time) => m.within(
		{ "at": [0, 0.1 * Math.sin(time * Math.PI), 0.35 * Math.sin(time * Math.PI)], "pitch": -0.25 * Math.sin(time * TURN) },
		() => beast(m, breed, { "stride": time, "bow": 0.3 }))) } },
	"death": keeling(m => beast(m, breed), breed.girth)
});

/** @type {(m: Model) => void} */
const antlers = m => [-1, 1].forEach(side =>
{
	m.cord(M.linen, [[side * 0.04, 0.08, 0], [side * 0.2, 0.26, -0.16], [side * 0.18, 0.5, -0.28]], 0.022);
	m.rod(M.linen, [side * 0.2, 0.26, -0.16], [side * 0.26, 0.44, 0], 0.02);
});

/** @type {import("./clips.mjs").Cast} */
export const beasts = {
	"units/scout": mounted(horse("b8844c", "ead8b0"), { "arms": M.leather, "head": [G.cap(M.leather)], "right": G.sword(0.6),
		"rest": REST.sword, "strike": STRIKE.slash }),
	"units/knight": mounted(horse("e4e0d8", "8c8884", { "face": M.steel, "onBack": cloth(M.team, 0.86, 0.42) }), {
		"body": M.steel, "legs": M.steel, "head": [G.greatHelm(M.white)], "right": G.sword(0.9), "left": G.kiteShield,
		"rest": REST.sword, "strike": STRIKE.slash }),
	"units/horse_archer": mounted(horse("7c4628", "2c2018"), { "head": [G.cone(M.team), G.hat(M.wool, 0.2)], "left": G.bow(0.5), "back": G.quiver,
		"rest": REST.bow, "strike": STRIKE.shoot }),
	"units/lancer": mounted(horse("403a3c", "1c1a1c", { "onBack": cloth(M.team, 0.5, 0.28) }), {
		"arms": M.mail, "shoulders": M.gold, "head": [G.cone(M.gold)], "right": G.spear(3, true), "left": G.roundShield(0.24),
		"back": G.cape(M.team, 0.6), "rest": REST.pole, "strike": STRIKE.thrust }),
	"gaia/sheep": wild({ "coat": paint("f4efe0", { "pattern": mottle(0.14, 0.25) }), "points": M.darkLeather, "face": paint("4a403a"),
		"height": 0.5, "girth": 0.27, "half": 0.44, "neck": 0.3, "rise": 1, "muzzle": 0.2, "tail": 0.1,
		"onBack": m => m.rod(M.team, [0, 0.1, 0.38], [0, 0.15, 0.46], 0.22, 0.2, 8) }),
	"gaia/deer": wild({ "coat": paint("c08444"), "points": paint("e0c498"), "height": 0.76, "girth": 0.19, "half": 0.5, "neck": 0.46,
		"rise": 0.45, "muzzle": 0.24, "tail": 0.14, "onHead": antlers }),
	"gaia/boar": wild({ "coat": paint("5c463a", { "pattern": mottle(0.12, 0.4) }), "mane": M.black, "height": 0.52, "girth": 0.33, "half": 0.6,
		"neck": 0.26, "rise": 1.5, "muzzle": 0.36, "tail": 0.16,
		"onHead": m => [-1, 1].forEach(side => m.rod(M.white, [side * 0.08, 0, 0.26], [side * 0.17, 0.2, 0.32], 0.035, 0.01)) }, true),
	"gaia/wolf": wild({ "coat": paint("8c8e94", { "pattern": mottle(0.14, 0.3) }), "points": paint("c4c4c4"), "mane": M.iron, "height": 0.56,
		"girth": 0.19, "half": 0.5, "neck": 0.3, "rise": 1.1, "muzzle": 0.26, "tail": 0.48 }, true),
	"gaia/bird": { "idle": { "frames": 4, "seconds": 0.6, "pose": (m, time) => m.within({ "at": [0, 7, 0] }, () =>
	{
		const flap = Math.sin(time * TURN);
		m.ball(M.leather, [0, 0, 0], [0.14, 0.13, 0.42]);
		m.ball(M.white, [0, 0.04, 0.42], 0.11);
		m.face(M.white, [0, 0, -0.2], [-0.2, 0, -0.7], [0.2, 0, -0.7]);
		[-1, 1].forEach(side => m.skin(M.leather, [[[0, 0, 0.25], [side * 0.55, 0.3 * flap + 0.1, 0.35], [side * 1.2, 0.5 * flap, -0.05]],
			[[0, 0, -0.2], [side * 0.55, 0.3 * flap + 0.1, -0.15], [side * 1.1, 0.5 * flap, -0.2]]], true));
	}) } }
};
