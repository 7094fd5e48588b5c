/* exported makePackedClass, packedNames, wrapPacked, DeclareBulk */

/**
 * @typedef {object} BulkHandle - See PackedApi.cpp.
 * @property {string[]} types
 * @property {(first: unknown, count: unknown, share: unknown) => void} begin
 * @property {(scratch: Uint8Array) => number} load
 * @property {(scratch: Uint8Array) => void} store
 */

const freezeShallowly = Object.freeze;

/** @type {Record<string, new (buffer: ArrayBufferLike, offset: number, length: number) => object>} */
const ARRAY_CLASSES = {
	"int8": Int8Array, "uint8": Uint8Array, "int16": Int16Array, "uint16": Uint16Array, "int32": Int32Array, "uint32": Uint32Array,
	"float32": Float32Array, "float64": Float64Array
};
const ScratchArray = Uint8Array;

/** @type {Map<object, string[]>} The fields and settings of each packed type, by its prototype. */
const packedNames = new Map();

/**
 * The class through which scripts reach one packed component. Its instances hold an id, and nothing else.
 * @param {string} name
 * @param {string[]} names
 * @param {{ read: (entity: number, field: number) => number, write: (entity: number, field: number, value: unknown) => void }} access
 * @returns {Function}
 */
function makePackedClass(name, names, { read, write })
{
	const Class = class {};
	defineProperty(Class, "name", { "value": name });
	defineProperty(Class.prototype, Symbol.toStringTag, { "value": name });
	names.forEach((key, field) => defineProperty(Class.prototype, key, {
		get() { return read(this.entity, field); },
		set(value) { write(this.entity, field, value); },
		"enumerable": true
	}));
	packedNames.set(Class.prototype, names);
	return Class;
}

const definePacked = host.makeDefiner("template");

/**
 * @param {any} Class
 * @param {number} entity
 * @returns {object} Frozen, so that setting a misspelt field is an error.
 */
function wrapPacked(Class, entity)
{
	const wrapper = new Class();
	definePacked(wrapper, entity, undefined);
	return freezeShallowly(wrapper);
}

/**
 * @param {{ reads?: Record<string, string>, writes?: Record<string, string> }} declaration
 * @returns {object}
 */
function DeclareBulk(declaration)
{
	if (host.isSealed())
		throw new Error("Engine.DeclareBulk comes too late; call it once, at the top of a script, and keep the result there");
	const { reads = {}, writes = {}, ...rest } = declaration ?? {};
	const names = [...keys(reads), ...keys(writes)];
	if (keys(rest).length > 0 || new Set(names).size < names.length)
		throw new Error("give Engine.DeclareBulk { reads, writes }, with a name of its own for each array; what is written can be read too");
	const paths = [values(reads), values(writes)];
	const arrayBytes = 8 * host.batchRows;
	const scratch = new ScratchArray(names.length * arrayBytes);
	const { buffer } = scratch;

	/** @type {BulkHandle | undefined} Opened on first use, when every type is registered. */
	let handle;
	let isRunning = false;
	/** @type {object[]} The arrays of each length that a batch has had. */
	const shown = [];

	/**
	 * @param {string[]} elements
	 * @param {number} count
	 */
	const show = (elements, count) =>
	{
		/** @type {Record<string, object>} */
		const arrays = {};
		for (let i = 0; i < names.length; ++i)
			arrays[names[i]] = new ARRAY_CLASSES[elements[i]](buffer, i * arrayBytes, count);
		return freezeShallowly(arrays);
	};

	return freezeShallowly({
		/**
		 * @param {(arrays: object, count: number) => void} rule
		 * @param {{ first?: number, count?: number, share?: number }} [reach]
		 */
		ForEach(rule, { first = 0, count = FIRST_LOCAL, share = 1 } = {})
		{
			if (isRunning)
				throw new Error("a bulk rule cannot run inside itself; declare a second one");
			handle ??= host.openBulk(paths[0], paths[1]);
			handle.begin(first, count, share);
			isRunning = true;
			try
			{
				for (let size; (size = handle.load(scratch)) > 0; handle.store(scratch))
					rule(shown[size] ??= show(handle.types, size), size);
			}
			finally
			{
				isRunning = false;
			}
		}
	});
}
