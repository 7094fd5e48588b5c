/* exported Source, isFunction, isMember, isCall, keyOf, pathOf, textOf, functionOf, isEngineCall, isCertain, someNode */

/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {string} kind - `var`, `let`, `const`, `function`, `class` or `parameter`.
 * @property {Tree} node - Its name, where it is declared.
 * @property {Tree} value - The function, class or first value, if it is known.
 * @property {Source} source
 * @property {boolean} isTop
 * @property {Tree[]} uses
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
		this.root = this.Parse(false);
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

	/** @type {(loc: boolean) => Tree} A function's body, because a file may end early with `return`. */
	Parse(loc)
	{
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
