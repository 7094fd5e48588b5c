/* exported throwOnLineFive, catchMessage, sortWithFailingComparator, rejectLater, recurseAndCatch */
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
