/* exported generate, callHandler, siteOf, refuse */

// One shared `component[name](message)` would see every type, and the JIT could inline none of them. So each type and
// message gets functions of its own, generated from text.

const MakeFunction = Function;
const { stringify } = JSON;
const { keys, values } = Object;

/**
 * @param {Record<string, unknown>} constants - What the code can see, by name.
 * @param {string} code - A function expression.
 * @returns {any}
 */
function generate(constants, code)
{
	const { current, fail, enter, leave } = host;
	const visible = { current, fail, enter, leave, ...constants };
	return MakeFunction(...keys(visible), `"use strict"; return ${code};`)(...values(visible));
}

/**
 * Fails for an argument that is no number, in a way that only the caller of a handler can catch.
 * @param {string} what
 * @param {unknown} value
 */
function refuse(what, value)
{
	try
	{
		host.refuse(what, value);
	}
	catch (error)
	{
		throw assign(/** @type {Error} */ (error), { "$isUncatchable": true });
	}
}

/** @type {Record<string, number>[]} By type, then by method. */
const sites = [];

/**
 * @param {Type} type
 * @param {string} method
 * @returns {number} What tells an observer which method is entered.
 */
function siteOf(type, method)
{
	return (sites[type.index] ??= create(null))[method] ??= host.addSite(type.index, method);
}

/**
 * A statement that calls a method of the component `c`. The method is looked up on the instance, which may override it.
 * @param {Type} type
 * @param {string} entity - An expression.
 * @param {string} method
 * @param {string} argument - An expression, or none.
 * @param {boolean} underScript - Whether a script is the caller, who must not see what the method throws.
 * @returns {string}
 */
function callHandler(type, entity, method, argument, underScript)
{
	const name = stringify(method);
	const call = `c[${name}](${argument});`;
	const isCaught = underScript || host.keepsGoing;
	const statement = `{ current[0] = ${entity}; ${isCaught ? `try { ${call} } catch (error) { fail(error, c[${name}]); }` : call} }`;
	return host.observed ? `{ enter(${entity}, ${siteOf(type, method)}); ${statement} leave(); }` : statement;
}
