/* exported writeTemplateGrammar */

// A template's file is one layer: a parent may give what it leaves out, and it may hold markers and operators. So this grammar
// knows each name and what values it takes, but requires nothing. `maniple check` judges the layers together.

const MARKERS = ["disable", "replace", "merge", "filtered"];

/** @type {(pattern: XmlTree) => string} */
function writePattern({ name, attributes, text, children })
{
	const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(value)}"`).join("");
	const content = children.length > 0 ? children.map(writePattern).join("") : escapeXml(text);
	return content ? `<${name}${written}>${content}</${name}>` : `<${name}${written}/>`;
}

/** @type {(name: string, content: string[]) => string[]} */
const wrap = (name, content) => [`<${name}>`, ...content.map(line => `\t${line}`), `</${name.split(" ")[0]}>`];

/** @type {(choices: string[]) => string} */
const oneOf = choices => choices.length === 1 ? choices[0] : `<choice>${choices.join("")}</choice>`;

/** @type {(shape: Shape) => string[]} */
function listTextPatterns(shape)
{
	if (shape.takesAnyText)
		return [shape.refers === "template" ? '<ref name="templateName"/>' : "<text/>"];
	return [...new Set(shape.texts.map(writePattern))];
}

/** @type {(shape: Shape) => string[]} */
const writeHelp = ({ help }) => help ? [`<a:documentation>${escapeXml(help)}</a:documentation>`] : [];

/** @type {(shape: Shape) => string[]} */
function writeContent(shape)
{
	if (shape.takesAnything)
		return ['<ref name="anything"/>'];
	const parts = [...shape.parts];
	const elements = parts.filter(([name]) => !name.startsWith("@")).flatMap(([name, part]) => writeElement(name, part));
	const texts = listTextPatterns(shape);
	if (shape.parts.has("@*"))
		return wrap("zeroOrMore", wrap("choice", ["<attribute><anyName/></attribute>", "<text/>", ...elements]));

	const attributes = parts.filter(([name]) => name.startsWith("@") && ![...MARKERS, "op", "datatype"].includes(name.slice(1))).map(([name, part]) =>
		`<optional><attribute name="${name.slice(1)}">${writeHelp(part)}${oneOf(listTextPatterns(part).concat("<value/>"))}</attribute></optional>`);
	const takesTokens = shape.parts.has("@datatype") ? ['<ref name="tokens"/>'] : [];
	const takesNumber = shape.takesAnyText || shape.texts.some(({ name, attributes: { type } }) => name === "data" && type !== "boolean");
	const children = elements.length > 0 ? wrap("zeroOrMore", wrap("choice", [...texts.length > 0 ? ["<text/>"] : [], ...elements])) : [];
	const forms = [...takesTokens, ...takesNumber ? ['<ref name="operation"/>'] : [], ...elements.length > 0 ? [] : [...texts, "<empty/>"]];
	const content = children.length === 0 ? [oneOf(forms)] : forms.length === 0 ? children : wrap("choice", [...forms, ...children]);
	return ['<ref name="markers"/>', ...attributes, ...content];
}

/** @type {(name: string, shape: Shape) => string[]} */
function writeElement(name, shape)
{
	const content = [...writeHelp(shape), ...writeContent(shape)];
	return name === "*" ? wrap("element", ["<anyName/>", ...content]) : wrap(`element name="${name}"`, content);
}

/** @returns {string} A RELAX NG grammar for the files under simulation/templates/. */
function writeTemplateGrammar()
{
	const components = host.types.filter(type => type.Class || !type.system)
		.flatMap(type => [type.name, type.alias].filter(Boolean).flatMap(name => writeElement(name, Shape.Of(type))));
	const grammar = wrap('grammar xmlns="http://relaxng.org/ns/structure/1.0" xmlns:a="http://relaxng.org/ns/compatibility/annotations/1.0" ' +
		'datatypeLibrary="http://www.w3.org/2001/XMLSchema-datatypes"', [
		...wrap("start", wrap('element name="Entity"', [
			'<ref name="markers"/>',
			'<optional><attribute name="parent"><ref name="templateName"/></attribute></optional>',
			...wrap("zeroOrMore", wrap("choice", components))
		])),
		...wrap('define name="markers"', MARKERS.map(name => `<optional><attribute name="${name}"/></optional>`)),
		...wrap('define name="operation"', [
			`<attribute name="op">${oneOf(["add", "mul", "mul_round"].map(name => `<value>${name}</value>`))}</attribute>`, '<data type="decimal"/>'
		]),
		...wrap('define name="tokens"', ['<attribute name="datatype"><value>tokens</value></attribute>', "<text/>"]),
		// Any text will do, because names can be joined with `|`. The values are for completion.
		...wrap('define name="templateName"', wrap("choice", [
			'<data type="string"/>', ...host.templates.map(name => `<value>${escapeXml(name)}</value>`)
		])),
		...wrap('define name="anything"', [
			'<zeroOrMore><choice><attribute><anyName/></attribute><text/><element><anyName/><ref name="anything"/></element></choice></zeroOrMore>'
		])
	]);
	return ['<?xml version="1.0" encoding="UTF-8"?>', "<!-- Written by `maniple types`. Do not edit. -->", ...grammar, ""].join("\n");
}
