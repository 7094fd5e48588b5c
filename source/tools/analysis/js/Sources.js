/* exported Source, isFunction, isMember, isCall, keyOf, pathOf, textOf, functionOf, isEngineCall, isCertain, someNode */

/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {string} kind - `var`, `let`, `const`, `function`, `class`, `parameter` or `import`.
 * @property {Tree} node - Its name, where it is declared.
 * @property {Tree} value - The function, class or first value, if it is known.
 * @property {Source} source
 * @property {boolean} isTop
 * @property {Tree[]} uses
 * @property {{ path: string, name?: string }} [from] - Of an import: the file, and the export. A namespace has no name.
 *
 * @typedef {{ outer: Scope | null, names: Map<string, Binding> | null, isFunction: boolean }} Scope
 */

/** @type {Map<string, string[]>} By the type of a node. */
const childKeys = new Map();

/** @type {(node: Tree) => string[]} */
function listChildKeys(node)
{
	let keys = childKeys.get(node.type);
	if (!keys)
	{
		keys = Object.keys(node).filter(key => typeof node[key] === "object" && !/^(loc|parent|binding|label|meta|source)$/.test(key));
		childKeys.set(node.type, keys = node.type === "Literal" || node.type === "MetaProperty" ? [] : keys);
	}
	return keys;
}

/** @type {(node: Tree) => boolean} */
const isFunction = node => node?.type === "FunctionExpression" || node?.type === "ArrowFunctionExpression" || node?.type === "FunctionDeclaration";

/** @type {(node: Tree) => boolean} */
const isMember = node => node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression";

/** @type {(node: Tree) => boolean} */
const isCall = node => node?.type === "CallExpression" || node?.type === "OptionalCallExpression";

/** @type {(node: Tree) => string | undefined} The value of a string literal. */
const textOf = node => node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;

/** @type {(node: Tree) => string} The name of an import or export, which may be written as a string. */
const nameOf = node => node.name ?? node.value;

/** @type {(member: Tree) => string | undefined} The `b` of `a.b` or `a["b"]`. */
const keyOf = member => !isMember(member) ? undefined : member.computed ? textOf(member.property) : member.property.name;

/** @type {(node: Tree) => string | undefined} Such as "this.template.Max". */
function pathOf(node)
{
	if (node?.type === "OptionalExpression")
		return pathOf(node.expression);
	if (!isMember(node))
		return node?.type === "ThisExpression" ? "this" : node?.type === "Identifier" ? node.name : undefined;
	const key = keyOf(node);
	const before = key && pathOf(node.object);
	return before && `${before}.${key}`;
}

/** @type {(call: Tree, name: string) => boolean} */
const isEngineCall = (call, name) => isCall(call) && call.callee.object?.name === "Engine" && keyOf(call.callee) === name;

/**
 * The function or class field around a node; null at the top of a file.
 * @param {Tree} node
 * @param {boolean} [forThis] - Passes over arrow functions.
 * @returns {Tree}
 */
function functionOf(node, forThis)
{
	let outer = node.parent;
	while (outer && outer.type !== "ClassField" && (!isFunction(outer) || forThis && outer.type === "ArrowFunctionExpression"))
		outer = outer.parent;
	return outer ?? null;
}

/** @type {(node: Tree, test: (node: Tree) => boolean, intoFunctions?: boolean) => boolean} */
function someNode(node, test, intoFunctions)
{
	if (Array.isArray(node))
		return node.some(each => someNode(each, test, intoFunctions));
	return Boolean(node) && (intoFunctions || !isFunction(node)) &&
		(test(node) || listChildKeys(node).some(key => someNode(node[key], test, intoFunctions)));
}

/**
 * Whether each call of the function around a node comes to that node.
 * @param {Tree} node
 * @param {(statement: Tree) => boolean} [counts] - Which early exits count; by default, all.
 * @returns {boolean}
 */
function isCertain(node, counts = () => true)
{
	const leaves = (/** @type {Tree} */ each) => /^(Return|Throw)Statement$/.test(each.type);
	for (let child = node, outer = node.parent; outer && !isFunction(outer); child = outer, outer = outer.parent)
	{
		const branches = /^(If|While|For|ForIn|ForOf|DoWhile|Switch|Try)Statement$|^(Conditional|Optional)Expression$/.test(outer.type);
		const comesFirst = child === outer.test || child === outer.right || child === outer.discriminant;
		const shortCircuits = /^(&&|\|\||\?\?)/.test(outer.operator ?? "") && child === outer.right;
		if (branches && !comesFirst || shortCircuits)
			return false;
		if (outer.type === "BlockStatement" &&
			outer.body.slice(0, outer.body.indexOf(child)).some((/** @type {Tree} */ each) => someNode(each, leaves) && counts(each)))
			return false;
	}
	return true;
}

/** One script, parsed, with each name tied to its declaration. */
class Source
{
	/** @type {Tree[]} */
	calls = [];

	/** @type {Tree[]} What is assigned to, stepped or deleted. */
	targets = [];

	/** @type {Tree[]} */
	strings = [];

	/** @type {Tree[]} The uses of names that the file does not declare. */
	free = [];

	/** @type {Map<string, Binding>} */
	top = new Map();

	/** Whether it is an ES module. */
	isModule = false;

	/** @type {string[]} */
	importedPaths = [];

	/** @type {string[]} The files of its `export * from`. */
	starPaths = [];

	/** @type {Map<string, Binding | undefined>} */
	exports = new Map();

	/** @type {Tree[]} Each `import()` and `import.meta`. */
	importExpressions = [];

	/** @type {Tree} The syntax tree with positions, which double the time to parse. Most files never need them. */
	placed = null;

	/**
	 * Throws for a syntax error.
	 * @param {{ path: string, global: boolean, own: boolean }} script
	 */
	constructor({ path, global, own })
	{
		this.path = path;
		this.global = global;
		this.own = own;
		this.text = host.Read(path);
		try
		{
			this.root = this.Parse(false);
		}
		catch
		{
			this.isModule = true;
			this.root = this.Parse(false);
		}
		this.root.source = this;

		/** @type {Tree[]} Each name that is used, and then its scope. */
		this.pending = [];
		this.VisitChildren(this.root, { "outer": null, "names": this.top, "isFunction": true });
		for (let i = 0; i < this.pending.length; i += 2)
		{
			const use = this.pending[i];
			for (let scope = this.pending[i + 1]; scope && !use.binding; scope = scope.outer)
				use.binding = scope.names?.get(use.name);
			(use.binding?.uses ?? this.free).push(use);
		}
		this.pending = [];
		for (const statement of this.root.body)
			if (statement.type === "ExportDeclaration")
				this.NoteExports(statement);
	}

	/** @type {(script: { path: string, global: boolean, own: boolean }) => Source | undefined} Nothing for a syntax error. */
	static Try(script)
	{
		try
		{
			return new Source(script);
		}
		catch (thrown)
		{
			if (thrown instanceof SyntaxError)
				return undefined;
			throw thrown;
		}
	}

	/** @type {(node: Tree) => Source} */
	static Of(node)
	{
		return node.parent ? Source.Of(node.parent) : node.source;
	}

	/** @type {(loc: boolean) => Tree} A classic script as a function's body, because it may end early with `return`. Lines count from 2. */
	Parse(loc)
	{
		if (this.isModule)
			return Reflect.parse(`\n${this.text}`, { loc, "target": "module" });
		return Reflect.parse(`(function() { "use strict"; {\n${this.text}\n}})`, { loc }).body[0].expression.body.body[1];
	}

	/** @type {(node: Tree) => { file: string, line: number, column: number }} */
	Locate(node)
	{
		/** @type {(each: Tree) => Tree} */
		const twin = each =>
		{
			if (each === this.root)
				return this.placed ??= this.Parse(true);
			for (const key of listChildKeys(each.parent))
			{
				const held = each.parent[key];
				if (held === each || Array.isArray(held) && held.includes(each))
					return held === each ? twin(each.parent)[key] : twin(each.parent)[key][held.indexOf(each)];
			}
			return null;
		};
		const start = twin(node)?.loc?.start;
		return start ? { "file": this.path, "line": start.line - 1, "column": start.column + 1 - FIRST_COLUMN } : this.Locate(node.parent);
	}

	/** @type {(node: Tree, scope: Scope) => void} */
	VisitChildren(node, scope)
	{
		for (const key of listChildKeys(node))
			this.Visit(node[key], node, scope);
	}

	/** @type {(node: Tree, parent: Tree, scope: Scope) => void} */
	Visit(node, parent, scope)
	{
		if (!node)
			return;
		if (Array.isArray(node))
		{
			for (let i = 0; i < node.length; ++i)
				this.Visit(node[i], parent, scope);
			return;
		}
		node.parent = parent;
		switch (node.type)
		{
			case "Identifier":
				if (node.name[0] !== "#")
					this.pending.push(node, scope);
				return;
			case "Literal":
				if (typeof node.value === "string")
					this.strings.push(node);
				return;
			case "ImportDeclaration":
			case "ExportDeclaration":
				return this.VisitImportOrExport(node, scope);
			case "CallImport":
				this.importExpressions.push(node);
				return this.Visit(node.arguments, node, scope);
			case "MetaProperty":
				if (node.meta.name === "import")
					this.importExpressions.push(node);
				return;
			case "MemberExpression":
			case "OptionalMemberExpression":
				this.Visit(node.object, node, scope);
				return this.Visit(node.computed && node.property, node, scope);
			case "Property":
			case "ClassMethod":
			case "ClassField":
				this.Visit((node.key ?? node.name).type === "ComputedName" && (node.key ?? node.name), node, scope);
				return this.Visit(node.value ?? node.body ?? node.init, node, scope);
			case "VariableDeclaration":
				for (const declarator of node.declarations)
				{
					declarator.parent = node;
					this.Declare(declarator.id, declarator, node.kind, scope, declarator.init);
					this.Visit(declarator.init, declarator, scope);
				}
				return;
			case "FunctionDeclaration":
			case "FunctionExpression":
			case "ArrowFunctionExpression":
				return this.VisitFunction(node, scope);
			case "ClassStatement":
			case "ClassExpression":
			case "CatchClause":
			{
				const inner = { "outer": scope, "names": null, "isFunction": false };
				this.Declare(node.id, node, "class", node.type === "ClassStatement" ? scope : inner, node);
				this.Declare(node.param, node, "let", inner, null);
				return this.Visit([node.superClass, node.body], node, inner);
			}
			case "BlockStatement":
			case "ForStatement":
			case "ForInStatement":
			case "ForOfStatement":
			case "SwitchStatement":
				return this.VisitChildren(node, { "outer": scope, "names": null, "isFunction": false });
			case "CallExpression":
			case "OptionalCallExpression":
			case "NewExpression":
				this.calls.push(node);
				break;
			case "AssignmentExpression":
			case "UpdateExpression":
				this.targets.push(node.left ?? node.argument);
				break;
			case "UnaryExpression":
				if (node.operator === "delete")
					this.targets.push(node.argument);
				break;
		}
		this.VisitChildren(node, scope);
	}

	/** @type {(node: Tree, scope: Scope) => void} */
	VisitImportOrExport(node, scope)
	{
		this.Visit(node.declaration, node, scope);
		if (!node.moduleRequest)
			return;
		const path = host.Resolve(this.path, node.moduleRequest.source.value);
		this.importedPaths.push(path);
		for (const specifier of node.specifiers)
		{
			specifier.parent = node;
			if (specifier.type === "ExportBatchSpecifier")
			{
				this.starPaths.push(path);
				continue;
			}
			// What is exported again has a binding too, but in a scope that no use can see.
			const home = node.type === "ImportDeclaration" ? scope : { "outer": null, "names": null, "isFunction": false };
			this.Declare(specifier.name, specifier, "import", home, null);
			if (specifier.name.binding)
				specifier.name.binding.from = { path, "name": specifier.id && nameOf(specifier.id) };
		}
	}

	/** @param {Tree} statement - An `export`, once names are tied to their declarations. */
	NoteExports({ declaration, specifiers, moduleRequest, isDefault })
	{
		for (const { id, name } of specifiers ?? [])
			if (name)
				this.exports.set(nameOf(name), moduleRequest ? name.binding : this.top.get(id.name));
		if (isDefault)
		{
			const named = declaration.binding ?? declaration.id?.binding;
			if (!named)
				this.top.set("default",
					{ "name": "default", "kind": "const", "node": declaration, "value": declaration, "source": this, "isTop": true, "uses": [] });
			this.exports.set("default", named ?? this.top.get("default"));
		}
		else if (declaration)
			for (const pattern of declaration.declarations?.map((/** @type {Tree} */ each) => each.id) ?? [declaration.id])
				someNode(pattern, node =>
				{
					if (node.binding?.node === node)
						this.exports.set(node.name, node.binding);
					return false;
				});
	}

	/** @type {(node: Tree, scope: Scope) => void} */
	VisitFunction(node, scope)
	{
		const inner = { "outer": scope, "names": null, "isFunction": true };
		// A method has its own name as its `id`, but cannot use it.
		if (node.parent.type !== "ClassMethod" && !node.parent.method)
			this.Declare(node.id, node, "function", node.type === "FunctionDeclaration" ? scope : inner, node);
		for (const parameter of [...node.params, node.rest])
			this.Declare(parameter, node, "parameter", inner, null);
		this.Visit([node.defaults, node.body], node, inner);
	}

	/** @type {(pattern: Tree, parent: Tree, kind: string, scope: Scope, value: Tree) => void} */
	Declare(pattern, parent, kind, scope, value)
	{
		if (!pattern)
			return;
		pattern.parent = parent;
		if (pattern.type === "Identifier")
		{
			let home = scope;
			while (kind === "var" && !home.isFunction && home.outer)
				home = home.outer;
			const { name } = pattern;
			pattern.binding = { name, kind, "node": pattern, value, "source": this, "isTop": !home.outer, "uses": [] };
			(home.names ??= new Map()).set(name, pattern.binding);
			return;
		}
		this.Visit([pattern.key?.type === "ComputedName" && pattern.key, pattern.right], pattern, scope);
		for (const part of pattern.properties ?? pattern.elements ?? [pattern.value ?? pattern.left ?? pattern.expression])
			this.Declare(part, pattern, kind, scope, null);
	}
}
