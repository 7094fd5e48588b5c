/* exported QueryInterface, GetEntitiesWithInterface, GetComponentsWithInterface */

/**
 * Kept small, so that the JIT inlines it.
 * @param {number} entity
 * @param {number} iid
 * @returns {any}
 */
function QueryInterface(entity, iid)
{
	if (typeof entity === "number" && typeof iid === "number")
	{
		const pages = directories[iid];
		if (pages !== undefined)
		{
			let row = entity >>> 8;
			if (row >= NEAR_PAGES)
			{
				if (row >= rows.length)
					return querySlowly(entity, iid);
				row = rows[row];
			}
			const component = row < pages.length ? pages[row][entity & 255] : null;
			if (component !== null || missesAreFinal[iid] && entity !== dismantled.entity)
				return component;
		}
	}
	return querySlowly(entity, iid);
}

/**
 * The slow path: for native components not met before, components in cells, an entity that is being removed, read-only mode, and mistakes.
 * @param {number} id
 * @param {number} iid
 * @returns {any}
 */
function querySlowly(id, iid)
{
	if (typeof id !== "number")
		refuse("the entity given to Engine.QueryInterface", id);
	if (typeof iid !== "number")
		refuse("the interface given to Engine.QueryInterface", iid);
	const owner = interfaces[iid];
	const entity = id | 0;
	if (owner === undefined || entity <= 0)
		return null;
	const component = owner.table.get(entity);
	if (component === null)
		return owner.hasNative || entity === dismantled.entity ? queryMissing(entity, iid) : null;
	if (isReading && owner.hasScripts)
		host.touch(component);
	return component;
}

/**
 * @param {number} entity
 * @param {number} iid
 * @returns {any}
 */
function queryMissing(entity, iid)
{
	const owner = interfaces[iid];
	const index = host.findNative(entity, iid);
	// Wrappers of packed types are not kept, so a million entities cost the script heap nothing.
	if (index >= 0 && !types[index].native)
		return wrapPacked(types[index].Class, entity);
	const wrapper = index < 0 ? undefined : types[index].native?.wrap(entity);
	if (wrapper)
	{
		owner.table.add(entity, wrapper);
		return wrapper;
	}
	if (entity === dismantled.entity && dismantled.types.some(each => types[each].interface === owner))
		throw new Error(`the ${owner.name} of entity ${entity} has had its Deinit; use it in OnDestroy, when all are still there`);
	return null;
}

/**
 * @param {number} iid
 * @param {boolean} local
 * @returns {number[]}
 */
function listEntities(iid, local)
{
	if (typeof iid !== "number")
		refuse("the interface to list", iid);
	const owner = interfaces[iid];
	if (!owner?.hasNative)
		return owner?.table.list(local) ?? [];
	const entities = host.listNative(iid).filter(entity => entity >= FIRST_LOCAL === local);
	return entities.concat(...owner.types.map(type => type.native ? [] : type.table.list(local))).sort((a, b) => a - b);
}

/**
 * @param {number} iid
 * @returns {number[]}
 */
function GetEntitiesWithInterface(iid)
{
	return listEntities(iid, false);
}

/**
 * @param {number} iid
 * @returns {object[]}
 */
function GetComponentsWithInterface(iid)
{
	return listEntities(iid, false).concat(listEntities(iid, true)).map(entity => QueryInterface(entity, iid));
}
