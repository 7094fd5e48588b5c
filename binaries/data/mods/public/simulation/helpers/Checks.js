/** @typedef {(value: any) => boolean} Test */
/** @typedef {Record<string, [Test, string]>} Shape - For each field, a test and what it asks for. A name that ends in "?" is optional. */

/** @type {(value: any) => boolean} */
const isObject = value => typeof value === "object" && value !== null && !Array.isArray(value);

/** The kinds of field in commands, data files and settings. */
const Is = {
	"text": /** @type {[Test, string]} */ ([value => typeof value === "string", "a text"]),
	"flag": /** @type {[Test, string]} */ ([value => typeof value === "boolean", "true or false"]),
	"number": /** @type {[Test, string]} */ ([Number.isFinite, "a number"]),
	"positive": /** @type {[Test, string]} */ ([value => Number.isFinite(value) && value > 0, "a number above 0"]),
	"object": /** @type {[Test, string]} */ ([isObject, "an object"]),

	"price": /** @type {[Test, string]} */ ([
		value => isObject(value) && Object.entries(value)
			.every(([key, amount]) => Tuning.resources.includes(key) && Number.isFinite(amount) && amount >= 0),
		`amounts of ${Tuning.resources.join(", ")}`
	]),

	/** @type {(least: number, most: number) => [Test, string]} */
	"Whole": (least, most) => [value => Number.isInteger(value) && value >= least && value <= most, `a whole number from ${least} to ${most}`],

	/** @type {(values: unknown[]) => [Test, string]} */
	"OneOf": values => [value => values.includes(value), `one of ${values.join(", ")}`],

	/** @type {(item: [Test, string]) => [Test, string]} */
	"ListOf": ([test, wanted]) => [value => Array.isArray(value) && value.every(item => test(item)), `a list, each entry ${wanted}`]
};

/** @type {(value: any, shape: Shape) => string} What is wrong with the fields that the shape names, or "". */
function FindFault(value, shape)
{
	if (!isObject(value))
		return "it must be an object";
	for (const key in shape)
	{
		const optional = key.endsWith("?");
		const name = optional ? key.slice(0, -1) : key;
		const [test, wanted] = shape[key];
		if (value[name] === undefined ? !optional : !test(value[name]))
			return `"${name}" must be ${wanted}${typeof value[name] === "string" ? `, not ${JSON.stringify(value[name].slice(0, 80))}` : ""}`;
	}
	return "";
}

/** @type {(value: any, shape: Shape) => string} For files, where an unknown field is most likely a misspelt one. */
function FindFaultInFile(value, shape)
{
	const unknown = isObject(value) && Object.keys(value).find(key => !Object.hasOwn(shape, key) && !Object.hasOwn(shape, `${key}?`));
	return unknown ? `"${unknown}" is not a field; choose from ${Object.keys(shape).join(", ").replaceAll("?", "")}` : FindFault(value, shape);
}

/** @type {(where: string, value: any, shape: Shape) => void} Throws what `FindFaultInFile` finds. */
function RequireShape(where, value, shape)
{
	const fault = FindFaultInFile(value, shape);
	if (fault)
		throw new Error(`${where}: ${fault}`);
}

for (const [name, value] of Object.entries({ Is, FindFault, FindFaultInFile, RequireShape }))
	Engine.RegisterGlobal(name, value);
