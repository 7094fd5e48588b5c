/* exported writeModDeclarations */

/** @type {(name: string) => boolean} */
const isName = name => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name);

/** @type {(name: string) => string} */
const writeKey = name => isName(name) ? name : JSON.stringify(name);

/**
 * Values are strings, but scripts do arithmetic on them unconverted, so each is `any`.
 * @param {Shape} shape
 * @param {string} indent
 * @returns {string[]}
 */
function writeFields(shape, indent)
{
	const lines = [...shape.parts].filter(([name]) => !name.endsWith("*"))
		.flatMap(([name, part]) => [...comment(part.help, indent), `${indent}readonly ${writeKey(name)}: any;`]);
	if (shape.takesAnyText || shape.texts.length > 0)
		lines.push(`${indent}readonly _string: any;`);
	if (shape.takesAnything || shape.parts.has("*") || shape.parts.has("@*"))
		lines.push(`${indent}readonly [name: string]: any;`);
	return lines;
}

/**
 * The fields that senders give a message.
 * @param {Program} program
 * @param {string} name
 * @returns {string}
 */
function inferMessage(program, name)
{
	const posts = program.EngineCalls("PostMessage").map(call => call.arguments.slice(1));
	const sent = [...posts, ...program.EngineCalls("BroadcastMessage").map(call => call.arguments)]
		.filter(([type]) => type?.name === `MT_${name}`).map(([, message]) => message?.binding?.value ?? message);
	/** @type {(string | undefined)[][]} An unknown field has no name. */
	const lists = sent.map(message => !message ? [] :
		message.properties?.map((/** @type {Tree} */ { key }) => key?.type === "Identifier" ? key.name : textOf(key)) ?? [undefined]);
	const fields = [...new Set(lists.flat())].map(field => field === undefined ? "[field: string]: any" :
		`${writeKey(field)}${lists.every(list => list.includes(field)) ? "" : "?"}: any`);
	return sent.length === 0 ? "{ [field: string]: any }" : fields.length === 0 ? "{ }" : `{ ${fields.join(", ")} }`;
}

/**
 * Tells the type checker of the two fields that the engine gives each component.
 * @param {TypeEntry} type
 * @param {string} className
 * @returns {string[]}
 */
function writeComponent(type, className)
{
	const shape = Shape.Of(type);
	// A subclass has fields of its own, and a class that is registered twice has two schemas.
	const isShared = host.types.some(other =>
		other !== type && other.Class && (other.Class === type.Class || other.Class.prototype instanceof type.Class));
	if (shape.parts.size === 0 || isShared)
		return [`interface ${className} { get entity(): number; get template(): any }`];
	return [`interface ${className}`, "{", "\tget entity(): number;", "\tget template(): {", ...writeFields(shape, "\t\t"), "\t};", "}"];
}

/** @type {(packed: NonNullable<TypeEntry["packed"]>) => string} */
function writePacked({ names, fields })
{
	const members = names.map((name, index) => `${index < fields ? "" : "readonly "}${writeKey(name)}: number`);
	return `{ ${["readonly entity: number", ...members].join(", ")} }`;
}

/** @type {(binding: Binding) => string | undefined} A name under which its own ES module exports it. */
const findExportName = binding => [...binding.source.exports].find(([name, each]) => each === binding && isName(name))?.[0];

/** @type {(binding: Binding) => string | undefined} What a declaration file calls it. Nothing for what an ES module keeps to itself. */
function writeReference(binding)
{
	if (!binding.source.isModule)
		return binding.name;
	const name = findExportName(binding);
	return name && `import(${JSON.stringify(binding.source.path)}).${name}`;
}

/**
 * As `writeComponent`, for classes in ES modules. A declaration can add only to a class that is exported by its name, and
 * only from inside a module. If there are other classes, every object gets the two fields.
 * @param {{ type: TypeEntry, binding: Binding }[]} classes
 * @returns {string[]}
 */
function writeModuleComponents(classes)
{
	const named = classes.filter(({ binding }) => binding.source.exports.get(binding.name) === binding && binding.name !== "default");
	const additions = named.flatMap(({ type, binding }) =>
		[`module ${JSON.stringify(binding.source.path)}`, "{", ...writeComponent(type, binding.name).map(line => `\t${line}`), "}"]);
	const lacksFields = classes.some(each => !named.includes(each) && !each.binding.value.superClass);
	return [
		...named.length > 0 ? ['declare module "maniple:components"', "{", ...additions.map(line => `\t${line}`), "}"] : [],
		...lacksFields ? ["interface Object { get entity(): number; get template(): any }"] : []
	];
}

/** @type {(program: Program, name: string) => string[]} */
function writeGlobal(program, name)
{
	const binding = program.globals.get(name);
	// The type checker takes the top-level names of every classic script for globals.
	if (program.sources.some(source => !source.isModule && source.top.has(name)) || !isName(name))
		return [];
	const reference = binding && binding.kind !== "given" && writeReference(binding);
	return [`declare const ${name}: ${reference ? `typeof ${reference}` : "any"};`];
}

/**
 * What the mods' scripts register.
 * @param {string[]} inherited - The globals that are declared elsewhere.
 * @returns {string}
 */
function writeModDeclarations(inherited)
{
	const program = new Program();
	const known = new Set(inherited);
	const own = Object.keys(host.live).filter(name => !known.has(name));
	const classes = host.types.filter(type => type.Class && own.includes(type.name)).flatMap(type =>
	{
		const binding = program.FindClass(type);
		return binding && /^(class|function)$/.test(binding.kind) ? { type, binding } : [];
	});
	const written = [
		...classes.map(({ type, binding }) => ({ type, "text": writeReference(binding) ?? "any" })),
		...host.types.flatMap(type => type.packed && own.includes(`IID_${type.interface}`) ? { type, "text": writePacked(type.packed) } : [])
	];
	const implemented = [...new Set(written.map(({ type }) => type.interface))].sort().map(name =>
	{
		const hasNative = host.types.some(type => type.methods && type.interface === name);
		const types = new Set(written.filter(({ type }) => type.interface === name).map(({ text }) => text));
		return `\t${writeKey(name)}: ${[...hasNative ? [`I${name}`] : [], ...types].join(" & ")};`;
	});
	const ownNames = (/** @type {string} */ prefix) =>
		own.filter(name => name.startsWith(prefix) && isName(name)).map(name => name.slice(prefix.length)).sort();
	const sections = [
		[HEADER],
		ownNames("IID_").map(name => `declare const IID_${name}: InterfaceId<ComponentOf<"${name}">>;`),
		implemented.length > 0 ? ["interface ScriptComponents", "{", ...implemented, "}"] : [],
		ownNames("MT_").flatMap(name => [`declare const MT_${name}: MessageType;`,
			// A mod may say what a message holds, in a typedef of that name.
			...program.sources.some(({ text, isModule }) => !isModule && text.includes(`} ${name}Message`) &&
				new RegExp(`@typedef.*\\b${name}Message\\b`).test(text)) ? [] :
				[`interface ${name}Message ${inferMessage(program, name)}`]]),
		own.filter(name => !/^(IID|MT)_/.test(name)).sort().flatMap(name => writeGlobal(program, name)),
		// The engine gives vectors as instances of these.
		[2, 3].filter(size => own.includes(`Vector${size}D`) && program.globals.has(`Vector${size}D`))
			.map(size => `interface Vector${size} extends InstanceType<typeof Vector${size}D> { }`),
		classes.filter(({ binding }) => binding.kind === "class" && !binding.source.isModule)
			.flatMap(({ type, binding }) => writeComponent(type, binding.name)),
		writeModuleComponents(classes.filter(({ binding }) => binding.kind === "class" && binding.source.isModule))
	];
	return sections.filter(lines => lines.length > 0).map(lines => `${lines.join("\n")}\n`).join("\n");
}
