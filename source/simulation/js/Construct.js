/* exported makeConstructor */

const { apply, deleteProperty, setPrototypeOf } = Reflect;
const { "toString": functionToString } = Function.prototype;
const { exec } = RegExp.prototype;

/**
 * @param {unknown} method
 * @returns {string} Empty if it is no function.
 */
function sourceOf(method)
{
	return typeof method === "function" ? apply(functionToString, method, []) : "";
}

/**
 * A guess, on which only speed depends.
 * @param {object} prototype
 * @returns {number} How many properties a component will have.
 */
function guessPropertyCount(prototype)
{
	const source = sourceOf(getOwnPropertyDescriptor(prototype, "Init")?.value);
	const assignment = /\bthis\.([\w$]+)\s*=(?!=)/g;
	const names = assign(create(null), { "entity": true, "template": true });
	for (let found; (found = apply(exec, assignment, [source]));)
		names[found[1]] = true;
	return keys(names).length;
}

/**
 * `new` leaves room for only four properties, and the others need an allocation of their own. An object literal has
 * room for all. So where the constructor does nothing, a literal is made and then given the class's shape.
 * @param {any} Class
 * @param {(object: object, entity: number, template: unknown) => void} define
 * @returns {{ code: string, constants: Record<string, unknown> }} A statement that returns a component, if it can.
 */
function planLiteral(Class, define)
{
	const { prototype } = Class;
	if (!apply(exec, /^function\s*[\w$]*\s*\(\s*\)\s*\{\s*\}$/, [sourceOf(Class)]) || Object(prototype) !== prototype)
		return { "code": "", "constants": {} };
	const count = guessPropertyCount(prototype);
	// The sizes are 4, 8, 12 and 16.
	let spare = "";
	for (let i = 2; i < 16 && (i < count || i % 4 !== 0); ++i)
		spare += `, p${i}: 0`;
	const literal = `{ p0: entity, p1: template${spare} }`;
	const make = generate({}, `(entity, template) => (${literal})`);
	const sample = make(0, 0);
	for (let i = 15; i >= 0; --i)
		deleteProperty(sample, `p${i}`);
	setPrototypeOf(sample, prototype);
	define(sample, 0, 0);
	const reshape = host.makeReshaper(make(0, 0), sample);
	return {
		"code": reshape ? `if (Class.prototype === prototype) { const c = ${literal}; if (reshape(c)) return c; }` : "",
		"constants": { prototype, reshape }
	};
}

/**
 * @param {Type} type
 * @returns {(entity: number, template: unknown) => any} It makes a component that has its `entity` and `template`.
 */
function makeConstructor(type)
{
	const { Class } = type;
	const define = host.makeDefiner("template");
	const { code, constants } = planLiteral(Class, define);
	// So that a debugger or a report of coverage sees it run.
	if (code)
		new Class();
	return generate({ type, Class, define, keys, ...constants }, `function(entity, template) {
		${code}
		const c = new Class();
		type.defaults ??= keys(c);
		define(c, entity, template);
		return c;
	}`);
}
