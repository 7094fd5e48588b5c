/* exported checkNames, checkClocksAndLocales, checkHandlers */

const NO_CLOCK = "scripts have no clock, because machines would disagree; use Engine.GetTick() or the Timer";
const NO_COLLECTOR = "it would depend on when garbage is collected; hold an entity's id instead";
const NO_MACHINE = "the simulation cannot reach outside itself; use commands and Engine.EmitEvent";
const NO_LOCALE = "it would depend on the machine's language; compare with < and format with toFixed";
const NO_VIEW = "only scripts in gui/ have it; tell them with Engine.EmitEvent";

/** Why the simulation lacks what a browser or Node.js has. */
const ABSENT = new Map(Object.entries({
	"setTimeout": NO_CLOCK, "setInterval": NO_CLOCK, "requestAnimationFrame": NO_CLOCK, "performance": NO_CLOCK,
	"WeakRef": NO_COLLECTOR, "FinalizationRegistry": NO_COLLECTOR, "Intl": NO_LOCALE,
	"fetch": NO_MACHINE, "process": NO_MACHINE, "window": NO_MACHINE, "document": NO_MACHINE, "localStorage": NO_MACHINE,
	"Atomics": NO_MACHINE, "SharedArrayBuffer": NO_MACHINE, "WebAssembly": NO_MACHINE,
	"Draw": NO_VIEW, "Gui": NO_VIEW, "Ui": NO_VIEW, "Game": NO_VIEW, "World": NO_VIEW, "Actions": NO_VIEW,
	"crypto": "machines would disagree; Math.random() is seeded, and the same on each",
	"console": "use print, log, warn or error",
	"require": "use import and export, or share with Engine.RegisterGlobal"
}));

/** @type {(node: Tree) => boolean} Whether its failure would be caught. */
function isTried(node)
{
	return Boolean(node.parent) && (node.parent.block === node && Boolean(node.parent.handler) || isTried(node.parent));
}

/** @type {(program: Program, name: string) => string | undefined} The path of a module that exports a name, even if nothing imports it. */
function findExporter(program, name)
{
	const mayExport = (/** @type {string} */ text) => text.includes("export") && text.includes(name);
	return program.sources.find(source => source.exports.has(name))?.path ?? host.List("simulation/", ".js", true).find(path =>
		!program.files.byPath.has(path) && mayExport(host.Read(path)) && Source.Try({ path, "global": false, "own": true })?.exports.has(name));
}

/** @type {(program: Program, name: string) => string} What to do about a global that is not defined. */
function explainName(program, name)
{
	const [, prefix, rest] = /^(IID_|MT_)(.*)/.exec(name) ?? [];
	const owner = program.sources.find(source => source.top.has(name) && !source.top.get(name)?.from);
	if (ABSENT.has(name))
		return `: ${ABSENT.get(name)}`;
	const exporter = findExporter(program, name);
	if (exporter)
		return ` here; add import { ${name} } from "${exporter}"`;
	if (owner?.isModule)
		return ` here: it is private to ${owner.path}; export it there, and import it here`;
	if (owner)
		return ` here: it is private to ${owner.path}; share it there with Engine.RegisterGlobal`;
	return host.Suggest(name, [...Object.getOwnPropertyNames(host.live), ...program.globals.keys()]) ||
		(prefix ? `; add Engine.Register${prefix === "MT_" ? "MessageType" : "Interface"}("${rest}") to an interface file, ` +
			"or depend on the mod that has it" : "");
}

/**
 * Globals and functions of `Engine` that do not exist.
 * @param {Program} program
 * @param {string[]} unloaded - The texts of the scripts that failed to load, which may have meant to define more.
 */
function checkNames(program, unloaded)
{
	// Names that are defined after loading, or that scripts test for before using them.
	const excused = new Set(["arguments", "InitAttributes"]);
	for (const source of program.sources)
	{
		for (const target of source.targets)
			if (/^(global|globalThis|Engine)$/.test(target.object?.name))
				excused.add(String(keyOf(target)));
		for (const { name, parent } of source.free)
		{
			if (parent.operator === "typeof")
				excused.add(name);
			if (/^(global|globalThis|Engine)$/.test(name) && parent.parent.callee !== parent)
				excused.add(String(keyOf(parent)));
		}
	}
	const isExcused = (/** @type {string} */ name) => excused.has(name) || unloaded.some(text => text.includes(name.replace(/^(IID|MT)_/, "")));

	for (const source of program.sources.filter(each => each.own))
		for (const use of source.free)
		{
			const isEngine = use.name === "Engine" && use.parent.parent.type === "CallExpression";
			const name = isEngine ? keyOf(use.parent) : use.name;
			if (!name || use.binding || name in (isEngine ? host.live.Engine : host.live) || isExcused(name))
				continue;
			const hint = isEngine ? host.Suggest(name, Object.keys(host.live.Engine)) : explainName(program, name);
			// Global scripts also run beside map scripts, which have other globals. And a global that nothing here explains may
			// come from a map's script.
			const isSure = !source.global && !isTried(use) && (isEngine || hint);
			if (!source.global || hint)
				report(isSure ? "error" : "warning", use, `${isEngine ? "Engine." : ""}${name} is not defined${hint}`);
		}
}

/** @param {Program} program */
function checkClocksAndLocales(program)
{
	const prototypes = ["Object", "String", "Number", "Array", "Date"].map(name => host.live[name].prototype);
	const isOwnMethod = (/** @type {string} */ key) => [...program.members.values()].some(members => members.has(key));
	for (const source of program.sources.filter(each => each.own))
		for (const call of source.calls)
		{
			const { callee } = call;
			const key = keyOf(callee) ?? "";
			const isDate = (/** @type {Tree} */ node) => node?.name === "Date" && !node.binding;
			if (key === "now" && isDate(callee.object) || isDate(callee) && (call.arguments.length === 0 || isCall(call)))
				report("warning", call, `this is always the start of 1970: ${NO_CLOCK}`);
			else if ((key.startsWith("toLocale") || key === "localeCompare") && !prototypes.some(each => key in each) && !isOwnMethod(key))
				report(isTried(call) ? "warning" : "error", call, `there is no ${key}: ${NO_LOCALE}`);
		}
}

/**
 * Handlers that no message will reach.
 * @param {Program} program
 * @param {{ type: string, method: string, file: string, line: number, column: number, message: string }[]} unknown
 *     The handlers that registration refused, at the line of the registration.
 */
function checkHandlers(program, unknown)
{
	const handlers = new Map(host.messages.flatMap(({ name }) => [`On${name}`, `OnGlobal${name}`]).map(name => [name.toLowerCase(), name]));
	for (const { type, method, ...finding } of unknown)
	{
		const entry = host.types.find(each => each.Class && each.name === type);
		const node = entry && program.MembersOf(entry).get(method)?.parent;
		findings.push({ "severity": "error", "isFact": true, ...finding, ...node && Source.Of(node).Locate(node) });
	}
	for (const type of host.types.filter(each => each.Class))
		for (const [name, member] of program.MembersOf(type))
		{
			const meant = handlers.get(name.toLowerCase());
			if (!meant || type.handlers?.includes(name) || !isFunction(member) || program.methodCalls.has(name) && meant !== name)
				continue;
			report("warning", member.parent, `${type.name}.${name} gets no message; ` + (meant === name ?
				"it is added after the type is registered, so call Engine.ReRegisterComponentType after it" : `did you mean ${meant}?`));
		}
}
