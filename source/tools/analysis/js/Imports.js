/* exported SourceSet, checkImports */

/** Some scripts and all that they import, with each use of an imported name tied to the declaration in the other file. */
class SourceSet
{
	/** @type {Map<string, Source | undefined>} By path. One with a syntax error has none. */
	byPath = new Map();

	/** @type {{ use: Tree, source: Source }[]} Each `namespace.name` that names no export of that source. */
	unknownMembers = [];

	/** @param {{ path: string, global: boolean, own: boolean }[]} scripts */
	constructor(scripts)
	{
		for (const script of scripts)
			this.byPath.set(script.path, Source.Try(script));
		for (const source of this.byPath.values())
			for (const path of source?.importedPaths ?? [])
				if (!this.byPath.has(path))
					this.byPath.set(path, Source.Try({ path, "global": path.startsWith("globalscripts/"), "own": host.IsOwn(path) }));
		this.sources = [...this.byPath.values()].flatMap(source => source ?? []);
		for (const binding of this.sources.flatMap(source => [...source.top.values()]).filter(each => each.from))
			for (const use of binding.uses)
				this.TieUse(use, this.Follow(binding));
	}

	/** @type {(use: Tree, origin: Binding | undefined) => void} */
	TieUse(use, origin)
	{
		if (!origin)
			return;
		if (!origin.from)
		{
			use.binding = origin;
			origin.uses.push(use);
			return;
		}
		const source = this.byPath.get(origin.from.path);
		const key = use.parent.object === use ? keyOf(use.parent) : undefined;
		if (!source || key === undefined)
			return;
		if (this.ListExports(source)?.includes(key) === false)
			this.unknownMembers.push({ "use": use.parent, source });
		this.TieUse(use.parent, this.FindExport(source, key));
	}

	/**
	 * @param {Binding | undefined} binding
	 * @param {Set<object>} seen - Ends the search in a cycle of imports, which the loader reports.
	 * @returns {Binding | undefined} The declaration that a name stands for. A namespace stands for itself.
	 */
	Follow(binding, seen = new Set())
	{
		if (binding?.from?.name === undefined)
			return binding;
		const source = this.byPath.get(binding.from.path);
		return source && !seen.has(binding) ? this.FindExport(source, binding.from.name, seen.add(binding)) : undefined;
	}

	/** @type {(source: Source, name: string, seen?: Set<object>) => Binding | undefined} */
	FindExport(source, name, seen = new Set())
	{
		const owner = this.ListWithStars(source).find(each => each?.exports.has(name));
		return this.Follow(owner?.exports.get(name), seen);
	}

	/** @type {(source: Source) => (Source | undefined)[]} A source, and those that it exports whole with `export *`. */
	ListWithStars(source)
	{
		/** @type {Set<Source | undefined>} */
		const found = new Set([source]);
		for (const each of found)
			each?.starPaths.forEach(path => found.add(this.byPath.get(path)));
		return [...found];
	}

	/** @type {(source: Source) => string[] | undefined} Nothing if a broken or missing file may have more. */
	ListExports(source)
	{
		const all = this.ListWithStars(source);
		return all.every(each => each?.text) ? all.flatMap(each => [...each?.exports.keys() ?? []]) : undefined;
	}

	/** @type {(paths: string[]) => string[]} Those files, and all that import one of them, directly or not. */
	AddImporters(paths)
	{
		const found = new Set(paths);
		for (const path of found)
			this.sources.filter(source => source.importedPaths.includes(path)).forEach(source => found.add(source.path));
		return [...found];
	}
}

/** In scripts of every kind, the faults of imports that would show only when a line runs. The loader finds the others. */
function checkImports()
{
	const paths = ["globalscripts/", "simulation/", "gui/", "maps/"].flatMap(folder => host.List(folder, ".js", true))
		.filter(path => /\bimport\b/.test(host.Read(path)));
	const set = new SourceSet(paths.map(path => ({ path, "global": false, "own": true })));
	for (const { use, source } of set.unknownMembers)
	{
		const name = String(keyOf(use));
		report(use.parent.callee === use ? "error" : "warning", use,
			`${source.path} has no export "${name}"${host.Suggest(name, set.ListExports(source) ?? [])}`);
	}
	for (const source of set.sources)
	{
		for (const node of source.importExpressions)
			report("error", node, node.type === "CallImport" ? "import() is not supported; use an import declaration at the top of the file" :
				"import.meta is not supported; name a file by its path in the mods");
		const imported = new Set([...source.top.values()].flatMap(binding => binding.from ? binding.uses : []));
		const isNamespace = (/** @type {Tree} */ node) => imported.has(node) && node.binding.from && node.binding.from.name === undefined;
		for (const target of source.targets.filter(each => imported.has(each) || isNamespace(each.object)))
			report("error", target, `${pathOf(target) ?? "this"} is imported, so only its own file can set it; export a function there that does`);
	}
}
