/* exported addInterface, addType, sealTypes, planRun, createRun, removeAll, dropAll, constructAll, typesByPrototype, directories,
   missesAreFinal, dismantled, tidy */

/**
 * @typedef {object} Interface
 * @property {string} name
 * @property {Table} table - Its script components, and the wrappers made so far for native ones.
 * @property {Type[]} types
 * @property {boolean} hasNative
 * @property {boolean} hasScripts
 *
 * @typedef {object} Type
 * @property {number} index
 * @property {string} name
 * @property {Interface} interface
 * @property {Table} table - The interface's own, unless another type shares the interface.
 * @property {any} Class
 * @property {NativeClass | undefined} native
 * @property {string[] | undefined} defaults - The fields that its constructor sets, once it has run.
 * @property {((entity: number, template: unknown) => any) | undefined} construct - Made on first use.
 * @property {((entity: number, template: unknown) => void) | undefined} create - Made on first use.
 * @property {((entity: number) => void) | undefined} remove - Made on first use.
 */

/** @type {Interface[]} By number, with holes. */
const interfaces = [];

/** @type {Type[]} In order of registration. */
const types = [];

/** @type {Map<object, Type>} */
const typesByPrototype = new Map();

/** @type {Page[][]} By interface. */
const directories = [];

/** @type {boolean[]} By interface: no C++ type has it and no ordinary entity is in a cell, so its pages hold all that there is. */
const missesAreFinal = [];

/** The entity that is losing its components, and the indices of their types. */
const dismantled = { "entity": -1, "types": /** @type {number[]} */ ([]) };

/**
 * @param {number} id
 * @param {string} name
 */
function addInterface(id, name)
{
	interfaces[id] = { name, "table": new Table(), "types": [], "hasNative": false, "hasScripts": false };
}

/**
 * @param {string} name
 * @param {number} iid
 * @param {any} Class
 * @param {NativeDescription | undefined} description
 */
function addType(name, iid, Class, description)
{
	// The system components that only C++ uses have the number 0, and no script finds them.
	const owner = interfaces[iid] ?? { "name": "", "table": new Table(), "types": [], "hasNative": true, "hasScripts": false };
	const native = description && new NativeClass(name, description);
	const type = {
		"index": types.length, name, "interface": owner, "table": owner.table, Class, native,
		"defaults": undefined, "construct": undefined, "create": undefined, "remove": undefined
	};
	types.push(type);
	owner.types.push(type);
	owner.hasNative ||= native !== undefined || packedNames.has(Class.prototype);
	owner.hasScripts ||= native === undefined;
	typesByPrototype.set((native ?? Class).prototype, type);
}

function sealTypes()
{
	for (const type of types)
		if (type.interface.types.length > 1 && !type.native)
			type.table = new Table();
	for (let iid = 0; iid < interfaces.length; ++iid)
		directories[iid] = interfaces[iid]?.table.pages ?? [];
	findFinalMisses();
}

function findFinalMisses()
{
	for (let iid = 0; iid < interfaces.length; ++iid)
		missesAreFinal[iid] = !interfaces[iid]?.hasNative && !interfaces[iid]?.table.ordinaryCells;
}

/** Between ticks. */
function tidy()
{
	if (tidyTables())
		findFinalMisses();
}

/**
 * For loading: makes components and lets them be found, but runs no `Init`.
 * @param {number} index
 * @param {Int32Array} list - For each: its entity, and its place in `templates`. That becomes 1 if it has a `Deserialize`, and else 0.
 * @param {unknown[]} templates
 * @param {object[]} made - Gets each component, so that an error can be traced to its entity.
 */
function constructAll(index, list, templates, made)
{
	const type = types[index];
	const construct = type.construct ??= makeConstructor(type);
	for (let i = 0; i < list.length; i += 2)
	{
		const component = construct(list[i], templates[list[i + 1]]);
		install(type, component, list[i]);
		list[i + 1] = typeof component.Deserialize === "function" ? 1 : 0;
		made[i >> 1] = component;
		// Or else scattered entities would each have a page until the first tick is over.
		if (untidyTables.length !== 0)
			tidy();
	}
}

/**
 * @param {Type} type
 * @param {object} component
 * @param {number} entity
 */
function install(type, component, entity)
{
	type.table.add(entity, component);
	if (type.table !== type.interface.table)
		type.interface.table.add(entity, component);
}

/**
 * @param {Type} type
 * @param {number} entity
 */
function uninstall(type, entity)
{
	type.table.remove(entity);
	if (type.table !== type.interface.table)
		type.interface.table.remove(entity);
}

/** @typedef {{ create: (entity: number, template: unknown) => void, template: unknown }[]} Run */

/**
 * @param {number[]} indices
 * @param {unknown[]} templates
 * @returns {Run}
 */
function planRun(indices, templates)
{
	return indices.map((index, place) =>
	{
		const type = types[index];
		const create = type.create ??= generate({ type, install, makeConstructor }, `function(entity, template) {
			const c = (type.construct ??= makeConstructor(type))(entity, template);
			install(type, c, entity);
			if (c.Init) ${callHandler(type, "entity", "Init", "", false)}
		}`);
		return { create, "template": templates[place] };
	});
}

/**
 * @param {number} entity
 * @param {Run} run
 */
function createRun(entity, run)
{
	if (entity >= FIRST_LOCAL)
		createLocalRun(entity, run);
	else
		for (let i = 0; i < run.length; ++i)
			run[i].create(entity, run[i].template);
}

/**
 * @param {number} entity
 * @param {Run} run
 */
function createLocalRun(entity, run)
{
	host.runLocal(() => run.forEach(each => each.create(entity, each.template)));
}

/**
 * @param {Type} type
 * @returns {(entity: number) => void}
 */
function makeRemover(type)
{
	return generate({ type, uninstall, callLocal }, `function(entity) {
		const c = type.table.get(entity);
		if (c === null) return;
		${type.native ? "c.place.epoch = -1;" : `if (c.Deinit) {
			if (entity >= ${FIRST_LOCAL}) callLocal(type, entity, "Deinit");
			else ${callHandler(type, "entity", "Deinit", "", false)}
		}`}
		uninstall(type, entity);
	}`);
}

/**
 * @param {number} entity
 * @param {number[]} indices
 */
function removeAll(entity, indices)
{
	const { "entity": outerEntity, "types": outerTypes } = dismantled;
	dismantled.entity = entity;
	dismantled.types = indices;
	for (let i = 0; i < indices.length; ++i)
	{
		const type = types[indices[i]];
		(type.remove ??= makeRemover(type))(entity);
	}
	dismantled.entity = outerEntity;
	dismantled.types = outerTypes;
}

/**
 * As `removeAll`, but no `Deinit` runs.
 * @param {number} entity
 * @param {number[]} indices
 */
function dropAll(entity, indices)
{
	for (const type of indices.map(index => types[index]))
	{
		const component = type.table.get(entity);
		if (component !== null && type.native)
			component.place.epoch = -1;
		if (component !== null)
			uninstall(type, entity);
	}
}
