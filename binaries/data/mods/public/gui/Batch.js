/* exported Batch */

const BATCH_QUADS = 2048;

/** Gathers rectangles for as long as they come from one image. Flush before drawing in any other way. */
const Batch = {
	"vertices": new Float32Array(24 * BATCH_QUADS),
	"colours": new Uint32Array(6 * BATCH_QUADS),
	"corners": 0,
	"path": /** @type {string | null} */ (null),

	/**
	 * @type {(path: string | null, x: number, y: number, width: number, height: number, colour: number,
	 *   u0?: number, v0?: number, u1?: number, v1?: number) => void}
	 */
	Add(path, x, y, width, height, colour, u0 = 0, v0 = 0, u1 = 1, v1 = 1)
	{
		if (path !== this.path || this.corners === this.colours.length)
			this.Flush();
		this.path = path;
		const { vertices, colours } = this;
		for (let corner = 0, at = 4 * this.corners; corner < 6; ++corner, at += 4)
		{
			const isRight = 0b010110 >> corner & 1, isLow = 0b110100 >> corner & 1;
			vertices[at] = isRight ? x + width : x;
			vertices[at + 1] = isLow ? y + height : y;
			vertices[at + 2] = isRight ? u1 : u0;
			vertices[at + 3] = isLow ? v1 : v0;
			colours[this.corners++] = colour;
		}
	},

	Flush()
	{
		if (this.corners > 0)
			Draw.Triangles(this.path, this.vertices, this.colours, this.corners);
		this.corners = 0;
	}
};
