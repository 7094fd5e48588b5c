/* exported setLineBreakpoints, setFunctionBreakpoints, bindBreakpoints, placeBreakpoints, followOriginals, findHits */

// A breakpoint belongs to a file and not to a script, so it is set again in each realm that loads the file.

/**
 * @typedef {object} BreakpointSpec - A breakpoint as the client has asked for it.
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [name] - A function's name, for a function breakpoint.
 * @property {string} [condition]
 * @property {string} [hitCondition]
 * @property {string} [logMessage]
 *
 * @typedef {{ script: Debugger.Script, position: Debugger.Position }} Site
 *
 * @typedef {object} Group - The breakpoints of one script, or of one source that scripts were compiled from.
 * @property {Source} source
 * @property {Breakpoint[]} breakpoints
 * @property {string} [file] - The script, if the client has named one that runs.
 * @property {string[]} [compiled] - The scripts that have been compiled from the source.
 * @property {string} [version] - Of those scripts' maps, when the breakpoints were placed.
 */

const NOT_COMPILED = "no script of the loaded mods was compiled from this text; compile it, with source maps";

let lastBreakpointId = 0;

class Breakpoint
{
	id = ++lastBreakpointId;
	hits = 0;

	/** @type {{ verified: boolean, message?: string, source?: Source, line?: number, column?: number }} */
	state = { "verified": false, "message": "this code is not loaded yet" };

	/** Whether the client has heard of it, and so must hear of changes. */
	isKnown = false;

	/** @param {BreakpointSpec} spec */
	constructor(spec)
	{
		this.spec = spec;
		this.countRule = /^\s*(>=|>|==|%|)\s*(\d*)\s*$/.exec(spec.hitCondition ?? "");
		this.isBroken = !this.countRule || this.countRule[1] !== "" && this.countRule[2] === "";
		if (this.isBroken)
			this.state.message = "write the hit count as 5, >= 5, > 5 or % 5";
	}

	/** @returns {object} */
	announce()
	{
		this.isKnown = true;
		return { "id": this.id, ...this.state };
	}

	/** @param {Breakpoint["state"]} state */
	update(state)
	{
		if (this.isBroken || JSON.stringify(state) === JSON.stringify(this.state))
			return;
		this.state = state;
		if (this.isKnown)
			sendEvent("breakpoint", { "reason": "changed", "breakpoint": this.announce() });
	}

	/**
	 * @param {Unit} unit
	 * @param {Site[]} sites
	 * @param {{ source: Source } & Place} place - What the client is told.
	 */
	bind({ trapped }, sites, place)
	{
		if (this.isBroken)
			return;
		for (const { script, position } of sites)
		{
			script.setBreakpoint(position.offset, this);
			trapped.add(script);
		}
		this.update({ "verified": true, ...place });
	}

	clear()
	{
		for (const { trapped } of units.values())
			for (const script of trapped)
				script.clearBreakpoint(this);
	}

	/**
	 * SpiderMonkey calls this on each breakpoint at the place. The first acts for all, so that there is one stop.
	 * @param {Debugger.Frame} frame
	 */
	hit(frame)
	{
		if (frame.script.getBreakpoints(frame.offset)[0] === this)
			onBreakpoint(frame);
	}

	/**
	 * @param {Debugger.Frame} frame
	 * @returns {boolean} Whether to stop. Throws if the condition does.
	 */
	pass(frame)
	{
		const { condition, logMessage } = this.spec;
		const entity = /^\s*(?:entity\s+|#)(\d+)\s*$/.exec(condition ?? "");
		if (entity ? findEntity(frame) !== Number(entity[1]) : condition?.trim() && !evaluate(condition, frame))
			return false;
		const [, relation, digits] = this.countRule ?? [];
		const [hits, count] = [++this.hits, Number(digits)];
		if (digits && !{ ">=": hits >= count, ">": hits > count, "%": hits % count === 0, "==": hits === count }[relation || "=="])
			return false;
		if (!logMessage)
			return true;
		const text = logMessage.replace(/\{([^{}]+)\}/g, (_, code) =>
		{
			try
			{
				const value = evaluate(code, frame);
				return typeof value === "string" ? value : preview(value);
			}
			catch (error)
			{
				return `<${messageOf(error)}>`;
			}
		});
		sendEvent("output", { "category": "console", "output": `${text}\n`, "source": this.state.source, "line": this.state.line });
		return false;
	}
}

/** @type {Map<string | number | undefined, Group>} By what the client calls the source. */
const groups = new Map();

/** @type {Breakpoint[]} */
let functionBreakpoints = [];

/**
 * @param {Unit} unit
 * @returns {Site[]} Sorted by their place in the source.
 */
function listSites({ script, wrapped })
{
	const lastLine = wrapped ? script.source.text.split("\n").length - 2 : Infinity;
	return listScripts(script)
		.flatMap(each => each.getPossibleBreakpoints().map(position => ({ "script": each, position })))
		.filter(({ position }) => position.lineNumber >= 1 && position.lineNumber <= lastLine)
		.sort((a, b) => a.position.lineNumber - b.position.lineNumber || a.position.columnNumber - b.position.columnNumber);
}

/**
 * Puts each breakpoint on the first code at or after its place.
 * @param {Unit} unit
 * @param {Breakpoint[]} breakpoints
 * @param {Original} [original] - The source whose lines they are on, if that is not the script.
 */
function bindLines(unit, breakpoints, original)
{
	const sites = (breakpoints.length > 0 ? listSites(unit) : []).flatMap(site =>
	{
		const mapped = original && findOriginalPlace(unit, site.position);
		return mapped?.index === original?.index ? { ...site, "place": mapped ?? site.position } : [];
	}).sort((a, b) => a.place.lineNumber - b.place.lineNumber || a.place.columnNumber - b.place.columnNumber);
	for (const breakpoint of breakpoints)
	{
		const { line, column } = fromClientPlace(breakpoint.spec);
		const first = sites.find(({ place }) => (place.lineNumber - line || place.columnNumber - column) >= 0);
		if (!first)
		{
			breakpoint.update({ "verified": false, "message": "there is no code on this line or after it" });
			continue;
		}
		// Several places in a script may come from one in the source. A stop at each would look like one that repeats.
		const { lineNumber, columnNumber } = first.position;
		breakpoint.bind(unit, sites.filter(({ position }) => position.lineNumber === lineNumber && position.columnNumber === columnNumber),
			original ? describePlace(unit, first.position) : { "source": describeSource(unit.file), ...toClientPlace(lineNumber, columnNumber) });
	}
}

/**
 * @param {Unit} unit
 * @param {Group} group
 */
function bindGroup(unit, group)
{
	const originals = findScriptsOf(group.source, [unit]);
	if (originals.length > 0 && !group.compiled?.includes(unit.file))
		group.compiled = [...group.compiled ?? [], unit.file];
	for (const original of originals)
		bindLines(unit, group.breakpoints, original);
	if (originals.length === 0 && group.file === unit.file)
		bindLines(unit, group.breakpoints);
}

/**
 * "Hit" is every function of that name; "Ball.Hit" is that of `Ball.prototype`, or that in Ball.js.
 * @param {Unit} unit
 */
function bindFunctions(unit)
{
	for (const breakpoint of functionBreakpoints)
	{
		const [method, owner] = String(breakpoint.spec.name).trim().split(".").filter(part => part !== "prototype").reverse();
		if (!method || !unit.script.source.text.includes(method))
			continue;
		for (const script of listScripts(unit.script))
		{
			const parts = script.displayName?.split(".") ?? [];
			const [position] = parts.at(-1) === method ? script.getPossibleBreakpoints() : [];
			if (position && (!owner || (parts.length > 1 ? parts[0] === owner : unit.file.endsWith(`/${owner}.js`))))
				breakpoint.bind(unit, [{ script, position }], describePlace(unit, position));
		}
	}
}

/** @param {Unit} unit - A file that has just been loaded. */
function bindBreakpoints(unit)
{
	for (const group of groups.values())
	{
		if (!group.file && group.source.path?.endsWith(unit.file))
			group.file = findFile(group.source).file;
		bindGroup(unit, group);
	}
	bindFunctions(unit);
}

/**
 * @param {Source} source
 * @returns {string[] | undefined} The loaded scripts that have the name of a TypeScript file, and so may come to map to it.
 */
function findStaleScripts({ path = "" })
{
	const name = /\/([^/]+)\.m?ts$/.exec(path)?.[1];
	const files = [...units.values()].map(unit => unit.file).filter(file => name && file.endsWith(`/${name}.js`));
	return files.length > 0 ? files : undefined;
}

/** @param {Group} group */
function placeGroup(group)
{
	const refuse = (/** @type {string | undefined} */ message) =>
		group.breakpoints.forEach(breakpoint => breakpoint.update({ "verified": false, message }));
	const { "file": found, problem } = findFile(group.source);
	const file = group.file = /\.m?ts$/.test(found ?? "") ? undefined : found;
	// Reading every script's map takes a while, and is of no use for a file that the engine would itself run.
	const mayBeSource = !file || !/^(globalscripts|gui|maps|simulation)\//.test(file);
	const scripts = mayBeSource ? [...units.values(), ...host.listScripts().map(each => ({ "realm": 0, "file": each }))] : [];
	const compiled = new Set(findScriptsOf(group.source, scripts).map(({ script }) => script.file));
	if (compiled.size > 0)
		group.compiled = [...compiled];
	else if (!file)
		return refuse(/\.m?ts$/.test(group.source.path ?? "") && host.hasMods() ? NOT_COMPILED : problem);
	for (const each of file && compiled.size === 0 ? [file] : compiled)
	{
		const loaded = [...units.values()].filter(unit => unit.file === each);
		for (const unit of loaded)
			bindGroup(unit, group);
		const text = loaded.length === 0 && group.breakpoints.length > 0 ? host.read(each) : undefined;
		try
		{
			// Compiling the file now tells the client at once where the breakpoints will be.
			if (text !== undefined)
				host.preview(each, text);
		}
		catch (error)
		{
			refuse(messageOf(error));
		}
	}
}

/** An edit to a source may move its lines and leave the script as it was. Nothing is reloaded then, so this looks at the maps. */
function followOriginals()
{
	for (const group of groups.values())
	{
		if (!group.compiled || group.breakpoints.length === 0)
			continue;
		const loaded = [...units.values()].filter(unit => group.compiled?.includes(unit.file));
		const version = loaded.map(versionOfOriginals).join();
		if (version === group.version)
			continue;
		group.version = version;
		for (const breakpoint of group.breakpoints)
		{
			breakpoint.clear();
			if (loaded.length > 0 && !loaded.some(hasOriginals))
				breakpoint.update({ "verified": false, "message": NOT_COMPILED });
		}
		for (const unit of loaded)
			bindGroup(unit, group);
	}
}

/** Places the breakpoints that came before the mods were open. */
function placeBreakpoints()
{
	for (const group of groups.values())
		if (!group.file && !group.compiled)
			placeGroup(group);
}

/**
 * @param {Source} source
 * @param {BreakpointSpec[]} specs
 * @returns {Breakpoint[]} The new breakpoints, which replace all that the source had.
 */
function setLineBreakpoints(source, specs)
{
	if (specs.some(spec => !Number.isInteger(spec?.line)))
		throw new Error("each breakpoint needs a line");
	const key = source.sourceReference || source.path;
	if (!key)
		throw new Error("a source needs a path or a sourceReference");
	for (const old of groups.get(key)?.breakpoints ?? [])
		old.clear();
	// Between the saving of a source and its compiling, no map says which scripts it has.
	const compiled = groups.get(key)?.compiled ?? findStaleScripts(source);
	const group = { source, compiled, "breakpoints": specs.map(spec => new Breakpoint(spec)) };
	groups.set(key, group);
	placeGroup(group);
	return group.breakpoints;
}

/**
 * @param {BreakpointSpec[]} specs
 * @returns {Breakpoint[]}
 */
function setFunctionBreakpoints(specs)
{
	for (const old of functionBreakpoints)
		old.clear();
	functionBreakpoints = specs.map(spec => new Breakpoint(spec));
	for (const unit of units.values())
		bindFunctions(unit);
	return functionBreakpoints;
}

/**
 * Runs the conditions and log messages at a frame's place. A condition that fails is reported, and counts as true.
 * @param {Debugger.Frame} frame
 * @returns {number[]} The ids of the breakpoints that ask for a stop.
 */
function findHits(frame)
{
	return frame.script.getBreakpoints(frame.offset).filter((/** @type {Breakpoint} */ breakpoint) =>
	{
		try
		{
			return breakpoint.pass(frame);
		}
		catch (error)
		{
			sendEvent("output", { "category": "stderr", "output": `the condition ${breakpoint.spec.condition} fails: ${messageOf(error)}\n` });
			return true;
		}
	}).map(breakpoint => breakpoint.id);
}
