// The people and the horse of the games in three dimensions.

import { Figure } from "./gltf.mjs";

const SKIN = "e3b08a";
const LEATHER = "6b4a2f";
const WOOD = "9a7444";
const STEEL = "b9c0c8";

/** Each side's name, and its sign along x. */
const SIDES = Object.entries({ "left": 1, "right": -1 });

/** @type {(share: number, phase?: number) => number} */
const wave = (share, phase = 0) => Math.sin(2 * Math.PI * (share + phase));

/** @type {(share: number) => number} Rises slowly to 1, and falls back quickly. */
const windUp = share => share < 0.7 ? Math.sin(share / 0.7 * Math.PI / 2) : (1 - share) / 0.3;

/**
 * The bones hips, chest, head, and leftArm, leftForearm, leftHand, leftLeg and leftShin with their like on the right. A hand's y
 * runs along what it holds.
 * @param {Figure} figure
 * @param {{ hat: string, rise?: number, parent?: string }} options - With a `parent`, it sits astride on that bone.
 */
function addPerson(figure, { hat, rise = 0, parent })
{
	const at = (/** @type {number} */ x, /** @type {number} */ y, z = 0) => [x, y + rise, z];
	figure.bone("hips", at(0, 0.92), parent);
	figure.bone("chest", at(0, 1.1), "hips");
	figure.bone("head", at(0, 1.5), "chest");
	const tunic = /** @type {const} */ ({ "colour": "ffffff", "material": "player" });
	figure.limb({ "bone": "hips", "from": at(0, 0.7), "to": at(0, 1.04), "radii": [0.26, 0.19], "depth": 0.8, ...tunic });
	figure.limb({ "bone": "chest", "from": at(0, 1.04), "to": at(0, 1.47), "radii": [0.19, 0.26], "depth": 0.7, ...tunic });
	figure.limb({ "bone": "hips", "from": at(0, 0.99), "to": at(0, 1.07), "radii": [0.22], "depth": 0.8, "colour": LEATHER });
	figure.limb({ "bone": "head", "from": at(0, 1.47, 0.02), "to": at(0, 1.72, 0.02), "radii": [0.11, 0.15], "colour": SKIN });
	figure.limb({ "bone": "head", "from": at(0, 1.68), "to": at(0, 1.9, -0.03), "radii": [0.19, 0.04], "colour": hat });
	for (const [side, sign] of SIDES)
	{
		const [shoulder, elbow, hand] = [at(0.27 * sign, 1.42), at(0.33 * sign, 1.13), at(0.33 * sign, 1.05, 0.3)];
		const hip = at(0.11 * sign, 0.9);
		const [knee, foot] = parent ? [at(0.36 * sign, 0.62, 0.2), at(0.38 * sign, 0.2, 0.1)] : [at(0.12 * sign, 0.48), at(0.12 * sign, 0)];
		figure.bone(`${side}Arm`, shoulder, "chest");
		figure.bone(`${side}Forearm`, elbow, `${side}Arm`);
		figure.bone(`${side}Hand`, hand, `${side}Forearm`);
		figure.bone(`${side}Leg`, hip, "hips");
		figure.bone(`${side}Shin`, knee, `${side}Leg`);
		figure.limb({ "bone": `${side}Arm`, "from": shoulder, "to": elbow, "radii": [0.09, 0.075], "sides": 4, ...tunic });
		figure.limb({ "bone": `${side}Forearm`, "joins": `${side}Arm`, "from": elbow, "to": hand, "radii": [0.065], "sides": 4, "colour": SKIN });
		figure.limb({ "bone": `${side}Leg`, "from": hip, "to": knee, "radii": [0.12, 0.095], "sides": 4, "colour": "57503f" });
		figure.limb({ "bone": `${side}Shin`, "joins": `${side}Leg`, "from": knee, "to": foot, "radii": [0.1], "sides": 4, "colour": LEATHER });
	}
}

/** @type {import("./gltf.mjs").Motion} */
const breathe = share => ({
	"chest": { "turn": [0.03 * wave(share), 0, 0] }, "head": { "turn": [0, 0.35 * wave(share, 0.2), 0] },
	"leftArm": { "turn": [0.05 * wave(share), 0, 0] }, "rightArm": { "turn": [0.05 * wave(share), 0, 0] }
});

/** @type {import("./gltf.mjs").Motion} Two steps. */
const stride = share => ({
	"hips": { "move": [0, 0.04 * wave(2 * share, 0.25) - 0.04, 0] }, "chest": { "turn": [0.12, 0.12 * wave(share), 0] },
	...Object.fromEntries(SIDES.flatMap(([side, sign]) => [
		[`${side}Leg`, { "turn": [0.7 * sign * wave(share) - 0.15, 0, 0] }],
		[`${side}Shin`, { "turn": [0.55 - 0.55 * sign * wave(share, 0.25), 0, 0] }],
		[`${side}Arm`, { "turn": [-0.4 * sign * wave(share), 0, 0] }]
	]))
});

/** @type {import("./gltf.mjs").Motion} */
const thrust = share => ({
	"chest": { "turn": [0.15, 0.3 - 0.7 * windUp(share), 0] }, "rightArm": { "turn": [1.7 * windUp(share) - 1, 0, 0] },
	"rightHand": { "turn": [2.35 - 1.7 * windUp(share), 0, 0] }, "leftLeg": { "turn": [-0.3, 0, 0] }, "rightLeg": { "turn": [0.2, 0, 0] }
});

/** @type {import("./gltf.mjs").Motion} */
const shoot = share => ({
	"chest": { "turn": [-0.2, -0.4, 0] }, "leftArm": { "turn": [-1.3, 0, 0] }, "leftForearm": { "turn": [1.1, 0, 0] },
	"rightArm": { "turn": [0.9 * windUp(share) - 1.2, 0, 0] }, "rightForearm": { "turn": [0.8 - 1.5 * windUp(share), 0.7, 0] }
});

/** @returns {Buffer} The one who walks about in the game of `maniple new --3d`. */
export function makeRanger()
{
	const figure = new Figure();
	addPerson(figure, { "hat": "c9a45c" });
	figure.limb({ "bone": "head", "from": [0, 1.68, 0], "to": [0, 1.72, 0], "radii": [0.32, 0.27], "sides": 8, "colour": "b8924c" });
	figure.limb({ "bone": "chest", "from": [0, 1.08, -0.24], "to": [0, 1.45, -0.25], "radii": [0.2, 0.17], "depth": 0.6, "colour": WOOD });
	figure.clip("idle", 4, breathe);
	figure.clip("walk", 1, stride);
	figure.clip("cheer", 0.6, share => ({
		"hips": { "move": [0, 0.35 * Math.sin(Math.PI * share), 0] },
		...Object.fromEntries(SIDES.flatMap(([side, sign]) => [
			[`${side}Arm`, { "turn": [-2.2, 0, sign * (0.5 + 0.25 * wave(share))] }], [`${side}Shin`, { "turn": [Math.sin(Math.PI * share), 0, 0] }]
		]))
	}));
	return figure.toGlb();
}

/**
 * @param {Figure} figure
 * @param {number} rise
 */
function addSpear(figure, rise)
{
	const at = (/** @type {number} */ y) => [-0.33, y + rise, 0.3];
	figure.limb({ "bone": "rightHand", "from": at(0.3), "to": at(2.3), "radii": [0.03], "sides": 3, "colour": WOOD });
	figure.limb({ "bone": "rightHand", "from": at(2.3), "to": at(2.6), "radii": [0.06, 0], "sides": 3, "colour": STEEL });
}

/** @returns {Buffer} */
export function makeSpearman()
{
	const figure = new Figure();
	addPerson(figure, { "hat": STEEL });
	addSpear(figure, 0);
	const shield = { "bone": "leftHand", "from": [0.27, 1.05, 0.32], "sides": 8 };
	figure.limb({ ...shield, "to": [0.29, 1.05, 0.39], "radii": [0.4, 0.34], "colour": "d8d8d8", "material": "player" });
	figure.limb({ ...shield, "to": [0.31, 1.05, 0.46], "radii": [0.16, 0.05], "sides": 4, "colour": STEEL });
	figure.clip("idle", 4, breathe);
	figure.clip("walk", 0.7, stride);
	figure.clip("attack", 1, thrust);
	return figure.toGlb();
}

/** @returns {Buffer} */
export function makeArcher()
{
	const figure = new Figure();
	addPerson(figure, { "hat": LEATHER });
	const bow = [[0.35, 0.12], [0.8, 0.32], [1.3, 0.32], [1.75, 0.12]].map(([y, z]) => [0.33, y, z]);
	for (let i = 0; i < 3; ++i)
		figure.limb({ "bone": "leftHand", "from": bow[i], "to": bow[i + 1], "radii": [0.03], "sides": 3, "colour": WOOD });
	figure.limb({ "bone": "chest", "from": [0.1, 1, -0.2], "to": [-0.15, 1.6, -0.24], "radii": [0.08], "sides": 4, "colour": LEATHER });
	figure.clip("idle", 4, breathe);
	figure.clip("walk", 0.7, stride);
	figure.clip("attack", 2, shoot);
	return figure.toGlb();
}

/** @returns {Buffer} */
export function makeHorseman()
{
	const figure = new Figure();
	const coat = { "bone": "horse", "colour": "7a5233" };
	figure.bone("horse", [0, 1.15, 0]);
	figure.limb({ ...coat, "from": [0, 1.15, -0.75], "to": [0, 1.15, 0.65], "radii": [0.33, 0.35] });
	figure.limb({ ...coat, "from": [0, 1.17, -0.35], "to": [0, 1.17, 0.3], "radii": [0.38], "colour": "d8d8d8", "material": "player" });
	figure.limb({ ...coat, "from": [0, 1.2, 0.52], "to": [0, 1.85, 0.92], "radii": [0.26, 0.15], "sides": 4 });
	figure.limb({ ...coat, "from": [0, 1.86, 0.85], "to": [0, 1.55, 1.32], "radii": [0.17, 0.09], "sides": 4 });
	figure.limb({ ...coat, "from": [0, 1.35, -0.75], "to": [0, 0.7, -1.05], "radii": [0.06, 0.11], "sides": 3, "colour": "2d2018" });
	const legs = [[0.18, 0.5], [-0.18, 0.5], [0.18, -0.6], [-0.18, -0.6]];
	legs.forEach(([x, z], leg) =>
	{
		figure.bone(`hoof${leg}`, [x, 1, z], "horse");
		figure.limb({ ...coat, "bone": `hoof${leg}`, "from": [x, 1.05, z], "to": [x, 0, z], "radii": [0.14, 0.06], "sides": 4 });
	});
	addPerson(figure, { "hat": STEEL, "rise": 0.7, "parent": "horse" });
	addSpear(figure, 0.7);
	figure.clip("idle", 4, breathe);
	figure.clip("walk", 0.5, share => ({
		"horse": { "turn": [0.07 * wave(share, 0.3), 0, 0], "move": [0, 0.07 * wave(share), 0] }, "rightHand": { "turn": [1, 0, 0] },
		...Object.fromEntries(legs.map((_, leg) => [`hoof${leg}`, { "turn": [0.7 * wave(share, [0, 0.12, 0.45, 0.57][leg]), 0, 0] }]))
	}));
	figure.clip("attack", 1, share => ({ ...thrust(share), "leftLeg": {}, "rightLeg": {} }));
	return figure.toGlb();
}

/**
 * A soldier for the middle distance: a few triangles in one mesh, which is all in its army's colour.
 * @param {"spearman" | "archer" | "horseman"} arm
 * @returns {Buffer}
 */
export function makeDistantSoldier(arm)
{
	const figure = new Figure();
	const style = /** @type {const} */ ({ "material": "player", "sides": 3 });
	const rise = arm === "horseman" ? 0.7 : 0;
	figure.limb({ ...style, "from": [0, rise * 2, 0], "to": [0, 1.45 + rise, 0], "radii": [0.16, 0.38], "sides": 4, "colour": "d8d8d8" });
	figure.limb({ ...style, "from": [0, 1.45 + rise, 0], "to": [0, 1.9 + rise, 0], "radii": [0.22, 0], "colour": "ffffff" });
	if (arm !== "archer")
		figure.limb({ ...style, "from": [-0.33, 0.6 + rise, 0.3], "to": [-0.33, 2.6 + rise, 0.3], "radii": [0.07, 0], "colour": "909090" });
	if (arm === "horseman")
		figure.limb({ ...style, "from": [0, 0.8, -0.8], "to": [0, 1.1, 1], "radii": [0.55, 0.4], "sides": 4, "colour": "807060" });
	return figure.toGlb();
}
