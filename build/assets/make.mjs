// Writes the art and sound of the bundled games: node build/assets/make.mjs

import { mkdirSync, writeFileSync } from "node:fs";
import { images } from "./invaders-art.mjs";
import { sounds } from "./invaders-sound.mjs";

const mod = new URL("../../binaries/data/mods/invaders/", import.meta.url);
for (const [folder, files, extension] of /** @type {const} */ ([["art", images, "png"], ["audio", sounds, "wav"]]))
{
	mkdirSync(new URL(folder, mod), { "recursive": true });
	for (const [name, bytes] of Object.entries(files))
		writeFileSync(new URL(`${folder}/${name}.${extension}`, mod), bytes);
}
