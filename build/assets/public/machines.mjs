// Siege engines, the trade cart and ships. Metres on the map.

import { beast, horse } from "./beasts.mjs";
import { cycle } from "./clips.mjs";
import * as G from "./gear.mjs";
import { M } from "./materials.mjs";
import { TURN, range } from "./maths.mjs";
import { barrel, crate, flag } from "./props.mjs";
import { REST, person } from "./person.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./clips.mjs").Script} Script
 * @typedef {(m: Model, roll: number, work: number) => void} Machine - Both run from 0 to 1.
 */

/** @type {(m: Model, x: number, axles: number[], radius: number, roll: number) => void} */
function wheels(m, x, axles, radius, roll)
{
	for (const z of axles)
		for (const side of [-1, 1])
			m.within({ "at": [side * x, radius, z], "pitch": roll * TURN / 6 }, () =>
			{
				m.cord(M.timber, range(13).map(i => [0, 0.88 * radius * Math.sin(i * TURN / 12), 0.88 * radius * Math.cos(i * TURN / 12)]), 0.1);
				range(6).forEach(i => m.rod(M.paleWood, [0, 0, 0], [0, 0.85 * radius * Math.sin(i * 1.047), 0.85 * radius * Math.cos(i * 1.047)],
					0.06));
				m.ball(M.iron, [0, 0, 0], 0.15, 6);
			});
}

/** @type {Machine} */
function ram(m, roll, work)
{
	const [push] = cycle([[0], [-0.6], [0.9], [0.4]], work);
	wheels(m, 1.1, [-1.1, 1.1], 0.5, roll);
	m.prism(M.darkPlanks, [[-0.95, 0.5, -1.7], [0.95, 0.5, -1.7], [0.95, 1.3, -1.7], [0, 2.3, -1.7], [-0.95, 1.3, -1.7]], [0, 0, 3.4]);
	for (const side of [-1, 1])
	{
		m.prism(M.shingles, [[0, 2.35, -1.85], [side * 1.2, 1.15, -1.85], [side * 1.2, 1.15, 1.85], [0, 2.35, 1.85]], [0, 0.1, 0]);
		[-1.2, 0.6].forEach(z =>
			m.prism(M.team, [[0, 2.42, z], [side * 1.25, 1.17, z], [side * 1.25, 1.17, z + 0.6], [0, 2.42, z + 0.6]], [0, 0.08, 0]));
	}
	m.rod(M.timber, [0, 2.48, -1.95], [0, 2.48, 1.95], 0.12);
	m.rod(M.bark, [0, 1.05, -1.6 + push], [0, 1.05, 2.3 + push], 0.26);
	m.rod(M.mail, [0, 1.05, 2.2 + push], [0, 1.05, 2.8 + push], 0.36, 0.2);
}

/** @type {Machine} */
function catapult(m, roll, work)
{
	const [swing] = cycle([[-1.2], [-1.3], [-1.35], [0.1], [-0.1], [-0.7]], work);
	wheels(m, 1.05, [-1.1, 1.1], 0.52, roll);
	for (const x of [-0.75, 0.75])
	{
		m.beam(M.wood, [x, 0.6, -1.7], [x, 0.6, 1.7], 0.28);
		m.beam(M.wood, [x, 0.6, 0.4], [x, 2.1, 0.4], 0.24);
		m.beam(M.team, [x, 0.7, 1.6], [x, 1.9, 0.45], 0.22);
	}
	[-1.5, 0, 1.5].forEach(z => m.rod(z ? M.wood : M.rope, [-0.8, 0.62, z], [0.8, 0.62, z], z ? 0.14 : 0.26));
	m.rod(M.team, [-0.9, 2.05, 0.4], [0.9, 2.05, 0.4], 0.24);
	m.within({ "at": [0, 0.65, 0], "pitch": swing }, () =>
	{
		m.beam(M.paleWood, [0, 0, 0], [0, 2.2, 0], 0.2);
		m.rod(M.timber, [0, 2.3, -0.15], [0, 2.3, 0.15], 0.25, 0.42, 8);
		if (work < 0.45)
			m.ball(M.rock, [0, 2.3, 0.28], 0.3);
	});
}

/** @type {Machine} */
function trebuchet(m, _, work)
{
	const [swing] = cycle([[-2.05], [-2.05], [-1.3], [0.2], [0.5], [-0.7]], work);
	for (const x of [-0.9, 0.9])
	{
		m.beam(M.timber, [x, 0.15, -2.4], [x, 0.15, 2.4], 0.32);
		[-2, 0, 2].forEach(z => m.beam(M.wood, [x, 0.2, z], [x * 0.75, 4, 0], 0.24));
		m.beam(M.wood, [x * 2.1, 0.1, 0], [x * 0.85, 2.3, 0], 0.18);
		m.beam(M.team, [x * 0.9, 1.9, -1.15], [x * 0.9, 1.9, 1.15], 0.3);
	}
	[-2.1, 0, 2.1].forEach(z => m.beam(M.timber, [z ? -1.2 : -2, 0.15, z], [z ? 1.2 : 2, 0.15, z], 0.28));
	m.rod(M.iron, [-0.9, 4, 0], [0.9, 4, 0], 0.12);
	m.within({ "at": [0, 4, 0], "pitch": swing }, () =>
	{
		m.rod(M.paleWood, [0, -1.3, 0], [0, 4.4, 0], 0.22, 0.1);
		m.within({ "at": [0, -1.25, 0], "pitch": -swing }, () =>
		{
			m.box(M.darkPlanks, [0, -1.4, 0], [1.05, 1.2, 1.3]);
			m.box(M.team, [0, -1.05, 0], [1.1, 0.5, 1.35]);
		});
		m.within({ "at": [0, 4.4, 0], "pitch": -swing }, () =>
		{
			m.rod(M.rope, [0, 0, 0], [0, -1.4, 0.4], 0.04);
			m.ball(work < 0.45 ? M.rock : M.leather, [0, -1.5, 0.45], work < 0.45 ? 0.34 : 0.15);
		});
	});
}

/** @type {Machine} */
function packedTrebuchet(m, roll)
{
	wheels(m, 1.05, [-1.3, 1.3], 0.6, roll);
	m.box(M.planks, [0, 0.7, 0], [1.7, 0.25, 4]);
	[-0.55, 0, 0.55].forEach(x => m.beam(M.wood, [x, 1.12, -2.3], [x, 1.12, 2.1], 0.34));
	m.rod(M.paleWood, [0.3, 1.5, -2.6], [0.3, 1.9, 3], 0.22, 0.1);
	m.box(M.darkPlanks, [-0.15, 1.3, -1], [1.1, 0.9, 1.2]);
	m.box(M.team, [0, 0.95, 0.7], [1.75, 0.7, 1]);
	flag(m, [-0.7, 1, -1.9], 2.2, 0.6);
}

/** @type {(laden: boolean) => Machine} */
const cart = laden => (m, roll) =>
{
	m.within({ "at": [0, 0, 1.2], "scale": 1.25 }, () =>
		beast(m, horse("94867a", "4a403a", { "onBack": undefined }), { "stride": roll || undefined }));
	wheels(m, 0.9, [-1.1], 0.65, roll);
	m.box(M.planks, [0, 0.7, -1.1], [1.45, 0.65, 2]);
	[-0.5, 0.5].forEach(x => m.rod(M.wood, [x, 0.9, -0.2], [x * 0.85, 1.35, 1.6], 0.06));
	m.skin(M.team, [-2.1, laden ? -1.2 : -0.4].map(z => range(7).map(i => [0.75 * Math.cos(i * TURN / 12), 1.35 + Math.sin(i * TURN / 12), z])));
	if (laden)
		range(5).forEach(i => m.ball(M.gold, [i % 3 * 0.4 - 0.4, 1.45 + 0.1 * (i % 2), -0.4 - 0.4 * Math.floor(i / 3)], 0.3, 6));
};

/** @type {(m: Model, half: number, beam: number, side: number, sheer: number) => void} */
function hull(m, half, beam, side, sheer)
{
	const stations = range(13).map(i => i / 6 - 1);
	/** @type {(t: number, way: number, out: number, up: number) => number[]} */
	const at = (t, way, out, up) => [way * out * beam * (1.02 - Math.abs(t) ** 2.6), up * (side + sheer * t * t), t * half * (0.84 + 0.16 * up)];
	for (const way of [-1, 1])
	{
		m.skin(M.strakes, [[0.7, -0.1], [0.92, 0.4], [1, 0.74]].map(([out, up]) => stations.map(t => at(t, way, out, up))));
		m.skin(M.team, [0.74, 1].map(up => stations.map(t => at(t, way, 1, up))));
		m.cord(M.paleWood, stations.map(t => at(t, way, 1, 1)), 0.08);
		m.rod(M.timber, at(way, 0, 0, 0), at(way, 0, 0, 1.3), 0.13);
	}
	m.skin(M.planks, [-1, 1].map(way => stations.map(t => at(t, way, 0.96, 0.72))), true);
}

/** @type {(m: Model, z: number, height: number, half: number, stripes: number) => void} */
function squareRig(m, z, height, half, stripes)
{
	m.rod(M.timber, [0, 0.5, z], [0, height + 0.6, z], 0.13, 0.08);
	[-1, 1].forEach(way => m.rod(M.rope, [0, height, z], [0, 1.5, z + way * height * 0.52], 0.025));
	flag(m, [0, height + 0.3, z], 0.9, 0.45);
	// Braced round, so that the sail is never seen edge on from the side.
	m.within({ "at": [0, 0, z + 0.15], "yaw": 0.35 }, () =>
	{
		m.rod(M.wood, [-half - 0.2, height, 0], [half + 0.2, height, 0], 0.08);
		for (const stripe of range(stripes))
			m.skin(stripe % 2 ? M.team : M.linen, range(6).map(row => [0, 0.5, 1].map(part =>
			{
				const t = 2 * (stripe + part) / stripes - 1;
				return [t * half, height * (1 - row * 0.115), Math.sin(row * 0.5) * (0.95 - 0.45 * t * t)];
			})));
	});
}

/** @type {Record<string, import("./clips.mjs").Pose>} */
const SHIPS = {
	fishing_boat(m)
	{
		hull(m, 2.5, 0.95, 0.7, 0.35);
		m.rod(M.timber, [0, 0.4, 0.6], [0, 3.9, 0.6], 0.08);
		m.skin(M.linen, range(4).map(row => range(4).map(i => [0.5 * Math.sin(i) * row / 3, 3.8 - row * 0.8, 0.6 - i * row * 0.24])));
		m.within({ "at": [0, 0.2, -1.3], "scale": 1.15 }, () => person(m, { "arms": M.linen, "head": [G.hat(M.hay, 0.25)], "rest": REST.carry }));
		m.ball(M.rope, [0, 0.7, 1.4], [0.45, 0.3, 0.5]);
	},
	transport(m)
	{
		hull(m, 3.8, 1.8, 1.1, 0.5);
		squareRig(m, 0.8, 5, 1.6, 1);
		m.skin(M.team, [-2.7, -0.8].map(z => range(7).map(i => [1.25 * Math.cos(i * TURN / 12), 1.1 + 1.2 * Math.sin(i * TURN / 12), z])));
	},
	galley(m, time)
	{
		hull(m, 4.8, 1.25, 1.1, 0.8);
		squareRig(m, 0, 6, 2.1, 5);
		m.rod(M.gold, [0, 0.25, 4], [0, 0.2, 5.5], 0.3, 0.06);
		m.box(M.darkPlanks, [0, 1.2, 3], [1.3, 0.7, 1.3]);
		m.within({ "at": [0, 2.1, 2.9], "pitch": 1.4, "scale": 2.2 }, () => G.crossbow(m));
		for (const side of [-1, 1])
			for (const z of [-2.4, -1.5, -0.6, 0.3, 1.2])
			{
				m.rod(M.paleWood, [side * 1.1, 0.8, z], [side * 2.8, 0.1 + 0.2 * Math.cos(time * TURN), z + 0.6 * Math.sin(time * TURN)], 0.05, 0.09);
				m.ball(M.steel, [side * (1.28 - 0.03 * z * z), 1.2, z + 0.4], [0.07, 0.28, 0.28]);
			}
	},
	trade_cog(m)
	{
		hull(m, 3.8, 1.7, 1.6, 0.7);
		squareRig(m, 0.2, 6.6, 2, 3);
		m.box(M.darkPlanks, [0, 1.6, -2.6], [2.1, 1.2, 1.7]);
		m.box(M.team, [0, 2.5, -2.6], [2.25, 0.25, 1.85]);
		m.box(M.planks, [0, 2.75, -2.6], [2, 0.1, 1.6]);
		crate(m, [0.3, 1.2, 2], 0.9);
		[-0.6, 0.5].forEach(x => barrel(m, [x, 1.2, -1]));
	}
};

/** @type {(pose: import("./clips.mjs").Pose, depth: number) => Script} The ground hides what sinks. */
const sinking = (pose, depth) => ({ "frames": 3, "facings": 4, "seconds": 1.2, "once": true,
	"pose": (m, time) => m.within({ "at": [0, -depth * time, 0], "roll": 0.5 * time, "pitch": -0.25 * time }, () => pose(m, 0)) });

/** @type {(build: Machine, rolls: boolean, seconds?: number) => Record<string, Script>} */
const engine = (build, rolls, seconds) => ({
	"idle": { "pose": m => build(m, 0, 0) },
	...rolls && { "walk": { "frames": 3, "seconds": 0.4, "pose": (m, time) => build(m, time, 0) } },
	...seconds && { "attack": { "frames": 6, seconds, "pose": (m, time) => build(m, 0, time) } },
	"death": sinking(m => build(m, 0, 0), 0.8)
});

/** @type {(laden: boolean) => Script} */
const hauling = laden => ({ "frames": 6, "seconds": 0.7, "pose": (m, time) => cart(laden)(m, time + 0.01, 0) });

/** @type {import("./clips.mjs").Cast} */
export const machines = {
	"units/ram": engine(ram, true, 1.2),
	"units/catapult": engine(catapult, true, 1.2),
	"units/trebuchet": engine(trebuchet, false, 1.6),
	"units/trebuchet_packed": engine(packedTrebuchet, true),
	"units/trade_cart": { ...engine(cart(false), false), "walk": hauling(false), "walk gold": hauling(true) },
	...Object.fromEntries(Object.entries(SHIPS).map(([name, pose]) => [`units/${name}`, {
		"idle": { pose, "facings": 16 },
		...name === "galley" && { "walk": { pose, "frames": 4, "seconds": 1.2 } },
		"death": sinking(pose, 2.2)
	}]))
};
