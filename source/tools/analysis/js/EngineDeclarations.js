/* exported writeEngineDeclarations, listEngineFunctions, listNativeInterfaces, signatureOf, comment, declareFunction, HEADER */

const HEADER = "// Written by `maniple types`. Do not edit.";

/** @type {(text: string | undefined, indent?: string) => string[]} */
const comment = (text, indent = "") => text ? [`${indent}/** ${text.replaceAll("*/", "*\\/")} */`] : [];

/** @type {(entry: ApiFunction) => string[]} The lines that declare a function as a member of an object. */
const declareFunction = ({ name, signature, help }) => [...comment(help, "\t"), `\t${name}${signature};`];

/** @returns {ApiFunction[]} Sorted by name. */
function listEngineFunctions()
{
	return Object.keys(host.live.Engine).sort().map(name => ({ "signature": "(...rest: any[]): any", ...host.live.Engine[name], name }));
}

/** @returns {[string, MethodEntry[]][]} Sorted by name. */
function listNativeInterfaces()
{
	const natives = host.types.filter(type => type.methods).sort((a, b) => a.interface < b.interface ? -1 : 1);
	return [...new Map(natives.map(type => [type.interface, type.methods ?? []]))];
}

/** @type {(method: MethodEntry) => string[]} The parameters' names in the C++ signature, or else `argument1` and so on. */
function nameParameters({ source, types })
{
	let text = source.replace(/,\s*".*/s, "");
	while (/<[^<>]*>/.test(text))
		text = text.replace(/<[^<>]*>/g, " ");
	const written = text.slice(text.indexOf("(") + 1, -1).split(",");
	return types.slice(1).map((_, index) =>
		/[\w&]\s+([a-z]\w*)\s*$/.exec(written[index]?.replace("const ", "") ?? "")?.[1] ?? `argument${index + 1}`);
}

/** @type {(method: MethodEntry) => string} */
function signatureOf(method)
{
	const [result, ...types] = method.types;
	// Any value can stand for a boolean, `undefined` too.
	let required = types.length;
	while (required > 0 && /^boolean$| \| undefined$/.test(types[required - 1]))
		--required;
	const parameters = nameParameters(method).map((name, index) =>
	{
		const type = types[index].replace(/^Vector(\d)/, "Point$1");
		return index < required ? `${name}: ${type}` : `${name}?: ${type.replace(" | undefined", "")}`;
	});
	return `(${parameters.join(", ")}): ${result}`;
}

/** @type {(signature: string) => string} Scripts may pass arguments to a method that ignores them all. */
const loosen = signature => signature === "(): void" ? "(...ignored: unknown[]): void" : signature;

/** @returns {string} What C++ registers: the constants, `Engine`, the native interfaces and the engine's messages. */
function writeEngineDeclarations()
{
	const natives = listNativeInterfaces();
	const constants = Object.keys(host.live).filter(name => typeof host.live[name] === "number" && !/^(IID|MT)_/.test(name));
	return [
		HEADER, "",
		...constants.map(name => `declare const ${name}: number;`), "",
		"interface EngineApi", "{",
		...listEngineFunctions().flatMap(declareFunction),
		"}", "",
		...host.interfaces.map(({ name }) =>
			`declare const IID_${name}: InterfaceId<ComponentOf<"${name}", ${natives.some(([each]) => each === name) ? `I${name}` : "any"}>>;`), "",
		...natives.flatMap(([name, methods]) => [`interface I${name} extends NativeComponent`, "{",
			...methods.flatMap(method => [...comment(method.help, "\t"), `\t${method.name}${loosen(signatureOf(method))};`]), "}", ""]),
		...host.messages.flatMap(({ name, help, type, converts, fields }) =>
		{
			const sent = converts ? `{ ${fields?.map(field => `${field}: unknown`).join(", ")} }` : `${name}Message`;
			return [...comment(help), `interface ${name}Message ${type}`, ...comment(help), `declare const MT_${name}: MessageType<${sent}>;`, ""];
		})
	].join("\n");
}
