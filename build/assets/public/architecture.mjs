// Walls, roofs and openings. The camera sees the faces toward +x and +z, and the sun lights the second.

import { M } from "./materials.mjs";
import { TURN, add, clamp, noise, range } from "./maths.mjs";

/**
 * @typedef {import("./model.mjs").Model} Model
 * @typedef {import("./materials.mjs").Material} Material
 * @typedef {import("./maths.mjs").Vector} Vector
 * @typedef {{ wall: Material, base: Material, roof: Material, slate: Material, late: boolean }} Style
 */

/** @type {Record<string, Style>} The first two ages, and the last two. */
export const STYLES = {
	"early": { "wall": M.daub, "base": M.logs, "roof": M.thatch, "slate": M.shingles, "late": false },
	"late": { "wall": M.plaster, "base": M.stone, "roof": M.tiles, "slate": M.slate, "late": true }
};

/** @type {(m: Model, half: number) => void} Trodden earth, with a ragged edge. */
export function yard(m, half)
{
	// Hidden under the ground, this makes the picture as large as the yard.
	m.box(M.soil, [0, -0.1, 0], [2 * half, 0.01, 2 * half]);
	m.ground = (x, z) =>
	{
		const shade = 0.86 + 0.16 * noise(x, z) + 0.12 * noise(5 * x, 5 * z);
		const inside = half - (x ** 6 + z ** 6) ** (1 / 6) - 0.7 * noise(1.3 * x + 9, 1.3 * z);
		return [0.66 * shade, 0.55 * shade, 0.38 * shade, clamp(inside * 1.6 + 0.4)];
	};
}

/** @type {(m: Model, at: Vector, size: Vector, build: (length: number, front: boolean) => void) => void} Each in the plane z = 0. */
export function onFaces(m, at, [width, , depth], build)
{
	m.within({ "at": add(at, [0, 0, depth / 2]) }, () => build(width, true));
	m.within({ "at": add(at, [width / 2, 0, 0]), "yaw": TURN / 4 }, () => build(depth, false));
}

/** @type {(m: Model, material: Material, at: Vector, width: number, height: number, frame?: Material) => void} */
export function arch(m, material, at, width, height, frame = M.trim)
{
	/** @type {(half: number, top: number) => Vector[]} */
	const outline = (half, top) =>
		[[-half, 0], [half, 0], ...range(7).map(i => [half * Math.cos(i * TURN / 12), top - half + half * Math.sin(i * TURN / 12)])]
			.map(([x, y]) => add(at, [x, y, 0]));
	m.prism(frame, outline(width / 2 + 0.16, height + 0.16), [0, 0, 0.08]);
	m.prism(material, outline(width / 2, height), [0, 0, 0.1]);
}

/** @type {(m: Model, at: Vector, width: number, height: number) => void} */
export function banner(m, at, width, height)
{
	m.prism(M.team, [[-0.5, 0], [0.5, 0], [0.5, -0.8], [0, -1], [-0.5, -0.8]].map(([x, y]) => add(at, [x * width, y * height, 0.12])), [0, 0, 0.05]);
	m.rod(M.gold, add(at, [-0.6 * width, 0, 0.18]), add(at, [0.6 * width, 0, 0.18]), 0.06);
	m.ball(M.gold, add(at, [0, -0.4 * height, 0.17]), [0.2 * width, 0.26 * width, 0.04], 4);
}

/** @type {(m: Model, at: Vector, size: Vector, wall: Material, door?: number) => void} One storey, with windows. */
export function storey(m, at, size, wall, door = 0)
{
	const height = size[1];
	const isFramed = wall === M.daub || wall === M.plaster;
	const isMasonry = wall === M.stone || wall === M.ashlar;
	m.box(wall, at, size);
	if (at[1] === 0)
		m.box(M.fieldstone, at, [size[0] + 0.16, 0.45, size[2] + 0.16]);
	onFaces(m, at, size, (length, front) =>
	{
		const bays = Math.max(1, 2 * Math.round((length / 1.5 - 1) / 2) + 1);
		const step = length / bays;
		if (isFramed)
		{
			range(bays + 1).forEach(i => m.box(M.timber, [i * step - length / 2, 0, 0], [0.22, height, 0.14]));
			[0, height - 0.2].forEach(y => m.box(M.timber, [0, y, 0], [length, 0.2, 0.14]));
		}
		if (door && front)
			arch(m, M.darkPlanks, [0, 0, 0.06], door, Math.min(height - 0.3, 1.2 + door), isMasonry ? M.trim : M.timber);
		for (const bay of range(bays))
		{
			const x = (bay + 0.5) * step - length / 2;
			if (door && front && Math.abs(x) < door / 2 + 0.6)
				continue;
			if (isFramed && bays > 1 && bay % 2 === 0 && !(door && front && bays === 3))
				m.beam(M.timber, [x - Math.sign(x || 1) * step / 2, height - 0.1, 0], [x + Math.sign(x || 1) * step / 2, 0.1, 0], 0.16);
			else if (isMasonry)
				arch(m, M.glass, [x, height * 0.38, 0], 0.5, height * 0.4);
			else
			{
				m.box(M.black, [x, height * 0.42, 0], [0.5, 0.8, 0.16]);
				[-0.4, 0.4].forEach(side => m.box(M.team, [x + side, height * 0.42, 0.03], [0.3, 0.8, 0.16]));
			}
		}
	});
}

/** @type {(m: Model, at: Vector, size: Vector, roof: Material, wall: Material, alongZ?: boolean) => void} */
export function gable(m, at, [width, rise, depth], roof, wall, alongZ = false)
{
	const [half, span] = alongZ ? [depth / 2, width / 2] : [width / 2, depth / 2];
	const [end, eave, thick] = [half + 0.4, span + 0.5, roof === M.thatch ? 0.36 : 0.16];
	const drop = -rise * 0.5 / span;
	m.within({ at, "yaw": alongZ ? -TURN / 4 : 0 }, () =>
	{
		m.prism(wall, [[-half, 0, -span], [-half, 0, span], [-half, rise, 0]], [2 * half, 0, 0]);
		if (wall !== M.stone && wall !== M.ashlar)
			[-0.5, 0, 0.5].forEach(z => m.box(M.timber, [half, 0, z * span], [0.14, rise * (1 - Math.abs(z)), 0.2]));
		else if (span > 2)
			[0.7, 0.52].forEach((radius, i) =>
				m.rod(i ? M.glass : M.trim, [half, rise * 0.3, 0], [half + 0.08 + 0.02 * i, rise * 0.3, 0], radius, radius, 12));
		for (const side of [-1, 1])
		{
			m.prism(roof, [[-end, rise, 0], [end, rise, 0], [end, drop, side * eave], [-end, drop, side * eave]], [0, thick, 0]);
			[-end, end].forEach(x => m.beam(M.team, [x, rise + thick / 2, 0], [x, drop + thick / 2, side * eave], thick + 0.1));
		}
		m.rod(roof === M.thatch ? M.rope : M.timber, [-end, rise + thick, 0], [end, rise + thick, 0], thick * 0.7);
	});
}

/** @type {(m: Model, at: Vector, size: Vector, roof: Material) => void} */
export function hip(m, at, [width, rise, depth], roof)
{
	const [x, z] = [width / 2 + 0.45, depth / 2 + 0.45];
	/** @type {(inset: number, y: number) => Vector[]} */
	const ring = (inset, y) => [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(([i, j]) => add(at, [i * (x - inset), y, j * (z - inset)]));
	const [eaves, top] = [ring(0, -0.1), ring(Math.min(x, z), rise)];
	m.skin(M.team, [ring(0, -0.32), eaves], true);
	m.skin(roof, [eaves, top], true);
	if (!roof.team)
		range(4).forEach(i => m.cord(roof === M.thatch ? M.rope : M.timber, [eaves[i], top[i], add(at, [0, rise + 0.01, 0])], 0.09));
}

/** @type {(m: Model, at: Vector, size: Vector, roof: Material) => void} A roof on posts, sloping toward +z. */
export function leanTo(m, at, [width, height, depth], roof)
{
	const [x, z] = [width / 2, depth / 2];
	const posts = Math.ceil(width / 3);
	for (const i of range(posts + 1))
		[[z, 0], [-z, depth * 0.35]].forEach(([way, more]) =>
			m.box(M.timber, add(at, [i * width / posts - x, 0, way]), [0.24, height + more, 0.24]));
	/** @type {(from: number, to: number) => Vector[]} */
	const strip = (from, to) => [[from, height - 0.1, z + 0.3], [to, height - 0.1, z + 0.3], [to, height + depth * 0.35, -z],
		[from, height + depth * 0.35, -z]].map(point => add(at, point));
	if (roof === M.team)
		range(7).forEach(i => m.prism(i % 2 ? M.linen : M.team,
			strip((i / 3.5 - 1) * (x + 0.2), ((i + 1) / 3.5 - 1) * (x + 0.2)), [0, 0.14, 0]));
	else
	{
		m.prism(roof, strip(-x - 0.3, x + 0.3), [0, 0.2, 0]);
		m.box(M.team, add(at, [0, height - 0.2, z + 0.33]), [width + 0.6, 0.26, 0.08]);
	}
}

/** @type {(m: Model, at: Vector, size: Vector) => void} A block of masonry with battlements. */
export function rampart(m, at, [width, height, depth])
{
	m.box(M.stone, at, [width, height, depth]);
	m.box(M.trim, add(at, [0, height - 0.3, 0]), [width + 0.36, 0.3, depth + 0.36]);
	m.box(M.paving, add(at, [0, height, 0]), [width, 0.04, depth]);
	for (const side of range(4))
		m.within({ "at": add(at, [0, height, 0]), "yaw": side * TURN / 4 }, () =>
		{
			const [length, out] = side % 2 ? [depth, width / 2] : [width, depth / 2];
			const count = Math.round(length / 1.25);
			m.box(M.stone, [0, 0, out], [length, 0.35, 0.36]);
			range(count).forEach(i => m.box(M.stone, [i * length / count - length / 2 + 0.15, 0, out], [0.66, 0.9, 0.38]));
		});
}

/** @type {(m: Model, at: Vector, radius: number, height: number, roof?: Material, wall?: Material) => void} Battlements, if no roof. */
export function turret(m, at, radius, height, roof, wall = M.stone)
{
	const rim = radius + 0.28;
	m.lathe(wall, at, [[radius * 1.14, 0], [radius, 1.6], [radius, height - 1.3], [rim, height - 0.8], [rim, height]], 14, true);
	for (const y of range(Math.floor(height / 3.6)))
		[-0.1, 1.6].forEach(yaw => m.within({ at, yaw }, () => arch(m, M.black, [0, height - 3 - y * 3.2, radius - 0.06], 0.24, 1.1)));
	if (roof)
	{
		m.lathe(roof, add(at, [0, height, 0]), [[rim + 0.35, -0.1], [rim * 0.55, radius * 0.95], [0, radius * 2.5]], 14, true);
		m.ball(M.gold, add(at, [0, height + radius * 2.5, 0]), 0.18);
		return;
	}
	m.rod(M.paving, add(at, [0, height - 0.2, 0]), add(at, [0, height - 0.1, 0]), rim, rim, 14);
	range(9).forEach(i => m.within({ at, "yaw": i * TURN / 9 }, () => m.box(wall, [0, height - 0.1, rim - 0.2], [rim * 0.42, 0.8, 0.36])));
}

/** @type {(m: Model, at: Vector, height: number, width?: number) => void} */
export function chimney(m, at, height, width = 0.8)
{
	m.box(M.fieldstone, at, [width, height, width]);
	m.box(M.trim, add(at, [0, height, 0]), [width + 0.2, 0.2, width + 0.2]);
	m.box(M.black, add(at, [0, height + 0.2, 0]), [width - 0.25, 0.02, width - 0.25]);
}

/** @type {(m: Model, at: Vector, radius: number, material: Material) => void} On a drum with windows, and with a lantern. */
export function dome(m, at, radius, material)
{
	m.lathe(M.ashlar, at, [[radius, 0], [radius, radius * 0.8], [radius * 1.1, radius * 0.85], [radius * 0.9, radius * 0.92]], 12, true);
	range(12).forEach(i => m.within({ at, "yaw": i * TURN / 12 },
		() => arch(m, M.glass, [0, radius * 0.18, radius * 0.96], radius * 0.17, radius * 0.46)));
	m.lathe(material, add(at, [0, radius * 0.9, 0]), range(8).map(i => [radius * Math.cos(i * 0.21), radius * 1.1 * Math.sin(i * 0.21)]), 20);
	m.lathe(M.gold, add(at, [0, radius * 1.95, 0]),
		[[0.14, 0], [0.14, 0.25], [0.22, 0.28], [0.04, 0.45], [0, 0.8]].map(point => point.map(part => part * radius)));
}
