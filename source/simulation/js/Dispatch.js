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
	const loop = (/** @type {string} */ pages, /** @type {number} */ first) => `
		for (let index = 0; index < ${pages}.length; ++index) {
			const page = ${pages}[index];
			if (page[${COUNT}] === 0) continue;
			for (let word = 0; word < 8; ++word)
				for (let mask = page[${MASKS} + word]; mask !== 0;) {
					const bit = 31 - clz32(mask & (0 - mask | 0));
					const slot = word << 5 | bit;
					const c = page[slot];
					${first === 0 ? "" : "touch(c);"}
					${callHandler(type, `${first} | index << 8 | slot`, method, "message", underScript)}
					mask = page[${MASKS} + word] & -2 << bit;
				}
		}`;
	const { pages, localPages } = type.table;
	const eachLocal = generate({ clz32, localPages, "touch": host.touch }, `function(message) { ${loop("localPages", FIRST_LOCAL)} }`);
	return generate({ clz32, pages, localPages, eachLocal, callEachLocal, "table": type.table }, `function(message) {
		${loop("pages", 0)}
		if (localPages.length !== 0) callEachLocal(table, eachLocal, message);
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
	/** @type {(entity: number, value: unknown) => void} */
	constants.postLocal = (entity, value) => message.local.forEach(({ type, method }) => callLocal(type, entity, method, value));
	const local = forPost ?
		`if (entity >= ${FIRST_LOCAL}) postLocal(entity, message);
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
