/* exported Land */

const KINDS = ["grass", "meadow", "dirt", "sand", "forest", "rock", "shallows", "water"];

/** Metres. Units wade the shallows, and ships sail over them. */
const [SEA_LEVEL, SHORE, FORD, SEA_BED] = [2, 2.05, 1.5, 0.2];

/** The most that the ground rises from one tile to the next, in metres. */
const STEEPEST = 1.5;

/** A map in the making: a kind and a height for each tile, and what stands on it. A tile of forest gets its tree on export. */
class Land
{
	/** @type {ExportedMap["entities"]} */
	entities = [];

	/**
	 * @param {string} kind - What it is filled with.
	 * @param {number} [crowding] - The fewest tiles of side for each player.
	 */
	constructor(kind, crowding = 12)
	{
		/** @type {any[]} */
		this.seats = g_MapSettings.PlayerData.slice(1);
		const asked = g_MapSettings.Size ?? Math.min(240, 72 + 24 * this.seats.length);
		if (!Number.isInteger(asked) || asked < 64 || asked > 256)
			throw new Error(`the setting Size must be a whole number of tiles from 64 to 256, not ${uneval(asked)}`);
		/** @type {number} */
		this.size = Math.max(asked, 60 + crowding * this.seats.length);
		if (this.size > asked)
			warn(`${this.seats.length} players need ${this.size} tiles on this map, so it is that large and not ${asked}`);
		this.centre = { "x": this.size / 2, "z": this.size / 2 };
		/** @type {string[]} */
		this.kinds = new Array(this.size * this.size).fill(kind);
		this.hills = new Float64Array(this.kinds.length);
		/** 1 where something stands, or nothing may. */
		this.taken = new Uint8Array(this.kinds.length);
	}

	/** @type {(spot: Spot) => number} -1 off the map. */
	TileAt({ x, z })
	{
		return x < 0 || z < 0 || x >= this.size || z >= this.size ? -1 : Math.floor(z) * this.size + Math.floor(x);
	}

	/** @type {(tile: number) => Spot} */
	CentreOf(tile)
	{
		return { "x": tile % this.size + 0.5, "z": Math.floor(tile / this.size) + 0.5 };
	}

	/** @type {(tile: number) => number[]} */
	Beside(tile)
	{
		const { x, z } = this.CentreOf(tile);
		return [{ "x": x + 1, z }, { x, "z": z + 1 }, { "x": x - 1, z }, { x, "z": z - 1 }].map(spot => this.TileAt(spot))
			.filter(other => other >= 0);
	}

	/** @type {(tile: number) => boolean} */
	IsWet(tile)
	{
		return this.kinds[tile] === "water" || this.kinds[tile] === "shallows";
	}

	/** @type {(tile: number) => boolean} */
	IsOpen(tile)
	{
		return tile >= 0 && !this.IsWet(tile) && this.kinds[tile] !== "forest" && this.kinds[tile] !== "rock";
	}

	/** @type {(visit: (tile: number, spot: Spot) => void) => void} */
	Everywhere(visit)
	{
		for (let tile = 0; tile < this.kinds.length; ++tile)
			visit(tile, this.CentreOf(tile));
	}

	/** @type {(centre: Spot, radius: number) => number[]} Nearest first. */
	Disc(centre, radius)
	{
		const tiles = [];
		for (let z = Math.floor(centre.z - radius); z <= centre.z + radius; ++z)
			for (let x = Math.floor(centre.x - radius); x <= centre.x + radius; ++x)
				tiles.push([this.TileAt({ x, z }), Apart({ "x": x + 0.5, "z": z + 0.5 }, centre)]);
		return tiles.filter(([tile, distance]) => tile >= 0 && distance <= radius).sort((a, b) => a[1] - b[1]).map(([tile]) => tile);
	}

	/** @type {(from: Spot, to: Spot, radius: number, wander: number) => number[]} A band that winds by up to `wander` tiles. */
	Band(from, to, radius, wander)
	{
		const length = Apart(from, to);
		const heading = Math.atan2(to.x - from.x, to.z - from.z);
		const bend = Noise(18);
		const tiles = new Set();
		for (let along = 0; along <= length; ++along)
		{
			const aside = (2 * bend(along, 0) - 1) * wander * Math.sin(Math.PI * along / length);
			for (const tile of this.Disc(Polar(Polar(from, heading, along), heading + Math.PI / 2, aside), radius))
				tiles.add(tile);
		}
		return [...tiles];
	}

	/** @type {(isSource: (tile: number) => boolean, passes?: (tile: number) => boolean) => Int32Array} Steps to the nearest source, or -1. */
	MeasureFrom(isSource, passes = () => true)
	{
		const steps = new Int32Array(this.kinds.length).fill(-1);
		const queue = [...this.kinds.keys()].filter(isSource);
		for (const tile of queue)
			steps[tile] = 0;
		for (const tile of queue)
			for (const next of this.Beside(tile))
				if (steps[next] < 0 && passes(next))
				{
					steps[next] = steps[tile] + 1;
					queue.push(next);
				}
		return steps;
	}

	/** @type {(template: string, spot: Spot, player?: number, angle?: number) => void} */
	Put(template, { x, z }, player = 0, angle = 0)
	{
		this.entities.push({ "templateName": template, player, "position": { x, z }, "rotation": { "y": angle } });
	}

	/** @returns {Uint16Array} At the corners of tiles, 92 to a metre. Hills come down to meet the water. */
	MakeHeights()
	{
		const inland = this.MeasureFrom(tile => this.IsWet(tile));
		const heights = new Uint16Array((this.size + 1) ** 2);
		/** @type {(tile: number) => number} */
		const heightOf = tile => SHORE + Math.min(inland[tile] < 0 ? Infinity : (inland[tile] - 0.7) * STEEPEST / 2, 1 + this.hills[tile]);
		for (let z = 0; z <= this.size; ++z)
			for (let x = 0; x <= this.size; ++x)
			{
				const tiles = [[x, z], [x - 1, z], [x, z - 1], [x - 1, z - 1]].map(([i, j]) => this.TileAt({ "x": i, "z": j }))
					.filter(tile => tile >= 0);
				const wet = tiles.filter(tile => this.IsWet(tile));
				let metres = SHORE;
				if (wet.length === 0)
					metres = tiles.reduce((sum, tile) =>
						sum + heightOf(tile), 0) / tiles.length + (tiles.every(tile => this.kinds[tile] === "rock") ? Between(2, 4) : 0);
				else if (wet.length === tiles.length)
					metres = wet.some(tile => this.kinds[tile] === "shallows") ? FORD : SEA_BED;
				heights[z * (this.size + 1) + x] = Math.round(92 * metres);
			}
		return heights;
	}

	/** @type {(pines: number) => void} `pines` is about the share of the woods that are pine. */
	Export(pines)
	{
		const [species, lushness] = [Noise(24), Noise(9)];
		this.Everywhere((tile, spot) =>
		{
			if (this.kinds[tile] === "forest")
				this.Put(species(spot.x, spot.z) + Between(-0.1, 0.1) < 0.2 + 0.6 * pines ? "gaia/pine" : "gaia/oak", spot);
			else if (this.IsOpen(tile) && this.Beside(tile).some(other => this.IsWet(other)))
				this.kinds[tile] = "sand";
			else if (this.kinds[tile] === "grass" && Math.abs(lushness(spot.x, spot.z) - 0.42) > 0.2)
				this.kinds[tile] = lushness(spot.x, spot.z) > 0.42 ? "meadow" : "dirt";
		});
		Engine.ExportMap({
			"size": this.size, "height": this.MakeHeights(), "seaLevel": SEA_LEVEL, "textureNames": KINDS,
			"tileData": { "index": Uint16Array.from(this.kinds, kind => KINDS.indexOf(kind)) }, "entities": this.entities
		});
	}
}
