/* exported NativeClass */

/**
 * @typedef {object} NativeMethod
 * @property {string} name
 * @property {number} arity
 * @property {(entity: number, ...rest: unknown[]) => unknown} invoke
 * @property {"int" | "bool" | "vector"} [hotKind] - For a getter that is read from memory.
 * @property {number} offset - Of the value in the component, in bytes.
 * @property {number} [onlyIf] - The offset of a bool that must be true for the value to be read.
 *
 * @typedef {object} NativeDescription
 * @property {NativeMethod[]} methods
 * @property {number} size - Bytes of one component.
 * @property {(entity: number) => number} locate - Its slot in the pool.
 * @property {(chunk: number) => Int32Array} view
 *
 * @typedef {{ epoch: number, view: Int32Array | null, at: number }} Place
 */

const { create, defineProperty } = Object;

/**
 * An expression that reads a bool from `view`, where the component starts at the word `at`.
 * @param {number} offset
 * @returns {string}
 */
function readBool(offset)
{
	return `(view[at + ${offset >> 2}] & ${0xFF << 8 * (offset & 3)}) !== 0`;
}

/**
 * Statements that return a hot getter's value, if they can.
 * @param {NativeMethod} method
 * @returns {string}
 */
function readHot({ hotKind, offset, onlyIf })
{
	const x = `view[at + ${offset >> 2}] / 65536`;
	const y = `view[at + ${(offset >> 2) + 1}] / 65536`;
	const value = hotKind === "int" ? `view[at + ${offset >> 2}]` : hotKind === "bool" ? readBool(offset) :
		`typeof Vector2D === "function" ? new Vector2D(${x}, ${y}) : { x: ${x}, y: ${y} }`;
	return `const place = this.place;
		if (place.epoch !== native.epoch) native.locate(this.entity, place);
		const { view, at } = place;
		if (${onlyIf === undefined || readBool(onlyIf)}) return ${value};`;
}

/** Makes the objects through which scripts call the components of one C++ type. They hold ids, not addresses. */
class NativeClass
{
	define = host.makeDefiner("place");

	/** Rises when the pool moves its components. */
	epoch = 0;

	/** @type {Int32Array[]} By chunk. */
	views = [];

	/** @type {Record<string | symbol, unknown>} */
	prototype = {};

	/**
	 * @param {string} name
	 * @param {NativeDescription} description
	 */
	constructor(name, description)
	{
		this.description = description;
		defineProperty(this.prototype, Symbol.toStringTag, { "value": name });
		for (const method of description.methods)
		{
			const parameters = Array.from({ "length": method.arity }, (_, i) => `a${i}`).join();
			this.prototype[method.name] = generate({ "native": this, "invoke": method.invoke }, `function(${parameters}) {
				${method.hotKind ? readHot(method) : ""}
				return invoke(this.entity, ${parameters});
			}`);
		}
	}

	/**
	 * @param {number} entity
	 * @returns {object}
	 */
	wrap(entity)
	{
		const wrapper = create(this.prototype);
		this.define(wrapper, entity, { "epoch": -1, "view": null, "at": 0 });
		return wrapper;
	}

	/** @returns {object} A wrapper whose entity is still to be set. */
	makeBlank()
	{
		return create(this.prototype, { "place": { "get": () => ({ "epoch": -1, "view": null, "at": 0 }) } });
	}

	/**
	 * @param {number} entity
	 * @param {Place} place
	 */
	locate(entity, place)
	{
		const slot = this.description.locate(entity);
		place.view = this.views[slot >> 8] ??= this.description.view(slot >> 8);
		place.at = (slot & 255) * this.description.size >> 2;
		place.epoch = this.epoch;
	}

	forgetViews()
	{
		++this.epoch;
		this.views = [];
	}
}
