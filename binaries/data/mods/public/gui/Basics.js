/* exported RESOURCES, WHITE, clamp, scatter, capitalise, clockText, packColour, shaded, faded, Poll, Keys */

const RESOURCES = ["food", "wood", "gold", "stone"];

/** Packed colours are 0xAABBGGRR, as Draw.Triangles takes them. */
const WHITE = 0xFFFFFFFF;

/** @type {(value: number, low?: number, high?: number) => number} */
const clamp = (value, low = 0, high = 1) => value < low ? low : value > high ? high : value;

/** @type {(a: number, b?: number) => number} From 0 to 1, and always the same for the same whole numbers. */
function scatter(a, b = 0)
{
	let bits = Math.imul(a + 7919, 0x27D4EB2D) ^ Math.imul(b, 0x165667B1);
	bits = Math.imul(bits ^ bits >>> 15, 0x85EBCA6B);
	bits = Math.imul(bits ^ bits >>> 13, 0xC2B2AE35);
	return (bits >>> 8) / 2 ** 24;
}

/** @type {(text: string) => string} */
const capitalise = text => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(ms: number) => string} */
function clockText(ms)
{
	const seconds = Math.max(0, Math.floor(ms / 1000));
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @type {(colour: string) => number} From #rrggbb. */
function packColour(colour)
{
	const bits = parseInt(colour.slice(1, 7), 16);
	return (0xFF000000 | (bits & 255) << 16 | bits & 0xFF00 | bits >> 16) >>> 0;
}

/** @type {(colour: number, light: number) => number} */
const shaded = (colour, light) => light >= 1 ? colour :
	(colour & 0xFF000000 | (colour >> 16 & 255) * light << 16 | (colour >> 8 & 255) * light << 8 | (colour & 255) * light) >>> 0;

/** @type {(colour: number, opacity: number) => number} */
const faded = (colour, opacity) => (colour & 0xFFFFFF | (colour >>> 24) * clamp(opacity) << 24) >>> 0;

/**
 * An answer that is too dear to fetch in every frame.
 * @template T
 */
class Poll
{
	due = -Infinity;
	key = "";

	/**
	 * @param {number} seconds - How long an answer is kept.
	 * @param {() => T} fetch
	 */
	constructor(seconds, fetch)
	{
		this.seconds = seconds;
		this.fetch = fetch;
	}

	/**
	 * @param {string} [key] - What the answer depends on. A change fetches it at once.
	 * @returns {T}
	 */
	Get(key = this.key)
	{
		if (Gui.frame.time >= this.due || key !== this.key)
		{
			this.value = this.fetch();
			this.key = key;
			// Uneven, so that polls with one period do not all fall in the same frame.
			this.due = Gui.frame.time + this.seconds * (0.8 + 0.4 * Math.random());
		}
		return /** @type {T} */ (this.value);
	}
}

const Keys = {
	/** @type {(name: "Shift" | "Ctrl" | "Alt") => boolean} Also true if it was let go in this frame, which may hold the whole chord. */
	Holds: name => Gui.frame.held.some(each => each.endsWith(name)) || Gui.frame.inputs.some(each => each.name.endsWith(name)),

	/** @type {(button: string) => { x: number, y: number } | undefined} Where that mouse button went down, if it did in this frame. */
	Pressed(button)
	{
		const press = Gui.frame.inputs.find(({ name, down }) => down && name === `Mouse ${button}`);
		return press && { ...Gui.frame.mouse, ...press };
	},

	/** @type {(action: string) => string} */
	NameOf: action => Actions.LabelOf(action)
};
