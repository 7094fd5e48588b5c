// Writes the art and sound of the bundled games: node build/assets/make.mjs [PART...]
// A part is "invaders", "legion", "slingers", or one of the public mod's, such as "town". With none, it makes them all.

import { mkdirSync, writeFileSync } from "node:fs";
import { images } from "./invaders-art.mjs";
import { sounds } from "./invaders-sound.mjs";
import { makeLegionArt } from "./legion-art.mjs";
import { parts as publicParts } from "./public/files.mjs";
import { makeSlingersArt } from "./slingers-art.mjs";

/** @type {typeof publicParts} */
const parts = {
	"invaders": () => Object.fromEntries([
		...Object.entries(images).map(([name, bytes]) => [`art/${name}.png`, bytes]),
		...Object.entries(sounds).map(([name, bytes]) => [`audio/${name}.wav`, bytes])
	]),
	"legion": makeLegionArt,
	"slingers": makeSlingersArt,
	...publicParts
};

for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
{
	if (!Object.hasOwn(parts, part))
		throw new Error(`there is no part "${part}"; choose from ${Object.keys(parts).join(", ")}`);
	for (const [path, bytes] of Object.entries(await parts[part]()))
	{
		const file = new URL(`../../binaries/data/mods/${Object.hasOwn(publicParts, part) ? "public" : part}/${path}`, import.meta.url);
		mkdirSync(new URL(".", file), { "recursive": true });
		writeFileSync(file, bytes);
	}
}
