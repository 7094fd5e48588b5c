/** @typedef {number[]} Vector - x, y, z. y is up, and a model faces +z. */

export const TURN = 2 * Math.PI;

/** @type {(a: Vector, b: Vector, share?: number) => Vector} */
export const add = (a, b, share = 1) => [a[0] + b[0] * share, a[1] + b[1] * share, a[2] + b[2] * share];

/** @type {(a: Vector, factor: number) => Vector} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Vector) => Vector} */
export const unit = a => times(a, 1 / (Math.sqrt(dot(a, a)) || 1));

/** @type {(a: number[], b: number[], share: number) => number[]} */
export const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => value < low ? low : value > high ? high : value;

/** @type {(count: number) => number[]} */
export const range = count => Array.from({ "length": count }, (_, i) => i);

/** @type {(value: number) => number} */
export const fraction = value => value - Math.floor(value);

/** @type {(a: number, b?: number, c?: number) => number} From 0 to 1, and the same for the same whole numbers. */
export function hash(a, b = 0, c = 0)
{
	let bits = Math.imul(Math.floor(a) + 7919, 0x27D4EB2D) ^ Math.imul(Math.floor(b), 0x165667B1) ^ Math.imul(Math.floor(c), 0x9E3779B1);
	bits = Math.imul(bits ^ bits >>> 15, 0x85EBCA6B);
	bits = Math.imul(bits ^ bits >>> 13, 0xC2B2AE35);
	return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
}

/** @type {(x: number, y: number) => number} Smooth, from 0 to 1, with features about 1 apart. */
export function noise(x, y)
{
	const u = fraction(x) ** 2 * (3 - 2 * fraction(x));
	const v = fraction(y) ** 2 * (3 - 2 * fraction(y));
	return (hash(x, y) * (1 - u) + hash(x + 1, y) * u) * (1 - v) + (hash(x, y + 1) * (1 - u) + hash(x + 1, y + 1) * u) * v;
}

/** @type {(seed: number) => (low?: number, high?: number) => number} */
export function dice(seed)
{
	let count = 0;
	return (low = 0, high = 1) => low + (high - low) * hash(seed, ++count);
}

/** @type {(direction: Vector) => Vector[]} Two unit vectors square to it and to each other. */
export function across(direction)
{
	const first = unit(cross(Math.abs(direction[1]) > 0.99 ? [0, 0, 1] : [0, 1, 0], direction));
	return [first, cross(direction, first)];
}
