// Soldiers from above, facing right, in greys that the game tints with their army's colour. A figure is 2.4 m across.

import { makeArcher, makeDistantSoldier, makeHorseman, makeSpearman } from "./figures.mjs";
import { encodePng } from "./pixels.mjs";

/**
 * @typedef {(x: number, y: number) => boolean} Shape - In metres from the middle.
 * @typedef {[Shape, number[]][]} Figure - Shapes with their colours, from the ground up.
 */

/** @type {(x: number, y: number, along: number, across: number) => Shape} */
const oval = (x, y, along, across) => (u, v) => Math.hypot((u - x) / along, (v - y) / across) <= 1;

/** @type {(from: number, to: number, y: number, width: number) => Shape} */
const shaft = (from, to, y, width) => (u, v) => u >= from && u <= to && Math.abs(v - y) <= width / 2;

/** @type {(level: number) => number[]} */
const grey = level => [level, level, level];

/** @type {(x: number, y: number, along: number, across: number, level: number) => Figure} */
const outlined = (x, y, along, across, level) => [[oval(x, y, along + 0.05, across + 0.05), grey(30)], [oval(x, y, along, across), grey(level)]];

/** @type {Figure} */
const body = [...outlined(0, 0, 0.2, 0.38, 215), ...outlined(0.03, 0, 0.15, 0.15, 255)];

/** @type {Figure[]} Foot, archer and horse. */
const figures = [
	[[shaft(-0.5, 1, 0.3, 0.06), grey(170)], [oval(1, 0.3, 0.16, 0.06), grey(255)], ...body, ...outlined(0.33, -0.14, 0.08, 0.32, 240)],
	[
		[(u, v) => u > 0.3 && oval(0.1, 0, 0.55, 0.55)(u, v) && !oval(0.1, 0, 0.47, 0.5)(u, v), grey(235)],
		[(u, v) => Math.abs(u - 0.3) < 0.015 && Math.abs(v) < 0.5, grey(200)], [shaft(0.2, 0.85, 0, 0.04), grey(255)],
		...outlined(-0.27, 0.14, 0.1, 0.1, 140), ...body
	],
	[
		[oval(-0.95, 0, 0.2, 0.06), grey(70)], ...outlined(-0.08, 0, 0.72, 0.3, 140), ...outlined(0.8, 0, 0.32, 0.13, 165),
		[shaft(0.4, 0.8, 0, 0.06), grey(60)], [shaft(-0.4, 1.15, 0.36, 0.05), grey(235)], ...body
	]
];

/**
 * @param {Figure[]} frames
 * @param {number} size - Pixels a side.
 * @returns {Buffer}
 */
function render(frames, size)
{
	const grid = 4;
	const stride = 4 * size * frames.length + 1;
	const rows = Buffer.alloc(stride * size);
	for (let y = 0; y < size; ++y)
		for (let x = 0; x < size * frames.length; ++x)
		{
			const metres = (/** @type {number} */ pixel, /** @type {number} */ step) => 2.4 * ((pixel + (step + 0.5) / grid) / size - 0.5);
			const hits = Array.from({ "length": grid * grid }, (_, i) =>
				frames[Math.floor(x / size)].filter(([shape]) => shape(metres(x % size, i % grid), metres(y, Math.floor(i / grid)))).pop()?.[1])
				.flatMap(colour => colour ? [colour] : []);
			const mean = [0, 1, 2].map(channel => hits.reduce((sum, colour) => sum + colour[channel], 0) / Math.max(hits.length, 1));
			rows.set([...mean, 255 * hits.length / grid / grid], y * stride + 1 + 4 * x);
		}
	return encodePng(size * frames.length, size, rows);
}

/** @type {Figure} Two armies of dots. */
const icon = [-0.9, -0.55, -0.2, 0.2, 0.55, 0.9].flatMap(y => [-0.9, -0.54, -0.18, 0.18, 0.54, 0.9].map(x =>
	/** @type {[Shape, number[]]} */ ([oval(x, y + 0.12 * Math.sin(3 * x), 0.14, 0.14), y > 0 ? [63, 140, 255] : [240, 70, 60]])));

/** @returns {Record<string, Buffer>} */
export const makeLegionArt = () => ({
	"art/soldiers.png": render(figures, 96), "art/icon.png": render([icon], 64),
	"art/foot.glb": makeSpearman(), "art/foot-far.glb": makeDistantSoldier("spearman"),
	"art/archer.glb": makeArcher(), "art/archer-far.glb": makeDistantSoldier("archer"),
	"art/horse.glb": makeHorseman(), "art/horse-far.glb": makeDistantSoldier("horseman")
});
