// Writes the art and sound of the bundled games: node build/assets/make.mjs [PART...]
// A part is "invaders", "legion", "slingers", "starters/tiles", "starters/3d", "benchmarks/units", or one of the public mod's, such as
// "town". With none, it makes them all.

import { mkdirSync, writeFileSync } from "node:fs";
import { makeRanger } from "./figures.mjs";
import { images } from "./invaders-art.mjs";
import { sounds } from "./invaders-sound.mjs";
import { makeIslandArt } from "./island-art.mjs";
import { makeLegionArt } from "./legion-art.mjs";
import { parts as publicParts } from "./public/files.mjs";
import { makeSlingersArt } from "./slingers-art.mjs";
import { makeTilesArt } from "./tiles-art.mjs";

/** @type {typeof publicParts} */
const parts = {
	"invaders": () => Object.fromEntries([
		...Object.entries(images).map(([name, bytes]) => [`art/${name}.png`, bytes]),
		...Object.entries(sounds).map(([name, bytes]) => [`audio/${name}.wav`, bytes])
	]),
	"legion": makeLegionArt,
	"slingers": makeSlingersArt,
	"starters/tiles": makeTilesArt,
	"starters/3d": makeIslandArt,
	"benchmarks/units": () => ({ "art/ranger.glb": makeRanger() }),
	...publicParts
};

for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
{
	if (!Object.hasOwn(parts, part))
		throw new Error(`there is no part "${part}"; choose from ${Object.keys(parts).join(", ")}`);
	const folder = part.includes("/") ? part : `mods/${Object.hasOwn(publicParts, part) ? "public" : part}`;
	for (const [path, bytes] of Object.entries(await parts[part]()))
	{
		const file = new URL(`../../binaries/data/${folder}/${path}`, import.meta.url);
		mkdirSync(new URL(".", file), { "recursive": true });
		writeFileSync(file, bytes);
	}
}
