/* exported MapView */

/** A map from above, for a mod that has no gui/ of its own. North is up. */
class MapView
{
	/** @type {Survey | undefined} What the last frame showed. */
	seen;

	/** @type {Map<string, { width: number, depth: number, walks: boolean } | null>} By template; null for scenery. */
	looks = new Map();

	vertices = new Float32Array(0);
	colours = new Uint32Array(0);
	corners = 0;
	paintedAt = -Infinity;

	/** @param {Ground} ground */
	constructor(ground)
	{
		this.side = ground.tiles * ground.tileSize;
		this.centre = { "x": this.side / 2, "z": this.side / 2 };
		this.scale = Math.min(Gui.frame.width, Gui.frame.height - 60) / this.side;
		const players = World.GetSettings().PlayerData.filter(Boolean);
		const standard = [0xffd06a2a, 0xff3a3ae0, 0xff50c040, 0xff30d0e8, 0xffd0d040, 0xffd050b0, 0xff3090f0, 0xffb0b0b0];
		const bright = (/** @type {number} */ value) => Math.min(255, value * 1.35 + 20) | 0;
		this.palette = [0xff3c6428, ...players.map((/** @type {any} */ { Color }, /** @type {number} */ index) =>
			Color ? (0xff << 24 | bright(Color.b) << 16 | bright(Color.g) << 8 | bright(Color.r)) >>> 0 : standard[index % standard.length])];
	}

	/** @type {Projection} */
	Project = (x, z) => ({
		"x": Gui.frame.width / 2 + (x - this.centre.x) * this.scale,
		"y": Gui.frame.height / 2 - (z - this.centre.z) * this.scale
	});

	/** @type {(point: { x: number, y: number }) => { x: number, z: number }} */
	Unproject = ({ x, y }) => ({
		"x": this.centre.x + (x - Gui.frame.width / 2) / this.scale,
		"z": this.centre.z - (y - Gui.frame.height / 2) / this.scale
	});

	/** @param {Frame} frame */
	Steer({ wheel, mouse, held, seconds })
	{
		const before = this.Unproject(mouse);
		this.scale = Math.min(Math.max(this.scale * 1.25 ** wheel, 200 / this.side), 40);
		const after = this.Unproject(mouse);
		const push = (/** @type {string} */ more, /** @type {string} */ less) =>
			(+held.includes(more) - +held.includes(less)) * 700 * seconds / this.scale;
		this.centre.x = Math.min(Math.max(this.centre.x + before.x - after.x + push("Right", "Left"), 0), this.side);
		this.centre.z = Math.min(Math.max(this.centre.z + before.z - after.z + push("Up", "Down"), 0), this.side);
	}

	/** Relief, water and territory, a pixel for each tile. */
	PaintGround()
	{
		const { tiles, heights, water } = /** @type {Ground} */ (World.GetGround());
		const territory = World.GetTerritory();
		const squares = Math.sqrt(territory.length);
		const ownerAt = (/** @type {number} */ x, /** @type {number} */ z) => (territory[(z >> 1) * squares + (x >> 1)] ?? 0) & 31;
		const pixels = new Uint8ClampedArray(4 * tiles * tiles);
		for (let z = 0; z < tiles; ++z)
			for (let x = 0; x < tiles; ++x)
			{
				const at = z * (tiles + 1) + x;
				const [east, north] = [heights[at + 1] - heights[at], heights[at + tiles + 1] - heights[at]];
				const depth = water - heights[at];
				const light = depth > 0 ? 1 - Math.min(depth / 25, 0.45) : 1 + Math.max(-0.45, Math.min((east - north) / 9, 0.35));
				const base = depth > 0 ? [64, 122, 168] : Math.hypot(east, north) > 3.5 ? [140, 128, 112] : [142, 160, 104];
				const owner = ownerAt(x, z);
				const isEdge = [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dz]) => ownerAt(x + dx, z + dz) !== owner);
				const share = owner === 0 ? 0 : isEdge ? 0.7 : 0.13;
				for (let i = 0; i < 3; ++i)
					pixels[4 * ((tiles - 1 - z) * tiles + x) + i] = base[i] * light * (1 - share) + (this.palette[owner] >> 8 * i & 255) * share;
				pixels[4 * ((tiles - 1 - z) * tiles + x) + 3] = 255;
			}
		Draw.SetPixels("map:ground", tiles, tiles, new Uint8Array(pixels.buffer));
	}

	/**
	 * @param {string} name
	 * @returns {{ width: number, depth: number, walks: boolean } | null}
	 */
	LookOf(name)
	{
		if (!this.looks.has(name))
		{
			const { Obstruction, Footprint, UnitMotion, VisualActor } = World.GetTemplate(name);
			const box = Obstruction?.Static ?? Footprint?.Square;
			const round = 2 * (Footprint?.Circle?.["@radius"] ?? 0.8);
			const isScenery = name.startsWith("actor|") || UnitMotion?.FormationController === "true" || VisualActor?.VisibleInAtlasOnly === "true";
			const [width, depth] = UnitMotion ? [Math.max(round * 0.6, 1.4), Math.max(round * 0.6, (box?.["@depth"] ?? 0) * 0.6, 1.4)] :
				[+(box?.["@width"] ?? round), +(box?.["@depth"] ?? round)];
			this.looks.set(name, isScenery ? null : { width, depth, "walks": Boolean(UnitMotion) });
		}
		return this.looks.get(name) ?? null;
	}

	/**
	 * A rectangle, or for one that walks an arrowhead.
	 * @param {{ x: number, y: number }} point
	 * @param {number} angle
	 * @param {{ width: number, depth: number, walks: boolean }} look
	 * @param {number} grow - Units.
	 * @param {number} colour
	 */
	AddShape({ x, y }, angle, look, grow, colour)
	{
		const least = look.walks ? 2.5 : 1;
		const [across, along] = [look.width, look.depth].map(metres => Math.max(metres * this.scale / 2, least) + grow);
		const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
		const outline = look.walks ? [0, 1.3, 1, -1, 0, -0.5, 0, 1.3, 0, -0.5, -1, -1] : [-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1];
		for (let i = 0; i < 12; i += 2)
		{
			this.vertices[4 * this.corners] = x + outline[i] * across * cos + outline[i + 1] * along * sin;
			this.vertices[4 * this.corners + 1] = y + outline[i] * across * sin - outline[i + 1] * along * cos;
			this.colours[this.corners++] = colour;
		}
	}

	/** @param {Set<number>} selected */
	DrawEntities(selected)
	{
		const [low, high] = [this.Unproject({ "x": 0, "y": Gui.frame.height }), this.Unproject({ "x": Gui.frame.width, "y": 0 })];
		const seen = this.seen = World.Survey(-1, low.x - 30, low.z - 30, high.x + 30, high.z + 30);
		if (this.colours.length < 12 * seen.count)
			[this.vertices, this.colours] = [new Float32Array(96 * seen.count), new Uint32Array(24 * seen.count)];
		this.corners = 0;
		for (const walks of [false, true])
			for (let i = 0; i < seen.count; ++i)
			{
				const look = this.LookOf(seen.names[seen.template[i]]);
				if (look?.walks !== walks || seen.entity[i] >= 1 << 29)
					continue;
				const point = this.Project(seen.x[i], seen.z[i]);
				const owner = Math.max(seen.owner[i], 0);
				if (owner > 0 || selected.has(seen.entity[i]))
					this.AddShape(point, seen.angle[i], look, 1.2, selected.has(seen.entity[i]) ? 0xffffffff : 0xff181410);
				const wild = walks ? 0xffd0e8f0 : look.width > 5 ? 0xff909a9e : this.palette[0];
				this.AddShape(point, seen.angle[i], look, 0, owner > 0 ? this.palette[owner] ?? 0xffffffff : wild);
				const reach = Math.max(look.width * this.scale / 2, 3);
				Draw.Mark(seen.entity[i], point.x - reach, point.y - reach, 2 * reach, 2 * reach);
			}
		Draw.Triangles(null, this.vertices, this.colours, this.corners);
	}

	/**
	 * @param {Frame} frame
	 * @param {Set<number>} selected
	 */
	Draw(frame, selected)
	{
		this.Steer(frame);
		if (frame.time - this.paintedAt > 3)
		{
			this.paintedAt = frame.time;
			this.PaintGround();
		}
		const [a, b] = [this.Project(0, this.side), this.Project(this.side, 0)];
		// Triangles are cut at the window's edge more exactly than a huge image is.
		const [left, top, right, bottom] = [Math.max(a.x, 0), Math.max(a.y, 0), Math.min(b.x, frame.width), Math.min(b.y, frame.height)];
		const corners = [[left, top], [right, top], [left, bottom], [right, top], [right, bottom], [left, bottom]];
		const vertices = corners.flatMap(([x, y]) => [x, y, (x - a.x) / (b.x - a.x), (y - a.y) / (b.y - a.y)]);
		Draw.Triangles("map:ground", new Float32Array(vertices), new Uint32Array(6).fill(0xffffffff), 6);
		this.DrawEntities(selected);
		MapOverlays.Draw(this.Project, Game.GetSeats()[0]);
	}
}
