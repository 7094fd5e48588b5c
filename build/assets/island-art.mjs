// The art and the map of the game that `maniple new --3d` writes.

import { makeRanger } from "./figures.mjs";
import { Figure } from "./gltf.mjs";
import { encodePng } from "./pixels.mjs";

const TILES = 32;
const WATER = 3;

/** @type {(x: number, y: number) => number} From 0 to 1, and always the same for the same point. */
const scatter = (x, y) =>
{
	const bits = Math.imul(Math.imul(x, 374761393) + Math.imul(y, 668265263) ^ x >>> 3, 1274126177);
	return (Math.imul(bits ^ bits >>> 15, 2246822519) >>> 8) / 2 ** 24;
};

/**
 * Smooth noise from 0 to 1, which repeats where x or y reaches 1.
 * @param {number} x
 * @param {number} y
 * @param {number} cells
 */
function noise(x, y, cells)
{
	const ease = (/** @type {number} */ at) => (1 - Math.cos(Math.PI * (at * cells % 1))) / 2;
	const corner = (/** @type {number} */ right, /** @type {number} */ down) =>
		scatter((Math.floor(x * cells) + right) % cells + 100 * cells, (Math.floor(y * cells) + down) % cells);
	const row = (/** @type {number} */ down) => corner(0, down) + (corner(1, down) - corner(0, down)) * ease(x);
	return row(0) + (row(1) - row(0)) * ease(y);
}

/**
 * An image that repeats, mottled between two colours.
 * @param {string} dark - As rrggbb.
 * @param {string} light
 * @param {number[]} grains - The cells a side of each layer of noise.
 * @returns {Buffer}
 */
function makeGround(dark, light, grains)
{
	const size = 128;
	const levels = 32;
	const [from, to] = [dark, light].map(hex => [...Buffer.from(hex, "hex")]);
	const palette = Array.from({ "length": levels }, (_, level) => [...from.map((low, i) => low + (to[i] - low) * level / (levels - 1)), 255]);
	const rows = Buffer.alloc((size + 1) * size);
	for (let y = 0; y < size; ++y)
		for (let x = 0; x < size; ++x)
		{
			const mean = grains.reduce((sum, cells) => sum + noise(x / size, y / size, cells), 0) / grains.length;
			rows[y * (size + 1) + 1 + x] = Math.min(Math.max(levels * (1.8 * mean - 0.4), 0), levels - 1);
		}
	return encodePng(size, size, rows, palette);
}

/** @returns {Buffer} */
function makePine()
{
	const figure = new Figure();
	figure.limb({ "from": [0, -0.5, 0], "to": [0, 1.6, 0], "radii": [0.3, 0.2], "sides": 5, "colour": "6b4a2f", "isFaceted": true });
	for (const [tier, colour] of ["2f6b3c", "377a44", "43894c"].entries())
		figure.limb({
			"from": [0, 1.2 + 1.2 * tier, 0], "to": [0, 3.6 + 1.1 * tier, 0], "radii": [1.7 - 0.35 * tier, 0], "sides": 7, colour, "isFaceted": true
		});
	return figure.toGlb();
}

/** @returns {Buffer} */
function makeCrystal()
{
	const figure = new Figure();
	for (const tip of [0.3, 2.1])
		figure.limb({ "from": [0, 1.1, 0], "to": [0, tip, 0], "radii": [0.5, 0], "colour": "6fe0ff", "material": "glow", "isFaceted": true });
	return figure.toGlb();
}

/** @returns {Buffer} It is held at its origin. */
function makeTorch()
{
	const figure = new Figure();
	figure.limb({ "from": [0, -0.2, 0], "to": [0, 0.5, 0], "radii": [0.03, 0.045], "colour": "9a7444" });
	figure.limb({ "from": [0, 0.45, 0], "to": [0, 0.62, 0], "radii": [0.06, 0.09], "colour": "3a2c22" });
	return figure.toGlb();
}

/** @type {(x: number, z: number) => number} Metres, at a place in tiles. */
const heightAt = (x, z) =>
{
	const shore = 0.62 + 0.3 * noise(x / TILES, z / TILES, 5) - Math.hypot(x - TILES / 2, z - TILES / 2) / (TILES / 2);
	const hill = 11 * Math.exp(-((x - 13) ** 2 + (z - 12) ** 2) / 11);
	return Math.max(WATER + Math.min(16 * shore, 1 + 3 * shore) + hill + 0.8 * noise(x / TILES, z / TILES, 11) - 0.4, 0);
};

/** @returns {Buffer} */
function makeMap()
{
	/** @type {<Cell>(count: number, cell: (x: number, z: number) => Cell) => Cell[][]} */
	const grid = (count, cell) => Array.from({ "length": count }, (_, z) => Array.from({ "length": count }, (__, x) => cell(x, z)));
	const kindAt = (/** @type {number} */ x, /** @type {number} */ z) =>
	{
		const height = heightAt(x + 0.5, z + 0.5);
		return height < WATER + 0.9 ? "~" : height > 9 ? "^" : ".";
	};
	const pines = grid(TILES, (x, z) => kindAt(x, z) === "." && scatter(x, z) < 0.16 && Math.hypot(x - 17, z - 21) > 3 ?
		[`entity pine 0 ${(4 * x + 1 + 2 * scatter(z, x)).toFixed(1)} ${4 * z + 2} ${(6 * scatter(x + 50, z)).toFixed(1)}`] : []).flat(2);
	return Buffer.from([
		"maniple map 1", `size ${TILES}`, `water ${WATER}`, "settings", '{ "Name": "Island", "PlayerData": [{}] }', "end",
		"kind . grass", "kind ~ sand", "kind ^ rock", "kinds", ...grid(TILES, kindAt).map(row => row.join("")), "end",
		"heights", ...grid(TILES + 1, (x, z) => Number(heightAt(x, z).toFixed(1))).map(row => row.join(" ")), "end",
		...[65, 68, 71].map((x, i) => `entity ranger 1 ${x} ${88 + i % 2 * 2}`),
		...[[76, 80], [52, 48], [92, 60], [36, 76], [72, 32]].map(([x, z]) => `entity crystal 0 ${x} ${z}`),
		...pines, ""
	].join("\n"));
}

/** @returns {Record<string, Buffer>} */
export const makeIslandArt = () => ({
	"art/ranger.glb": makeRanger(),
	"art/pine.glb": makePine(),
	"art/crystal.glb": makeCrystal(),
	"art/torch.glb": makeTorch(),
	"art/grass.png": makeGround("4f7a36", "84a850", [4, 16, 64, 128]),
	"art/sand.png": makeGround("c9b482", "e6d6a8", [8, 32, 128]),
	"art/rock.png": makeGround("66625e", "a8a39a", [8, 16, 32, 64]),
	"maps/island.map": makeMap()
});
