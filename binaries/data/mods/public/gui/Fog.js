/* exported Fog */

const FOG_CELL_UNITS = 8;
const EXPLORED_LIGHT = 0.56;

/** Darkens what the viewer has not seen, and dims what it does not see now. */
const Fog = {
	/** At the corners of tiles: 0 unexplored, 1 explored, 2 in sight. Undefined for a viewer who sees all. */
	"sight": /** @type {Float32Array | undefined} */ (undefined),
	"poll": new Poll(0.1, () => Match.viewer < 0 ? undefined : Land.Blur(World.GetSight(Match.viewer))),

	/** The veil is a coarse image, fixed to the map's picture so that it does not shimmer as the view moves. */
	"veil": { "key": "", "column": 0, "row": 0, "columns": 0, "rows": 0, "pixels": new Uint8Array(0) },

	/** @type {(x: number, z: number) => number} From 0 to 1. */
	LightAt(x, z)
	{
		const sight = this.sight ? Land.Sample(this.sight, x, z) : 2;
		return sight < 1 ? EXPLORED_LIGHT * clamp((sight - 0.3) / 0.7) : EXPLORED_LIGHT + (1 - EXPLORED_LIGHT) * clamp((sight - 1) * 1.3);
	},

	/** @type {(x: number, z: number) => boolean} */
	Shows: (x, z) => !Fog.sight || Land.Sample(Fog.sight, x, z) > 1.4,

	Refresh()
	{
		const sight = this.poll.Get(String(Match.viewer));
		const [column, row] = [Camera.left, Camera.top].map(units => Math.floor(units / FOG_CELL_UNITS) - 1);
		const [columns, rows] = [Camera.width, Camera.height].map(units => Math.ceil(units / FOG_CELL_UNITS) + 3);
		const key = `${column} ${row} ${columns} ${rows} ${Camera.zoom}`;
		if (sight === this.sight && key === this.veil.key)
			return;
		this.sight = sight;
		if (!sight)
			return;
		const [pixels, sums, step] = [new Uint8Array(4 * columns * rows), new Float32Array(rows), FOG_CELL_UNITS / Camera.zoom];
		for (let i = 0; i < columns; ++i)
		{
			const difference = (column + i + 0.5) * step / ACROSS;
			Land.Trace(difference, (row + 0.5) * step, step, sums);
			for (let j = 0; j < rows; ++j)
				pixels[4 * (j * columns + i) + 3] = 255 * (1 - this.LightAt((sums[j] + difference) / 2, (sums[j] - difference) / 2));
		}
		this.veil = { key, column, row, columns, rows, pixels };
		Draw.SetPixels("fog", columns, rows, pixels);
	},

	/** @type {(x: number, y: number, side: number) => boolean} Whether that square of the window is all black. */
	Hides(x, y, side)
	{
		const { column, row, columns, rows, pixels } = this.veil;
		const [left, top] = [Math.floor((x + Camera.left) / FOG_CELL_UNITS) - column, Math.floor((y + Camera.top) / FOG_CELL_UNITS) - row];
		const cells = Math.ceil(side / FOG_CELL_UNITS) + 2;
		for (let j = Math.max(top - 1, 0); j < Math.min(top + cells, rows); ++j)
			for (let i = Math.max(left - 1, 0); i < Math.min(left + cells, columns); ++i)
				if (pixels[4 * (j * columns + i) + 3] < 255)
					return false;
		return !!this.sight;
	},

	Draw()
	{
		const { column, row, columns, rows } = this.veil;
		if (this.sight)
			Draw.Image("fog", column * FOG_CELL_UNITS - Camera.left, row * FOG_CELL_UNITS - Camera.top, columns * FOG_CELL_UNITS,
				rows * FOG_CELL_UNITS);
	}
};
