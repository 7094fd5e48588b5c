/* exported Shape, escapeXml */

/** @type {(text: string) => string} */
const escapeXml = text => text.replace(/[&<>"]/g, letter => `&#${letter.charCodeAt(0)};`);

/** What a schema lets an element or attribute hold, with no regard to order, groups or choices. */
class Shape
{
	help = "";
	required = false;
	takesAnyText = false;
	takesAnything = false;

	/** @type {"template" | "file" | undefined} */
	refers = undefined;

	/** @type {XmlTree[]} The `data`, `value` and `list` patterns that its text may fit. */
	texts = [];

	/** @type {Map<string, Shape>} An attribute's name starts with `@`, and `*` is any name. */
	parts = new Map();

	/** @type {(type: TypeEntry) => Shape} */
	static Of({ grammar })
	{
		const shape = new Shape();
		shape.takesAnything = !grammar;
		if (grammar)
			shape.Take(grammar.children[0].children[0].children, true, grammar);
		return shape;
	}

	/** @type {(pattern: XmlTree) => string[]} None for a pattern that is no name class. */
	static NamesIn(pattern)
	{
		if (pattern.name === "choice")
			return pattern.children.flatMap(Shape.NamesIn);
		return pattern.name === "name" ? [pattern.text.trim()] : /^(any|ns)Name$/.test(pattern.name) ? ["*"] : [];
	}

	/** @type {(pattern: XmlTree, grammar: XmlTree) => XmlTree} With each `ref` replaced, and no annotation. */
	static Expand(pattern, grammar)
	{
		const definition = pattern.name === "ref" && grammar.children.find(each => each.attributes.name === pattern.attributes.name);
		if (definition && definition.attributes.name !== "anything")
			return definition.children[0].name === "text" ? { ...pattern, "name": "data", "attributes": { "type": "token" } } :
				definition.children[0];
		return {
			...pattern,
			"attributes": Object.fromEntries(Object.entries(pattern.attributes).filter(([name]) => !name.includes(":"))),
			"children": pattern.children.filter(child => !child.name.includes(":")).map(child => Shape.Expand(child, grammar))
		};
	}

	/** @type {(patterns: XmlTree[], required: boolean, grammar: XmlTree) => void} */
	Take(patterns, required, grammar)
	{
		for (const pattern of patterns)
		{
			const { name, attributes, children } = pattern;
			const referred = name === "ref" ? attributes.name : "";
			if (name === "element" || name === "attribute")
				this.TakePart(pattern, required, grammar);
			else if (name === "a:help")
				this.help ||= pattern.text.trim().replace(/\s+/g, " ");
			else if (referred === "anything")
				this.takesAnything = true;
			else if (name === "text" || name === "mixed" || referred === "templateName" || referred === "filePath")
			{
				this.takesAnyText = true;
				this.refers ??= referred ? referred === "filePath" ? "file" : "template" : undefined;
				this.Take(children, required, grammar);
			}
			else if (/^(data|value|list|ref)$/.test(name))
				this.texts.push(Shape.Expand(pattern, grammar));
			else if (!name.includes(":"))
				this.Take(children, required && !/^(optional|zeroOrMore|choice)$/.test(name), grammar);
		}
	}

	/** @type {(pattern: XmlTree, required: boolean, grammar: XmlTree) => void} */
	TakePart({ name, attributes, children }, required, grammar)
	{
		const nameClass = attributes.name ? undefined : children.find(child => !child.name.includes(":"));
		const content = children.filter(child => child !== nameClass);
		for (const each of nameClass ? Shape.NamesIn(nameClass) : [attributes.name])
		{
			const key = name === "attribute" ? `@${each}` : each;
			const part = this.parts.get(key) ?? new Shape();
			this.parts.set(key, part);
			part.required ||= required && !nameClass;
			part.help ||= (attributes["a:help"] ?? "").trim().replace(/\s+/g, " ");
			part.takesAnyText ||= name === "attribute" && content.length === 0;
			part.Take(content, true, grammar);
		}
	}
}
