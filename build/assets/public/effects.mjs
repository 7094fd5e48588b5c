// Pictures that are painted by formula and not modelled: fire, smoke, rings and the panels' wood.

import { TURN, clamp, noise, range } from "./maths.mjs";

/** @typedef {(x: number, y: number, time: number) => number[]} Formula - From -1 to 1 each way, to red, green, blue and opacity. */

/** @type {(width: number, height: number, formula: Formula, frames?: number, seconds?: number) => import("./sheet.mjs").Clip} */
const painted = (width, height, formula, frames = 1, seconds = 0) => ({
	"facings": 1,
	seconds,
	"frames": range(frames).map(frame => [{
		"left": -width / 2, "top": -height / 2, width, height,
		"rgba": Uint8ClampedArray.from(range(width * height).flatMap(at =>
			formula((at % width + 0.5) / width * 2 - 1, (Math.floor(at / width) + 0.5) / height * 2 - 1, frame / frames).map(part => 255 * part)))
	}])
});

/** @type {Formula} */
function flame(x, y, time)
{
	// Two copies of the noise cross-fade, so that the last frame leads into the first.
	const lick = noise(4 * x + 9, 3 * y + 5 * time) * (1 - time) + noise(4 * x + 9, 3 * y + 5 * time - 5) * time;
	const heat = 1 - Math.hypot((x + 0.14 * Math.sin(TURN * time + 4 * y)) * (1.5 - 0.8 * y), y > 0.5 ? (y - 0.5) * 2.2 : (y - 0.5) * 0.62) +
		(lick - 0.6) * 0.7;
	return [1, clamp(0.25 + 1.1 * heat), clamp(1.6 * heat - 0.8), clamp(4 * heat)];
}

/** @type {import("./sheet.mjs").Actors} */
export const effects = {
	"effect": {
		"fire": painted(32, 52, flame, 8, 0.6),
		"puff": painted(40, 40, (x, y) => [1, 1, 1, clamp(1.6 * (1 - Math.hypot(x, y)) - 0.6 * noise(3 * x + 5, 3 * y + 5))]),
		"ring": painted(64, 32, (x, y) => [1, 1, 1, clamp(1.6 - 22 * Math.abs(Math.hypot(x, y) - 0.9))]),
		"wave": painted(36, 8, (x, y) => [1, 1, 1, clamp(1 - 2.2 * Math.abs(y - 0.4 * Math.sin(5 * x))) * (1 - x * x)])
	}
};

/** Dark planks. */
export const board = painted(512, 192, (x, y) =>
{
	const plank = Math.floor(2.5 * (y + 1));
	const grain = noise(3 * x + 7 * plank, 50 * y + 3 * noise(4 * x, 6 * y)) + 0.5 * noise(30 * x, 110 * y);
	const shade = (0.72 + 0.26 * grain + 0.1 * noise(plank * 3, 0)) * (2.5 * (y + 1) - plank < 0.04 ? 0.6 : 1);
	return [0.2 * shade, 0.145 * shade, 0.1 * shade, 1];
}).frames[0][0];
