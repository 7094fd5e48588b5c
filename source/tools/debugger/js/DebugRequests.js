/* exported main, client, sendEvent, serveWhile, toClientPlace, fromClientPlace */

// The Debug Adapter Protocol's requests, and when they are served.

/** @typedef {{ seq: number, command: string, arguments?: any }} Request */

const client = { "firstLine": 1, "firstColumn": 1, "usesUris": false, "hasLaunched": false, "isConfigured": false };

/** @type {Request[]} Evaluations that came in the middle of a tick, and wait for its end or a stop. */
const postponed = [];

/** @type {(() => void)[]} What follows the response to the present request. */
const afterResponse = [];

/**
 * @param {string} event
 * @param {object} [body]
 */
function sendEvent(event, body)
{
	host.send(JSON.stringify({ "type": "event", event, body }));
}

/** @type {(line: number, column: number) => Place} From SpiderMonkey's numbering. */
const toClientPlace = (line, column) => ({ "line": line - 1 + client.firstLine, "column": column - FIRST_COLUMN + client.firstColumn });

/** @type {(spec: BreakpointSpec) => Place} */
const fromClientPlace = ({ line = 0, column = client.firstColumn }) =>
	({ "line": line + 1 - client.firstLine, "column": column + FIRST_COLUMN - client.firstColumn });

/** @returns {Stop} */
function requireStop()
{
	if (!control.stop)
		throw new Error("scripts are not stopped");
	return control.stop;
}

/**
 * @param {number} id
 * @returns {Debugger.Frame | undefined}
 */
function requireFrame(id)
{
	const { frames, firstId } = requireStop();
	if (!(id - firstId in frames))
		throw new Error(`there is no frame ${id} now`);
	return frames[id - firstId];
}

/**
 * @param {number} reference
 * @returns {Handle}
 */
function requireHandle(reference)
{
	const handle = handles.get(reference);
	if (!handle)
		throw new Error(`there are no variables with the reference ${reference} now`);
	return handle;
}

/** @param {{ stopOnEntry?: boolean, noDebug?: boolean }} options */
function launch(options)
{
	if (client.hasLaunched)
		throw new Error("the match has been launched already");
	const problem = host.launch(options);
	if (problem)
		throw new Error(problem);
	client.hasLaunched = true;
	control.disabled = options.noDebug === true;
	if (options.stopOnEntry)
		pause("entry");
	afterResponse.push(placeBreakpoints);
}

/** @param {Parameters<typeof resume>[0]} how */
function step(how)
{
	requireStop();
	resume(how);
}

/** @type {Record<string, (parameters: any) => object | void>} */
const requests = {
	launch,
	"attach": launch,
	"next": () => step("next"),
	"stepIn": () => step("stepIn"),
	"stepOut": () => step("stepOut"),
	"pause": () => pause("pause"),
	"threads": () => ({ "threads": [{ "id": THREAD, "name": "scripts" }] }),
	"scopes": ({ frameId }) => ({ "scopes": listScopes(requireFrame(frameId)) }),
	"variables": ({ variablesReference, ...page }) => ({ "variables": requireHandle(variablesReference).list(page) }),
	"loadedSources": () =>
		({ "sources": [...new Set([...units.values()].map(unit => unit.file))].map(describeSource).concat(listLoadedOriginals()) }),
	"setExceptionBreakpoints": ({ filters = [] }) => setExceptionFilters(filters),
	"setFunctionBreakpoints": ({ breakpoints = [] }) => ({ "breakpoints": setFunctionBreakpoints(breakpoints).map(each => each.announce()) }),

	initialize({ linesStartAt1, columnsStartAt1, pathFormat })
	{
		client.firstLine = linesStartAt1 === false ? 0 : 1;
		client.firstColumn = columnsStartAt1 === false ? 0 : 1;
		client.usesUris = pathFormat === "uri";
		afterResponse.push(() => sendEvent("initialized"));
		const features = ["ConfigurationDoneRequest", "ConditionalBreakpoints", "HitConditionalBreakpoints", "LogPoints", "FunctionBreakpoints",
			"EvaluateForHovers", "SetVariable", "ExceptionInfoRequest", "LoadedSourcesRequest", "DelayedStackTraceLoading"];
		return {
			...Object.fromEntries(features.map(feature => [`supports${feature}`, true])),
			"exceptionBreakpointFilters": [
				{ "filter": "uncaught", "label": "Uncaught errors", "default": true },
				{ "filter": "all", "label": "All exceptions", "default": false }
			]
		};
	},

	configurationDone()
	{
		client.isConfigured = true;
	},

	disconnect()
	{
		afterResponse.push(host.end);
	},

	continue()
	{
		resume("continue");
		return { "allThreadsContinued": true };
	},

	setBreakpoints({ source = {}, lines = [], breakpoints = lines.map((/** @type {number} */ line) => ({ line })) })
	{
		return { "breakpoints": setLineBreakpoints(source, breakpoints).map(each => each.announce()) };
	},

	stackTrace({ startFrame = 0, levels })
	{
		const { frames, firstId } = requireStop();
		const stackFrames = frames.slice(startFrame, levels ? startFrame + levels : undefined).map((frame, index) =>
		{
			const id = firstId + startFrame + index;
			if (!frame)
				return { id, "name": `after tick ${host.tick()}`, "line": 0, "column": 0 };
			const place = describePlace(unitOf(frame) ?? { "realm": 0, "file": "" }, frame.script.getOffsetMetadata(frame.offset));
			return { id, "name": nameFrame(frame), ...place };
		});
		return { stackFrames, "totalFrames": frames.length };
	},

	setVariable({ variablesReference, name, "value": code })
	{
		const { set, frame } = requireHandle(variablesReference);
		if (!set)
			throw new Error(`${name} cannot be set here; call a method in the console`);
		const value = evaluate(code, frame);
		set(name, value);
		return { ...present(name, value, frame), "name": undefined };
	},

	evaluate({ expression, frameId })
	{
		if (typeof expression !== "string")
			throw new Error("the request needs an expression");
		const frame = frameId && control.stop ? requireFrame(frameId) : undefined;
		const { value, ...rest } = present("", evaluate(expression, frame), frame);
		return { "result": value, ...rest, "name": undefined };
	},

	exceptionInfo()
	{
		const { exception } = requireStop();
		if (!exception)
			throw new Error("scripts have not stopped for an exception");
		return exception;
	},

	source({ source, sourceReference })
	{
		const original = readOriginal(source?.sourceReference ?? sourceReference);
		if (original !== undefined)
			return { "content": original };
		const { file, problem } = findFile({ sourceReference, ...source });
		const content = file && readSource(file);
		if (content === undefined)
			throw new Error(problem);
		return { content, "mimeType": "text/javascript" };
	}
};

/** @param {Request} request */
function respond({ seq, command, "arguments": parameters })
{
	const head = { "type": "response", "request_seq": seq, command };
	try
	{
		if (!Object.hasOwn(requests, command))
			throw new Error(`this debugger has no request ${JSON.stringify(command)}`);
		host.send(JSON.stringify({ ...head, "success": true, "body": requests[command](parameters ?? {}) ?? {} }));
	}
	catch (error)
	{
		const message = messageOf(error);
		const showUser = requests[command] === launch;
		host.send(JSON.stringify({ ...head, "success": false, message, "body": { "error": { "id": 1, "format": message, showUser } } }));
	}
	for (const action of afterResponse.splice(0))
		action();
}

/**
 * @param {boolean} wait
 * @returns {Request | undefined}
 */
function takeRequest(wait)
{
	for (let text = host.take(wait); text !== undefined; text = host.take(wait))
		try
		{
			const message = JSON.parse(text);
			if (message?.type === "request" && typeof message.command === "string" && typeof message.seq === "number")
				return message;
			throw new Error("a request needs a type, a command and a seq");
		}
		catch (error)
		{
			sendEvent("output", { "category": "stderr", "output": `a message from the client is ignored: ${messageOf(error)}\n` });
		}
	return undefined;
}

/** @param {() => boolean} holds */
function serveWhile(holds)
{
	for (let request; holds() && (request = postponed.shift() ?? takeRequest(true));)
		respond(request);
}

/** @returns {boolean} */
function isWorldRunning()
{
	const world = findWorld();
	let frame = debug.getNewestFrame();
	while (frame && frame.script.global !== world)
		frame = frame.older;
	return frame !== null;
}

/** Serves what has come, while scripts go on. */
function serveWaiting()
{
	for (let request = takeRequest(false); request; request = takeRequest(false))
		if (["evaluate", "setVariable"].includes(request.command) && (postponed.length > 0 || isWorldRunning()))
			postponed.push(request);
		else
			respond(request);
	if (postponed.length > 0 && !isWorldRunning())
		postponed.splice(0).forEach(respond);
	host.keepInterrupting(postponed.length > 0);
}

/** @returns {object} What C++ calls. */
function main()
{
	/** @type {(action: (status: number) => void) => (status: number) => void} For calls from outside all scripts. */
	const fromOutside = action => status =>
	{
		control.busy = false;
		guard(action)(status);
	};
	return {
		addRealm,
		removeRealm,
		"fail": onUncatchable,
		"interrupt": guard(serveWaiting),
		"awaitStart": fromOutside(() => serveWhile(() => !client.hasLaunched || !client.isConfigured)),

		"idle": fromOutside(() =>
		{
			serveWaiting();
			onIdle();
		}),

		"finish": fromOutside(exitCode =>
		{
			sendEvent("exited", { exitCode });
			sendEvent("terminated");
			serveWhile(() => true);
		})
	};
}
