// Each of these gives samples from -1 to 1.

import { TURN, hash } from "./maths.mjs";

export const RATE = 22050;

/** @typedef {Float32Array} Samples */

/** @type {(seconds: number, level: (time: number, index: number) => number) => Samples} */
const sample = (seconds, level) => Float32Array.from({ "length": Math.ceil(seconds * RATE) }, (_, i) =>
	level(i / RATE, i) * Math.min(1, i / 20, (seconds * RATE - i) / 200));

/** @type {(semitones: number) => number} Hertz, counting from the D above middle C. */
export const note = semitones => 293.66 * 2 ** (semitones / 12);

/** @type {(hertz: number, seconds: number, partials: number[][]) => Samples} Something struck. A partial is ratio, level and decay. */
export const struck = (hertz, seconds, partials) => sample(seconds, time =>
	partials.reduce((sum, [ratio, level, decay]) => sum + level * Math.sin(TURN * hertz * ratio * time) * Math.exp(-decay * time / seconds), 0));

/** @type {(hertz: number, seconds?: number) => Samples} */
export const lute = (hertz, seconds = 1.6) =>
	struck(hertz, seconds, [1, 2, 3, 4, 5, 6, 7].map(n => [n * (1 + n * n * 0.0002), 0.6 * Math.sin(n * 0.6) / n ** 1.1, 3 + 1.8 * n]));

/** @type {(hertz: number, seconds: number) => Samples} */
export const bell = (hertz, seconds) =>
	struck(hertz, seconds, [[0.5, 0.25, 3], [1, 0.35, 4], [1.19, 0.2, 5], [1.5, 0.1, 6], [2, 0.25, 6], [2.67, 0.1, 9], [4.1, 0.08, 14]]);

/** @type {(hertz: number, seconds: number, levels: number[], rise: number) => Samples} Something blown or sung. */
const held = (hertz, seconds, levels, rise) => sample(seconds, (time, i) =>
{
	const swell = Math.min(1, time / rise, (seconds - time) / (1.5 * rise));
	const phase = TURN * hertz * time + Math.min(time * 2, 1) * hertz * 0.0008 * Math.sin(TURN * 5 * time);
	return levels.reduce((sum, level, n) => sum + level * swell ** (1 + n / 2) * Math.sin((n + 1) * phase), (hash(i) - 0.5) * 0.012 * swell);
});

/** @type {(hertz: number, seconds: number) => Samples} */
export const flute = (hertz, seconds) => held(hertz, seconds, [0.6, 0.1, 0.12, 0.02], 0.05);

/** @type {(hertz: number, seconds: number) => Samples} */
export const horn = (hertz, seconds) => held(hertz, seconds, [0.35, 0.32, 0.24, 0.16, 0.1, 0.06, 0.03], 0.05);

/** @type {(hertz: number, seconds: number) => Samples} */
export const voice = (hertz, seconds) => held(hertz, seconds, [0.4, 0.2, 0.22, 0.2, 0.05, 0.06], seconds / 4);

/** @type {(from: number, to: number, seconds: number, rise?: number) => Samples} Noise in a band that glides, in hertz. */
export function rush(from, to, seconds, rise = 0.002)
{
	let [low, band] = [0, 0];
	return sample(seconds, (time, i) =>
	{
		const step = 2 * Math.sin(Math.PI * Math.min(from * (to / from) ** (time / seconds), 3500) / RATE);
		low += step * band;
		band += step * (2 * hash(i, from) - 1 - low - 0.7 * band);
		return 0.6 * band / Math.sqrt(step) * Math.min(1, time / rise) * (1 - time / seconds) ** 2;
	});
}

/** @type {(hertz: number, seconds: number) => Samples} */
export const drum = (hertz, seconds) =>
	sample(seconds, time => Math.sin(TURN * hertz * (time + 0.02 * (1 - Math.exp(-40 * time)))) * Math.exp(-6 * time / seconds));

/**
 * @param {[Samples, number?, number?][]} parts - Each with its level, and its start in seconds.
 * @param {{ echo?: number, loop?: number }} [room] - What sounds past `loop` seconds is wrapped round to the start.
 * @returns {Samples}
 */
export function blend(parts, { echo = 0, loop } = {})
{
	const end = Math.max(...parts.map(([samples, , at = 0]) => samples.length + Math.floor(at * RATE))) + (echo ? RATE * 0.6 : 0);
	const dry = new Float32Array(end);
	for (const [samples, level = 1, at = 0] of parts)
		samples.forEach((value, i) => { dry[Math.floor(at * RATE) + i] += value * level; });
	const out = new Float32Array(loop ? Math.round(loop * RATE) : end);
	dry.forEach((value, i) => { out[i % out.length] += value; });
	for (const delay of echo ? [1117, 1489, 1871, 2311] : [])
	{
		const line = new Float32Array(delay);
		for (let i = 0, soft = 0; i < end; ++i)
		{
			soft += 0.5 * (line[i % delay] - soft);
			line[i % delay] = dry[i] + 0.62 * soft;
			out[i % out.length] += echo * soft / 2;
		}
	}
	return out;
}

/** @type {(samples: Samples) => Buffer} A WAV in mu-law, which takes one byte a sample. */
export function muLawWav(samples)
{
	const bytes = Buffer.alloc(44 + samples.length + samples.length % 2, 0xFF);
	bytes.write("RIFF....WAVEfmt ....................data");
	[[4, bytes.length - 8], [16, 16], [20, 0x10007], [24, RATE], [28, RATE], [32, 0x80001], [40, bytes.length - 44]]
		.forEach(([offset, value]) => bytes.writeUInt32LE(value, offset));
	samples.forEach((value, i) =>
	{
		const size = Math.round(Math.tanh(Math.abs(value)) * 32635) + 132;
		const exponent = 24 - Math.clz32(size);
		bytes[44 + i] = ~((value < 0 ? 0x80 : 0) | exponent << 4 | size >> exponent + 3 & 15) & 0xFF;
	});
	return bytes;
}
