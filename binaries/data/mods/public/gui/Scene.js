/* exported Scene */

/** Pixels at full zoom by which the largest sprite, with its shadow, reaches from its origin. */
const SPRITE_REACH = 380;
const COVER_CELL_UNITS = 12;

/** The entities in view, from the back to the front. */
const Scene = {
	/** @type {Thing[]} */
	"things": [],

	Gather()
	{
		const survey = World.Survey(Match.viewer, ...Camera.Bounds(SPRITE_REACH));
		const { names, x, z } = survey;
		/** @type {Kind[]} */
		const kinds = [];
		/** @type {Thing[]} */
		const things = [];
		for (let i = 0; i < survey.count; ++i)
		{
			const kind = kinds[survey.template[i]] ??= Kind.Of(names[survey.template[i]]);
			if (!this.MayShow(kind, x[i], z[i]))
				continue;
			const named = names[survey.animation[i]] || "idle";
			const animation = named === "walk" && survey.speed[i] === 0 ? "idle" : named;
			things.push(new Thing(survey.entity[i], kind, Math.max(survey.owner[i], 0), x[i], z[i], survey.angle[i],
				names[survey.variant[i]] ?? "", animation, survey.animationAge[i]));
		}
		// A memory is some frames old, and what it shows may have come back into sight since.
		const present = new Set(things.filter(({ kind }) => !kind.isMobile).map(({ id }) => id));
		for (const memory of Match.remembered.Get(String(Match.viewer)))
			if (!present.has(memory.id) && this.MayShow(Kind.Of(memory.template), memory.x, memory.z))
				things.push(new Thing(memory.id, Kind.Of(memory.template), memory.owner, memory.x, memory.z, memory.angle, memory.look ?? ""));
		const order = new Float64Array(things.length);
		things.forEach((thing, i) => { order[i] = Math.round(32 * (thing.x + thing.z + (thing.kind.actor === "gaia/bird" ? 99 : 0))) * 65536 + i; });
		this.things = Array.from(order.sort(), key => things[key % 65536]);
	},

	/** @type {(kind: Kind, x: number, z: number) => boolean} */
	MayShow(kind, x, z)
	{
		const reach = (kind.isBuilding ? SPRITE_REACH : 160) * Camera.zoom, screenX = Camera.ScreenX(x, z);
		if (!kind.isShown || screenX < -reach * 0.8 || screenX > Camera.width + reach * 0.7)
			return false;
		const screenY = Camera.ScreenY(x, z);
		return screenY > -reach * 0.4 && screenY < Camera.height + reach;
	},

	DrawGroundwork()
	{
		for (const thing of this.things)
			if (thing.stage >= 0 && thing.kind.actor !== "buildings/dock")
				thing.PutPlot("site");
			else if (thing.stage === 0)
				thing.PutPlot("scaffold");
		for (const dead of [false, true])
			for (const thing of this.things)
				if (thing.isFlat && thing.kind.isDead === dead)
					thing.Put();
		Batch.Flush();
	},

	DrawStanding()
	{
		for (const thing of this.things)
			if (!thing.isFlat && thing.light > 0)
			{
				thing.Put();
				if (thing.look === "damaged" && thing.light > 0.7)
					Effects.Burn(thing);
			}
		this.DrawHidden();
		Batch.Flush();
	},

	/** Shows a player's unit faintly through the building or the tree that stands before it. */
	DrawHidden()
	{
		const columns = Math.ceil(Camera.width / COVER_CELL_UNITS), rows = Math.ceil(Camera.height / COVER_CELL_UNITS);
		const covered = new Uint8Array(columns * rows);
		for (let i = this.things.length - 1; i >= 0; --i)
		{
			const thing = this.things[i];
			const { screenX, screenY, kind } = thing;
			if (kind.isMobile)
			{
				const column = Math.floor(screenX / COVER_CELL_UNITS), row = Math.floor((screenY - 26 * Camera.zoom) / COVER_CELL_UNITS);
				if (thing.owner > 0 && column >= 0 && column < columns && covered[row * columns + column])
					Sprites.Put(thing.clip.sheet, thing.frame, screenX, screenY, Camera.zoom, 0x60FFFFFF,
						faded(Match.colours[thing.owner] | 0x202020, 0.75));
			}
			else if (!thing.isFlat && (kind.isBuilding || kind.isTree))
			{
				const half = 0.8 * thing.halfWidth / COVER_CELL_UNITS, middle = screenX / COVER_CELL_UNITS;
				for (let column = Math.max(0, Math.round(middle - half)); column < Math.min(columns, middle + half - 0.5); ++column)
				{
					const top = (screenY - 0.85 * thing.height) / COVER_CELL_UNITS + 0.8 * Math.abs(column + 0.5 - middle);
					for (let row = Math.max(0, Math.round(top)); row < Math.min(rows, screenY / COVER_CELL_UNITS - 1); ++row)
						covered[row * columns + column] = 1;
				}
			}
		}
	},

	/**
	 * A unit before all else, then whatever is nearest the point.
	 * @type {(point: { x: number, y: number }, passesOver?: (thing: Thing) => boolean) => Thing | undefined}
	 */
	Pick({ x, y }, passesOver)
	{
		let best;
		let least = Infinity;
		for (const thing of this.things)
		{
			if (!thing.kind.isSelectable || thing.light === 0 || !thing.Covers(x, y) || passesOver?.(thing))
				continue;
			const rank = thing.kind.isMobile ? 0 : thing.kind.isTree && !thing.isFlat ? 2 : thing.kind.isBuilding ? 3 + Number(thing.isFlat) : 1;
			const score = 1000 * rank + Math.hypot(x - thing.screenX, y - thing.screenY + thing.height / 2);
			if (score < least)
				[best, least] = [thing, score];
		}
		return best;
	}
};
