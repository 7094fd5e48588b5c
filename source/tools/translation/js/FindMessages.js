/* exported main */

/**
 * @typedef {any} Tree - A node from SpiderMonkey's `Reflect.parse`.
 * @typedef {{ line: number, context?: string, text?: string, plural?: string, comment?: string, fault?: string }} FoundMessage
 */

/** @type {Map<string, ("context" | "text" | "plural")[]>} What the first arguments of each function are. */
const ARGUMENTS = new Map([
	["gettext", ["text"]],
	["pgettext", ["context", "text"]],
	["ngettext", ["text", "plural"]],
	["npgettext", ["context", "text", "plural"]],
	["gettext_noop", ["text", "context"]]
]);

/** @type {(node: Tree) => string | undefined} The value of a string, or of strings that are joined with +. */
function constantOf(node)
{
	if (node.type !== "BinaryExpression" || node.operator !== "+")
		return node.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
	const [left, right] = [constantOf(node.left), constantOf(node.right)];
	return left === undefined || right === undefined ? undefined : left + right;
}

/** @type {(lines: string[], line: number) => string | undefined} A note for translators, in the `//` comment above a line. */
function commentAbove(lines, line)
{
	const comments = [];
	for (let above = line - 2; above >= 0 && lines[above].trimStart().startsWith("//"); --above)
		comments.unshift(lines[above].trim().slice(2).trim());
	return comments.join(" ").match(/TRANSLATORS:.*/i)?.[0];
}

/** @type {(call: Tree, lines: string[]) => FoundMessage | undefined} */
function readCall(call, lines)
{
	const { line } = call.loc.start;
	/** @type {FoundMessage} */
	const message = { line, "comment": commentAbove(lines, line) };
	for (const [index, field] of (ARGUMENTS.get(call.callee.name) ?? []).entries())
	{
		const argument = call.arguments[index];
		message[field] = argument && constantOf(argument);
		if (!argument || message[field] !== undefined)
			continue;
		// A variable is in order: it may hold a text from `gettext_noop` or from a data file.
		const isPieced = argument.type === "TemplateLiteral" || argument.type === "BinaryExpression";
		return isPieced ? { line, "fault": `this text is put together as the script runs, so it cannot be translated; write ${
			call.callee.name}("Hello, {name}", { name })` } : undefined;
	}
	return message.text ? message : undefined;
}

/** @type {(text: string, source: string) => Tree} */
function parseScript(text, source)
{
	const { parse } = /** @type {any} */ (Reflect);
	try
	{
		return parse(text, { source });
	}
	catch
	{
		return parse(text, { source, "target": "module" });
	}
}

/** @returns {(text: string, path: string) => FoundMessage[]} It finds the calls of `gettext` and its kin in a script. */
function main()
{
	return (text, path) =>
	{
		const lines = text.split("\n");
		/** @type {FoundMessage[]} */
		const found = [];
		for (const nodes = [parseScript(text, path)]; nodes.length > 0;)
		{
			const node = nodes.pop();
			const message = node.type === "CallExpression" && ARGUMENTS.has(node.callee.name) && readCall(node, lines);
			if (message)
				found.push(message);
			for (const [key, child] of Object.entries(node).reverse())
				if (key !== "loc" && child && typeof child === "object")
					nodes.push(child);
		}
		return found.sort((a, b) => a.line - b.line);
	};
}
