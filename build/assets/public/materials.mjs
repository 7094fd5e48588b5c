import { fraction, hash, noise } from "./maths.mjs";

/**
 * @typedef {(u: number, v: number) => number} Pattern - Brightness, from metres along a surface and up it.
 * @typedef {{ colour: number[], pattern?: Pattern, shine?: number, team?: boolean, glow?: boolean }} Material
 */

/** @type {(hex: string, more?: Partial<Material>) => Material} */
export const paint = (hex, more) => ({ "colour": [0, 2, 4].map(at => parseInt(hex.slice(at, at + 2), 16) / 255), ...more });

/** @type {(width: number, height: number, joint: number, spread: number) => Pattern} */
const courses = (width, height, joint, spread) => (u, v) =>
{
	const row = Math.floor(v / height);
	const along = u / width + row * 0.5 + hash(row) * 0.3;
	const inJoint = fraction(v / height) < 0.14 || fraction(along) < 0.14 * height / width;
	return (inJoint ? joint : 1 + (hash(along, row) - 0.5) * spread) * (0.88 + 0.2 * noise(u * 0.6, v * 0.4));
};

/** @type {(width: number, height: number) => Pattern} Each row is darker where the next overlaps it. */
const scales = (width, height) => (u, v) =>
{
	const row = Math.floor(v / height);
	const along = u / width + row * 0.5;
	return (1.1 - 0.42 * fraction(v / height) ** 2) * (0.88 + 0.24 * hash(along, row)) * (fraction(along) < 0.14 ? 0.84 : 1) *
		(0.86 + 0.26 * noise(u * 0.5, v * 0.5));
};

/** @type {(width: number) => Pattern} */
const boards = width => (u, v) => (fraction(u / width) < 0.15 ? 0.62 : 0.88 + 0.24 * hash(u / width)) * (0.92 + 0.16 * noise(u * 9, v));

/** @type {(size: number, depth: number) => Pattern} */
export const mottle = (size, depth) => (u, v) =>
	1 + depth * (noise(u / size, v / size) + 0.6 * noise(3.1 * u / size, 3.1 * v / size) - 0.8);

/** @type {Pattern} */
const straw = (u, v) => (0.78 + 0.34 * noise(u * 9, v * 1.3)) * (1.06 - 0.24 * fraction(v / 0.95 + 0.3 * noise(u * 2, v)) ** 3) *
	(0.9 + 0.2 * noise(u * 0.6, v * 0.6));

export const M = {
	"team": paint("f2f2f2", { "team": true }),
	"teamDark": paint("9c9c9c", { "team": true }),
	"teamRoof": paint("d8d8d8", { "team": true, "pattern": scales(0.42, 0.42) }),
	"skin": paint("e8b088"),
	"hair": paint("5a3a20"),
	"blond": paint("d8a040"),
	"linen": paint("eee4c8"),
	"wool": paint("7c6a50"),
	"forest": paint("4c6e30"),
	"leather": paint("84542c"),
	"darkLeather": paint("4a3220"),
	"steel": paint("c4ccd6", { "shine": 0.9 }),
	"mail": paint("8e96a2", { "shine": 0.4 }),
	"iron": paint("4c5058", { "shine": 0.4 }),
	"gold": paint("f4bc30", { "shine": 0.9 }),
	"black": paint("1c1816"),
	"white": paint("f6f4ee"),
	"red": paint("c4302c"),
	"fire": paint("ffa030", { "glow": true }),
	"rope": paint("c4ac78"),
	"wood": paint("a47440", { "pattern": mottle(0.5, 0.25) }),
	"paleWood": paint("dcb878"),
	"timber": paint("5e4028", { "pattern": mottle(0.5, 0.25) }),
	"bark": paint("664a30", { "pattern": mottle(0.25, 0.5) }),
	"planks": paint("a87c4c", { "pattern": boards(0.42) }),
	"darkPlanks": paint("74502e", { "pattern": boards(0.32) }),
	"strakes": paint("946236", { "pattern": (u, v) => boards(0.3)(v, u) }),
	"logs": paint("94693e", { "pattern": (u, v) => (0.55 + 0.55 * Math.sin(Math.PI * fraction(v / 0.45))) * (0.9 + 0.2 * noise(u, v * 4)) }),
	"plaster": paint("f0e2c2", { "pattern": mottle(1.2, 0.16) }),
	"daub": paint("d8be8e", { "pattern": mottle(0.8, 0.24) }),
	"stone": paint("bab4a4", { "pattern": courses(0.95, 0.5, 0.68, 0.24) }),
	"fieldstone": paint("9c9688", { "pattern": courses(0.6, 0.38, 0.58, 0.4) }),
	"ashlar": paint("e6d8b8", { "pattern": courses(1.1, 0.55, 0.8, 0.12) }),
	"trim": paint("d4cebc", { "pattern": mottle(0.6, 0.2) }),
	"paving": paint("a49e8e", { "pattern": courses(0.9, 0.9, 0.7, 0.22) }),
	"rock": paint("a8a8a4", { "pattern": mottle(0.5, 0.4) }),
	"thatch": paint("d2ac5c", { "pattern": straw }),
	"hay": paint("e4c460", { "pattern": mottle(0.15, 0.4) }),
	"tiles": paint("c4623c", { "pattern": scales(0.4, 0.46) }),
	"slate": paint("66748a", { "pattern": scales(0.45, 0.42) }),
	"shingles": paint("9a7650", { "pattern": scales(0.38, 0.5) }),
	"copper": paint("62ac96", { "pattern": mottle(0.8, 0.25), "shine": 0.3 }),
	"glass": paint("28405c", { "shine": 0.6 }),
	"soil": paint("6e4e30", { "pattern": mottle(0.3, 0.35) }),
	"leaf": paint("5c9034", { "pattern": mottle(0.2, 0.5) }),
	"meat": paint("c8504c"),
	"water": paint("4c8cb4", { "shine": 0.6 })
};
