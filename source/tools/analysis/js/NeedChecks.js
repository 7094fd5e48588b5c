/* exported findNeeds */

/**
 * @typedef {object} Need
 * @property {string} type
 * @property {string} interface
 * @property {boolean} isSure - An entity without it fails.
 * @property {boolean} inInit - It is used in `Init`, so its type must come earlier in the alphabet.
 * @property {string} reason
 */

const EVERY_TICK = ["OnCreate", "OnTurnStart", "OnUpdate", "OnUpdate_MotionFormation", "OnUpdate_MotionUnit", "OnUpdate_Final"];

/** @type {(node: Tree) => boolean} Whether null there would throw. */
const isOpened = node => node.parent.type === "MemberExpression" && node.parent.object === node;

/** @type {(call: Tree) => boolean} */
const isOnThis = call => call.callee.object?.type === "ThisExpression";

/**
 * @param {Tree} call - A call of `Sibling` or `QueryInterface`.
 * @returns {Tree} Where the script fails if there is no such component; null if it allows for that.
 */
function findFailure(call)
{
	if (keyOf(call.callee) === "Sibling" || isOpened(call))
		return call;
	/** @type {Tree[] | undefined} */
	const uses = call.parent.init === call ? call.parent.id?.binding?.uses : undefined;
	return uses?.every(isOpened) && uses.find(use => functionOf(use) === functionOf(call)) || null;
}

/**
 * The methods that some of a type's methods are sure to run, including the named ones.
 * @param {Map<string, Tree>} members
 * @param {string[]} names
 * @param {Tree[]} calls - The calls on `this`, in the type's methods.
 * @returns {Set<Tree>}
 */
function listReached(members, names, calls)
{
	const reached = new Set(names.flatMap(name => members.get(name) ?? []));
	for (const method of reached)
		for (const call of calls)
			if (functionOf(call) === method && members.has(String(keyOf(call.callee))) && isCertain(call))
				reached.add(members.get(String(keyOf(call.callee))));
	return reached;
}

/** @type {(type: TypeEntry, program: Program) => Need[]} */
function listDeclaredNeeds(type, program)
{
	const declared = type.Class.Needs ?? type.Class.prototype.Needs ?? [];
	const names = Array.isArray(declared) ? declared.map(iid => host.interfaces.find(({ id }) => id === iid)?.name) : [undefined];
	const binding = names.includes(undefined) && program.FindClass(type);
	if (binding)
		report("warning", binding.node, `${type.name}.Needs must be an array of IID_ constants`);
	return names.flatMap(name => name ? { "type": type.name, "interface": name, "isSure": true, "inInit": false, "reason": "its Needs say so" } : []);
}

/**
 * What each component type needs beside it on an entity: by its `Needs`, and by the siblings that it uses with no test.
 * Needs of the system entity are reported here, and the rest are for the templates to meet.
 * @param {Program} program
 * @returns {Need[]}
 */
function findNeeds(program)
{
	const queriesIn = program.GroupByType([
		...(program.methodCalls.get("Sibling") ?? []).filter(isOnThis),
		...program.EngineCalls("QueryInterface").filter(call => pathOf(call.arguments[0]) === "this.entity")
	].filter(call => /^IID_/.test(call.arguments.at(-1)?.name) && call.arguments.at(-1).name in host.live), call => call);
	const callsIn = program.GroupByType(program.sources.flatMap(({ calls }) => calls.filter(isOnThis)), call => call);
	const added = program.EngineCalls("AddComponent").map(call => textOf(call.arguments[1]));
	const mayBeAdded = (/** @type {string} */ name) =>
		added.some(each => !each || host.types.some(type => type.name === each && type.interface === name));
	const onSystem = (/** @type {string} */ name) => host.types.some(type => type.system && type.interface === name);

	/** @type {Need[]} */
	const needs = [];
	for (const type of host.types)
	{
		for (const name of type.needs ?? [])
			needs.push({ "type": type.name, "interface": name, "isSure": false, "inInit": false, "reason": "it does nothing without one" });
		if (!type.Class)
			continue;
		const declared = listDeclaredNeeds(type, program);
		const binding = type.system && program.FindClass(type);
		for (const need of binding ? declared.filter(each => !onSystem(each.interface)) : [])
			report("error", binding && binding.node, `${type.name} needs the interface ${need.interface}, which no system component has`);
		needs.push(...declared);

		const queries = queriesIn(type).map(call => ({ call, "name": call.arguments.at(-1).name.slice(4), "failure": findFailure(call) }));
		if (!queries.some(({ failure }) => failure))
			continue;
		const members = program.MembersOf(type);
		const calls = callsIn(type);
		const atInit = listReached(members, ["Init"], calls);
		const always = listReached(members, EVERY_TICK, calls);
		for (const { call, name, failure } of queries.filter(each => each.failure))
		{
			const inInit = atInit.has(functionOf(failure)) && isCertain(failure);
			const isSure = inInit || always.has(functionOf(failure)) && isCertain(failure) && !mayBeAdded(name);
			const readsTemplate = (/** @type {Tree} */ statement) => someNode(statement, node => pathOf(node) === "this.template");
			const isLikely = isCertain(failure, readsTemplate) && queries.every(each => each.name !== name || each.failure) && !mayBeAdded(name);
			if (type.system && (isSure || isLikely) && !onSystem(name))
				report(isSure ? "error" : "warning", call, `${type.name} needs the interface ${name}, which no system component has`);
			else if (isSure || isLikely)
				needs.push({
					"type": type.name, "interface": name, isSure, inInit,
					"reason": `${program.MethodNameOf(functionOf(call, true))} in ${Source.Of(call).path} uses it`
				});
		}
	}
	return needs.sort((a, b) => Number(b.inInit) - Number(a.inInit) || Number(b.isSure) - Number(a.isSure));
}
