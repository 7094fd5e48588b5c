import { Even } from "maps/random/parity/even.js";

Engine.LoadLibrary("level");
const { words } = await import("maps/random/parity/words.js");
const missing = await import("maps/random/parity/none.js").catch(() => "missing");

export function* generateMap()
{
	yield 50;
	print(`${import.meta.path} ${Even(4)} ${words} ${missing}\n`);
	return new Level().MakeExportable();
}
