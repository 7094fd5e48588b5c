// Small square pictures: a portrait of each actor, and the emblems.

import { emblems } from "./emblems.mjs";
import { Model } from "./model.mjs";
import { render } from "./render.mjs";

const SIZE = 72;
const BLUE = [0.25, 0.45, 1];

/**
 * @param {(model: Model) => void} build
 * @param {number} elevation
 * @param {number} [upper] - For a figure, how many metres of it are shown, from the head down.
 * @returns {import("./sheet.mjs").Clip}
 */
function portray(build, elevation, upper)
{
	const model = new Model();
	build(model);
	model.triangles = model.triangles.filter(({ corners }) => elevation < 0.2 || corners.some(corner => corner[1] > 0));
	const view = { elevation, "shadow": false, "team": BLUE, "skies": 12 };
	const [trial] = render(model, { ...view, "scale": 20, "skies": 0 });
	const scale = upper ? SIZE / upper : 20 * (SIZE - 5) / Math.max(trial.width, trial.height);
	const [whole] = render(model, { ...view, scale });
	// A figure is framed about its own middle, whatever it holds.
	const left = upper ? -whole.left - SIZE / 2 : whole.width - SIZE >> 1;
	const top = upper ? -whole.top - Math.round(scale * (upper > 3 ? 4.7 : 3.25)) : whole.height - SIZE >> 1;
	const rgba = new Uint8ClampedArray(4 * SIZE * SIZE);
	for (let y = Math.max(0, -top); y < Math.min(SIZE, whole.height - top); ++y)
		for (let x = Math.max(0, -left); x < Math.min(SIZE, whole.width - left); ++x)
			rgba.set(whole.rgba.subarray(4 * ((y + top) * whole.width + x + left)).subarray(0, 4), 4 * (y * SIZE + x));
	return { "facings": 1, "seconds": 0, "frames": [[{ "left": 0, "top": 0, "width": SIZE, "height": SIZE, rgba }]] };
}

/** @type {(build: (model: Model) => void) => import("./sheet.mjs").Clip} */
const emblem = build => portray(m => m.within({ "yaw": 0.5 }, () => build(m)), 0.1);

/**
 * @param {import("./clips.mjs").Cast} cast
 * @param {string[]} onFoot
 * @param {string[]} mounted
 * @returns {import("./sheet.mjs").Actors}
 */
export function icons(cast, onFoot, mounted)
{
	const portraits = Object.entries(cast).filter(([actor, { idle }]) => idle && actor.includes("/")).map(([actor, scripts]) =>
	{
		const upper = onFoot.includes(actor) ? 2.3 : mounted.includes(actor) ? 3.9 : undefined;
		const yaw = scripts.idle.facings === 1 ? 0 : onFoot.includes(actor) ? 1.15 : 1.7;
		const { pose } = scripts["idle links5"] ?? scripts.idle;
		return [actor, portray(m => m.within({ yaw }, () => pose(m, 0)), upper ? 0.22 : 0.45, upper)];
	});
	return { "icon": Object.fromEntries([...portraits, ...Object.entries(emblems).map(([name, build]) => [name, emblem(build)])]) };
}
