/* exported main */

// Adds up, over realms, how often each line and function of some files has run. SpiderMonkey's own LCOV is of no use for
// that: it cannot tell two functions of one name apart, and counts a method's line when its class is defined.

/**
 * @typedef {object} Counts
 * @property {Map<number, number>} lines
 * @property {Map<string, { line: number, name: string, count: number }>} functions - By line and column.
 */

const debug = new Debugger();
debug.collectCoverageInfo = true;

/** @type {Map<string, Counts>} By file. */
const totals = new Map();

/** @type {{ file: string, script: Debugger.Script }[]} The scripts of the realms that have not ended. */
let loaded = [];

/**
 * @param {Debugger.Script} script
 * @returns {(offset: number) => number} How often the code there has run.
 */
function readCounts(script)
{
	const entries = script.getOffsetsCoverage() ?? [];
	let next = 0;
	return offset =>
	{
		while (next < entries.length && entries[next].offset <= offset)
			++next;
		return entries[Math.max(next - 1, 0)]?.count ?? 0;
	};
}

/**
 * A line counts as often as the first statement on it.
 * @param {Counts} counts
 * @param {Debugger.Script} top
 */
function addCounts({ lines, functions }, top)
{
	/** @type {Map<number, { column: number, count: number }>} */
	const firsts = new Map();
	const scripts = [top];
	for (const script of scripts)
	{
		scripts.push(...script.getChildScripts());
		const countAt = readCounts(script);
		const calls = countAt(0);
		const statements = script.getPossibleBreakpoints().filter(position => position.isStepStart && position.lineNumber > 0);
		for (const { offset, lineNumber, "columnNumber": column } of statements)
		{
			const count = countAt(offset);
			const first = firsts.get(lineNumber);
			if (!first || column < first.column)
				firsts.set(lineNumber, { column, count });
		}
		// Line 0 is that of the function that the engine puts around a file.
		if (script === top || script.startLine === 0 || statements.length === 0)
			continue;
		const place = `${script.startLine}:${script.startColumn}`;
		const count = calls + (functions.get(place)?.count ?? 0);
		functions.set(place, { "line": script.startLine, "name": `${script.displayName ?? "(anonymous)"}@${place}`, count });
	}
	for (const [line, { count }] of firsts)
		lines.set(line, (lines.get(line) ?? 0) + count);
}

/**
 * @param {{ isCounted: (file: string) => boolean }} host
 * @returns {object} What C++ calls.
 */
function main({ isCounted })
{
	debug.onNewScript = script =>
	{
		const file = script.source.introductionType === undefined ? fileOfUrl(script.url) : "";
		if (isCounted(file))
			loaded.push({ file, script });
	};
	return {
		/** @type {(global: object) => unknown} */
		"addRealm": global => debug.addDebuggee(global),

		/** @param {object} global */
		removeRealm(global)
		{
			const ending = debug.makeGlobalObjectReference(global);
			for (const { file, script } of loaded.filter(each => each.script.global === ending))
			{
				const counts = totals.get(file) ?? { "lines": new Map(), "functions": new Map() };
				totals.set(file, counts);
				addCounts(counts, script);
			}
			loaded = loaded.filter(each => each.script.global !== ending);
			debug.removeDebuggee(ending);
		},

		/** @type {(file: string) => object | undefined} */
		read(file)
		{
			const counts = totals.get(file);
			return counts && {
				"lines": [...counts.lines].map(([line, count]) => ({ line, "name": "", count })).sort((a, b) => a.line - b.line),
				"functions": [...counts.functions.values()].sort((a, b) => a.line - b.line)
			};
		}
	};
}
