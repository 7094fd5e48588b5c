/* exported setLineBreakpoints, setFunctionBreakpoints, bindBreakpoints, placeBreakpoints, findHits */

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
 * @typedef {{ source: Source, file?: string, breakpoints: Breakpoint[] }} Group
 */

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
	 */
	bind({ file, trapped }, sites)
	{
		if (this.isBroken)
			return;
		for (const { script, position } of sites)
		{
			script.setBreakpoint(position.offset, this);
			trapped.add(script);
		}
		const { lineNumber, columnNumber } = sites[0].position;
		this.update({ "verified": true, "source": describeSource(file), ...toClientPlace(lineNumber, columnNumber) });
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
 */
function bindLines(unit, breakpoints)
{
	const sites = breakpoints.length > 0 ? listSites(unit) : [];
	for (const breakpoint of breakpoints)
	{
		const { line, column } = fromClientPlace(breakpoint.spec);
		const first = sites.find(({ position }) => (position.lineNumber - line || position.columnNumber - column) >= 0)?.position;
		if (first)
			breakpoint.bind(unit, sites.filter(({ position }) =>
				position.lineNumber === first.lineNumber && position.columnNumber === first.columnNumber));
		else
			breakpoint.update({ "verified": false, "message": "there is no code on this line or after it" });
	}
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
				breakpoint.bind(unit, [{ script, position }]);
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
		if (group.file === unit.file)
			bindLines(unit, group.breakpoints);
	}
	bindFunctions(unit);
}

/** @param {Group} group */
function placeGroup(group)
{
	const refuse = (/** @type {string | undefined} */ message) =>
		group.breakpoints.forEach(breakpoint => breakpoint.update({ "verified": false, message }));
	const { file, problem } = findFile(group.source);
	group.file = file;
	if (!file)
		return refuse(problem);
	const loaded = [...units.values()].filter(unit => unit.file === file);
	for (const unit of loaded)
		bindLines(unit, group.breakpoints);
	const text = loaded.length === 0 && group.breakpoints.length > 0 ? host.read(file) : undefined;
	try
	{
		// Compiling the file now tells the client at once where the breakpoints will be.
		if (text !== undefined)
			host.preview(file, text);
	}
	catch (error)
	{
		refuse(messageOf(error));
	}
}

/** Places the breakpoints that came before the mods were open. */
function placeBreakpoints()
{
	for (const group of groups.values())
		if (!group.file)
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
	const group = { source, "breakpoints": specs.map(spec => new Breakpoint(spec)) };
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
