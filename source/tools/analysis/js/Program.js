/* exported Program */

/** The simulation's scripts, and the links between their names and classes. */
class Program
{
	files = new SourceSet(host.scripts);

	/** @type {Source[]} The scripts that have no syntax error, and then those that are only imported. */
	sources = this.files.sources;

	/** @type {Map<string, Binding>} What other files reach by each name. */
	globals = new Map();

	/** @type {Map<Binding, Map<string, Tree>>} For each class, its own methods and fields. */
	members = new Map();

	/** @type {Map<string, Tree[]>} The calls of `anything.NAME`, by that name. */
	methodCalls = new Map();

	constructor()
	{
		for (const source of this.sources)
			for (const [name, binding] of source.top)
				if (source.global && !source.isModule ||
					!binding.from && name in host.live && !(name in globalThis) && !this.globals.has(name))
					this.globals.set(name, binding);
		for (const source of this.sources)
			source.calls.forEach(call => this.NoteCall(call));
		for (const source of this.sources)
		{
			for (const use of source.free)
				(use.binding = this.globals.get(use.name))?.uses.push(use);
			this.NoteMembers(source);
		}
	}

	/** @param {Tree} call */
	NoteCall(call)
	{
		const key = keyOf(call.callee);
		if (!key)
			return;
		if (!this.methodCalls.get(key)?.push(call))
			this.methodCalls.set(key, [call]);
		if (call.callee.object.name !== "Engine" || !/^Register(Global|(System)?ComponentType)$/.test(key))
			return;
		const [name, value] = call.arguments.slice(-2);
		if (textOf(name) && value?.binding?.isTop)
			this.globals.set(name.value, value.binding);
		else if (textOf(name) && value && !this.globals.has(name.value))
			this.globals.set(name.value,
				{ "name": name.value, "kind": "given", "node": name, value, "source": Source.Of(call), "isTop": true, "uses": [] });
	}

	/** @param {Source} source */
	NoteMembers(source)
	{
		/** @type {(binding: Binding, name: string, member: Tree) => unknown} */
		const add = (binding, name, member) => this.members.set(binding, (this.members.get(binding) ?? new Map()).set(name, member));
		for (const binding of source.top.values())
			for (const member of /^Class/.test(binding.value?.type) ? binding.value.body : [])
				if (member.name && !member.static)
					add(binding, member.name.name ?? member.name.value, member.type === "ClassMethod" ? member.body : member);
		for (const target of source.targets)
			if (keyOf(target.object) === "prototype" && target.object.object.binding && isFunction(target.parent.right) && keyOf(target))
				add(target.object.object.binding, String(keyOf(target)), target.parent.right);
	}

	/** @type {(name: string) => Tree[]} The calls of `Engine.NAME`. */
	EngineCalls(name)
	{
		return this.methodCalls.get(name)?.filter(call => call.callee.object.name === "Engine") ?? [];
	}

	/** @type {(type: TypeEntry, Class?: any) => Binding | undefined} Where its class, or a base of that, is declared. */
	FindClass(type, Class = type.Class)
	{
		const own = this.files.byPath.get(type.file ?? "");
		// The class may be imported under another name, or be the base of one that is imported.
		const isDeclared = (/** @type {Source} */ source) => source.isModule && /^Class/.test(source.top.get(Class.name)?.value?.type);
		return this.files.Follow(own?.top.get(Class.name)) ?? this.globals.get(Class.name) ?? this.sources.find(isDeclared)?.top.get(Class.name);
	}

	/** @type {(type: TypeEntry) => Map<string, Tree>} Its methods and fields, with those that it inherits. */
	MembersOf(type)
	{
		const found = new Map();
		for (let prototype = type.Class.prototype; prototype?.constructor; prototype = Object.getPrototypeOf(prototype))
		{
			const binding = this.FindClass(type, prototype.constructor);
			for (const [name, member] of binding && this.members.get(binding) || [])
				if (!found.has(name))
					found.set(name, member);
		}
		return found;
	}

	/**
	 * @template T
	 * @param {Iterable<T>} items
	 * @param {(item: T) => Tree} nodeOf
	 * @returns {(type: TypeEntry) => T[]} Gives those items that lie in the methods of a type.
	 */
	GroupByType(items, nodeOf)
	{
		/** @type {Map<Tree, T[]>} */
		const byMethod = new Map();
		for (const item of items)
		{
			const method = functionOf(nodeOf(item), true);
			if (!byMethod.get(method)?.push(item))
				byMethod.set(method, [item]);
		}
		return type => [...this.MembersOf(type).values()].flatMap(method => byMethod.get(method) ?? []);
	}

	/** @type {(node: Tree) => Binding | undefined} The name under which a function is declared or registered. */
	BindingOf(node)
	{
		if (node.type === "FunctionDeclaration" || node.parent.init === node)
			return (node.type === "FunctionDeclaration" ? node : node.parent).id?.binding;
		return isEngineCall(node.parent, "RegisterGlobal") ? this.globals.get(node.parent.arguments[0].value) : undefined;
	}

	/** @type {(node: Tree) => string | undefined} The name of a function that is a method of a class or an object. */
	MethodNameOf({ parent })
	{
		const key = parent.key ?? parent.name;
		return key ? key.name ?? key.value : keyOf(parent.left);
	}
}
