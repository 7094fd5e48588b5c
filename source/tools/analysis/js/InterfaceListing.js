/* exported writeApiDeclarations, writeInterfaceManual */

/** @type {(text: string, indent?: string) => string[]} No lines for an empty text. */
const splitLines = (text, indent = "") => text ? text.split("\n").map(line => indent + line) : [];

/**
 * @param {{ objects: ApiObject[], references: string[] }} listing
 * @returns {string} TypeScript declarations of the objects, and of the types that they name.
 */
function writeApiDeclarations({ objects, references })
{
	const sections = [
		[HEADER],
		references.map(path => `/// <reference path="${path}" />`),
		...objects.flatMap(({ name, help, types, fields, functions }) => [
			splitLines(types),
			[...comment(help), `declare const ${name}: {`, ...splitLines(fields, "\t"), ...functions.flatMap(declareFunction), "};"]
		])
	];
	return sections.filter(lines => lines.length > 0).map(lines => `${lines.join("\n")}\n`).join("\n");
}

/**
 * @param {{ objects: ApiObject[] }} listing
 * @returns {string} The manual's reference for interface scripts, in Markdown.
 */
function writeInterfaceManual({ objects })
{
	/** @type {(title: string, code: string) => string[]} */
	const showCode = (title, code) => code ? [title, "", "```ts", code, "```", ""] : [];
	return [
		"# Interface API reference", "",
		"`maniple types --print interface-manual` writes this page from the engine's registrations.",
		"[Interface scripts](../guides/interface.md) explains how to use these functions, and describes `Gui`, `Actions` and the widgets.", "",
		...objects.flatMap(({ name, help, types, fields, functions }) => [
			`## \`${name}\``, "", help, "",
			...tabulateFunctions(functions),
			...showCode(`\`${name}\` also has these fields:`, fields),
			...showCode(`The types that \`${name}\` uses:`, types)
		])
	].join("\n");
}
