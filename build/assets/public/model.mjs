import { TURN, across, add, cross, dot, mix, range, times, unit } from "./maths.mjs";

/**
 * @typedef {import("./maths.mjs").Vector} Vector
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {{ at?: Vector, yaw?: number, pitch?: number, roll?: number, scale?: number | Vector }} Placement - Yaw turns +z
 *   toward +x, pitch tips +y toward +z, and roll tips +x toward +y.
 */

/** A list of triangles, built from simple solids. Metres. */
export class Model
{
	/** @type {{ material: Material, corners: Vector[], normals: Vector[] }[]} */
	triangles = [];

	/** The x, y and z axes and the origin of what is being added. */
	frame = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]];

	/** @type {((x: number, z: number) => number[]) | undefined} Red, green, blue and opacity of the ground under it. */
	ground;

	/** False for a building site, which has no animals in it yet. */
	isFinished = true;

	/** @param {number} height - Takes away all that is higher. */
	cutAt(height)
	{
		const { triangles } = this;
		this.triangles = [];
		for (const triangle of triangles)
		{
			const kept = triangle.corners.flatMap((from, i) =>
			{
				const to = triangle.corners[(i + 1) % 3];
				const crosses = from[1] > height !== to[1] > height;
				return [...from[1] > height ? [] : [from], ...crosses ? [mix(from, to, (height - from[1]) / (to[1] - from[1]))] : []];
			});
			for (let i = 2; i < kept.length; ++i)
				this.triangles.push({ ...triangle, "corners": [kept[0], kept[i - 1], kept[i]] });
		}
	}

	/** @param {Vector} vector */
	turn(vector)
	{
		const [x, y, z] = this.frame;
		return add(add(times(x, vector[0]), y, vector[1]), z, vector[2]);
	}

	/** @param {Vector} point */
	place(point)
	{
		return add(this.turn(point), this.frame[3]);
	}

	/** @type {(placement: Placement, build: () => void) => void} */
	within({ at = [0, 0, 0], yaw = 0, pitch = 0, roll = 0, scale = 1 }, build)
	{
		const outer = this.frame;
		/** @type {(v: Vector, i: number, j: number, angle: number) => Vector} */
		const spin = (v, i, j, angle) =>
			Object.assign([...v], { [i]: v[i] * Math.cos(angle) - v[j] * Math.sin(angle), [j]: v[i] * Math.sin(angle) + v[j] * Math.cos(angle) });
		const axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map((axis, i) =>
			this.turn(spin(spin(spin(times(axis, typeof scale === "number" ? scale : scale[i]), 0, 1, roll), 1, 2, pitch), 2, 0, yaw)));
		this.frame = [...axes, this.place(at)];
		build();
		this.frame = outer;
	}

	/** @type {(material: Material, ...points: Vector[]) => void} A flat polygon, as a fan from its first point. */
	face(material, ...points)
	{
		const placed = points.map(point => this.place(point));
		for (let i = 2; i < placed.length; ++i)
		{
			const corners = [placed[0], placed[i - 1], placed[i]];
			const normal = unit(cross(add(corners[1], corners[0], -1), add(corners[2], corners[0], -1)));
			this.triangles.push({ material, corners, "normals": [normal, normal, normal] });
		}
	}

	/** @type {(material: Material, rows: Vector[][], flat?: boolean) => void} A skin over a grid of points. */
	skin(material, rows, flat = false)
	{
		const placed = rows.map(row => row.map(point => this.place(point)));
		const last = rows[0].length - 1;
		const closed = rows.every(row => Math.hypot(...add(row[0], row[last], -1)) < 1e-6);
		const normals = placed.map((row, r) => row.map((_, c) => unit(cross(
			add(row[c < last ? c + 1 : closed ? 1 : c], row[c > 0 ? c - 1 : closed ? last - 1 : c], -1),
			add((placed[r + 1] ?? row)[c], (placed[r - 1] ?? row)[c], -1)))));
		for (let r = 1; r < rows.length; ++r)
			for (let c = 1; c <= last; ++c)
				for (const three of [[[r - 1, c - 1], [r - 1, c], [r, c]], [[r - 1, c - 1], [r, c], [r, c - 1]]])
					if (flat)
						this.face(material, ...three.map(([i, j]) => rows[i][j]));
					else
						this.triangles.push({
							material, "corners": three.map(([i, j]) => placed[i][j]), "normals": three.map(([i, j]) => normals[i][j])
						});
	}

	/** @type {(material: Material, outline: Vector[], sweep: Vector) => void} */
	prism(material, outline, sweep)
	{
		const far = outline.map(point => add(point, sweep));
		this.face(material, ...outline);
		this.face(material, ...far);
		this.skin(material, [[...outline, outline[0]], [...far, far[0]]], true);
	}

	/** @type {(material: Material, foot: Vector, size: Vector) => void} `foot` is the middle of its underside. */
	box(material, [x, y, z], [width, height, depth])
	{
		this.prism(material, [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([i, j]) => [x + i * width / 2, y, z + j * depth / 2]), [0, height, 0]);
	}

	/** @type {(material: Material, foot: Vector, profile: number[][], sides?: number, flat?: boolean) => void} Of [radius, height]. */
	lathe(material, foot, profile, sides = 10, flat = false)
	{
		const angles = range(sides + 1).map(i => (i + 0.5) * TURN / sides);
		this.skin(material, profile.map(([radius, y]) =>
			angles.map(angle => add(foot, [(radius || 1e-3) * Math.sin(angle), y, (radius || 1e-3) * Math.cos(angle)]))), flat);
	}

	/** @type {(material: Material, centre: Vector, radii: number | Vector, sides?: number) => void} */
	ball(material, centre, radii, sides = 8)
	{
		const rings = Math.ceil(sides * 0.6);
		const profile = range(rings + 1).map(i => [Math.sin(i * Math.PI / rings), -Math.cos(i * Math.PI / rings)]);
		this.within({ "at": centre, "scale": radii }, () => this.lathe(material, [0, 0, 0], profile, sides));
	}

	/** @type {(material: Material, from: Vector, to: Vector, radius: number, endRadius?: number, sides?: number) => void} */
	rod(material, from, to, radius, endRadius = radius, sides = 6)
	{
		const [u, v] = across(unit(add(to, from, -1)));
		/** @type {(centre: Vector, size: number) => Vector[]} */
		const ring = (centre, size) => range(sides + 1).map(i =>
			add(add(centre, u, size * Math.cos((i + 0.5) * TURN / sides)), v, size * Math.sin((i + 0.5) * TURN / sides)));
		const rows = [ring(from, radius), ring(to, endRadius || 1e-3)];
		this.skin(material, rows, sides <= 4);
		rows.forEach(row => this.face(material, ...row.slice(1)));
	}

	/** @type {(material: Material, from: Vector, to: Vector, thickness: number) => void} */
	beam(material, from, to, thickness)
	{
		this.rod(material, from, to, thickness * 0.71, thickness * 0.71, 4);
	}

	/** @type {(material: Material, points: Vector[], radius: number) => void} */
	cord(material, points, radius)
	{
		points.slice(1).forEach((point, i) => this.rod(material, points[i], point, radius));
	}

	/**
	 * Two bones of one length, with the joint bent toward `bend`.
	 * @type {(materials: Material[], from: Vector, to: Vector, bone: number, bend: Vector, radii: number[]) => void}
	 */
	limb([upper, lower = upper], from, to, bone, bend, radii)
	{
		const span = add(to, from, -1);
		const out = unit(add(bend, unit(span), -dot(bend, unit(span))));
		const joint = add(add(from, span, 0.5), out, Math.sqrt(Math.max(0, bone * bone - dot(span, span) / 4)));
		this.rod(upper, from, joint, radii[0], radii[1]);
		this.ball(upper, joint, radii[1], 6);
		this.rod(lower, joint, to, radii[1], radii[2]);
	}
}
