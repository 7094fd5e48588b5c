import { TURN, mix, range } from "./maths.mjs";
import { Model } from "./model.mjs";
import { render } from "./render.mjs";

/**
 * @typedef {(model: Model, time: number) => void} Pose - Time runs from 0 to 1 over the clip.
 * @typedef {{ pose: Pose, frames?: number, facings?: number, seconds?: number, once?: boolean, skies?: number }} Script - A clip
 *   that plays `once` has its last frame at time 1.
 * @typedef {Record<string, Record<string, Script>>} Cast - Scripts by actor and clip.
 */

/**
 * @param {Cast} cast
 * @returns {import("./sheet.mjs").Actors}
 */
export function film(cast)
{
	/** @type {(script: Script) => import("./sheet.mjs").Clip} */
	const shoot = ({ pose, frames = 1, facings = 8, seconds = 1, once = false, skies }) => ({
		facings,
		seconds,
		"frames": range(facings).flatMap(facing => range(frames).map(frame =>
		{
			const model = new Model();
			model.within({ "yaw": facing * TURN / facings }, () => pose(model, once ? (frame + 1) / frames : frame / frames));
			return render(model, { skies });
		}))
	});
	return Object.fromEntries(Object.entries(cast).map(([actor, scripts]) =>
		[actor, Object.fromEntries(Object.entries(scripts).map(([name, script]) => [name, shoot(script)]))]));
}

/** @type {(pose: Pose, more?: Partial<Script>) => Script} Something seen from one side only, and lit with more care. */
export const still = (pose, more) => ({ pose, "facings": 1, "skies": 20, ...more });

/**
 * @param {Record<string, Script>} scripts - A building's.
 * @returns {Record<string, Script>} With three stages of the work on "idle", and on "idle late".
 */
export function withStages(scripts)
{
	const stages = ["", " late"].filter(age => scripts[`idle${age}`]).flatMap(age => [0.12, 0.3, 0.52].map((share, i) =>
	{
		const finished = scripts[`idle${age}`];
		/** @type {Pose} */
		const pose = (m, time) =>
		{
			m.isFinished = false;
			finished.pose(m, time);
			m.cutAt(share * m.triangles.reduce((top, { corners }) => Math.max(top, corners[0][1]), 8));
		};
		return [`build${i + 1}${age}`, { ...finished, pose, "skies": 10, ...finished.seconds && { "frames": 1 } }];
	}));
	return { ...scripts, ...Object.fromEntries(stages) };
}

/** @type {(keys: number[][], time: number) => number[]} Between evenly spaced keys, and from the last back to the first. */
export function cycle(keys, time)
{
	const at = time * keys.length + 1e-9;
	return mix(keys[Math.floor(at) % keys.length], keys[(Math.floor(at) + 1) % keys.length], at % 1);
}
