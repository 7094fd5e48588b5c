/* exported THREAD, control, guard, resume, pause, setExceptionFilters, onBreakpoint, onUncatchable, onIdle */

// Stopping and stepping. While scripts are stopped, this serves the client from inside the hook that stopped them.

/**
 * @typedef {object} Stop
 * @property {(Debugger.Frame | undefined)[]} frames - The mods' frames, innermost first; between ticks, one undefined.
 * @property {number} firstId - The id of the innermost frame.
 * @property {{ exceptionId: string, description: string, breakMode: string }} [exception]
 */

/** The id of the one thread, on which all scripts run. */
const THREAD = 1;

const control = {
	/** Whether the debugger is running, or code for it. No hook acts then. */
	"busy": false,
	/** The client has launched with `noDebug`. */
	"disabled": false,
	/** @type {Stop | undefined} */
	"stop": undefined
};

/** @type {{ reason: string, frames: Debugger.Frame[], idleTick?: number } | undefined} A stop that is on its way. */
let stepping;

/** @type {string[]} */
let exceptionFilters = [];

/** @type {{ value: unknown, frames: Set<unknown>, top: Debugger.Frame, offset: number } | undefined} The last exception that caused a stop. */
let thrown;

/** Whether the client has seen the failure that is now ending the match. */
let isFailing = false;

/** @type {{ frame: Debugger.Frame, offset: number, beforeBreakpoint: boolean } | undefined} The last stop, so as not to stop there twice. */
let lastPlace;

let lastFrameId = 0;

/**
 * Makes a hook. An exception must not leave one, and its result would replace that of the mod's code.
 * @param {(...parameters: any[]) => unknown} action
 * @returns {(...parameters: unknown[]) => undefined}
 */
function guard(action)
{
	return (...parameters) =>
	{
		if (control.busy)
			return undefined;
		try
		{
			contain(() =>
			{
				control.busy = true;
				action(...parameters);
			});
		}
		catch (error)
		{
			sendEvent("output", { "category": "stderr", "output": `the debugger failed: ${messageOf(error)}\n` });
		}
		control.busy = false;
		return undefined;
	};
}

/**
 * @param {Debugger.Frame | null} top
 * @returns {Debugger.Frame[]}
 */
function listFrames(top)
{
	const frames = [];
	for (let frame = top; frame; frame = frame.older)
		if (unitOf(frame))
			frames.push(frame);
	return frames;
}

/**
 * Returns when the client lets scripts go on.
 * @param {Debugger.Frame | null} top
 * @param {{ reason: string, text?: string, description?: string, hitBreakpointIds?: number[] }} cause
 * @param {Stop["exception"]} [exception]
 */
function stopAt(top, cause, exception)
{
	cancelStep();
	if (control.disabled)
		return;
	const frames = listFrames(top);
	control.stop = { "frames": frames.length > 0 ? frames : [undefined], "firstId": lastFrameId + 1, exception };
	lastFrameId += control.stop.frames.length;
	sendEvent("stopped", { ...cause, "threadId": THREAD, "allThreadsStopped": true });
	serveWhile(() => control.stop !== undefined);
	handles.clear();
}

function cancelStep()
{
	for (const frame of stepping?.frames ?? [])
		frame.onStep = frame.onPop = undefined;
	stepping = debug.onEnterFrame = undefined;
}

/**
 * @param {Debugger.Frame} frame
 * @returns {Omit<Debugger.Position, "offset"> | undefined} With the line of the source. None in code that a compiler has added.
 */
function findStepPlace(frame)
{
	const place = frame.script.getOffsetMetadata(frame.offset);
	const unit = unitOf(frame);
	if (!unit || !hasOriginals(unit))
		return place;
	const original = findOriginalPlace(unit, place);
	return original && { ...place, "lineNumber": original.lineNumber };
}

/**
 * @param {Debugger.Frame} frame
 * @param {(place: Omit<Debugger.Position, "offset">) => boolean} accepts
 */
function stopInFrame(frame, accepts)
{
	stepping?.frames.push(frame);
	frame.onStep = guard(() =>
	{
		const { script, offset } = frame;
		const place = stepping && findStepPlace(frame);
		if (!stepping || !place || !accepts(place))
			return;
		stopAt(frame, { "reason": stepping.reason });
		lastPlace = { frame, offset, "beforeBreakpoint": script.getBreakpoints(offset).length > 0 };
	});
}

function stopInNextCall()
{
	debug.onEnterFrame = guard(frame => unitOf(frame) && stopInFrame(frame, place => place.isStepStart));
}

/**
 * Stops in the next of the mods' code that runs, or between ticks if a whole tick runs none.
 * @param {string} reason
 */
function pause(reason)
{
	if (control.stop)
		return;
	cancelStep();
	stepping = { reason, "frames": [] };
	for (const frame of listFrames(debug.getNewestFrame()))
		stopInFrame(frame, () => true);
	stopInNextCall();
}

/** @param {"continue" | "next" | "stepIn" | "stepOut"} how */
function resume(how)
{
	const frames = control.stop?.frames.flatMap(frame => frame ?? []) ?? [];
	control.stop = undefined;
	if (how === "continue")
		return;
	stepping = { "reason": "step", "frames": [] };
	if (how === "stepIn" || frames.length === 0)
		stopInNextCall();
	if (frames.length === 0)
		return;
	const [top, ...callers] = frames;
	const start = top.offset;
	const lineNumber = findStepPlace(top)?.lineNumber;
	let hasMoved = false;
	stopInFrame(top, place =>
	{
		hasMoved ||= top.offset !== start;
		return how !== "stepOut" && place.isStepStart && (place.lineNumber !== lineNumber || hasMoved && top.offset === start);
	});
	for (const caller of callers)
		stopInFrame(caller, () => true);
	// After a handler that the engine has called comes the next handler.
	frames[frames.length - 1].onPop = guard(stopInNextCall);
}

function onIdle()
{
	isFailing = false;
	thrown = lastPlace = undefined;
	followOriginals();
	if (stepping && (stepping.idleTick ??= host.tick()) !== host.tick())
		stopAt(null, { "reason": stepping.reason });
}

/** @type {(frame: Debugger.Frame) => boolean} */
const isLastPlace = frame => lastPlace?.frame === frame && lastPlace.offset === frame.offset;

const onBreakpoint = guard((/** @type {Debugger.Frame} */ frame) =>
{
	const hasStopped = isLastPlace(frame) && lastPlace?.beforeBreakpoint;
	lastPlace = hasStopped ? { frame, "offset": frame.offset, "beforeBreakpoint": false } : undefined;
	const hitBreakpointIds = control.disabled ? [] : findHits(frame);
	if (hasStopped || hitBreakpointIds.length === 0)
		return;
	stopAt(frame, { "reason": "breakpoint", hitBreakpointIds });
	lastPlace = { frame, "offset": frame.offset, "beforeBreakpoint": false };
});

debug.onDebuggerStatement = guard(frame =>
{
	const hasStopped = isLastPlace(frame);
	lastPlace = undefined;
	if (!hasStopped && unitOf(frame))
		stopAt(frame, { "reason": "breakpoint", "description": "Paused on a debugger statement" });
});

/**
 * @param {Debugger.Frame} top
 * @returns {boolean}
 */
function willBeCaught(top)
{
	for (let /** @type {Debugger.Frame | null} */ frame = top; frame; frame = frame.older)
	{
		const unit = unitOf(frame);
		// What a handler throws is its entity's failure, and never reaches the sender of the message.
		if (!unit && frame.script.url.startsWith("maniple:manager"))
			return false;
		if (unit ? isInTryBlock(frame, unit) : frame.script.url === "maniple:tests" && frame.script.isInCatchScope(frame.offset))
			return true;
	}
	return false;
}

/** SpiderMonkey calls this in each frame that the exception passes. */
const onException = guard((/** @type {Debugger.Frame} */ frame, /** @type {unknown} */ value) =>
{
	const { offset } = frame;
	if (!unitOf(frame) || thrown && thrown.value === value && thrown.frames.has(frame) && (thrown.top !== frame || thrown.offset !== offset))
		return;
	const isCaught = willBeCaught(frame);
	if (isCaught && !exceptionFilters.includes("all"))
		return;
	thrown = { value, "frames": new Set(listFrames(frame)), "top": frame, offset };
	isFailing = !isCaught;
	const text = preview(value);
	const exceptionId = value instanceof Debugger.Object ? classOf(value) : typeof value;
	stopAt(frame, { "reason": "exception", text }, { exceptionId, "description": text, "breakMode": isCaught ? "always" : "unhandled" });
});

const onUncatchable = guard((/** @type {string} */ text, /** @type {boolean} */ endsMatch) =>
{
	const top = debug.getNewestFrame();
	if (exceptionFilters.length === 0 || endsMatch && isFailing || listFrames(top).length === 0)
		return;
	isFailing = true;
	stopAt(top, { "reason": "exception", text }, { "exceptionId": "Failure", "description": text, "breakMode": "unhandled" });
});

/** @param {string[]} filters */
function setExceptionFilters(filters)
{
	exceptionFilters = filters.filter(filter => filter === "all" || filter === "uncaught");
	debug.onExceptionUnwind = exceptionFilters.length > 0 ? onException : undefined;
}
