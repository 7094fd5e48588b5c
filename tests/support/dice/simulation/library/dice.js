const SIDES = 6;
let thrown = 0;

/** How often any die has been rolled. */
export let rolls = 0;

/** @returns {number} The faces in turn. */
export function Roll()
{
	++rolls;
	const face = thrown++ % SIDES + 1;
	return face;
}

export default function()
{
	let count = 0;
	return () => `${++count} of ${rolls}`;
}
