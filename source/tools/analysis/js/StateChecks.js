/* exported checkUnsavableState */

/** @type {(value: Tree) => string | false} */
const nameUnsavable = value => (isFunction(value) || isCall(value) && keyOf(value.callee) === "bind") ? "a function" :
	/^(WeakMap|WeakSet|Promise|Symbol)$/.test(value?.callee?.name) && `a ${value.callee.name}`;

/** @param {Program} program */
function checkUnsavableState(program)
{
	const stores = program.sources.flatMap(source => source.targets)
		.filter(target => target.object?.type === "ThisExpression" && nameUnsavable(target.parent.right));
	const storesIn = program.GroupByType(stores, each => each);
	for (const type of host.types.filter(each => each.Class && each.Class.prototype.Serialize === undefined))
	{
		/** @type {(name: string | undefined, value: Tree) => string} */
		const describe = (name, value) =>
			`${type.name}.${name} is ${nameUnsavable(value)}, which cannot be saved; keep plain data, such as a method's name`;
		const members = program.MembersOf(type);
		for (const store of storesIn(type))
		{
			const isSure = [members.get("Init"), members.get("constructor")].includes(functionOf(store)) && isCertain(store);
			report(isSure ? "error" : "warning", store, describe(keyOf(store), store.parent.right));
		}
		for (const [name, field] of members)
		{
			// The tree does not say which fields are static.
			if (field.type !== "ClassField" || name in type.Class || new RegExp(`static\\s+${name}\\b`).test(Source.Of(field).text))
				continue;
			if (name.startsWith("#"))
				report("error", field, `${type.name}.${name} is private, and cannot be saved; leave out the #, or add Serialize and Deserialize`);
			else if (nameUnsavable(field.init))
				report("error", field, describe(name, field.init));
		}
	}
}
