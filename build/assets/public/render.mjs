// Turns a model into a lit, shadowed, anti-aliased picture, seen from 30 degrees above the corner between +x and +z.

import { TURN, across, clamp, dot, range, unit } from "./maths.mjs";

/**
 * @typedef {import("./maths.mjs").Vector} Vector
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {{ left: number, top: number, width: number, height: number, rgba: Uint8ClampedArray }} Picture - `left` and `top`
 *   are pixels from the model's origin.
 * @typedef {{ scale?: number, elevation?: number, skies?: number, shadow?: boolean, team?: number[] }} View - With `team`, that
 *   colour is painted in and there is no mask.
 */

/** Pixels to a metre, which makes a 4 m tile 96 pixels wide. */
const SCALE = 12 * Math.SQRT2;
const SAMPLES = 3;
const SUN = unit([-0.14, 0.98, 0.74]);
const SUNLIGHT = [0.98, 0.88, 0.7];
const SKYLIGHT = [0.5, 0.55, 0.68];
const SHADOW_OPACITY = 0.4;

/** What a camera with parallel rays sees of a model: the nearest triangle at each sample. */
class DepthMap
{
	/**
	 * @param {Model} model
	 * @param {Vector} toward - From the model to the camera.
	 * @param {number} scale - Samples to a metre.
	 * @param {Vector[]} points - It covers these.
	 * @param {boolean} [grounded] - Whether the ground hides what is under it.
	 */
	constructor(model, toward, scale, points, grounded = false)
	{
		this.right = across(toward)[0];
		this.up = across(toward)[1];
		this.toward = toward;
		this.scale = scale;
		let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
		for (const point of points)
		{
			left = Math.min(left, dot(point, this.right) * scale);
			right = Math.max(right, dot(point, this.right) * scale);
			top = Math.min(top, -dot(point, this.up) * scale);
			bottom = Math.max(bottom, -dot(point, this.up) * scale);
		}
		this.left = (Math.floor(left / SAMPLES) - 1) * SAMPLES;
		this.top = (Math.floor(top / SAMPLES) - 1) * SAMPLES;
		this.width = (Math.ceil(right / SAMPLES) + 1) * SAMPLES - this.left;
		this.height = (Math.ceil(bottom / SAMPLES) + 1) * SAMPLES - this.top;
		this.depths = new Float32Array(this.width * this.height).fill(-1e9);
		this.nearest = new Int32Array(this.depths.length).fill(-1);
		this.weights = new Float32Array(2 * this.depths.length);
		for (let y = 0; grounded && y < this.height; ++y)
			this.depths.fill((y + this.top + 0.5) / scale * this.up[1] / toward[1], y * this.width, (y + 1) * this.width);
		model.triangles.forEach(({ corners }, index) => this.fill(corners[0], corners[1], corners[2], index));
	}

	/** @type {(a: Vector, b: Vector, c: Vector, index: number) => void} */
	fill(a, b, c, index)
	{
		const { right, up, toward, scale, depths } = this;
		const ax = dot(a, right) * scale - this.left - 0.5, ay = -dot(a, up) * scale - this.top - 0.5, az = dot(a, toward);
		const bx = dot(b, right) * scale - this.left - 0.5 - ax, by = -dot(b, up) * scale - this.top - 0.5 - ay, bz = dot(b, toward) - az;
		const cx = dot(c, right) * scale - this.left - 0.5 - ax, cy = -dot(c, up) * scale - this.top - 0.5 - ay, cz = dot(c, toward) - az;
		const area = bx * cy - by * cx;
		if (Math.abs(area) < 1e-6)
			return;
		const firstX = Math.ceil(ax + Math.min(0, bx, cx)), lastX = ax + Math.max(0, bx, cx), lastY = ay + Math.max(0, by, cy);
		for (let y = Math.ceil(ay + Math.min(0, by, cy)); y <= lastY; ++y)
			for (let x = firstX; x <= lastX; ++x)
			{
				const u = ((x - ax) * cy - (y - ay) * cx) / area, v = ((y - ay) * bx - (x - ax) * by) / area;
				const at = y * this.width + x;
				if (u < -1e-6 || v < -1e-6 || u + v > 1 + 1e-6 || az + u * bz + v * cz <= depths[at])
					continue;
				depths[at] = az + u * bz + v * cz;
				this.nearest[at] = index;
				this.weights[2 * at] = u;
				this.weights[2 * at + 1] = v;
			}
	}

	/** @type {(point: Vector, normal: Vector) => number} 1 if nothing lies between the point and the camera. */
	sees(point, normal)
	{
		// Lifted off its surface by more than a sample, so that a surface does not shade itself.
		const lift = 1.5 / this.scale;
		const x = Math.floor((dot(point, this.right) + lift * dot(normal, this.right)) * this.scale - this.left);
		const y = Math.floor(-(dot(point, this.up) + lift * dot(normal, this.up)) * this.scale - this.top);
		return x < 0 || y < 0 || x >= this.width || y >= this.height ||
			this.depths[y * this.width + x] < dot(point, this.toward) + lift * (1 + dot(normal, this.toward)) ? 1 : 0;
	}
}

/** @type {(picture: Picture) => Picture} */
export function trim({ left, top, width, height, rgba })
{
	let [x0, y0, x1, y1] = [width, height, 0, 0];
	for (let y = 0; y < height; ++y)
		for (let x = 0; x < width; ++x)
			if (rgba[4 * (y * width + x) + 3] > 8)
				[x0, y0, x1, y1] = [Math.min(x0, x), Math.min(y0, y), Math.max(x1, x + 1), Math.max(y1, y + 1)];
	const [w, h] = [Math.max(0, x1 - x0), Math.max(0, y1 - y0)];
	const kept = new Uint8ClampedArray(4 * w * h);
	for (let y = 0; y < h; ++y)
		kept.set(rgba.subarray(4 * ((y0 + y) * width + x0), 4 * ((y0 + y) * width + x1)), 4 * y * w);
	return { "left": left + x0, "top": top + y0, "width": w, "height": h, "rgba": kept };
}

/** The sun and the sky, as they fall on one model. */
class Lighting
{
	/**
	 * @param {Model} model
	 * @param {Vector[]} points
	 * @param {number} scale
	 * @param {number} skies - How many directions stand for the sky.
	 * @param {Vector} eye
	 */
	constructor(model, points, scale, skies, eye)
	{
		this.sun = new DepthMap(model, SUN, 2.5 * scale, points);
		this.halfway = unit(SUN.map((part, i) => part + eye[i]));
		this.skies = range(skies).map(i =>
		{
			const y = 0.25 + 0.7 * (i + 0.5) / skies;
			const angle = 0.8 + i * TURN * 0.382;
			return new DepthMap(model, [Math.sqrt(1 - y * y) * Math.sin(angle), y, Math.sqrt(1 - y * y) * Math.cos(angle)], scale, points);
		});
	}

	/** @type {(point: Vector, normal: Vector) => number} The share of the sky that reaches a surface. */
	openness(point, normal)
	{
		let [open, all] = [0.15, 0.15];
		for (const sky of this.skies)
		{
			const weight = dot(normal, sky.toward);
			if (weight > 0)
			{
				all += weight;
				open += weight * sky.sees(point, normal);
			}
		}
		return open / all;
	}

	/** @type {(material: import("./materials.mjs").Material, point: Vector, normal: Vector, out: number[]) => void} */
	shade({ colour, pattern, shine = 0, glow }, point, normal, out)
	{
		const level = Math.hypot(normal[0], normal[2]);
		const grain = !pattern ? 1 : level < 0.2 ? pattern(point[0], point[2]) :
			pattern((point[0] * normal[2] - point[2] * normal[0]) / level, point[1] / level);
		const sun = Math.max(0, dot(normal, SUN)) * this.sun.sees(point, normal);
		const sky = (0.16 + 0.84 * this.openness(point, normal) ** 1.5) * (0.66 + 0.2 * normal[1]);
		const glint = shine && sun ? shine * 0.5 * Math.max(0, dot(normal, this.halfway)) ** 18 : 0;
		for (let i = 0; i < 3; ++i)
			out[i] = glow ? colour[i] : clamp(colour[i] * grain * (sun * SUNLIGHT[i] + sky * SKYLIGHT[i]) ** 0.56 + glint);
	}
}

/**
 * @param {Model} model
 * @param {View} [view]
 * @returns {Picture[]} The picture, and a grey mask to be drawn over it in the owner's colour.
 */
export function render(model, { scale = SCALE, elevation = Math.PI / 6, skies = 5, shadow = true, team } = {})
{
	const eye = [Math.cos(elevation) * Math.SQRT1_2, Math.sin(elevation), Math.cos(elevation) * Math.SQRT1_2];
	const points = model.triangles.flatMap(({ corners }) => corners);
	const covered = shadow ? points.concat(points.map(([x, y, z]) => [x - SUN[0] * y / SUN[1], 0, z - SUN[2] * y / SUN[1]])) : points;
	const seen = new DepthMap(model, eye, scale * SAMPLES, covered, shadow);
	const lighting = new Lighting(model, points, scale, skies, eye);
	const [width, height] = [seen.width / SAMPLES, seen.height / SAMPLES];
	// For each pixel, the sums of red, green, blue and opacity, then of the mask's grey and opacity.
	const sums = new Float32Array(6 * width * height);
	const [point, normal, colour, up] = [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 1, 0]];
	for (let at = 0; at < seen.depths.length; ++at)
	{
		const x = at % seen.width, y = Math.floor(at / seen.width);
		const sum = 6 * (Math.floor(y / SAMPLES) * width + Math.floor(x / SAMPLES));
		const triangle = seen.nearest[at] < 0 ? undefined : model.triangles[seen.nearest[at]];
		for (let i = 0; i < 3; ++i)
			point[i] = (seen.right[i] * (x + seen.left + 0.5) - seen.up[i] * (y + seen.top + 0.5)) / seen.scale + eye[i] * seen.depths[at];
		if (!triangle)
		{
			const dark = shadow ? SHADOW_OPACITY * (1 - lighting.sun.sees(point, up)) : 0;
			const earth = shadow ? model.ground?.(point[0], point[2]) : undefined;
			const cover = earth?.[3] ?? 0;
			for (let i = 0; earth && cover > 0 && i < 3; ++i)
				sums[sum + i] += earth[i] * cover * (1 - dark) * (0.55 + 0.45 * lighting.openness(point, up));
			sums[sum + 3] += dark + cover * (1 - dark);
			continue;
		}
		const { normals, material } = triangle;
		const u = seen.weights[2 * at], v = seen.weights[2 * at + 1];
		for (let i = 0; i < 3; ++i)
			normal[i] = normals[0][i] * (1 - u - v) + normals[1][i] * u + normals[2][i] * v;
		const length = (Math.sqrt(dot(normal, normal)) || 1) * (dot(normal, eye) < 0 ? -1 : 1);
		for (let i = 0; i < 3; ++i)
			normal[i] /= length;
		lighting.shade(material, point, normal, colour);
		// A darker rim parts a small figure from the ground behind it.
		const isRim = seen.nearest[at - 1] < 0 || seen.nearest[at + 1] < 0 || seen.nearest[at - seen.width] < 0 || seen.nearest[at + seen.width] < 0;
		const rim = isRim ? 0.62 : 1;
		sums[sum + 3] += 1;
		if (material.team && !team)
		{
			sums[sum + 4] += colour[1] * rim;
			sums[sum + 5] += 1;
		}
		else
			for (let i = 0; i < 3; ++i)
				sums[sum + i] += colour[i] * rim * (team && material.team ? team[i] : 1);
	}
	const [rgba, mask] = [new Uint8ClampedArray(4 * width * height), new Uint8ClampedArray(4 * width * height)];
	for (let pixel = 0; pixel < width * height; ++pixel)
	{
		const own = sums[6 * pixel + 3] - sums[6 * pixel + 5];
		for (let i = 0; i < 3; ++i)
		{
			rgba[4 * pixel + i] = 255 * sums[6 * pixel + i] / (own || 1);
			mask[4 * pixel + i] = 255 * sums[6 * pixel + 4] / (sums[6 * pixel + 5] || 1);
		}
		rgba[4 * pixel + 3] = 255 * own / (SAMPLES ** 2 - sums[6 * pixel + 5] || 1);
		mask[4 * pixel + 3] = 255 * sums[6 * pixel + 5] / SAMPLES ** 2;
	}
	return [rgba, mask].map(each => trim({ "left": seen.left / SAMPLES, "top": seen.top / SAMPLES, width, height, "rgba": each }));
}
