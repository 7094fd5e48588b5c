/* exported throwOnLineFive, catchMessage, sortWithFailingComparator, rejectLater, recurseAndCatch, listOddClones */
// For TestRealm.h, which expects the line numbers of this file.

function throwOnLineFive()
{ throw new Error("no"); }

/** The message that a script sees when it catches what `action` throws. */
function catchMessage(action)
{
	try
	{
		return action();
	}
	catch (error)
	{
		return error.message;
	}
}

function sortWithFailingComparator()
{
	const items = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0];
	catchMessage(() => items.sort((a, b) => b ? a - b : null.key));
	return items.join("");
}

/** Gives an object that gets the `message` of a rejection once the promise jobs have run. */
function rejectLater()
{
	const result = {};
	Promise.resolve().then(() => result.a.b).catch(error => result.message = error.message);
	return result;
}

function recurseAndCatch()
{
	const recurse = () => recurse() + 1;
	return catchMessage(recurse);
}

/** Gives the names of the values that `clone` copies otherwise than it does inside a Map, which is never plain data. */
function listOddClones()
{
	const shared = { "n": 1 };
	const cyclic = { "list": [] };
	cyclic.list.push(cyclic);
	const values = {
		"plain": { "a": [1, -0, NaN, "x", null, undefined, 5n], "b": { "7": true, "2": false } },
		"instance": new class { x = 1; }(),
		"frozen": deepfreeze({ "a": [{}] }),
		"holes": Object.assign([], { "2": 1 }),
		"longer": Object.assign([1], { "length": 3 }),
		"named": Object.assign(new Array(1), { "name": 1 }),
		"prototypeKey": JSON.parse('{ "__proto__": { "a": 1 } }'),
		"symbolKey": { [Symbol.iterator]: 1, "a": 2 },
		"builtIns": [new Date(5), new Set([1]), new Uint8Array(2), /a/g, Object(1)],
		"large": Array.from({ "length": 100 }, (_, n) => ({ n })),
		"shared": [shared, shared],
		cyclic
	};
	const describe = (value, original, met = []) => Object(value) !== value ? uneval(value) :
		met.includes(value) ? `#${met.indexOf(value)}` :
			[met.push(value), value === original, Object.isFrozen(value), Object.getPrototypeOf(value).constructor.name,
				Reflect.ownKeys(value).map(key => `${String(key)}: (${describe(value[key], original[key], met)})`)].join();
	return Object.entries(values)
		.filter(([, value]) => describe(clone(value), value) !== describe(clone(new Map([[0, value]])).get(0), value))
		.map(([name]) => name);
}
