// Builds low-polygon models out of tapered prisms, with bones and animations, and writes them as binary glTF.
// Lengths are metres, y is up, and a model faces +z.

/** @typedef {number[]} Vector */

/**
 * @typedef {object} Limb - A prism between two points of the rest pose.
 * @property {Vector} from
 * @property {Vector} to
 * @property {number[]} radii - At `from` and at `to`, or one for both.
 * @property {string} colour - As rrggbb.
 * @property {string} [bone]
 * @property {string} [joins] - A second bone, which shares the vertices at `from`.
 * @property {number} [sides]
 * @property {number} [depth] - Flattens it from front to back.
 * @property {"plain" | "player" | "glow"} [material]
 * @property {boolean} [isFaceted]
 */

/** @typedef {{ place: Vector, normal: Vector, colour: Vector, joints: Vector, weights: Vector }} Corner */

/** @typedef {(share: number) => Record<string, { turn?: Vector, move?: Vector }>} Motion - The bones, a share of the way through. */

/** @type {(a: Vector, b: Vector, factor?: number) => Vector} */
const add = (a, b, factor = 1) => a.map((value, i) => value + factor * b[i]);

/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(vector: Vector) => Vector} */
const unit = vector => vector.map(value => value / Math.hypot(...vector));

/** @type {(hex: string) => Vector} glTF's colours are linear. */
const toLinear = hex => [...Buffer.from(hex, "hex")].map(byte => (byte / 255) ** 2.2);

/**
 * @param {Vector} angles - About x, which is applied last, and about y and z.
 * @returns {Vector}
 */
function toQuaternion(angles)
{
	const [sx, sy, sz] = angles.map(angle => Math.sin(angle / 2));
	const [cx, cy, cz] = angles.map(angle => Math.cos(angle / 2));
	return [sx * cy * cz + cx * sy * sz, cx * sy * cz - sx * cy * sz, cx * cy * sz + sx * sy * cz, cx * cy * cz - sx * sy * sz];
}

/** Collects the binary chunk of a file, with its buffer views and accessors. */
class Chunk
{
	/** @type {Buffer[]} */
	parts = [];

	/** @type {object[]} */
	views = [];

	/** @type {object[]} */
	accessors = [];
	length = 0;

	/**
	 * @param {Vector[]} rows
	 * @param {Float32ArrayConstructor | Uint16ArrayConstructor | Uint8ArrayConstructor} [Type]
	 * @returns {number} The accessor.
	 */
	add(rows, Type = Float32Array)
	{
		const bytes = Buffer.from(new Type(rows.flat()).buffer);
		const extreme = (/** @type {typeof Math.min} */ pick) => rows[0].map((_, i) => Math.fround(pick(...rows.map(row => row[i]))));
		const width = rows[0].length;
		this.views.push({ "buffer": 0, "byteOffset": this.length, "byteLength": bytes.length });
		this.parts.push(bytes, Buffer.alloc(-bytes.length & 3));
		this.length += bytes.length + 3 & ~3;
		return this.accessors.push({
			"bufferView": this.views.length - 1, "componentType": { 1: 5121, 2: 5123, 4: 5126 }[Type.BYTES_PER_ELEMENT], "count": rows.length,
			"type": { 1: "SCALAR", 16: "MAT4" }[width] ?? `VEC${width}`, ...width <= 3 && { "min": extreme(Math.min), "max": extreme(Math.max) }
		}) - 1;
	}
}

export class Figure
{
	/** @type {{ name: string, parent: number, at: Vector }[]} */
	bones = [];

	/** @type {Map<string, { corners: Corner[], indices: number[] }>} By material. */
	meshes = new Map();

	/** @type {{ name: string, seconds: number, motion: Motion }[]} */
	clips = [];

	/** @param {string} [name] */
	findBone(name)
	{
		return this.bones.findIndex(bone => bone.name === name);
	}

	/**
	 * Every bone is also a point at which things can be attached.
	 * @param {string} name
	 * @param {Vector} at - In the model's space.
	 * @param {string} [parent]
	 */
	bone(name, at, parent)
	{
		this.bones.push({ name, at, "parent": this.findBone(parent) });
	}

	/** @param {Limb} limb */
	limb({ from, to, radii, colour, bone, joins, sides = 6, depth = 1, material = "plain", isFaceted = false })
	{
		const mesh = this.meshes.get(material) ?? { "corners": [], "indices": [] };
		this.meshes.set(material, mesh);
		const axis = unit(add(to, from, -1));
		const across = unit(Math.abs(axis[0]) < 0.9 ? add([1, 0, 0], axis, -axis[0]) : cross(axis, [0, 0, 1]));
		const ahead = cross(axis, across);
		const corners = [from, to].flatMap((centre, end) => Array.from({ "length": sides }, (_, side) =>
		{
			const angle = 2 * Math.PI * (side + 0.5) / sides;
			const out = add(across.map(value => value * Math.cos(angle)), ahead, depth * Math.sin(angle));
			const isShared = end === 0 && joins !== undefined;
			return {
				"place": add(centre, out, radii[end] ?? radii[0]), "normal": unit(add(unit(out), axis, end - 0.5)), "colour": toLinear(colour),
				"joints": [Math.max(this.findBone(bone), 0), isShared ? this.findBone(joins) : 0, 0, 0],
				"weights": isShared ? [0.5, 0.5, 0, 0] : [1, 0, 0, 0]
			};
		}));
		const triangles = Array.from({ "length": sides }, (_, side) => [
			[side, (side + 1) % sides, sides + (side + 1) % sides], [side, sides + (side + 1) % sides, sides + side],
			...side < 2 ? [] : [[0, side, side - 1], [sides, sides + side - 1, sides + side]]
		]).flat();
		const first = mesh.corners.length;
		if (!isFaceted)
			mesh.corners.push(...corners);
		for (const triangle of triangles)
		{
			const [a, b, c] = triangle.map(index => corners[index].place);
			const normal = cross(add(b, a, -1), add(c, a, -1));
			if (Math.hypot(...normal) > 1e-9)
				mesh.indices.push(...triangle.map(index =>
					isFaceted ? mesh.corners.push({ ...corners[index], "normal": unit(normal) }) - 1 : first + index));
		}
	}

	/**
	 * @param {string} name
	 * @param {number} seconds
	 * @param {Motion} motion - It must name the same bones at every share.
	 */
	clip(name, seconds, motion)
	{
		this.clips.push({ name, seconds, motion });
	}

	/** @param {number} bone */
	getOffset(bone)
	{
		const { at, parent } = this.bones[bone];
		return parent < 0 ? at : add(at, this.bones[parent].at, -1);
	}

	/**
	 * @param {Chunk} chunk
	 * @param {Figure["clips"][number]} clip
	 */
	writeClip(chunk, { name, seconds, motion })
	{
		const shares = Array.from({ "length": 17 }, (_, key) => key / 16);
		const input = chunk.add(shares.map(share => [share * seconds]));
		const tracks = Object.entries(motion(0)).flatMap(([bone, parts]) => Object.keys(parts).map(part => ({
			"target": { "node": this.findBone(bone), "path": part === "turn" ? "rotation" : "translation" },
			"output": chunk.add(shares.map(share => motion(share)[bone]).map(({ turn = [], move = [] }) =>
				part === "turn" ? toQuaternion(turn) : add(this.getOffset(this.findBone(bone)), move)))
		})));
		return {
			name, "samplers": tracks.map(({ output }) => ({ input, output })), "channels": tracks.map(({ target }, sampler) => ({ sampler, target }))
		};
	}

	/** @returns {Buffer} */
	toGlb()
	{
		const chunk = new Chunk();
		const { bones } = this;
		const isSkinned = bones.length > 0;
		const childrenOf = (/** @type {number} */ parent) => bones.flatMap((bone, index) => bone.parent === parent ? [index] : []);
		const primitives = [...this.meshes.values()].map(({ corners, indices }, material) => ({
			material, "indices": chunk.add(indices.map(index => [index]), Uint16Array),
			"attributes": {
				"POSITION": chunk.add(corners.map(each => each.place)), "NORMAL": chunk.add(corners.map(each => each.normal)),
				"COLOR_0": chunk.add(corners.map(each => each.colour)),
				...isSkinned && {
					"JOINTS_0": chunk.add(corners.map(each => each.joints), Uint8Array), "WEIGHTS_0": chunk.add(corners.map(each => each.weights))
				}
			}
		}));
		const text = JSON.stringify({
			"asset": { "version": "2.0", "generator": "Maniple's build/assets" },
			"scene": 0,
			"scenes": [{ "nodes": [...childrenOf(-1), bones.length] }],
			"nodes": [
				...bones.map(({ name }, index) =>
					({ name, "translation": this.getOffset(index), ...childrenOf(index).length > 0 && { "children": childrenOf(index) } })),
				{ "mesh": 0, ...isSkinned && { "skin": 0 } }
			],
			"meshes": [{ primitives }],
			"materials": [...this.meshes.keys()].map(name => ({
				name, "pbrMetallicRoughness": { "metallicFactor": 0, "roughnessFactor": name === "glow" ? 0.3 : 0.8 },
				...name === "glow" && { "emissiveFactor": [0.01, 0.06, 0.1] }
			})),
			...isSkinned && {
				"skins": [{
					"joints": bones.map((_, index) => index),
					"inverseBindMatrices": chunk.add(bones.map(({ at }) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -at[0], -at[1], -at[2], 1]))
				}],
				"animations": this.clips.map(clip => this.writeClip(chunk, clip))
			},
			"buffers": [{ "byteLength": chunk.length }], "bufferViews": chunk.views, "accessors": chunk.accessors
		});
		const padded = text.padEnd(text.length + 3 & ~3);
		const words = (/** @type {number[]} */ ...values) => Buffer.from(new Uint32Array(values).buffer);
		return Buffer.concat([
			Buffer.from("glTF"), words(2, 28 + padded.length + chunk.length, padded.length), Buffer.from(`JSON${padded}`),
			words(chunk.length), Buffer.from("BIN\0"), ...chunk.parts
		]);
	}
}
