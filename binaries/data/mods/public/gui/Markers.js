/* exported Markers */

/** What is drawn on the map for the player's eyes only: rings, health bars, flags and the echo of a click. */
const Markers = {
	/** @type {(Place & { began: number, colour: number, seconds: number })[]} */
	"pulses": [],

	/** @type {{ id: number, until: number }} The target of the last order, which blinks. */
	"target": { "id": 0, "until": 0 },

	"health": new Poll(0.25, () =>
	{
		const ids = Scene.things.filter(({ kind, light }) => kind.isMobile || kind.isBuilding && light > 0.7).map(({ id }) => id);
		const shares = World.Ask("GetHealth", ids);
		return new Map(ids.map((id, i) => [id, Number(shares[i])]));
	}),

	/** @type {(place: Place, colour: string, seconds?: number) => void} */
	Pulse({ x, z }, colour, seconds = 0.5)
	{
		this.pulses.push({ x, z, "colour": packColour(colour), seconds, "began": Gui.frame.time });
	},

	/** @type {(thing: Thing, colour: string) => void} */
	Outline({ kind, screenX, screenY, isTurned }, colour)
	{
		if (!kind.isBuilding)
		{
			Sprites.PutEffect("ring", screenX, screenY, Math.max(kind.width, kind.depth, 1.9) * 0.3 * Camera.zoom, packColour(colour));
			return;
		}
		const [x, z] = (isTurned ? [kind.depth, kind.width] : [kind.width, kind.depth]).map(side => side / 2 * Camera.zoom);
		const corners = [[-x, -z], [x, -z], [x, z], [-x, z]].map(([i, j]) => [screenX + (i - j) * ACROSS, screenY + (i + j) * DOWN]);
		corners.forEach(([left, top], i) => Draw.Line(left, top, corners[(i + 1) % 4][0], corners[(i + 1) % 4][1], 1.6, colour));
	},

	DrawUnder()
	{
		const { time } = Gui.frame;
		for (const thing of Scene.things)
			if (thing.id === this.target.id && time < this.target.until)
				this.Outline(thing, time % 0.25 < 0.15 ? "#78f060" : "#305828");
			else if (Selection.kinds.has(thing.id))
				this.Outline(thing, thing.owner === Match.Subject() ? "#ffffff" : thing.owner ? "#ff9070" : "#ffe070");
			else if (thing.id === Pointer.hovered?.id)
				this.Outline(thing, "#c0c0a0");
		Batch.Flush();
	},

	DrawBars()
	{
		const shares = this.health.Get();
		const showsAll = Keys.Holds("Alt");
		for (const thing of Scene.things)
		{
			const { id, kind, screenX } = thing;
			if (kind.isSelectable)
				Draw.Mark(id, screenX - thing.halfWidth, thing.screenY - thing.height, 2 * thing.halfWidth, thing.height);
			const share = shares.get(id) ?? -1;
			const isWanted = showsAll || Selection.kinds.has(id) || id === Pointer.hovered?.id;
			if (share < 0 || !isWanted && (share === 1 || thing.stage === 0))
				continue;
			// A bar that shows only for a wound is slight, so that a battle is not hidden under them.
			const width = Math.round((kind.isBuilding ? 24 + 14 * kind.tiles : isWanted ? 28 : 18) * Math.max(Camera.zoom, 0.6));
			const height = isWanted || kind.isBuilding ? 3 : 2;
			const [x, y] = [Math.round(screenX - width / 2), Math.round(thing.screenY - thing.height - 7)];
			Batch.Add(null, x - 1, y - 1, width + 2, height + 2, 0xA0101010);
			Batch.Add(null, x, y, Math.ceil(width * share), height, share > 0.5 ? 0xFF48D860 : share > 0.25 ? 0xFF30C8F0 : 0xFF3848F0);
		}
	},

	DrawOver()
	{
		const { time } = Gui.frame;
		this.DrawBars();
		const { sheet, frames } = Sprites.actors.flag.idle;
		const { rally, waypoints = [], owner = 0 } = Selection.details[0] ?? {};
		for (const { x, z } of rally ? [rally] : waypoints.length > 1 ? waypoints : [])
			Sprites.Put(sheet, frames[0], Camera.ScreenX(x, z), Camera.ScreenY(x, z), Camera.zoom * (rally ? 1 : 0.6), WHITE, Match.colours[owner]);
		this.pulses = this.pulses.filter(({ began, seconds }) => time - began < seconds);
		for (const { x, z, began, colour, seconds } of this.pulses)
			Sprites.PutEffect("ring", Camera.ScreenX(x, z), Camera.ScreenY(x, z), (seconds > 1 ? 2 : 0.7) * (1.05 - (time - began) * 2 % 1), colour);
		Batch.Flush();
	}
};
