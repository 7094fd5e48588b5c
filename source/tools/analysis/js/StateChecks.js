/* exported checkOutsideState, checkUnsavableState */

const MUTATORS = ["push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill", "copyWithin", "add", "set", "delete", "clear"];
const KEEP_INSIDE = "so no save, reload or joining player has it; keep it in a component";

/** Works out which code runs only while scripts load. What that code changes is the same in every copy of a world. */
class LoadTime
{
	/** @type {Map<Tree, boolean>} By function. */
	known = new Map();

	/** @param {Program} program */
	constructor(program)
	{
		this.program = program;
	}

	/** @type {(node: Tree) => boolean} */
	Holds(node)
	{
		const outer = functionOf(node);
		if (!outer || outer.type === "ClassField")
			return !outer;
		if (!this.known.has(outer))
		{
			// A function's calls of itself decide nothing.
			this.known.set(outer, true);
			this.known.set(outer, this.RunsOnlyThen(outer));
		}
		return Boolean(this.known.get(outer));
	}

	/** @type {(node: Tree) => boolean} */
	RunsOnlyThen(node)
	{
		/** @type {(use: Tree) => boolean} Whether a function is called there, and not kept for later. */
		const isRun = use => isCall(use.parent) &&
			(use.parent.callee === use || /^(forEach|map|flatMap|filter|reduce|some|every)$/.test(keyOf(use.parent.callee) ?? ""));
		const method = this.program.MethodNameOf(node);
		const owner = node.parent.type === "Property" ? node.parent.parent.parent.id?.binding : undefined;
		/** @type {(callee: Tree) => boolean} */
		const mayBeIt = ({ object }) => !owner || object.binding === owner || object.type === "ThisExpression" && Source.Of(object) === owner.source;
		const uses = this.program.BindingOf(node)?.uses.filter(use => !isEngineCall(use.parent, "RegisterGlobal")) ??
			(method ? this.program.methodCalls.get(method)?.map(call => call.callee).filter(mayBeIt) ?? [] : [node]);
		return uses.length > 0 && uses.every(use => isRun(use) && this.Holds(use));
	}
}

/** @type {(program: Program) => Tree[]} All that is assigned to, and the objects on which `push` and the like are called. */
function listChanged(program)
{
	return [...program.sources.flatMap(source => source.targets.flatMap(target => target.elements ?? target).filter(Boolean)),
		...MUTATORS.flatMap(name => program.methodCalls.get(name) ?? []).map(call => call.callee.object),
		...(program.methodCalls.get("assign") ?? []).filter(call => call.callee.object.name === "Object").flatMap(call => call.arguments[0] ?? [])];
}

/** @type {(node: Tree) => Tree} The `a` of `a.b[c]`. */
const rootOf = node => isMember(node) ? rootOf(node.object) : node;

/** @type {(changed: Tree) => string | undefined} The name of what is changed, if that lies outside every component. */
function nameOutsider(changed)
{
	const root = rootOf(changed);
	if (root.type === "ThisExpression")
	{
		const holder = functionOf(root, true)?.parent;
		if (keyOf(root.parent) === "constructor" || holder?.static)
			return `the static field ${keyOf(holder?.static ? root.parent : root.parent.parent)}`;
		// A method of an object that a file makes for itself. One that is kept in a table may be called with any `this`.
		const binding = holder?.type === "Property" && holder.parent.parent.id?.binding;
		return binding?.isTop && changed !== root ? binding.name : undefined;
	}
	if (/^(global|globalThis)$/.test(root.name) && !root.binding)
		return `the global ${keyOf(root.parent) ?? "object"}`;
	const isClass = /^(function|class)$/.test(root.binding?.kind);
	// `Vector.add(a, b)` changes no list.
	if (!root.binding?.isTop || isClass && changed === root)
		return undefined;
	return isClass ? pathOf(root.parent) ?? root.name : root.name;
}

/** @param {Program} program */
function checkOutsideState(program)
{
	const loadTime = new LoadTime(program);
	const changes = listChanged(program);
	const told = new Set();
	for (const changed of changes)
	{
		const name = nameOutsider(changed);
		const key = name && `${Source.Of(changed).path} ${name}`;
		if (!key || told.has(key) || loadTime.Holds(changed))
			continue;
		told.add(key);
		report("warning", changed, `${name} changes during the match but is outside every component, ${KEEP_INSIDE}`);
	}
	for (const call of program.EngineCalls("RegisterGlobal").filter(each => !loadTime.Holds(each)))
		report("warning", call, `this global is made during the match, ${KEEP_INSIDE}`);

	const changesIn = program.GroupByType(changes.filter(changed => isMember(changed) && rootOf(changed).type === "ThisExpression"), each => each);
	for (const type of host.types.filter(each => each.Class))
	{
		const own = changesIn(type);
		const assigned = new Set(own.filter(changed => changed.parent.left === changed && !isMember(changed.object)).map(keyOf));
		for (const changed of own)
		{
			const key = keyOf(rootOf(changed).parent) ?? "";
			const shared = !assigned.has(key) && Object.getOwnPropertyDescriptor(type.Class.prototype, key)?.value;
			if (shared && typeof shared === "object" && assigned.add(key))
				report("warning", changed, `${type.name}.prototype.${key} is shared by every entity, ${KEEP_INSIDE}, by setting it in Init`);
		}
	}
}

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
