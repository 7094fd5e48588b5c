/* exported MapOverlays */

/** @typedef {(x: number, z: number) => { x: number, y: number }} Projection - From metres to the window's units. */

/** What the native world knows, drawn over a game's own view. F6, F7, F8 and F10 switch them. */
const MapOverlays = {
	/** @type {{ passability: string | null, routes: boolean, ranges: boolean, sight: number | null }} */
	"shown": { "passability": null, "routes": false, "ranges": false, "sight": null },

	/** @type {Record<string, string>} What each image shows; it is painted anew when that changes. */
	"painted": {},

	/** @type {number | undefined} Metres a side. */
	"side": undefined,

	/**
	 * Call it in each frame, after drawing the ground.
	 * @param {Projection} project
	 * @param {number} [player] - Whose gates count as open.
	 */
	Draw(project, player)
	{
		this.side ??= 4 * (World.GetGround()?.tiles ?? 0);
		if (this.side === 0)
			return;
		this.ReadKeys();
		const { passability, routes, ranges, sight } = this.shown;
		if (passability !== null)
			this.Drape("passability", passability, () => World.GetPassability(passability, player), [0, 0xa02828ff], project, 0);
		if (sight !== null)
			this.Drape("sight", sight, () => World.GetSight(sight), [0xe0000000, 0x80000000, 0], project, 2);
		if (ranges)
			this.DrawRanges(project);
		if (routes)
			this.DrawRoutes(project);
		const labels = [passability && `blocked for ${passability}`, routes && "routes", ranges && "ranges", sight && `sight of player ${sight}`];
		if (labels.some(Boolean))
			Ui.Show(Widgets.Panel({ "padding": 6 }, Widgets.Text(labels.filter(Boolean).join(", "), { "size": 16 })),
				{ "x": 0.5, "y": 0, "margin": 44 });
	},

	ReadKeys()
	{
		/** @type {<T>(choices: T[], now: T | null) => T | null} */
		const next = (choices, now) => choices[now === null ? 0 : choices.indexOf(now) + 1] ?? null;
		const { shown } = this;
		for (const { name } of Gui.frame.inputs.filter(({ down, repeat }) => down && !repeat))
			if (name === "F6")
				shown.passability = next(World.ListPassabilityClasses(), shown.passability);
			else if (name === "F7")
				shown.routes = !shown.routes;
			else if (name === "F8")
				shown.ranges = !shown.ranges;
			else if (name === "F10")
			{
				const seats = World.GetSettings().PlayerData.filter(Boolean).length;
				shown.sight = next(Array.from({ "length": seats }, (_, index) => index + 1), shown.sight);
			}
	},

	/**
	 * Lays a square grid of small numbers over the map, a colour for each.
	 * @param {string} name
	 * @param {string | number} subject
	 * @param {() => Uint8Array} read
	 * @param {number[]} palette - 0xAABBGGRR.
	 * @param {Projection} project
	 * @param {number} margin - Metres by which the grid passes the map's edge.
	 */
	Drape(name, subject, read, palette, project, margin)
	{
		const key = `${subject} ${Math.floor(World.GetTick() * World.GetTickMs() / 400)}`;
		if (this.painted[name] !== key)
		{
			this.painted[name] = key;
			const values = read();
			const pixels = new Uint32Array(values.length);
			for (let i = 0; i < values.length; ++i)
				pixels[i] = palette[values[i]];
			const width = Math.sqrt(values.length);
			if (width > 0)
				Draw.SetPixels(`overlay:${name}`, width, width, new Uint8Array(pixels.buffer));
		}
		// A mesh, so that it follows a view with hills.
		const STEPS = 48;
		const { scale } = Gui.frame;
		const span = (this.side ?? 0) + 2 * margin;
		const vertices = new Float32Array(STEPS * STEPS * 24);
		for (let corner = 0; corner < STEPS * STEPS * 6; ++corner)
		{
			const square = Math.floor(corner / 6);
			const u = (square % STEPS + [0, 1, 0, 1, 1, 0][corner % 6]) / STEPS;
			const v = (Math.floor(square / STEPS) + [0, 0, 1, 0, 1, 1][corner % 6]) / STEPS;
			const { x, y } = project(u * span - margin, v * span - margin);
			// On whole pixels, or a software renderer leaves seams.
			vertices.set([Math.round(x * scale) / scale, Math.round(y * scale) / scale, u, v], 4 * corner);
		}
		Draw.Triangles(`overlay:${name}`, vertices, new Uint32Array(STEPS * STEPS * 6).fill(0xffffffff), STEPS * STEPS * 6);
	},

	/**
	 * @param {{ x: number, y: number }[]} points
	 * @param {string} colour
	 */
	DrawLines(points, colour)
	{
		for (let i = 1; i < points.length; ++i)
			Draw.Line(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y, 1.2, colour);
	},

	/** @param {Projection} project */
	DrawRoutes(project)
	{
		const numbers = World.GetRoutes();
		for (let at = 0; at < numbers.length; at += 2 + 2 * numbers[at + 1])
			this.DrawLines(Array.from({ "length": numbers[at + 1] }, (_, i) =>
				project(numbers[at + 2 + 2 * i], numbers[at + 3 + 2 * i])), "#fff27ac0");
	},

	/** @param {Projection} project */
	DrawRanges(project)
	{
		const MOST = 300;
		const numbers = World.GetRanges();
		for (let at = 0; at < Math.min(numbers.length, 5 * MOST); at += 5)
		{
			const [x, z, min, max, matches] = numbers.subarray(at, at + 5);
			for (const radius of [min, max].filter(each => each > 0))
				this.DrawLines(Array.from({ "length": 33 }, (_, i) =>
					project(x + radius * Math.sin(i * Math.PI / 16), z + radius * Math.cos(i * Math.PI / 16))),
				matches ? "#ff9d5cb0" : "#8fe3ff70");
		}
	}
};
