/* exported checkSpawns, listDeclaredFields, checkFiles, checkInterfaceScripts */

/** @typedef {{ path: string, kind: "template" | "file", isSure: boolean }} Field - Such as "Weapon/Shot"; `*` is any name. */

const ASSET = /^(art|audio)\/[^*{}]*\.\w+$/;

/** @type {(use: Tree) => boolean} Whether a script looks at a name before it spawns it. */
const isVetted = ({ parent }) => /^[=!]==?$/.test(parent.operator) || parent.type === "SwitchStatement" ||
	/^(TemplateExists|includes|has)$/.test(keyOf(parent.callee) ?? "");

/**
 * Follows what scripts give to `Engine.AddEntity` back through constants and calls, to a string or to `this.template`.
 * @param {Program} program
 * @returns {Field[]} The fields of templates that end up there.
 */
function checkSpawns(program)
{
	/** @type {{ node: Tree, isSure: boolean }[]} */
	const reads = [];
	const followed = new Set();

	/** @type {(node: Tree, wasSure: boolean) => void} */
	const follow = (node, wasSure) =>
	{
		if (!node || followed.has(node) || !followed.add(node))
			return;
		const { binding } = node;
		const isSure = wasSure && !isTried(node) && !binding?.uses.some(isVetted);
		const problem = textOf(node) && host.ExplainTemplate(node.value);
		if (problem)
			report(isSure && !Source.Of(node).text.includes(`TemplateExists("${node.value}")`) ? "error" : "warning", node, problem);
		else if (pathOf(node)?.startsWith("this.template."))
			reads.push({ node, isSure });
		else if (node.type === "ConditionalExpression" || node.type === "LogicalExpression" && node.operator !== "&&")
			[node.consequent ?? node.left, node.alternate ?? node.right].forEach(each => follow(each, isSure));
		else if (!binding || binding.uses.some((/** @type {Tree} */ use) => use.parent.type === "AssignmentExpression" && use.parent.left === use))
			return;
		else if (binding.kind !== "parameter")
			follow(binding.value, isSure);
		else if (binding.node.parent.params?.includes(binding.node))
			for (const call of listCallers(program, binding.node.parent))
				follow(call.arguments[binding.node.parent.params.indexOf(binding.node)], isSure);
	};
	for (const [name, isSure] of Object.entries({ "AddEntity": true, "AddLocalEntity": true, "GetTemplate": false }))
		program.EngineCalls(name).forEach(call => follow(call.arguments[0], isSure));

	const readsIn = program.GroupByType(reads, ({ node }) => node);
	return host.types.filter(type => type.Class).flatMap(type => readsIn(type).map(({ node, isSure }) =>
	{
		const path = String(pathOf(node));
		const isCompared = someNode(Source.Of(node).root, each => isMember(each) && pathOf(each) === path && isVetted(each), true);
		const keys = path.split(".").slice(2).filter(key => key !== "_string");
		return { "path": [type.name, ...keys].join("/"), "kind": "template", "isSure": isSure && !isCompared };
	}));
}

/** @type {(program: Program, node: Tree) => Tree[]} The calls that are sure to be of one function. */
function listCallers(program, node)
{
	const method = program.MethodNameOf(node);
	const calls = program.BindingOf(node)?.uses.filter(use => use.parent.callee === use).map(use => use.parent) ??
		program.methodCalls.get(method ?? "")?.filter(call => call.callee.object.type === "ThisExpression" && Source.Of(call) === Source.Of(node));
	return calls?.filter(call => !call.arguments.some((/** @type {Tree} */ each) => each.type === "SpreadExpression")) ?? [];
}

/** @returns {Field[]} The fields whose schema is `templateName` or `filePath`. */
function listDeclaredFields()
{
	/** @type {(shape: Shape, path: string) => Field[]} */
	const list = (shape, path) => [...shape.refers ? [{ path, "kind": shape.refers, "isSure": true }] : [],
		...[...shape.parts].flatMap(([name, part]) => list(part, `${path}/${name}`))];
	return host.types.flatMap(type => list(Shape.Of(type), type.name));
}

/** @param {Source} source */
function checkAssetsOf(source)
{
	for (const node of source.strings)
	{
		const isAsked = node.parent.type === "BinaryExpression" || node.parent.type === "TemplateLiteral" || isEngineCall(node.parent, "FileExists");
		const problem = !isAsked && ASSET.test(node.value) && host.ExplainFile(node.value);
		if (problem)
			report("warning", node, problem);
	}
}

/** @param {Program} program */
function checkFiles(program)
{
	program.sources.filter(source => source.own).forEach(checkAssetsOf);
	// A read at the top level of a file has already been reported, when the file loaded.
	for (const { "arguments": [path] } of program.EngineCalls("ReadJSONFile").filter(call => functionOf(call)))
	{
		const problem = textOf(path) && !Source.Of(path).global && !Source.Of(path).text.includes("FileExists") && host.ExplainFile(path.value);
		if (problem)
			report("error", path, problem);
	}
	for (const file of [...host.List("simulation/data/", ".json", true), ...host.List("gui/", ".json", false)])
	{
		const text = host.Read(file);
		for (const { index, "1": path } of text.matchAll(/"((?:art|audio)\/[^"\\]*)"/g))
		{
			const message = ASSET.test(path) && host.ExplainFile(path);
			const lines = message && text.slice(0, index).split("\n");
			if (lines)
				findings.push({ "severity": "warning", file, "line": lines.length, "column": lines[lines.length - 1].length + 1, message });
		}
	}
}

/** @returns {string[] | undefined} Nothing if the file is broken, which is reported elsewhere. */
function listActions()
{
	try
	{
		return Object.keys(host.ExplainFile("gui/game.json") ? {} : JSON.parse(host.Read("gui/game.json")).actions ?? {});
	}
	catch
	{
		return undefined;
	}
}

/**
 * The names that gui/*.js give to the engine.
 * @param {boolean} knowsAll - Whether every script of the simulation has loaded.
 */
function checkInterfaceScripts(knowsAll)
{
	const actions = listActions();
	const interfaces = host.interfaces.map(({ name }) => name);
	const { sources } = new SourceSet(host.List("gui/", ".js", false).map(path => ({ path, "global": true, "own": true })));
	for (const source of sources.filter(each => each.path.startsWith("gui/")))
	{
		checkAssetsOf(source);
		for (const call of source.calls.filter(each => !each.callee.object?.binding))
		{
			const called = pathOf(call.callee) ?? "";
			const node = call.arguments[called === "World.Get" ? 1 : 0];
			const name = textOf(node);
			if (name === undefined)
				continue;
			if (/^World\.(Select|Get)$/.test(called) && knowsAll && !interfaces.includes(name))
				report("warning", node, `there is no interface "${name}"${host.Suggest(name, interfaces)}`);
			else if (/^Actions\.(IsHeld|WasPressed)$/.test(called) && actions?.includes(name) === false)
				report("error", node, `there is no action "${name}"${host.Suggest(name, actions) || "; add it to the actions in gui/game.json"}`);
			else if (called === "World.GetTemplate" && host.ExplainTemplate(name))
				report(isTried(call) ? "warning" : "error", node, host.ExplainTemplate(name));
		}
	}
}
