/* exported copyStates, readField, setField, evaluate */

// For those who look into a world from outside: interface scripts, computer players and the developer's panels.

const { isArray } = Array;
const runGlobally = eval;
const listMap = Function.prototype.call.bind(Map.prototype.entries);
const mapHas = Function.prototype.call.bind(Map.prototype.has);
const mapGet = Function.prototype.call.bind(Map.prototype.get);
const listSet = Function.prototype.call.bind(Set.prototype.values);

/**
 * JSON for a value. It runs no getter, `toJSON` or other code of the mod, so it cannot change the world.
 * @param {any} value
 * @param {object[]} trail - The objects that hold it.
 * @returns {string}
 */
function copy(value, trail)
{
	if (typeof value !== "object" || value === null)
		return typeof value === "bigint" || typeof value === "function" ? "null" : stringify(value) ?? "null";
	if (trail.includes(value) || trail.length > 50)
		return "null";
	if (trail.length > 0 && typesByPrototype.has(getPrototypeOf(value)))
		return `{"entity":${value.entity}}`;
	const packed = packedNames.get(getPrototypeOf(value));
	if (packed)
		return `{${packed.map(key => `${stringify(key)}:${stringify(value[key])}`).join()}}`;
	trail.push(value);
	const items = value instanceof Map ? [...listMap(value)] : value instanceof Set ? [...listSet(value)] : value;
	const field = (/** @type {string | number} */ key) => copy(getOwnPropertyDescriptor(items, key)?.value, trail);
	const text = isArray(items) || ArrayBuffer.isView(items) ?
		`[${Array.from({ "length": /** @type {any} */ (items).length }, (_, index) => field(index)).join()}]` :
		`{${keys(items).map(key => `${stringify(key)}:${field(key)}`).join()}}`;
	trail.pop();
	return text;
}

/**
 * @param {number[]} entities
 * @param {number} iid
 * @returns {string} A JSON array with the fields of each one's component.
 */
function copyStates(entities, iid)
{
	return `[${entities.map(entity => copy(QueryInterface(entity, iid), [])).join()}]`;
}

/**
 * Follows a path into a script component. Like `copy`, it runs no code of the mod.
 * @param {number} index - Of the type.
 * @param {number} entity
 * @param {string[]} path - Keys of objects, arrays and maps, or the `size` of a map or a set.
 * @returns {[unknown] | undefined} The value, if there is one.
 */
function readField(index, entity, path)
{
	let value = types[index].table.get(entity);
	if (value === null)
		return undefined;
	for (let i = 0; i < path.length; ++i)
	{
		if (typeof value !== "object" || value === null)
			return undefined;
		const key = path[i];
		const own = getOwnPropertyDescriptor(value, key);
		if (own && "value" in own)
			value = own.value;
		else if (value instanceof Map && (mapHas(value, key) || mapHas(value, +key)))
			value = mapGet(value, mapHas(value, key) ? key : +key);
		else if (key === "size" && (value instanceof Map || value instanceof Set))
			value = [...value instanceof Map ? listMap(value) : listSet(value)].length;
		else
			return undefined;
	}
	return [value];
}

/**
 * @param {any} component
 * @param {string[]} path
 * @param {unknown} value
 */
function setField(component, path, value)
{
	let holder = component;
	path.forEach((key, index) =>
	{
		if (Object(holder) !== holder || !keys(holder).includes(key))
			throw new Error(`there is no field ${key}`);
		if (index === path.length - 1)
			holder[key] = value;
		holder = holder[key];
	});
}

/**
 * @param {string} code
 * @returns {string}
 */
function evaluate(code)
{
	const result = runGlobally(code);
	return typeof result === "object" ? copy(result, []) : String(stringify(result) ?? result);
}
