/** Pieces of RELAX NG that many components need. Each takes an element's name and its help. */
const Field = {
	/** @type {(name: string, help: string) => string} */
	"Number": (name, help) => `<element name="${name}" a:help="${help}"><ref name="nonNegativeDecimal"/></element>`,

	/** @type {(name: string, help: string) => string} */
	"Positive": (name, help) => `<element name="${name}" a:help="${help}"><ref name="positiveDecimal"/></element>`,

	/** @type {(name: string, help: string) => string} */
	"Text": (name, help) => `<element name="${name}" a:help="${help}"><text/></element>`,

	/** @type {(name: string, help: string) => string} */
	"Flag": (name, help) => `<element name="${name}" a:help="${help}"><data type="boolean"/></element>`,

	/** @type {(name: string, help: string) => string} */
	"Words": (name, help) => `<element name="${name}" a:help="${help}"><attribute name="datatype"><value>tokens</value></attribute><text/></element>`,

	/** @type {(name: string, help: string, values: string[]) => string} */
	"OneOf": (name, help, values) =>
		`<element name="${name}" a:help="${help}"><choice>${values.map(value => `<value>${value}</value>`).join("")}</choice></element>`,

	/** @type {(name: string, help: string) => string} Numbers under any names. */
	"Table": (name, help) =>
		`<element name="${name}" a:help="${help}"><zeroOrMore><element><anyName/><ref name="decimal"/></element></zeroOrMore></element>`,

	/** @type {(...fields: string[]) => string} */
	"Optional": (...fields) => fields.map(field => `<optional>${field}</optional>`).join("")
};
Engine.RegisterGlobal("Field", Field);
