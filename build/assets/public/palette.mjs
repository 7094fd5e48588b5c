import { encodePng } from "../pixels.mjs";

/** @typedef {{ key: number, count: number, value: number[] }} Shade - Its value has the colour multiplied by the opacity. */

/** @type {(shades: Shade[]) => { shades: Shade[], mean: number[], axis: number, error: number }} */
function describe(shades)
{
	// Counting by the root keeps a colour that is rare, such as a banner's, from being lost among the common ones.
	const weights = shades.map(({ count }) => Math.sqrt(count));
	const total = weights.reduce((sum, weight) => sum + weight, 0);
	const mean = [0, 1, 2, 3].map(i => shades.reduce((sum, { value }, n) => sum + value[i] * weights[n], 0) / total);
	const errors = mean.map((middle, i) => shades.reduce((sum, { value }, n) => sum + (value[i] - middle) ** 2 * weights[n], 0));
	return { shades, mean, "axis": errors.indexOf(Math.max(...errors)), "error": shades.length > 1 ? Math.max(...errors) : 0 };
}

/**
 * A PNG of 256 colours, which is about a third of the size of one in full colour.
 * @type {(width: number, height: number, rgba: Uint8ClampedArray) => Buffer}
 */
export function palettePng(width, height, rgba)
{
	const keyOf = (/** @type {number} */ at) =>
		rgba[at + 3] <= 8 ? -1 : rgba[at] >> 2 << 16 | rgba[at + 1] >> 2 << 10 | rgba[at + 2] >> 2 << 4 | Math.round(rgba[at + 3] / 17);
	const counts = new Uint32Array(1 << 22);
	for (let at = 0; at < rgba.length; at += 4)
		if (keyOf(at) >= 0)
			++counts[keyOf(at)];
	/** @type {Shade[]} */
	const all = [];
	counts.forEach((count, key) => count && all.push({
		key, count, "value": [...[16, 10, 4].map(shift => (key >> shift & 63) * 255 / 63 * (key & 15) / 15), (key & 15) * 17]
	}));
	const boxes = [describe(all)];
	while (boxes.length < 255 && boxes.sort((a, b) => b.error - a.error)[0].error > 0)
	{
		const { shades, mean, axis } = boxes[0];
		boxes.splice(0, 1, ...[true, false].map(low => describe(shades.filter(({ value }) => value[axis] < mean[axis] === low))));
	}
	const indexOf = new Uint8Array(1 << 22);
	for (const { key, value } of all)
	{
		let best = Infinity;
		boxes.forEach(({ mean }, index) =>
		{
			const distance = (mean[0] - value[0]) ** 2 + (mean[1] - value[1]) ** 2 + (mean[2] - value[2]) ** 2 + (mean[3] - value[3]) ** 2;
			if (distance < best)
				[best, indexOf[key]] = [distance, index + 1];
		});
	}
	const rows = Buffer.alloc((width + 1) * height);
	for (let pixel = 0; pixel < width * height; ++pixel)
		rows[pixel + 1 + Math.floor(pixel / width)] = keyOf(4 * pixel) < 0 ? 0 : indexOf[keyOf(4 * pixel)];
	const colours = boxes.map(({ mean }) => [...mean.slice(0, 3).map(part => Math.round(255 * part / mean[3])), mean[3] > 247 ? 255 : mean[3]]);
	return encodePng(width, height, rows, [[0, 0, 0, 0], ...colours]);
}
