import { cycle } from "./clips.mjs";
import { M } from "./materials.mjs";
import { TURN } from "./maths.mjs";

/**
 * @typedef {import("./gear.mjs").Gear} Gear
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {object} Outfit
 * @property {Material} [body]
 * @property {Material} [skirt]
 * @property {Material} [arms]
 * @property {Material} [legs]
 * @property {Material} [shoulders]
 * @property {number} [hem] - How far the skirt hangs.
 * @property {Gear[]} head
 * @property {Gear} [right]
 * @property {Gear} [left]
 * @property {Gear} [back]
 * @property {number[]} rest - Its stance when it does nothing.
 * @property {number[][]} [strike] - The stances of its attack.
 * @typedef {{ stance?: number[], stride?: number, riding?: boolean, braced?: boolean }} Motion
 */

/** People are drawn larger than life, as buildings are drawn smaller, so that both can be read at one zoom. */
export const GIANT = 1.6;

/** A stance is the right hand from the hips, its pitch, the left hand, its pitch, then the body's lean and twist. */
export const REST = {
	"empty": [-0.29, 0, 0.04, 0.9, 0.29, 0, 0.04, 0, 0, 0],
	"sword": [-0.32, 0.1, 0.2, 0.55, 0.27, 0.2, 0.24, 0, 0, 0],
	"pole": [-0.33, 0.16, 0.18, 0.06, 0.27, 0.18, 0.22, 0, 0, 0],
	"bow": [-0.29, 0, 0.04, 0, 0.3, 0.14, 0.24, 0.25, 0, 0],
	"shoulder": [-0.24, 0.26, 0.26, -0.65, 0.29, 0, 0.04, 0, 0, 0],
	"port": [-0.12, 0.12, 0.22, 1.1, 0.04, 0.22, 0.42, 0, 0, 0],
	"carry": [-0.2, 0.16, 0.32, 0, 0.2, 0.16, 0.32, 0, -0.06, 0]
};

/** Each lands at its middle. */
export const STRIKE = {
	"slash": [REST.sword, [-0.36, 0.62, 0.05, -0.4, 0.25, 0.25, 0.3, 0, -0.05, -0.3], [-0.3, 0.85, -0.05, -1, 0.25, 0.25, 0.3, 0, -0.12, -0.5],
		[-0.12, 0.42, 0.55, 1.3, 0.32, 0.2, 0.1, 0, 0.25, 0.35], [0, 0.12, 0.42, 2, 0.32, 0.2, 0.1, 0, 0.3, 0.5],
		[-0.25, 0.1, 0.3, 1.2, 0.3, 0.2, 0.2, 0, 0.1, 0.2]],
	"hew": [[-0.08, 0.25, 0.32, 0.6, 0, 0.18, 0.28, 0, 0.05, 0], [-0.14, 0.68, 0.2, -0.4, -0.04, 0.58, 0.24, 0, -0.05, -0.2],
		[-0.14, 0.86, 0, -1.1, -0.02, 0.8, 0.1, 0, -0.15, -0.35], [-0.04, 0.3, 0.5, 1.3, 0.02, 0.27, 0.4, 0, 0.3, 0.1],
		[-0.04, 0.16, 0.44, 1.5, 0.02, 0.15, 0.34, 0, 0.38, 0.15], [-0.06, 0.18, 0.36, 1.1, 0, 0.14, 0.3, 0, 0.2, 0.05]],
	"thrust": [[-0.26, 0.2, 0.1, 1.45, 0.2, 0.25, 0.32, 0, 0.05, 0], [-0.3, 0.24, -0.22, 1.55, 0.16, 0.25, 0.32, 0, -0.05, -0.2],
		[-0.16, 0.32, 0.55, 1.3, 0.28, 0.22, 0.2, 0, 0.28, 0.15], [-0.2, 0.26, 0.35, 1.4, 0.24, 0.24, 0.26, 0, 0.15, 0.1]],
	"throw": [[-0.32, 0.55, 0.05, 1.1, 0.27, 0.2, 0.28, 0, 0, 0], [-0.34, 0.72, -0.36, 1.3, 0.2, 0.4, 0.4, 0, -0.18, -0.4],
		[-0.16, 0.68, 0.45, 1.1, 0.32, 0.15, 0, 0, 0.28, 0.3], [-0.2, 0.2, 0.35, 0.9, 0.3, 0.18, 0.15, 0, 0.15, 0.15]],
	"shoot": [[0.15, 0.42, 0.32, 0, 0.36, 0.42, 0.4, 0.1, 0, -0.5], [-0.08, 0.58, 0.1, 0, 0.56, 0.6, 0.4, -0.1, -0.04, -0.9],
		[-0.3, 0.6, -0.02, 0, 0.56, 0.6, 0.4, -0.1, -0.06, -0.9], [-0.26, 0.45, -0.1, 0, 0.42, 0.35, 0.34, 0.15, 0, -0.6]],
	"aim": [REST.port, [-0.1, 0.5, 0.24, 1.55, -0.04, 0.46, 0.52, 0, 0.05, 0], [-0.1, 0.53, 0.18, 1.4, -0.04, 0.52, 0.46, 0, -0.06, 0],
		[-0.08, 0.12, 0.3, 2.3, 0.04, 0.1, 0.36, 0, 0.3, 0]],
	"till": [[-0.1, 0.25, 0.25, 1.5, 0, 0.25, 0.42, 0, 0.1, 0], [-0.1, 0.2, 0.35, 1.95, 0, 0.12, 0.5, 0, 0.35, 0],
		[-0.14, 0.12, 0.05, 2.15, -0.02, 0.04, 0.25, 0, 0.28, 0]],
	"pluck": [[-0.16, 0.4, 0.55, 1.2, 0.2, 0.08, 0.3, -0.4, 0.45, 0.2], [0.05, 0.22, 0.34, 1.2, 0.2, 0.08, 0.3, -0.2, 0.25, 0]],
	"pray": [[-0.36, 0.5, 0.3, 0.1, 0.4, 0.55, 0.3, 0, -0.05, 0], [-0.3, 0.85, 0.25, 0.3, 0.34, 0.95, 0.2, 0, -0.14, 0]]
};

/** @type {(m: import("./model.mjs").Model, outfit: Outfit, motion?: Motion) => void} In a man's own metres. */
export function person(m, outfit, { stance = outfit.rest, stride, riding, braced } = {})
{
	const { body = M.team, skirt = body, arms = body, legs = M.wool, shoulders = arms, hem = 0.26 } = outfit;
	const swing = stride === undefined ? 0 : Math.sin(stride * TURN);
	const hips = 0.86 - 0.05 * Math.abs(swing) - (braced ? 0.04 : 0);
	for (const side of [-1, 1])
	{
		const lift = stride === undefined ? 0 : 0.17 * Math.max(0, side * Math.cos(stride * TURN));
		const foot = riding ? [side * 0.36, 0.25, 0.16] : [side * 0.13, 0.06 + lift, side * (0.38 * swing + (braced ? 0.22 : 0.03))];
		m.limb([legs, legs === M.steel ? legs : M.darkLeather], [side * 0.1, hips, 0], foot, 0.41, [riding ? side : 0, 0, 1], [0.105, 0.08, 0.062]);
		m.ball(M.darkLeather, [foot[0], foot[1], foot[2] + 0.05], [0.07, 0.06, 0.13], 6);
	}
	m.within({ "at": [0, hips, 0], "scale": [1, 1, 0.85 + 0.2 * Math.abs(swing)] },
		() => m.lathe(skirt, [0, 0, 0], [[0.24 + hem * 0.12, -hem], [0.22, -0.04], [0.18, 0.1]]));
	m.within({ "at": [0, hips, 0], "pitch": stance[8] + (stride === undefined ? 0 : 0.08), "yaw": stance[9] + 0.1 * swing }, () =>
	{
		m.within({ "scale": [1, 1, 0.76] }, () =>
		{
			m.lathe(body, [0, 0, 0], [[0.19, 0.05], [0.235, 0.36], [0.22, 0.5], [0.07, 0.6]]);
			m.lathe(M.darkLeather, [0, 0.06, 0], [[0.215, 0], [0.21, 0.07]]);
		});
		m.within({ "at": [0, 0.73, 0.02], "yaw": -0.8 * stance[9] }, () =>
		{
			m.ball(M.skin, [0, 0, 0], [0.14, 0.16, 0.145]);
			[-0.055, 0.055].forEach(x => m.ball(M.black, [x, 0, 0.128], 0.018, 4));
			outfit.head.forEach(part => part(m));
		});
		outfit.back?.(m);
		[outfit.right, outfit.left].forEach((held, i) =>
		{
			const side = 2 * i - 1;
			const hand = [stance[4 * i], stance[4 * i + 1], stance[4 * i + 2] - side * swing * (held || stance === REST.carry ? 0.05 : 0.24)];
			m.ball(shoulders, [side * 0.24, 0.47, 0], shoulders === arms ? 0.09 : 0.125, 6);
			m.limb([arms], [side * 0.25, 0.47, 0], hand, 0.27, [side * 0.6, -0.5, -0.7], [0.08, 0.066, 0.052]);
			m.ball(M.skin, hand, 0.06, 6);
			m.within({ "at": hand, "pitch": stance[4 * i + 3], "yaw": i * (0.3 - 0.7 * stance[9]) }, () => held?.(m));
		});
	});
}

/** @type {(build: import("./clips.mjs").Pose) => import("./clips.mjs").Pose} */
export const enlarged = build => (m, time) => m.within({ "scale": GIANT }, () => build(m, time));

/** @type {(outfit: Outfit, keys: number[][], seconds?: number) => import("./clips.mjs").Script} */
export const working = (outfit, keys, seconds = 1) =>
	({ "frames": 6, seconds, "pose": enlarged((m, time) => person(m, outfit, { "stance": cycle(keys, time), "braced": true })) });

/** @type {(outfit: Outfit) => Record<string, import("./clips.mjs").Script>} */
export const moving = outfit => ({
	"idle": { "pose": enlarged(m => person(m, outfit)) },
	"walk": { "frames": 8, "seconds": 0.8, "pose": enlarged((m, time) => person(m, outfit, { "stride": time })) }
});

/** @type {(outfit: Outfit) => Record<string, import("./clips.mjs").Script>} */
export const onFoot = outfit => ({
	...moving(outfit),
	...outfit.strike && { "attack": working(outfit, outfit.strike) },
	"death": {
		"frames": 4, "facings": 4, "seconds": 0.6, "once": true,
		"pose": enlarged((m, time) => m.within({ "at": [0, 0.13 * time, 0.6 * time], "pitch": -1.55 * time ** 1.6, "yaw": 0.4 * time }, () =>
			person(m, outfit, { "stance": [-0.55, 0.5, 0.3 - 0.3 * time, 0.1, 0.55, 0.3, 0.3 - 0.3 * time, 0, 0, 0], "braced": time < 1 })))
	}
});
