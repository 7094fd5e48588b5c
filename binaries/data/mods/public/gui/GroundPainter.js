/* exported GroundPainter */

/** @type {Record<string, number[]>} Red, green and blue, then the depth of blades and of lumps in its texture. */
const GROUND_KINDS = {
	"grass": [110, 144, 64, 1, 0.5],
	"meadow": [136, 162, 68, 1, 0.4],
	"dirt": [152, 128, 84, 0.35, 0.9],
	"sand": [218, 198, 144, 0.2, 0.35],
	"forest": [76, 100, 46, 0.9, 1.2],
	"rock": [130, 124, 112, 0.3, 2.2],
	"shallows": [200, 188, 138, 0.1, 0.4],
	"water": [190, 180, 134, 0.1, 0.3]
};

const GRAIN_SIDE = 256;
const TERRACE_METRES = 1.5;

/** @type {(cellsX: number, cellsY: number, x: number, y: number) => number} From -0.5 to 0.5. It repeats as x and y pass 1. */
function repeatingNoise(cellsX, cellsY, x, y)
{
	const column = Math.floor(x * cellsX), row = Math.floor(y * cellsY), right = (column + 1) % cellsX, below = (row + 1) % cellsY;
	const a = x * cellsX - column, b = y * cellsY - row, u = a * a * (3 - 2 * a), v = b * b * (3 - 2 * b);
	return (scatter(column, row + cellsX) * (1 - u) + scatter(right, row + cellsX) * u) * (1 - v) +
		(scatter(column, below + cellsX) * (1 - u) + scatter(right, below + cellsX) * u) * v - 0.5;
}

/** @type {(...octaves: number[][]) => Float32Array} An octave is its cells across, its cells down and its weight. */
function makeGrain(...octaves)
{
	const grain = new Float32Array(GRAIN_SIDE * GRAIN_SIDE);
	for (const [cellsX, cellsY, weight] of octaves)
		for (let at = 0; at < grain.length; ++at)
			grain[at] += weight * repeatingNoise(cellsX, cellsY, at % GRAIN_SIDE / GRAIN_SIDE, Math.floor(at / GRAIN_SIDE) / GRAIN_SIDE);
	return grain;
}

/** Works out the colour of the ground and the water at each pixel. */
class GroundPainter
{
	/** It bends the borders between kinds of ground, and the shore, so that no tile shows. */
	warp = makeGrain([7, 7, 1], [17, 17, 0.6], [43, 43, 0.4], [128, 128, 0.25]);
	lumps = makeGrain([9, 9, 0.5], [29, 29, 0.5], [71, 71, 0.6], [128, 128, 0.4]);
	blades = makeGrain([256, 96, 0.7], [100, 64, 0.5]);
	ripples = makeGrain([10, 44, 0.6], [28, 110, 0.5]);

	constructor()
	{
		const { tiles, tileSize, heights, kinds, kindNames } = Land.ground;

		/** For each tile, its kind's five numbers. Broad patches are drier or lusher. */
		this.paints = new Float32Array(5 * tiles * tiles);
		kinds.forEach((kind, at) =>
		{
			const [x, z] = [at % tiles / 256, Math.floor(at / tiles) / 256];
			const dry = repeatingNoise(30, 30, x, z) + 0.6 * repeatingNoise(90, 90, x, z);
			const [red, green, blue, blades, lumps] = GROUND_KINDS[kindNames[kind]] ?? GROUND_KINDS.grass;
			this.paints.set([red + 26 * dry * blades, green + 12 * dry, blue + 5 * dry, blades, lumps], 5 * at);
		});

		/** @type {(at: number, dx: number, dz: number) => number} */
		const slope = (at, dx, dz) =>
		{
			const [x, z] = [at % (tiles + 1) * tileSize, Math.floor(at / (tiles + 1)) * tileSize];
			return (Land.HeightAt(x + dx * tileSize, z + dz * tileSize) - Land.HeightAt(x - dx * tileSize, z - dz * tileSize)) / (2 * tileSize);
		};

		/** For each corner, the light gained or lost by its slope. The sun is to the left, as in the sprites. */
		this.relief = heights.map((_, at) =>
		{
			const facing = Math.tanh(5 * (slope(at, 1, 0) - 0.7 * slope(at, 0, 1)));
			return facing * (facing > 0 ? 0.22 : 0.3);
		});
		this.steepness = heights.map((_, at) => Math.tanh(9 * Math.hypot(slope(at, 1, 0), slope(at, 0, 1))));
		this.depths = Land.Blur(heights.map(height => Land.ground.water - height));
		this.hasWater = heights.some(height => height < Land.ground.water);
	}

	/**
	 * @param {number} left - In pixels at full zoom, as are `top` and `step`.
	 * @param {number} top
	 * @param {number} step
	 * @param {number} side
	 * @returns {Uint8Array}
	 */
	Paint(left, top, step, side)
	{
		const pixels = new Uint8ClampedArray(4 * side * side);
		const sums = new Float32Array(side);
		const [firstX, firstY] = [Math.round(left / step), Math.round(top / step)];
		for (let column = 0; column < side; ++column)
		{
			const difference = (left + (column + 0.5) * step) / ACROSS;
			Land.Trace(difference, top + step / 2, step, sums);
			for (let row = 0; row < side; ++row)
			{
				const x = (sums[row] + difference) / 2, z = (sums[row] - difference) / 2, at = 4 * (row * side + column);
				pixels[at + 3] = 255;
				if (Land.Contains(x, z))
					this.Shade(x, z, (firstY + row & 255) << 8 | firstX + column & 255, pixels, at);
			}
		}
		return new Uint8Array(pixels.buffer);
	}

	/** @type {(x: number, z: number, warp: number) => number} A smooth hill is hard to see, so slopes are shaded as terraces. */
	LightAt(x, z, warp)
	{
		const height = Land.HeightAt(x, z) - Land.lowest;
		const steepness = Land.Sample(this.steepness, x, z);
		const phase = (height + 0.3 * warp + 1) / TERRACE_METRES % 1;
		const bank = phase < 0.45 ? Math.sqrt(Math.sin(phase / 0.45 * Math.PI)) * (1.3 - 1.3 * phase) : 0;
		return 0.93 + Math.min(0.16, 0.013 * height) + Land.Sample(this.relief, x, z) * (0.75 + 0.4 * bank) + steepness * (0.05 - 0.17 * bank);
	}

	/** @type {(x: number, z: number, texel: number, pixels: Uint8ClampedArray, at: number) => void} */
	Shade(x, z, texel, pixels, at)
	{
		const { tiles, tileSize } = Land.ground;
		const { paints } = this;
		const spot = (z * 7 & 255) << 8 | x * 7 & 255;
		const warpX = this.warp[spot], warpZ = this.warp[spot ^ 0x8080];
		const u = clamp(x / tileSize - 0.5 + 0.7 * warpX, 0, tiles - 1.001), v = clamp(z / tileSize - 0.5 + 0.7 * warpZ, 0, tiles - 1.001);
		const right = clamp((u - (u | 0)) * 1.7 - 0.35), low = clamp((v - (v | 0)) * 1.7 - 0.35);
		const a = 5 * ((v | 0) * tiles + (u | 0)), b = a + 5, c = a + 5 * tiles, d = c + 5;
		const wa = (1 - right) * (1 - low), wb = right * (1 - low), wc = (1 - right) * low, wd = right * low;
		const blades = paints[a + 3] * wa + paints[b + 3] * wb + paints[c + 3] * wc + paints[d + 3] * wd;
		const lumps = paints[a + 4] * wa + paints[b + 4] * wb + paints[c + 4] * wc + paints[d + 4] * wd;
		const light = this.LightAt(x, z, warpX) * (1 + 0.24 * blades * this.blades[texel] + 0.2 * lumps * this.lumps[spot]);
		let red = (paints[a] * wa + paints[b] * wb + paints[c] * wc + paints[d] * wd) * light;
		let green = (paints[a + 1] * wa + paints[b + 1] * wb + paints[c + 1] * wc + paints[d + 1] * wd) * light;
		let blue = (paints[a + 2] * wa + paints[b + 2] * wb + paints[c + 2] * wc + paints[d + 2] * wd) * (0.3 + 0.7 * light);
		const depth = this.hasWater ? Land.Sample(this.depths, x + 1.4 * warpX, z + 1.4 * warpZ) : -1;
		if (depth > 0)
		{
			const cover = clamp(0.4 + 0.5 * depth), deep = clamp(depth / 3.5), ripple = 1 + 0.16 * this.ripples[texel];
			const foam = clamp(0.7 - 4 * depth + 0.7 * this.lumps[spot]) * 95;
			red += ((58 - 30 * deep) * ripple - red) * cover + foam * 0.8;
			green += ((158 - 68 * deep) * ripple - green) * cover + foam * 0.5;
			blue += ((176 - 30 * deep) * ripple - blue) * cover + foam * 0.6;
		}
		const wet = depth > 0 ? 1 : 1 - 0.2 * clamp(1 + 6 * depth);
		pixels[at] = red * wet;
		pixels[at + 1] = green * wet;
		pixels[at + 2] = blue * wet;
	}
}
