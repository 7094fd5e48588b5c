// Which files the public mod's art and sound go into.

import { beasts } from "./beasts.mjs";
import { film } from "./clips.mjs";
import { board, effects } from "./effects.mjs";
import { icons } from "./icons.mjs";
import { muLawWav } from "./instruments.mjs";
import { machines } from "./machines.mjs";
import { nature } from "./nature.mjs";
import { palettePng } from "./palette.mjs";
import { people } from "./people.mjs";
import { packSheet } from "./sheet.mjs";
import { town } from "./town.mjs";
import { works } from "./works.mjs";

/** @typedef {Record<string, Buffer | string>} Files - By their paths in the mod. */

/** @type {(name: string, actors: import("./sheet.mjs").Actors, width?: number) => Files} */
export function sheet(name, actors, width = 2048)
{
	const { png, index } = packSheet(actors, width);
	return { [`art/${name}.png`]: png, [`art/${name}.json`]: `${JSON.stringify(index)}\n` };
}

/** @type {Record<string, () => Files | Promise<Files>>} */
export const parts = {
	"people": () => sheet("people", film(people), 3072),
	"beasts": () => sheet("beasts", film(beasts)),
	"machines": () => sheet("machines", film(machines)),
	"town": () => sheet("town", film(town), 3072),
	"works": () => sheet("works", film(works)),
	"nature": () => sheet("nature", film(nature), 1024),
	"effects": () => ({ ...sheet("effects", effects, 512), "art/board.png": palettePng(board.width, board.height, board.rgba) }),
	icons()
	{
		const riders = Object.keys(beasts).filter(actor => actor.startsWith("units/"));
		const all = icons({ ...people, ...beasts, ...machines, ...town, ...works, ...nature }, Object.keys(people), riders);
		const [[{ width, height, rgba }]] = all.icon["buildings/castle"].frames;
		return { ...sheet("icons", all, 1024), "art/icon.png": palettePng(width, height, rgba) };
	},
	async sounds()
	{
		const { sounds } = await import("./sounds.mjs");
		return Object.fromEntries(Object.entries(sounds).map(([name, samples]) => [`audio/${name}.wav`, muLawWav(samples)]));
	}
};
