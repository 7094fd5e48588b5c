/* exported Sprites */

/**
 * @typedef {{ path: string, width: number, height: number }} Sheet
 * @typedef {{ sheet: Sheet, facings: number, seconds: number, frames: number[][] }} Clip - Frames are by facing, then by time;
 *   with no seconds, they are variations. A frame is x, y, width, height, left and top, then the same for its team's mask.
 */

/** The pictures in the sheets that art/sheets.json lists, and in those that add-ons patch into art/extra_sheets.json. */
const Sprites = {
	/** @type {Record<string, Record<string, Clip>>} By actor and name. */
	"actors": {},

	Load()
	{
		// A patch can add a key to an object, but no entry to a list.
		for (const name of [...Game.ReadJson("art/sheets.json"), ...Object.keys(Game.ReadJson("art/extra_sheets.json"))])
		{
			const { width, height, actors } = Game.ReadJson(`art/${name}.json`);
			const sheet = { "path": `art/${name}.png`, width, height };
			Draw.SetSmooth(sheet.path);
			for (const [actor, clips] of Object.entries(actors))
				for (const [clip, fields] of Object.entries(clips))
					(this.actors[actor] ??= {})[clip] = { sheet, ...fields };
		}
	},

	/** @type {(clip: Clip, angle: number, share: number) => number[]} `share` runs from 0 to 1 over the clip. */
	FrameOf({ facings, frames }, angle, share)
	{
		const count = frames.length / facings;
		const facing = (Math.round(angle / (2 * Math.PI) * facings) % facings + facings) % facings;
		return frames[facing * count + clamp(Math.floor(share * count), 0, count - 1)];
	},

	/** @type {(sheet: Sheet, frame: number[], x: number, y: number, scale: number, tint?: number, team?: number) => void} */
	Put({ path, width, height }, frame, x, y, scale, tint = WHITE, team = WHITE)
	{
		for (let at = 0; at < frame.length; at += 6)
		{
			// The hundredths keep a renderer that rounds down from losing a texel.
			const u = frame[at] + 0.01, v = frame[at + 1] + 0.01, across = frame[at + 2], down = frame[at + 3];
			Batch.Add(path, x + frame[at + 4] * scale, y + frame[at + 5] * scale, across * scale, down * scale, at ? team : tint,
				u / width, v / height, (u + across + 0.01) / width, (v + down + 0.01) / height);
		}
	},

	/** @type {(name: string, x: number, y: number, scale: number, tint?: number, share?: number) => void} */
	PutEffect(name, x, y, scale, tint = WHITE, share = 0)
	{
		const clip = this.actors.effect[name];
		this.Put(clip.sheet, this.FrameOf(clip, 0, share), x, y, scale, tint);
	},

	/** @type {(name: string, x: number, y: number, size: number, tint?: number) => void} */
	DrawIcon(name, x, y, size, tint = WHITE)
	{
		const { sheet, frames } = this.actors.icon[name] ?? this.actors.icon.scroll;
		this.Put(sheet, frames[0], x, y, size / frames[0][2], tint);
		Batch.Flush();
	}
};
