// Square and triangle waves and noise, all in A minor.

import { noise, pitch, square, triangle, wav } from "./synth.mjs";

/** @type {(notes: number[], gap: number) => Buffer} */
const jingle = (notes, gap) =>
	wav(notes.map((note, i) => ({ "wave": square, "at": i * gap, "seconds": 2.5 * gap, "from": pitch(note), "level": 0.22 })));

const BEAT = 0.4;
const CHORDS = [[0, 3, 7], [0, 3, 7], [-4, 0, 3], [-2, 2, 5], [0, 3, 7], [-7, -4, 0], [-4, 0, 3], [-5, -1, 2]];

const theme = CHORDS.flatMap((chord, bar) => [0, 1, 2, 1, 3, 2, 1, 2].flatMap((step, eighth) =>
{
	const at = (4 * bar + eighth / 2) * BEAT;
	return [
		{ "wave": triangle, at, "seconds": 1.4 * BEAT, "from": pitch(chord[step % 3] + (step === 3 ? 24 : 12)), "level": 0.1 },
		{ "wave": triangle, at, "seconds": 1.5 * BEAT, "from": pitch(chord[0] - 12), "level": eighth % 3 === 0 ? 0.22 : 0 },
		{ "wave": noise, at, "seconds": 0.05, "from": 9000, "level": eighth % 2 * 0.03 }
	];
}));

/** @type {Record<string, Buffer>} */
export const sounds = {
	"bolt": wav([{ "wave": square, "seconds": 0.14, "from": pitch(27), "to": pitch(3), "level": 0.2 }]),
	"pop": wav([
		{ "wave": noise, "seconds": 0.18, "from": 5000, "to": 700, "level": 0.35 },
		{ "wave": triangle, "seconds": 0.12, "from": pitch(7), "to": pitch(-12), "level": 0.3 }
	]),
	"wreck": wav([
		{ "wave": noise, "seconds": 0.9, "from": 2600, "to": 120, "level": 0.6 },
		{ "wave": triangle, "seconds": 0.7, "from": pitch(-12), "to": pitch(-36), "level": 0.6 }
	]),
	"step1": wav([{ "wave": triangle, "seconds": 0.11, "from": pitch(-12), "to": pitch(-24), "level": 0.5 }]),
	"step2": wav([{ "wave": triangle, "seconds": 0.11, "from": pitch(-17), "to": pitch(-29), "level": 0.5 }]),
	"ufo": wav([{ "wave": triangle, "seconds": 2.2, "from": pitch(19), "to": pitch(15), "level": 0.25, "wobble": 0.08 }]),
	"wave": jingle([0, 7, 12, 15], 0.11),
	"life": jingle([15, 19, 24, 27, 31], 0.06),
	"over": jingle([12, 7, 3, 2, 0, -12], 0.2),
	"theme": wav(theme, 4 * CHORDS.length * BEAT)
};
