// The effects, the calls and the music, which are all in the Dorian mode on D.

import { bell, blend, drum, flute, horn, lute, note, rush, struck, voice } from "./instruments.mjs";
import { hash, range } from "./maths.mjs";

/** @typedef {[Float32Array, number?, number?]} Part */

/** @type {(hertz: number, seconds: number) => Float32Array} */
const clang = (hertz, seconds) => struck(hertz, seconds, [[1, 0.3, 6], [1.47, 0.25, 7], [2.09, 0.2, 8], [2.83, 0.15, 10], [3.9, 0.1, 12]]);

/** @type {(hertz: number, seconds?: number) => Float32Array} */
const knock = (hertz, seconds = 0.12) => struck(hertz, seconds, [[1, 0.5, 6], [2.3, 0.3, 9], [3.7, 0.15, 12]]);

/** @type {(play: (hertz: number, seconds: number) => Float32Array, beat: number, tune: number[][], level?: number) => Part[]} */
function phrase(play, beat, tune, level = 0.4)
{
	let at = 0;
	return tune.map(([semitones, beats = 1]) => [play(note(semitones), beats * beat + 0.04), level, (at += beats * beat) - beats * beat]);
}

/** @type {(...notes: number[]) => Float32Array} */
const plucked = (...notes) => blend(notes.map((semitones, i) => [lute(note(semitones), 0.7), 0.5, i * 0.09]), { "echo": 0.2 });

/** @type {(beat: number, tune: number[][], below?: number) => Float32Array} */
const fanfare = (beat, tune, below = 5) =>
	blend([...phrase(horn, beat, tune), ...phrase(horn, beat, tune.map(([semitones, beats]) => [semitones - below, beats]), 0.22)], { "echo": 0.35 });

/** @type {(count: number, seconds: number) => Part[]} */
const clatter = (count, seconds) => range(count).map(i => [knock(110 + 400 * hash(i, 1)), 0.5 * (1 - i / count), seconds * (i + hash(i)) / count]);

const BEAT = 0.3;

/** A bar has six beats: its chord's root, then the tune as pairs of a note and its beats. */
const STRAINS = [
	[[0, 0, 2, 3, 1, 7, 2, 5, 1], [-2, 5, 2, 2, 1, -2, 3], [3, 3, 2, 5, 1, 7, 2, 10, 1], [5, 9, 3, 5, 3],
		[0, 7, 2, 12, 1, 10, 2, 7, 1], [-2, 5, 2, 7, 1, 2, 3], [-5, 3, 2, 2, 1, -2, 2, 2, 1], [0, 0, 6]],
	[[3, 10, 3, 12, 2, 14, 1], [3, 15, 2, 14, 1, 10, 3], [-2, 14, 2, 12, 1, 10, 2, 5, 1], [-5, 7, 6],
		[5, 9, 2, 10, 1, 12, 3], [3, 10, 2, 7, 1, 3, 3], [-2, 5, 2, 3, 1, 2, 2, -2, 1], [0, 0, 6]]
];

/** The strain, who has the tune, and whether the drum plays. */
const FORM = /** @type {const} */ ([[0, null, false], [0, flute, false], [1, flute, true], [0, lute, true], [1, lute, false], [0, flute, true]]);

const theme = FORM.flatMap(([strain, lead, drummed], verse) => STRAINS[strain].flatMap(([root, ...tune], bar) =>
{
	const start = (8 * verse + bar) * 6 * BEAT;
	const third = root === 0 || root === -5 ? 15 : 16;
	const notes = range(tune.length / 2).map(i => [tune[2 * i] + 12, tune[2 * i + 1]]);
	/** @type {Part[]} */
	const parts = [
		[voice(note(root - 24), 7 * BEAT), 0.07],
		...[0, 7, 12, third, 12, 7].map((step, i) =>
			/** @type {Part} */ ([lute(note(root - 12 + step)), i ? 0.15 : 0.26, i * BEAT + 0.012 * hash(bar, i)])),
		...lead ? phrase(lead === lute ? hertz => lute(hertz) : lead, BEAT, notes, lead === lute ? 0.3 : 0.17) : [],
		...(drummed ? [0, 3, 5] : []).map(i => /** @type {Part} */ ([drum(i ? 105 : 72, 0.3), i ? 0.09 : 0.2, i * BEAT]))
	];
	return parts.map(([samples, level, at = 0]) => /** @type {Part} */ ([samples, level, start + at]));
}));

/** @type {Record<string, Float32Array>} */
export const sounds = {
	"melee": blend([[clang(1320, 0.3), 0.6], [rush(3000, 1500, 0.06), 0.5], [knock(170), 0.4]]),
	"melee2": blend([[clang(1710, 0.24), 0.5], [rush(3300, 2000, 0.12), 0.4]]),
	"melee3": blend([[knock(210, 0.16), 0.8], [clang(940, 0.14), 0.3], [rush(1500, 500, 0.08), 0.5]]),
	"arrow": blend([[lute(150, 0.12), 0.4], [rush(3200, 1100, 0.26, 0.05), 0.4]]),
	"stone": blend([[knock(85, 0.3), 0.9], [rush(300, 900, 0.5, 0.15), 0.5]]),
	"impact": blend([[drum(55, 0.5), 0.9], [rush(900, 120, 0.5), 0.7], ...clatter(4, 0.3)]),
	"death": blend([[rush(620, 260, 0.28, 0.03), 0.5], [drum(75, 0.22), 0.6, 0.25], [clang(700, 0.15), 0.15, 0.3]]),
	"collapse": blend([[rush(260, 50, 2, 0.05), 1], [rush(1600, 300, 1.4, 0.1), 0.3], [drum(45, 0.9), 0.7], ...clatter(16, 1.4)]),
	"chop": blend([[knock(340), 0.7], [rush(2200, 900, 0.05), 0.5]]),
	"mine": blend([[clang(2100, 0.14), 0.4], [rush(2600, 1200, 0.08), 0.4]]),
	"hammer": blend([[knock(520, 0.09), 0.6], [knock(490, 0.09), 0.5, 0.2]]),
	"fell": blend([...clatter(6, 0.3), [rush(2600, 700, 0.8, 0.3), 0.5, 0.1], [drum(65, 0.3), 0.7, 0.65]]),
	"convert": blend([[voice(note(-12), 1.5), 0.3], [voice(note(-5), 1.3), 0.25, 0.2], [voice(note(0), 1), 0.15, 0.5]], { "echo": 0.5 }),
	"heal": blend([12, 19, 24].map((semitones, i) => [bell(note(semitones + 12), 0.6), 0.14, i * 0.08])),
	"gate": blend([...range(12).map(i => /** @type {Part} */ ([knock(190 + 9 * i, 0.05), 0.3, i * 0.035])), [knock(80, 0.3), 0.7, 0.48]]),
	"splash": blend([[rush(700, 2800, 0.55, 0.03), 0.55], [drum(140, 0.12), 0.3]]),
	"click": blend([[knock(820, 0.05), 0.4]]),
	"select": blend([[lute(note(7), 0.2), 0.4]]),
	"selectSoldier": blend([[rush(2200, 3400, 0.14, 0.05), 0.2], [clang(1900, 0.2), 0.14, 0.08]]),
	"selectHorse": blend([0, 0.09, 0.24, 0.33].map((at, i) => [knock(i % 2 ? 480 : 620, 0.06), 0.35, at])),
	"selectBuilding": blend([[knock(160, 0.2), 0.5]]),
	"order": blend([[drum(150, 0.1), 0.35], [lute(note(12), 0.16), 0.25, 0.04]]),
	"refused": blend([[lute(note(-11), 0.25), 0.6], [lute(note(-12), 0.3), 0.6, 0.1]]),
	"placed": blend([[knock(120, 0.2), 0.8], [rush(800, 300, 0.15), 0.3]]),
	"trained": plucked(0, 7),
	"built": plucked(-5, 0, 7),
	"researched": plucked(0, 5, 7, 12),
	"chat": plucked(19),
	"found": plucked(10, 14),
	"objective": plucked(3, 7, 10, 15, 19),
	"coins": blend(range(5).map(i => [clang(2300 + 500 * hash(i), 0.16), 0.22, i * 0.05])),
	"flare": blend([[bell(note(24), 0.7), 0.4], [bell(note(24), 0.7), 0.3, 0.18]]),
	"bell": blend([0, 0.6, 1.2].map(at => [bell(note(3), 1.6), 0.55, at])),
	"alarm": fanfare(0.16, [[-5, 1], [0, 2], [-5, 1], [0, 4]], 12),
	"age": fanfare(0.15, [[0, 2], [0, 1], [0, 1], [7, 3], [5, 1], [7, 1], [12, 6]]),
	"victory": fanfare(0.17, [[0, 1], [4, 1], [7, 1], [12, 3], [9, 1], [11, 1], [14, 1], [12, 7]]),
	"defeat": fanfare(0.3, [[3, 2], [2, 1], [0, 2], [-2, 1], [-5, 5]], 7),
	"theme": blend(theme, { "echo": 0.4, "loop": FORM.length * 48 * BEAT })
};
