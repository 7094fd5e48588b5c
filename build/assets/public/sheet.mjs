import { palettePng } from "./palette.mjs";

/**
 * @typedef {import("./render.mjs").Picture} Picture
 * @typedef {{ facings: number, seconds: number, frames: Picture[][] }} Clip - Frames are by facing, then by time.
 * @typedef {Record<string, Record<string, Clip>>} Actors - Clips by actor and name.
 */

const TALLEST = 4096;

/**
 * Packs pictures on shelves, the tallest first.
 * @param {Actors} actors
 * @param {number} width
 * @returns {{ png: Buffer, index: object }} In the index, a picture is x, y, width, height, left and top.
 */
export function packSheet(actors, width)
{
	const pictures = [...new Set(Object.values(actors).flatMap(clips => Object.values(clips).flatMap(({ frames }) => frames.flat())))];
	/** @type {Map<Picture, number[]>} */
	const places = new Map();
	// The gap keeps a neighbour from bleeding in when a sprite is scaled.
	let [x, y, height] = [1, 1, 1];
	for (const picture of pictures.sort((a, b) => b.height - a.height))
	{
		if (x + picture.width + 1 > width)
			[x, y] = [1, height];
		places.set(picture, picture.width > 0 ? [x, y, picture.width, picture.height, picture.left, picture.top] : []);
		x += picture.width + 1;
		height = Math.max(height, y + picture.height + 1);
	}
	if (height > TALLEST)
		throw new Error(`a sheet ${width} wide would be ${height} tall, and some graphics cards take ${TALLEST} at most; widen it`);
	const rgba = new Uint8ClampedArray(4 * width * height);
	for (const [picture, [left, top]] of places)
		for (let row = 0; row < picture.height && picture.width > 0; ++row)
			rgba.set(picture.rgba.subarray(4 * row * picture.width, 4 * (row + 1) * picture.width), 4 * ((top + row) * width + left));
	/** @type {(clip: Clip) => object} */
	const describe = clip => ({ ...clip, "frames": clip.frames.map(frame => frame.flatMap(picture => places.get(picture))) });
	const described = Object.entries(actors).map(([actor, clips]) =>
		[actor, Object.fromEntries(Object.entries(clips).map(([name, clip]) => [name, describe(clip)]))]);
	return { "png": palettePng(width, height, rgba), "index": { width, height, "actors": Object.fromEntries(described) } };
}
