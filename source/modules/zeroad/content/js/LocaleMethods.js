/* exported main */

// 0 A.D.'s engine has these methods, and no locale. So they are the same on every machine, and a mod may call them.

/**
 * The difference of the first code units that differ, or else of the lengths.
 * @this {unknown}
 * @param {unknown} other
 * @returns {number}
 */
function localeCompare(other)
{
	const [a, b] = [String(this), String(other)];
	for (let at = 0; at < a.length && at < b.length; ++at)
		if (a[at] !== b[at])
			return a.charCodeAt(at) - b.charCodeAt(at);
	return a.length - b.length;
}

/**
 * @this {object}
 * @returns {string}
 */
function toPlainString()
{
	return this.toString();
}

function main()
{
	const { toLowerCase, toUpperCase } = String.prototype;
	/** @type {[object, string, Function][]} */
	const methods = [
		[Object.prototype, "toLocaleString", toPlainString],
		[String.prototype, "localeCompare", localeCompare],
		[String.prototype, "toLocaleLowerCase", toLowerCase],
		[String.prototype, "toLocaleUpperCase", toUpperCase]
	];
	for (const [prototype, name, value] of methods)
		Object.defineProperty(prototype, name, { value, "writable": true, "configurable": true });
}
