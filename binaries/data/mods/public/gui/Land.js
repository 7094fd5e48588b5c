/* exported Land, ACROSS, DOWN, RISE */

/** At full zoom, a place is drawn at (x - z) * ACROSS, (x + z) * DOWN - height * RISE. The sprites are made to match. */
const ACROSS = 12;
const DOWN = 6;
const RISE = 12;

/** The shape of the ground, with the water's surface where that is higher. */
const Land = {
	"ground": /** @type {Ground} */ ({}),

	/** Metres a side. */
	"size": 0,
	"surface": new Float32Array(0),
	"lowest": 0,
	"highest": 0,

	/** @param {Ground} ground */
	Load(ground)
	{
		this.ground = ground;
		this.size = ground.tiles * ground.tileSize;
		this.surface = ground.heights.map(height => Math.max(height, ground.water));
		this.lowest = this.surface.reduce((a, b) => Math.min(a, b));
		this.highest = this.surface.reduce((a, b) => Math.max(a, b));
	},

	/** @type {(corners: Float32Array, x: number, z: number) => number} Between values that are given at the corners of tiles. */
	Sample(corners, x, z)
	{
		const { tiles, tileSize } = this.ground;
		const u = clamp(x / tileSize, 0, tiles - 0.001), v = clamp(z / tileSize, 0, tiles - 0.001);
		const column = u | 0, row = v | 0, at = row * (tiles + 1) + column;
		const near = corners[at] + (corners[at + 1] - corners[at]) * (u - column);
		return near + (corners[at + tiles + 1] + (corners[at + tiles + 2] - corners[at + tiles + 1]) * (u - column) - near) * (v - row);
	},

	/** @type {(x: number, z: number) => number} */
	HeightAt: (x, z) => Land.Sample(Land.surface, x, z),

	/** @type {(x: number, z: number) => boolean} */
	Contains: (x, z) => x >= 0 && z >= 0 && x < Land.size && z < Land.size,

	/**
	 * Finds the ground that shows at evenly spaced points of one column of the picture. It walks away from the viewer, so a
	 * hill hides what lies behind it.
	 * @param {number} difference - The column's x - z.
	 * @param {number} top - Of the first point, in pixels at full zoom.
	 * @param {number} step
	 * @param {Float32Array} sums - It gets x + z for each point.
	 */
	Trace(difference, top, step, sums)
	{
		const stride = 2;
		let sum = stride * Math.ceil((top + sums.length * step + RISE * this.highest) / DOWN / stride);
		let y = sum * DOWN - RISE * this.HeightAt((sum + difference) / 2, (sum - difference) / 2);
		let before = y + stride * DOWN;
		for (let i = sums.length - 1; i >= 0; --i)
		{
			while (y > top + i * step)
			{
				before = y;
				sum -= stride;
				y = sum * DOWN - RISE * this.HeightAt((sum + difference) / 2, (sum - difference) / 2);
			}
			sums[i] = sum + stride * (top + i * step - y) / (before - y);
		}
	},

	/** @type {(corners: ArrayLike<number>) => Float32Array} Each corner's value, mixed with its neighbours'. */
	Blur(corners)
	{
		const side = this.ground.tiles + 1;
		const [rows, both] = [new Float32Array(side * side), new Float32Array(side * side)];
		for (let z = 0, at = 0; z < side; ++z)
			for (let x = 0; x < side; ++x, ++at)
				rows[at] = (corners[x > 0 ? at - 1 : at] + 2 * corners[at] + corners[x < side - 1 ? at + 1 : at]) / 4;
		for (let at = 0; at < both.length; ++at)
			both[at] = (rows[at >= side ? at - side : at] + 2 * rows[at] + rows[at + side < both.length ? at + side : at]) / 4;
		return both;
	}
};
