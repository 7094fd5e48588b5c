/* exported listScopes, nameFrame */

// What the client is shown of a frame: its variables, its entity, and the whole world.

/** @typedef {{ name: string, variablesReference: number, expensive: boolean, presentationHint?: string, indexedVariables?: number }} Scope */

/**
 * @param {Debugger.Frame} frame
 * @returns {string}
 */
function nameFrame(frame)
{
	const name = frame.script.displayName?.replace(".prototype.", ".");
	const self = findThis(frame);
	if (!(self instanceof Debugger.Object) || entityOf(self) === undefined)
		return name ?? (frame.script === unitOf(frame)?.script || unitOf(frame)?.script === frame.older?.script ? "(top level)" : "(anonymous)");
	return `${name?.includes(".") ? name : `${classOf(self)}.${name ?? "(anonymous)"}`} (entity ${entityOf(self)})`;
}

/**
 * @param {Debugger.Environment[]} environments - Innermost first.
 * @param {Debugger.Frame | undefined} frame
 * @param {Variable[]} first
 * @returns {number}
 */
function addEnvironments(environments, frame, first = [])
{
	/** @type {Map<string, Debugger.Environment>} */
	const owners = new Map();
	for (const environment of environments)
		for (const name of environment.names())
			if (name !== "arguments" && !owners.has(name))
				owners.set(name, environment);
	/** @type {Handle["set"]} */
	const set = (name, value) =>
	{
		const owner = owners.get(name);
		if (!owner)
			throw new Error(`${name} is no variable that can be set`);
		owner.setVariable(name, value);
	};
	return addHandle({ "list": () => [...first, ...[...owners].map(([name, owner]) => present(name, owner.getVariable(name), frame))], set, frame });
}

/**
 * @param {number} entity
 * @param {Debugger.Frame | undefined} frame
 * @returns {number}
 */
function addEntity(entity, frame)
{
	const show = (/** @type {string} */ name) =>
	{
		const component = host.findScriptComponent(entity, name);
		if (component)
			return present(name, findGlobal().makeDebuggeeValue(component), frame);
		return { name, "value": `${name} of entity ${entity}`, "variablesReference": addHandle({ "list": () => listNativeFields(entity, name) }) };
	};
	return addHandle({ "list": () => host.listComponents(entity).map(show) });
}

/**
 * @param {Debugger.Frame | undefined} frame
 * @returns {Scope}
 */
function makeWorldScope(frame)
{
	const entities = host.listEntities();
	const list = (/** @type {Page} */ { filter, start = 0, count }) => filter === "named" ? [] :
		entities.slice(start, start + (count || MAX_ITEMS)).map(entity =>
			({ "name": `${entity}`, "value": host.describeEntity(entity), "variablesReference": addEntity(entity, frame) }));
	const name = `World at tick ${host.tick()}`;
	return { name, "variablesReference": addHandle({ list }), "indexedVariables": entities.length, "expensive": true };
}

/**
 * @param {Debugger.Frame} frame
 * @returns {Scope[]}
 */
function listFrameScopes(frame)
{
	/** @type {Debugger.Environment[]} */
	const chain = [];
	// The two outermost environments hold the globals.
	for (let environment = frame.environment; environment?.parent?.parent; environment = environment.parent)
		chain.push(environment);
	const own = chain.findIndex(environment => environment.calleeScript === frame.script) + 1 || chain.length;
	const self = findThis(frame);
	const first = self instanceof Debugger.Object && self.class !== "global" ? [present("this", self, frame)] : [];
	const locals = addEnvironments(chain.slice(0, own), frame, first);
	/** @type {Scope[]} */
	const scopes = [{ "name": "Locals", "presentationHint": "locals", "variablesReference": locals, "expensive": false }];
	if (own < chain.length)
		scopes.push({ "name": "Closure", "variablesReference": addEnvironments(chain.slice(own), frame), "expensive": false });
	const entity = frame.script.global === findWorld() ? findEntity(frame) : undefined;
	if (entity !== undefined)
		scopes.push({ "name": host.describeEntity(entity).replace("e", "E"), "variablesReference": addEntity(entity, frame), "expensive": false });
	return scopes;
}

/**
 * @param {Debugger.Frame | undefined} frame - None between ticks.
 * @returns {Scope[]}
 */
function listScopes(frame)
{
	const global = frame?.script.global ?? findGlobal();
	const lexical = global.asEnvironment();
	const list = () => [
		...lexical.names().map(name => present(name, lexical.getVariable(name), frame)),
		...global.getOwnPropertyNames().filter(name => global.getOwnPropertyDescriptor(name)?.enumerable)
			.map(name => present(name, peek(global, name), frame))
	].sort((a, b) => a.name < b.name ? -1 : 1);
	return [
		...frame ? listFrameScopes(frame) : [],
		...findWorld() ? [makeWorldScope(frame)] : [],
		{ "name": "Globals", "variablesReference": addHandle({ list }), "expensive": true }
	];
}
