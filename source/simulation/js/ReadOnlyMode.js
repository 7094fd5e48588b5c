/* exported setReading, isReading, sendForReader, callLocal, callEachLocal */

// The JS half of runtime/ReadOnlyMode.h. In that mode the tables look empty, which sends each lookup and
// message down its slow path. So the fast paths need no test.

let isReading = false;

/** @type {any[][]} What `directories`, `posters` and `broadcasters` hold outside read-only mode. */
const putAside = [[], [], []];

/**
 * @param {boolean} isOn
 * @param {boolean} hasJournal - Without one, lookups stay fast.
 */
function setReading(isOn, hasJournal)
{
	if (isReading === isOn)
		return;
	isReading = isOn;
	/** @type {any[][]} */
	const tables = [directories, posters, broadcasters];
	for (let which = hasJournal ? 0 : 1; which < tables.length; ++which)
	{
		const table = tables[which];
		const aside = putAside[which];
		for (let i = 0; i < table.length; ++i)
		{
			const entry = table[i];
			table[i] = isOn ? undefined : aside[i];
			aside[i] = entry;
		}
	}
}

/**
 * @param {number} id
 * @param {number | undefined} entity - None for a broadcast.
 * @param {unknown} message
 */
function sendForReader(id, entity, message)
{
	requireMessage(id);
	if (entity === undefined || entity < FIRST_LOCAL)
		host.refuseMessage(id);
	else
		(putAside[1][id] ??= generatePoster(id))(entity, message);
}

/**
 * Calls a method of a local entity's component, if it has one.
 * @param {Type} type
 * @param {number} entity
 * @param {string} method
 * @param {unknown[]} rest
 */
function callLocal(type, entity, method, ...rest)
{
	const component = type.table.get(entity);
	if (component !== null)
		host.runLocal(() =>
		{
			host.touch(component);
			callGuarded(type, entity, component, method, rest);
		});
}

/**
 * @param {Table} table
 * @param {(message: unknown) => void} loop - Calls a handler on the table's local components.
 * @param {unknown} message
 */
function callEachLocal(table, loop, message)
{
	if (table.local.hasComponents())
		host.runLocal(() => loop(message));
}
