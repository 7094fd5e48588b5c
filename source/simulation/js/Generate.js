/* exported generate, callHandler */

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
	const visible = { "current": host.current, "fail": host.fail, "guard": host.guard, ...constants };
	return MakeFunction(...keys(visible), `"use strict"; return ${code};`)(...values(visible));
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
	if (host.guarded)
		return `guard(${entity}, ${type.index}, c, ${name}, ${argument});`;
	const call = `c[${name}](${argument});`;
	return `{ current[0] = ${entity}; ${underScript ? `try { ${call} } catch (error) { fail(error, c[${name}]); }` : call} }`;
}
