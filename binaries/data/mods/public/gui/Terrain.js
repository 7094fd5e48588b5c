/* exported Terrain */

const PATCH_TEXELS = 128;
const ROUGH_PATCH_TEXELS = 16;
const PATCHES_A_FRAME = 4;
const PATCHES_KEPT = 700;

/** @type {Record<string, number>} The share of tiles of each kind that have a tuft, a flower or a stone. */
const LITTER = { "grass": 0.2, "meadow": 0.3, "forest": 0.3, "dirt": 0.14, "rock": 0.75 };

/** Draws the ground from square patches, each painted when it first comes into view. */
const Terrain = {
	"painter": /** @type {GroundPainter} */ ({}),

	/** @type {Map<string, { image: string, isFine: boolean }>} The one that was drawn longest ago comes first. */
	"patches": new Map(),

	Draw()
	{
		const { density, zoom, left, top, width, height } = Camera;
		const side = PATCH_TEXELS / density;
		// After a jump, patches are painted roughly at first, so that no frame is long.
		let allowance = this.patches.size === 0 ? Infinity : PATCHES_A_FRAME;
		for (let row = Math.floor(top / side); row * side < top + height; ++row)
			for (let column = Math.floor(left / side); column * side < left + width; ++column)
			{
				const [x, y] = [column * side - left, row * side - top];
				if (Fog.Hides(x, y, side))
					continue;
				const key = `${column} ${row} ${zoom * density}`;
				const known = this.patches.get(key);
				const patch = known ?? { "image": this.FreeImage(), "isFine": false };
				if (!known || !patch.isFine && allowance > 0)
				{
					patch.isFine = allowance-- > 0;
					const texels = patch.isFine ? PATCH_TEXELS : ROUGH_PATCH_TEXELS;
					Draw.SetPixels(patch.image, texels, texels,
						this.painter.Paint(column * side / zoom, row * side / zoom, side / zoom / texels, texels));
				}
				this.patches.delete(key);
				this.patches.set(key, patch);
				Draw.Image(patch.image, x, y, side, side);
			}
		this.Dress();
	},

	/** @returns {string} */
	FreeImage()
	{
		if (this.patches.size < PATCHES_KEPT)
			return `terrain ${this.patches.size}`;
		const [[key, { image }]] = this.patches;
		this.patches.delete(key);
		return image;
	},

	/** Scatters small growth on the land, and moving crests on the water. */
	Dress()
	{
		const { tiles, tileSize, kinds, kindNames } = Land.ground;
		const [x0, z0, x1, z1] = Camera.Bounds(0).map(metres => clamp(Math.floor(metres / tileSize), 0, tiles - 1));
		/** @type {number[][]} */
		const crests = [];
		for (let row = z0; row <= z1; ++row)
			for (let column = x0; column <= x1; ++column)
			{
				const kind = kindNames[kinds[row * tiles + column]], luck = scatter(column, row);
				if (luck > (kind === "water" ? 0.5 : LITTER[kind] ?? -1))
					continue;
				const x = (column + scatter(row, column)) * tileSize, z = (row + scatter(column, -row)) * tileSize;
				const screenX = Camera.ScreenX(x, z), screenY = Camera.ScreenY(x, z);
				if (screenX < -20 || screenY < 0 || screenX > Camera.width + 20 || screenY > Camera.height + 10 || Fog.LightAt(x, z) === 0)
					continue;
				const clip = Sprites.actors.litter[kind];
				if (kind === "water")
					crests.push([screenX, screenY, (Gui.frame.time / 4 + luck * 20) % 1]);
				else if (Land.HeightAt(x, z) > Land.ground.water)
					Sprites.Put(clip.sheet, Sprites.FrameOf(clip, 0, luck / LITTER[kind]), screenX, screenY, Camera.zoom);
			}
		for (const [x, y, age] of crests)
			Sprites.PutEffect("wave", x + age * 14 * Camera.zoom, y, Camera.zoom, faded(WHITE, 0.3 * Math.sin(age * Math.PI) ** 2));
		Batch.Flush();
	}
};
