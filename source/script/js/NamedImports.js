/* exported main */

// Runs in a realm of its own, which has the parser: see loader/MissingExports.cpp.

/**
 * @param {string} text - Of an ES module.
 * @returns {{ name: string, specifier: string, line: number, column: number }[]} Each name that it takes from another file.
 */
function main(text)
{
	/** @type {any[]} */
	const statements = /** @type {any} */ (Reflect).parse(text, { "target": "module" }).body;
	return statements.filter(statement => statement.moduleRequest).flatMap(({ specifiers, moduleRequest }) =>
		specifiers.filter((/** @type {any} */ each) => each.id).map((/** @type {any} */ { id }) => ({
			"name": id.name ?? id.value,
			"specifier": moduleRequest.source.value,
			"line": id.loc.start.line,
			"column": id.loc.start.column - FIRST_COLUMN + 1
		})));
}
