/* exported Minimap */

const MINIMAP_TEXELS = 296;

/** @type {Record<string, number>} Packed colours of what Gaia owns, by actor. */
const GAIA_DOTS = {
	"gaia/oak": 0xFF24582C, "gaia/pine": 0xFF244C20, "gaia/gold": 0xFF30D8FF, "gaia/stone": 0xFFC8C8C8, "gaia/berries": 0xFF9070E0,
	"gaia/relic": WHITE, "gaia/sheep": 0xFFA0E8C0, "gaia/deer": 0xFFA0E8C0, "gaia/boar": 0xFFA0E8C0, "gaia/fish": 0xFFE8C890
};

/** The whole map, as a diamond that lies as the view does. */
const Minimap = {
	"box": { "x": 0, "y": 0, "width": MINIMAP_TEXELS, "height": MINIMAP_TEXELS / 2 },
	"ground": new Uint32Array(0),

	/** For each texel, the corner of a tile that it shows. */
	"corners": new Int32Array(MINIMAP_TEXELS ** 2 / 2),
	"census": {},
	"isDragged": false,

	/** @type {(Place & { until: number, colour: string })[]} */
	"pings": [],

	/** @type {(x: number, y: number) => Place} */
	PlaceAt: (x, y) => ({ "x": ((2 * y + x) / MINIMAP_TEXELS - 0.5) * Land.size, "z": ((2 * y - x) / MINIMAP_TEXELS + 0.5) * Land.size }),

	/** @type {(x: number, z: number) => number} */
	Across: (x, z) => ((x - z) / Land.size + 1) * MINIMAP_TEXELS / 2,

	/** @type {(x: number, z: number) => number} */
	Down: (x, z) => (x + z) / Land.size * MINIMAP_TEXELS / 4,

	Load()
	{
		const { tiles, tileSize } = Land.ground;
		const pixels = new Uint8ClampedArray(4 * this.corners.length);
		for (let at = 0; at < this.corners.length; ++at)
		{
			const { x, z } = this.PlaceAt(at % MINIMAP_TEXELS + 0.5, Math.floor(at / MINIMAP_TEXELS) + 0.5);
			if (!Land.Contains(x, z))
				continue;
			Terrain.painter.Shade(x, z, 0, pixels, 4 * at);
			pixels[4 * at + 3] = 255;
			this.corners[at] = Math.round(z / tileSize) * (tiles + 1) + Math.round(x / tileSize);
		}
		this.ground = new Uint32Array(pixels.buffer);
	},

	Repaint()
	{
		const { survey, kinds } = Census.Get();
		const texels = this.ground.slice();
		/** @type {(x: number, z: number, size: number, colour: number) => void} */
		const dot = (x, z, size, colour) =>
		{
			const first = Math.round(this.Down(x, z) - size / 2) * MINIMAP_TEXELS + Math.round(this.Across(x, z) - size / 2);
			for (let row = 0; row < size; ++row)
				for (let at = first + row * MINIMAP_TEXELS; at < first + row * MINIMAP_TEXELS + size; ++at)
					if (texels[at])
						texels[at] = colour;
		};
		const colours = kinds.map(({ actor, isDead }) => isDead ? 0 : GAIA_DOTS[actor]);
		const small = Land.size > 700 ? 1 : 2;
		for (let i = 0; i < survey.count; ++i)
			if (survey.owner[i] <= 0 && colours[survey.template[i]])
				dot(survey.x[i], survey.z[i], kinds[survey.template[i]].isTree ? small : 2, colours[survey.template[i]]);
		const { sight } = Fog;
		for (let at = 0; sight && at < texels.length; ++at)
			texels[at] = shaded(texels[at], sight[this.corners[at]] < 0.5 ? 0 : 0.2 + 0.4 * sight[this.corners[at]]);
		for (const { template, owner, x, z } of Match.remembered.Get())
			if (owner > 0)
				dot(x, z, small + (Kind.Of(template).tiles >> 1), shaded(Match.colours[owner], 0.8));
		for (let i = 0; i < survey.count; ++i)
		{
			const { isSelectable, isBuilding, tiles } = kinds[survey.template[i]];
			if (survey.owner[i] > 0 && isSelectable)
				dot(survey.x[i], survey.z[i], isBuilding ? small + (tiles >> 1) : 2,
					Selection.kinds.has(survey.entity[i]) ? WHITE : Match.colours[survey.owner[i]]);
		}
		Draw.SetPixels("minimap", this.box.width, this.box.height, new Uint8Array(texels.buffer));
	},

	/** @type {(place: Place, colour: string) => void} */
	Ping({ x, z }, colour)
	{
		this.pings.push({ x, z, colour, "until": Gui.frame.time + 5 });
	},

	TakeMouse()
	{
		const { mouse, held } = Gui.frame;
		const { x, z } = this.PlaceAt(mouse.x - this.box.x, mouse.y - this.box.y);
		const place = { "x": clamp(x, 1, Land.size - 1), "z": clamp(z, 1, Land.size - 1) };
		const isOver = Land.Contains(x, z);
		const clicked = isOver && Ui.Take("click");
		if (clicked && Aim.current && !Aim.current.preview)
			Aim.Finish(Aim.current.press(place));
		else if (clicked || this.isDragged)
		{
			Camera.LookAt(place);
			this.isDragged = held.includes("Mouse Left");
		}
		if (isOver && Keys.Pressed("Right"))
			Orders.GiveAt("smart", place);
	},

	/** @param {Box} panel */
	Draw(panel)
	{
		Skin.Board(panel);
		const { x, y, width, height } = Object.assign(this.box, { "x": panel.x + 10, "y": panel.y + 10 });
		if (this.census !== Census.Get())
			this.Repaint();
		this.census = Census.Get();
		Draw.Image("minimap", x, y, width, height);
		const tips = [[x, y + height / 2], [x + width / 2, y], [x + width, y + height / 2], [x + width / 2, y + height]];
		tips.forEach(([left, top], i) => Draw.Line(left, top, tips[(i + 1) % 4][0], tips[(i + 1) % 4][1], 2.5, Theme.edge));

		Draw.Clip(x, y, width, height);
		const shrink = width / (2 * ACROSS * Land.size) / Camera.zoom;
		Skin.Border({ "x": x + width / 2 + Camera.left * shrink, "y": y + (Camera.top + Land.lowest * RISE * Camera.zoom) * shrink,
			"width": Camera.width * shrink, "height": Camera.height * shrink }, "#ffffff");
		this.pings = this.pings.filter(({ until }) => until > Gui.frame.time);
		for (const ping of this.pings)
		{
			const half = 3 + 12 * ((ping.until - Gui.frame.time) * 1.5 % 1);
			Skin.Border({ "x": x + this.Across(ping.x, ping.z) - half, "y": y + this.Down(ping.x, ping.z) - half, "width": 2 * half,
				"height": 2 * half },
			ping.colour, 2);
		}
		Draw.Unclip();

		if (Match.IsPlaying())
			Skin.Button({ "x": x + width - 32, y, "width": 32, "height": 32 },
				{ "icon": "flame", "name": "Flare", "about": "Shows your allies a place.", "key": "flare", "onPress": () => Aim.Flare() });
		this.TakeMouse();
	}
};
