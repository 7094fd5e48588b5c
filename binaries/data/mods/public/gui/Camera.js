/* exported Camera */

const ZOOMS = [0.375, 0.5, 0.625, 0.75, 1, 1.25];
const SCROLL_UNITS_A_SECOND = 900;

/** Which part of the map the window shows. */
const Camera = {
	"zoom": 0.75,

	/** The middle of the view, in pixels at full zoom. */
	"x": 0,
	"y": 0,

	/** The window's corner in the zoomed picture, and the size of the part that the bottom panels leave. In units. */
	"left": 0,
	"top": 0,
	"width": 0,
	"height": 0,

	/** Texels of terrain to a unit: a texel is a whole number of the screen's pixels. */
	"density": 1,

	/** @type {{ x: number, y: number } | undefined} */
	"lastMouse": undefined,
	"mouseHasMoved": false,

	/** @type {(x: number, z: number) => number} */
	ScreenX: (x, z) => (x - z) * ACROSS * Camera.zoom - Camera.left,

	/** @type {(x: number, z: number, height?: number) => number} */
	ScreenY: (x, z, height = Land.HeightAt(x, z)) => ((x + z) * DOWN - height * RISE) * Camera.zoom - Camera.top,

	/** @type {(point: { x: number, y: number }) => Place} The nearest place on the map. */
	GroundAt({ x, y })
	{
		const difference = (x + this.left) / this.zoom / ACROSS;
		const sums = new Float32Array(1);
		Land.Trace(difference, (y + this.top) / this.zoom, 1, sums);
		return { "x": clamp((sums[0] + difference) / 2, 0, Land.size - 0.01), "z": clamp((sums[0] - difference) / 2, 0, Land.size - 0.01) };
	},

	/** @type {(margin: number) => [number, number, number, number]} x0, z0, x1, z1 of all that may show within `margin` pixels. */
	Bounds(margin)
	{
		const [left, right] = [this.left / this.zoom - margin, (this.left + this.width) / this.zoom + margin].map(x => x / ACROSS);
		const far = (this.top / this.zoom - margin + Land.lowest * RISE) / DOWN;
		const near = ((this.top + this.height) / this.zoom + margin + Land.highest * RISE) / DOWN;
		return [(far + left) / 2, (far - right) / 2, (near + right) / 2, (near - left) / 2];
	},

	/** @param {Place} place */
	LookAt({ x, z })
	{
		this.x = (x - z) * ACROSS;
		this.y = (x + z) * DOWN - Land.HeightAt(x, z) * RISE;
	},

	/** @param {Frame} frame */
	Steer({ mouse, width, height, seconds, wheel, held })
	{
		const last = this.lastMouse ?? mouse;
		this.lastMouse = mouse;
		// Until the mouse has moved, its place is not known.
		this.mouseHasMoved ||= last.x !== mouse.x || last.y !== mouse.y;
		const atEdges = this.mouseHasMoved && mouse.inside && !Pointer.anchor;
		/** @type {(action: string, isAtEdge: boolean) => number} */
		const push = (action, isAtEdge) => Number(Actions.IsHeld(action) || atEdges && isAtEdge);
		const step = SCROLL_UNITS_A_SECOND * Math.min(seconds, 0.1) / this.zoom;
		this.x += step * (push("right", mouse.x > width - 4) - push("left", mouse.x < 3));
		this.y += step * (push("down", mouse.y > height - 4) - push("up", mouse.y < 3));
		if (held.includes("Mouse Middle"))
		{
			this.x -= (mouse.x - last.x) / this.zoom;
			this.y -= (mouse.y - last.y) / this.zoom;
		}
		const turn = Skin.isUnderMouse ? 0 : Math.sign(wheel);
		const change = turn + Number(Actions.WasPressed("zoomIn")) - Number(Actions.WasPressed("zoomOut"));
		const zoom = ZOOMS[clamp(ZOOMS.indexOf(this.zoom) + change, 0, ZOOMS.length - 1)];
		if (turn)
		{
			this.x += (mouse.x - this.width / 2) * (1 / this.zoom - 1 / zoom);
			this.y += (mouse.y - this.height / 2) * (1 / this.zoom - 1 / zoom);
		}
		this.zoom = zoom;
	},

	/** @param {Frame} frame - Keeps the middle of the view on the map, and works out the rest from it. */
	Settle({ width, height, scale })
	{
		const [difference, sum] = [this.x / ACROSS, (this.y + Land.lowest * RISE) / DOWN];
		const [x, z] = [sum + difference, sum - difference].map(twice => clamp(twice / 2, 0, Land.size));
		this.x = (x - z) * ACROSS;
		this.y = (x + z) * DOWN - Land.lowest * RISE;
		this.width = width;
		this.height = height - BOTTOM_HEIGHT;
		this.density = scale / Math.ceil(scale / 1.6);
		this.left = Math.round((this.x * this.zoom - this.width / 2) * this.density) / this.density;
		this.top = Math.round((this.y * this.zoom - this.height / 2) * this.density) / this.density;
	}
};
