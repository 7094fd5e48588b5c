// The art of the game that `maniple new --tiles` writes: tiles of 16 by 16 pixels, lit from the top left.

import { plot, png } from "./pixels.mjs";

const SIDE = 16;
const COLUMNS = 8;

const PALETTE = {
	"g": "5da84f", "G": "74c05e", "h": "4a9147", "t": "23603a", "T": "34803f", "u": "57a84a",
	"p": "d2b077", "P": "e4c993", "q": "b8935e", "w": "3f7fd0", "W": "8cc4f2",
	"s": "7d8496", "S": "a9afbd", "z": "4d5266", "c": "4a4058", "C": "564b66", "r": "2b2438", "R": "6d5f80",
	"b": "7a4a2b", "B": "a86b3a", "y": "f2b632", "Y": "ffe68a", "j": "b87a1e",
	"e": "e0483e", "E": "ff9a52", "m": "b04fc9", "M": "dc8ff0", "x": "17131f", "o": "ffffff", "l": "c9cede", "f": "f2c9a0"
};

/** @type {(x: number, y: number, seed: number) => number} From 0 to 1, and the same each time. */
const noise = (x, y, seed) => (Math.imul(x * 374761 + y * 668265 + seed * 9973 ^ x * y * 2654435, 1274126177) >>> 12) % 1000 / 1000;

/** @type {(markAt: (x: number, y: number) => string) => string[]} */
const tile = markAt => plot(SIDE, SIDE, markAt);

/** @type {(base: string, light: string, dark: string, seed: number) => string[]} */
const speckled = (base, light, dark, seed) => tile((x, y) => noise(x, y, seed) < 0.07 ? light : noise(x, y, seed) > 0.94 ? dark : base);

/**
 * Centres a small picture in a tile, with its foot on the row `bottom`.
 * @param {string} text - Rows with white space between.
 * @param {string[]} [ground]
 */
function place(text, ground, bottom = 14)
{
	const rows = text.trim().split(/\s+/);
	const left = SIDE - rows[0].length >> 1;
	return tile((x, y) =>
	{
		const mark = rows[y - bottom + rows.length - 1]?.[x - left] ?? ".";
		return mark === "." && ground ? ground[y][x] : mark;
	});
}

/** @type {(body: string, light: string, joint: string) => string[]} */
const bricks = (body, light, joint) => tile((x, y) => y % 8 === 7 || (x + (y < 8 ? 0 : 4)) % 8 === 7 ? joint : y % 8 === 0 ? light : body);

/** @type {(shift: number) => string[]} */
const water = shift => tile((x, y) => y % 8 === 3 && (x + shift + (y < 8 ? 0 : 8)) % 16 < 4 ? "W" : "w");

const tree = tile((x, y) =>
{
	if (Math.hypot(x - 7.5, (y - 6) * 1.15) > 7.4)
		return y > 11 && x >= 6 && x <= 9 ? "bBbb"[x - 6] : ".";
	const light = Math.hypot(x - 5, y - 3) + 3 * noise(x, y, 5);
	return light < 4.5 ? "u" : light < 9 ? "T" : "t";
});

/** @type {(inside: (x: number, y: number) => string) => string[]} */
const archway = inside => tile((x, y) => x < 2 || x > 13 || y < 2 || y + Math.min(x, 15 - x) < 6 ? y === 0 ? "S" : "z" : inside(x, y));

/** @type {(halfWidth: number) => string[]} */
const coin = halfWidth => tile((x, y) =>
{
	const reach = Math.hypot((x - 7.5) / halfWidth, (y - 7.5) / 4.6);
	return reach > 1 ? "." : reach > 0.72 ? x + y < 15 ? "Y" : "j" : "y";
});

/** @type {(height: number) => string[]} */
const slime = height => tile((x, y) =>
{
	if (y > 14 || Math.hypot((x - 7.5) / (11.5 - height / 2), (y - 14) / height) > 1)
		return ".";
	return (x === 5 || x === 10) && (y === 10 || y === 11) ? "x" : x + y < 13 + (10 - height) ? "M" : "m";
});

/** @type {(cloth: string) => string[]} */
const flag = cloth => place("B###### B#####. B####.. B#####. B###### B...... B...... B...... B...... B...... zz.....".replaceAll("#", cloth));

const rock = bricks("r", "R", "x");
const grass = speckled("g", "G", "h", 1);

// Maps refer to a tile by its place here, so add new ones at the end.
const TILES = [
	grass, place(".o....... oyo...... .o.....e. ......eYe .......e.", grass, 10), speckled("p", "P", "q", 2), water(0), water(2),
	tree, bricks("s", "S", "z"), speckled("c", "C", "C", 3),
	rock, archway((x, y) => (x === 7 || x === 8) && y > 7 && y < 11 ? "y" : x % 3 === 1 ? "b" : "B"), archway(() => "."),
	tile((x, y) => x < 1 || x > 14 || y < 1 ? "z" : y % 4 === 0 ? "x" : "Sszr"[y >> 2]),
	place("..o.....o... .ll....ll... .lls...lls.. zzzzz.zzzzz. ............ ...o.....o.. ..ll....ll.. ..lls...lls. .zzzzz.zzzzz", undefined, 12),
	flag("l"), flag("e"),
	place(".jjjjjjjjjj. jBBBBBBBBBBj jBBBBBBBBBBj jbbbbbbbbbbj yyyyyYYyyyyy jBBBBxxBBBBj jBBBByyBBBBj jbbbbbbbbbbj jjjjjjjjjjjj"),
	coin(4.6), coin(3), coin(1.3), coin(3),
	place(".YYY........ Y...y....... Y...yyyyyyyy y...j...y.y. .jjj....j.j.", undefined, 10), slime(10), slime(8),
	place("..E. .EE. EYYE eYYe .bb. .bb. .bb.", rock, 11), place(".E.. .EE. eEYE EYYe .bb. .bb. .bb.", rock, 11)
];

/** @type {(legs: string) => string[]} White and grey are for the game to tint with the player's colour. */
const hero = legs => place(`...xxxx... ..xoooox.. .xoooooox. xllllllllx .xffffffx. .xffxffxx. .xffffffx. ..xxxxxx.. .xoooooox.
	xfoooooofx .xllllllx. ${legs}`);

/** @returns {Record<string, Buffer>} By path within the starter. */
export function makeTilesArt()
{
	const sheet = plot(COLUMNS * SIDE, Math.ceil(TILES.length / COLUMNS) * SIDE,
		(x, y) => TILES[Math.floor(y / SIDE) * COLUMNS + Math.floor(x / SIDE)]?.[y % SIDE][x % SIDE] ?? ".");
	return {
		"art/tiles.png": png(PALETTE, sheet),
		"art/hero.png": png(PALETTE, hero("..xbxxbx.. ..xx..xx.."), hero(".xbx..xbx. .xx....xx."))
	};
}
