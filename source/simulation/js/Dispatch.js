/* exported setObserved, addMessage, subscribe, subscribeLate, makeEngineDispatcher, PostMessage, BroadcastMessage, CallComponent,
   callGuarded */

/**
 * @typedef {{ type: Type, method: string, each: ((message: unknown) => void) | undefined }} Subscriber
 * @typedef {{ ofEngine: boolean, local: Subscriber[], global: Subscriber[] }} Message
 */

/** @type {Message[]} By number, with holes. */
const messages = [];

/** @type {(((entity: number, message: unknown) => void) | null)[]} By message; null until first used. */
const posters = [];

/** @type {(((message: unknown) => void) | null)[]} By message; null until first used. */
const broadcasters = [];

/**
 * @param {number} id
 * @param {boolean} ofEngine
 */
function addMessage(id, ofEngine)
{
	messages[id] = { ofEngine, "local": [], "global": [] };
	while (posters.length <= id)
	{
		posters.push(null);
		broadcasters.push(null);
	}
}

/** @param {boolean} observed - Whether the dispatchers made from now on tell C++ of each handler. */
function setObserved(observed)
{
	host.observed = observed;
	posters.fill(null);
	broadcasters.fill(null);
	for (const subscriber of messages.flatMap(message => [...message.local, ...message.global]))
		subscriber.each = undefined;
}

/**
 * @param {number} index
 * @param {number} id
 * @param {boolean} isGlobal
 * @param {string} method
 */
function subscribe(index, id, isGlobal, method)
{
	messages[id][isGlobal ? "global" : "local"].push({ "type": types[index], method, "each": undefined });
}

/** @type {typeof subscribe} For a handler that comes once messages have been sent. */
function subscribeLate(index, id, isGlobal, method)
{
	subscribe(index, id, isGlobal, method);
	messages[id][isGlobal ? "global" : "local"].sort((a, b) => a.type.index - b.type.index);
	posters[id] = broadcasters[id] = null;
}

/**
 * A function that calls one handler on every component of a type, by ascending entity. It reads the masks anew after
 * each call, so a component made meanwhile is reached if its place has not been passed.
 * @param {Subscriber} subscriber
 * @param {boolean} underScript
 * @returns {(message: unknown) => void}
 */
function makeLoop({ type, method }, underScript)
{
	const call = (/** @type {string} */ entity) => callHandler(type, entity, method, "message", underScript);
	// A handler may insert items before the one that it is in, so the loop then finds its place again.
	const loop = (/** @type {string} */ body) => `
		for (let at = 0; at < firsts.length; ++at) {
			const first = firsts[at], item = items[at];
			${body}
			while (firsts[at] !== first) ++at;
		}`;
	const { table } = type;
	const { ordinary, local } = table;
	const eachLocal = generate({ "firsts": local.firsts, "items": local.items, "touch": host.touch }, `function(message) {
		${loop(`const c = item[0]; if (c !== null) { touch(c); ${call("first")} }`)}
	}`);
	const constants = { clz32, "firsts": ordinary.firsts, "items": ordinary.items, "locals": local.items, eachLocal, callEachLocal, table };
	return generate(constants, `function(message) {
		${loop(`if (item.length > 1)
			for (let word = 0; word < 8; ++word)
				for (let mask = item[${MASKS} + word]; mask !== 0;) {
					const bit = 31 - clz32(mask & (0 - mask | 0));
					const slot = word << 5 | bit;
					const c = item[slot];
					${call("first | slot")}
					mask = item[${MASKS} + word] & -2 << bit;
				}
			else { const c = item[0]; if (c !== null) ${call("first")} }`)}
		if (locals.length !== 0) callEachLocal(table, eachLocal, message);
	}`);
}

/**
 * A function that calls the handlers of one entity that is local, or beyond the near pages.
 * @param {Subscriber[]} subscribers
 * @param {boolean} underScript
 * @returns {(entity: number, message: unknown) => void}
 */
function makeFarPoster(subscribers, underScript)
{
	const calls = subscribers.map(({ type, method }) => `c = table${type.index}.get(entity);
		if (c !== null) ${callHandler(type, "entity", method, "message", underScript)}`);
	/** @type {(entity: number, value: unknown) => void} */
	const postLocal = (entity, value) => subscribers.forEach(({ type, method }) => callLocal(type, entity, method, value));
	const tables = fromEntries(subscribers.map(({ type }) => [`table${type.index}`, type.table]));
	return generate({ postLocal, ...tables }, `function(entity, message) {
		if (entity < ${FIRST_LOCAL}) { let c; ${calls.join("\n")} }
		else if (entity < ${2 * FIRST_LOCAL}) postLocal(entity, message);
	}`);
}

/**
 * The two halves of a delivery, as statements that use `entity` and `message`, and the constants that they need.
 * @param {Message} message
 * @param {boolean} forPost
 * @returns {{ local: string, global: string, constants: Record<string, unknown> }}
 */
function planDelivery(message, forPost)
{
	/** @type {Record<string, unknown>} */
	const constants = {};
	const underScript = !message.ofEngine;
	const callLoop = (/** @type {Subscriber} */ subscriber) =>
	{
		const name = `each${keys(constants).length}`;
		constants[name] = subscriber.each ??= makeLoop(subscriber, underScript);
		return `${name}(message);`;
	};
	const callTarget = (/** @type {Subscriber} */ { type, method }) =>
	{
		const pages = `pages${type.index}`;
		constants[pages] = type.table.pages;
		return `c = index < ${pages}.length ? ${pages}[index][slot] : null;
			if (c !== null) ${callHandler(type, "entity", method, "message", underScript)}`;
	};
	const hasTargets = forPost && message.local.length > 0;
	if (hasTargets)
		constants.postFar = makeFarPoster(message.local, underScript);
	const local = hasTargets ?
		`if (entity >= ${NEAR_PAGES << 8} || entity < 0) postFar(entity, message);
		else { const index = entity >>> 8, slot = entity & 255; let c; ${message.local.map(callTarget).join("\n")} }` :
		message.local.map(callLoop).join("\n");
	return { local, "global": message.global.map(callLoop).join("\n"), constants };
}

/**
 * What MessageBus.cpp calls for one of the engine's messages.
 * @param {number} id
 * @param {boolean} forPost
 * @param {string[] | null} fields - Null if the whole object is passed.
 * @returns {Function}
 */
function makeEngineDispatcher(id, forPost, fields)
{
	const { local, global, constants } = planDelivery(messages[id], forPost);
	const parameters = fields?.map(name => `$${name}`).join() ?? "whole";
	const value = fields ? `{ ${fields.map(name => `${name}: $${name}`).join()} }` : "whole";
	return generate(constants, `function(handlers, entity, ${parameters}) {
		const message = ${value};
		if (handlers & 1) { ${local} }
		if (handlers & 2) { ${global} }
	}`);
}

/**
 * @param {number} id
 * @returns {Message}
 */
function requireMessage(id)
{
	if (types.length === 0)
		throw new Error("messages cannot be sent while scripts load; do it in a system component's Init");
	if (typeof id !== "number" || !messages[id])
		throw new Error(`${String(id)} is no message type; pass an MT_ constant`);
	return messages[id];
}

/**
 * @param {number} id
 * @returns {(entity: number, message: unknown) => void}
 */
function makePoster(id)
{
	return isReading ? (entity, message) => sendForReader(id, entity, message) : posters[id] = generatePoster(id);
}

/**
 * @param {number} id
 * @returns {(entity: number, message: unknown) => void}
 */
function generatePoster(id)
{
	if (requireMessage(id).ofEngine)
		return (entity, message) => host.send(id, entity >>> 0, message);
	const { local, global, constants } = planDelivery(messages[id], true);
	// What happens to a local entity must not reach the shared state, so it is kept from global handlers.
	return generate(constants, `function(entity, message) {
		const outer = current[0];
		${local}
		${global && `if (entity < ${FIRST_LOCAL}) { ${global} }`}
		current[0] = outer;
	}`);
}

/**
 * @param {number} id
 * @returns {(message: unknown) => void}
 */
function makeBroadcaster(id)
{
	if (isReading)
		return message => sendForReader(id, undefined, message);
	if (requireMessage(id).ofEngine)
		return broadcasters[id] = message => host.send(id, undefined, message);
	const { local, global, constants } = planDelivery(messages[id], false);
	return broadcasters[id] = generate(constants, `function(message) {
		const outer = current[0];
		${local}
		${global}
		current[0] = outer;
	}`);
}

/**
 * @param {number} entity
 * @param {number} id
 * @param {unknown} [message]
 */
function PostMessage(entity, id, message)
{
	if (typeof entity !== "number")
		refuse("the entity given to Engine.PostMessage", entity);
	(posters[id] ?? makePoster(id))(entity, message);
}

/**
 * @param {number} id
 * @param {unknown} [message]
 */
function BroadcastMessage(id, message)
{
	(broadcasters[id] ?? makeBroadcaster(id))(message);
}

/**
 * The slow way to call a handler, through C++.
 * @param {Type} type
 * @param {number} entity
 * @param {object} component
 * @param {string} method
 * @param {unknown[]} rest
 */
function callGuarded(type, entity, component, method, rest)
{
	if (host.observed)
		host.enter(entity, siteOf(type, String(method)));
	host.guard(entity, type.index, component, method, ...rest);
	if (host.observed)
		host.leave();
}

/**
 * Calls a method as the engine calls a handler: what it throws is that entity's failure, and not the caller's.
 * @param {number} entity
 * @param {number} iid
 * @param {string} method
 * @param {unknown[]} rest
 * @returns {boolean} Whether the entity has such a component.
 */
function CallComponent(entity, iid, method, ...rest)
{
	const component = QueryInterface(entity, iid);
	if (component === null)
		return false;
	if (host.observed || entity >= FIRST_LOCAL || typeof component[method] !== "function")
	{
		const owner = interfaces[iid];
		const type = owner.types.find(each => !each.native && each.table.get(entity)) ?? types[host.findNative(entity, iid)];
		if (entity >= FIRST_LOCAL && !type.native)
			callLocal(type, entity, method, ...rest);
		else
			callGuarded(type, entity, component, method, rest);
		return true;
	}
	const outer = host.current[0];
	host.current[0] = entity;
	try
	{
		component[method](...rest);
	}
	catch (error)
	{
		host.fail(error, component[method]);
	}
	host.current[0] = outer;
	return true;
}
