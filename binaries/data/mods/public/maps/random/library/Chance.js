/* exported Between, Noise, Polar, Apart */

/** @typedef {{ x: number, z: number }} Spot - In tiles. */

/** @type {(least: number, most: number) => number} */
function Between(least, most)
{
	return least + Math.random() * (most - least);
}

/** @type {(centre: Spot, angle: number, distance: number) => Spot} */
function Polar({ x, z }, angle, distance)
{
	return { "x": x + Math.sin(angle) * distance, "z": z + Math.cos(angle) * distance };
}

/** @type {(a: Spot, b: Spot) => number} */
function Apart(a, b)
{
	return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/** @type {(wavelength: number) => (x: number, z: number) => number} A smooth random field from 0 to 1, with features that many tiles across. */
function Noise(wavelength)
{
	const SIDE = 64;
	const lattice = Array.from({ "length": SIDE * SIDE }, Math.random);
	/** @type {(i: number, j: number) => number} */
	const at = (i, j) => lattice[(j & SIDE - 1) * SIDE + (i & SIDE - 1)];
	/** @type {(a: number, b: number, t: number) => number} */
	const ease = (a, b, t) => a + (b - a) * t * t * (3 - 2 * t);
	/** @type {(x: number, z: number) => number} */
	const octave = (x, z) =>
	{
		const [i, j] = [Math.floor(x), Math.floor(z)];
		return ease(ease(at(i, j), at(i + 1, j), x - i), ease(at(i, j + 1), at(i + 1, j + 1), x - i), z - j);
	};
	return (x, z) => 0.75 * octave(x / wavelength, z / wavelength) + 0.25 * octave(2.3 * x / wavelength + 17, 2.3 * z / wavelength + 31);
}
