const RATE = 22050;

/** @typedef {(phase: number) => number} Wave - From cycles so far to a level from -1 to 1. */

/** @type {Wave} */
export const square = phase => phase % 1 < 0.5 ? 0.6 : -0.6;

/** @type {Wave} */
export const triangle = phase => 4 * Math.abs(phase % 1 - 0.5) - 1;

/** @type {Wave} The same each time, so that the files are too. */
export const noise = phase => Math.imul(Math.imul(Math.floor(phase), 0x9E3779B1) >>> 9 ^ Math.floor(phase), 0x85EBCA6B) / 2 ** 31;

/** @type {(semitones: number) => number} Hertz, counting from the A below middle C. */
export const pitch = semitones => 220 * 2 ** (semitones / 12);

/** @typedef {{ wave: Wave, at?: number, seconds: number, from: number, to?: number, level: number, wobble?: number }} Tone */

/**
 * A WAV of tones, each of which glides from one pitch to another and fades out.
 * @param {Tone[]} tones
 * @param {number} [loop] - Seconds. What sounds past this is wrapped round to the start.
 * @returns {Buffer}
 */
export function wav(tones, loop)
{
	const samples = new Float64Array(Math.ceil(RATE * (loop ?? Math.max(...tones.map(({ at = 0, seconds }) => at + seconds)))));
	for (const { wave, at = 0, seconds, from, to = from, level, wobble = 0 } of tones)
		for (let i = 0, phase = 0; i < seconds * RATE; ++i)
		{
			const share = i / (seconds * RATE);
			phase += from * (to / from) ** share * (1 + wobble * Math.sin(50 * i / RATE)) / RATE;
			// The short rise keeps it from clicking.
			samples[(Math.floor(at * RATE) + i) % samples.length] += wave(phase) * level * Math.min(i / 60, 1) * (1 - share) ** 1.5;
		}
	const bytes = Buffer.alloc(44 + 2 * samples.length);
	bytes.write("RIFF....WAVEfmt ....................data");
	[[4, bytes.length - 8], [16, 16], [20, 0x10001], [24, RATE], [28, 2 * RATE], [32, 0x100002], [40, 2 * samples.length]]
		.forEach(([offset, value]) => bytes.writeUInt32LE(value, offset));
	samples.forEach((sample, i) => bytes.writeInt16LE(Math.round(Math.tanh(sample) * 32767), 44 + 2 * i));
	return bytes;
}
