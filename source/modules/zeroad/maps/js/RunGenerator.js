/* exported main */

// Runs a random map's generator function to its end, for MapGenerators.cpp.

/**
 * @param {(settings: object) => Generator<unknown, any>} generate
 * @returns {object | undefined} The map, as `Engine.ExportMap` takes it.
 */
function main(generate)
{
	const steps = generate(/** @type {any} */ (globalThis).g_MapSettings);
	if (typeof steps?.next !== "function")
		throw new TypeError(`${generate.name} must be a generator; write function* in place of function`);
	let step = steps.next();
	// Each yield is the progress in percent. Scripts may catch this error, and compare its message.
	while (step.done === false)
	{
		/** @type {any} */ (globalThis).Engine.SetProgress(step.value);
		step = typeof step.value === "number" ? steps.next() : steps.throw(new Error("Failed to convert the yielded value to an integer."));
	}
	return step.value?.MakeExportable?.() ?? step.value;
}
