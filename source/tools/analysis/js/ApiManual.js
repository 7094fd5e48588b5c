/* exported writeApiManual, tabulateFunctions */

/** @type {(heads: string[], rows: string[][]) => string[]} */
function writeTable(heads, rows)
{
	const row = (/** @type {string[]} */ cells) => `| ${cells.map(cell => cell.replaceAll("|", "\\|")).join(" | ")} |`;
	return rows.length === 0 ? [] : [row(heads), `|${"---|".repeat(heads.length)}`, ...rows.map(row), ""];
}

/** @type {(name: string, signature: string) => string} Leaves out type parameters and a result of `void`. */
const showFunction = (name, signature) => `\`${name}${signature.replace(/^<.*?>\(/, "(").replace(/: void$/, "")}\``;

/** @type {(functions: ApiFunction[]) => string[]} */
const tabulateFunctions = functions =>
	writeTable(["Function", "Does"], functions.map(({ name, signature, help }) => [showFunction(name, signature), help ?? ""]));

/** @type {(pattern: XmlTree) => string} */
function describeText({ name, attributes, text, children })
{
	const bounds = Object.fromEntries(children.map(child => [child.attributes.name, child.text]));
	if (name === "value")
		return `\`${text}\``;
	const least = bounds.minInclusive ?? bounds.minExclusive;
	if (attributes.type === "decimal")
		return least === "0" && bounds.minInclusive ? "a number from 0 up" : Number(least) >= 0 ? "a number above 0" : "a number";
	return attributes.type === "boolean" ? "`true` or `false`" : attributes.type ?? name;
}

/** @type {(shape: Shape, path: string) => string[][]} */
function listFieldRows(shape, path)
{
	return [...shape.parts].flatMap(([name, part]) => [
		[
			`\`${path}${name}\`${part.required && !path ? " (required)" : ""}`,
			part.takesAnyText ? "text" : part.texts.map(describeText).join(", "), part.help
		],
		...listFieldRows(part, `${path}${name}/`)
	]);
}

/** @type {(name: string, methods: MethodEntry[]) => string[]} */
function describeInterface(name, methods)
{
	const types = host.types.filter(type => type.methods && type.interface === name);
	const listed = new Set();
	return [`### ${name}`, "", ...types.flatMap((type, index) =>
	{
		const shape = Shape.Of(type);
		const rows = listFieldRows(shape, "").filter(([field]) => !listed.has(field) && listed.add(field));
		const names = [type.name, type.alias].filter(Boolean).map(each => `\`<${each}>\``).join(" or ");
		const takes = shape.takesAnything ? "takes any elements" : index > 0 ? `takes the same${rows.length > 0 ? ", and these" : ""}` :
			rows.length > 0 ? "takes these" : "is empty";
		const needs = type.needs?.length ? ` It needs ${type.needs.join(" and ")}.` : "";
		const place = type.system ? "On the system entity." : `In a template, ${names} ${takes}.${needs}`;
		return [place, "", ...writeTable(["Element", "Holds", "Meaning"], rows)];
	}), ...writeTable(["Method", "Does"], methods.map(method => [showFunction(method.name, signatureOf(method)), method.help]))];
}

/** @returns {string} The manual's reference, in Markdown. */
function writeApiManual()
{
	const natives = listNativeInterfaces();
	const open = host.interfaces.map(({ name }) => name).filter(name => !natives.some(([each]) => each === name));
	return [
		"# API reference", "",
		"`maniple types --print manual` writes this page from the engine's registrations. [Script API](script-api.md) gives the globals,",
		"and the rules that hold for all of it.", "",
		"## `Engine`", "",
		...tabulateFunctions(listEngineFunctions()),
		"## Messages", "",
		"A handler `OnX` or `OnGlobalX` gets an `XMessage`. A script can send each, as `MT_X`.", "",
		...writeTable(["Message", "Fields", "Sent"], host.messages.map(({ name, type, help }) =>
			[name, type === "{ }" ? "" : `\`${type?.slice(2, -2)}\``, help ?? ""])),
		"## Native interfaces", "",
		"`Engine.QueryInterface(entity, IID_X)` gives these. A `Point2` is any `{x, y}`, and a `Point3` any `{x, y, z}`.", "",
		natives.map(([name]) => `[${name}](#${name.toLowerCase()})`).join(",\n"), "",
		...natives.flatMap(([name, methods]) => describeInterface(name, methods)),
		"## Interfaces for scripts to implement", "",
		`These \`IID_\` constants exist with no \`RegisterInterface\`: ${open.join(", ")}.`, ""
	].join("\n");
}
