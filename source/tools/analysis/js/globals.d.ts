/** A node of the tree that Reflect.parse gives. `Source` adds `parent`, and to a name its `binding`. */
type Tree = any;

/** See SyntaxTrees.h. */
declare const FIRST_COLUMN: number;

declare namespace Reflect
{
	function parse(text: string, options: { loc: boolean, target?: "module" }): Tree;
}

interface XmlTree
{
	name: string;
	text: string;
	attributes: Record<string, string>;
	children: XmlTree[];
}

/** A function that was documented with `DefineApi` or `DescribeApi`. */
interface ApiFunction
{
	name: string;
	signature: string;
	help?: string;
}

/** A global that was made with `DefineApiObject`. `types` and `fields` are TypeScript source. */
interface ApiObject
{
	name: string;
	help: string;
	types: string;
	fields: string;
	functions: ApiFunction[];
}

interface MethodEntry
{
	name: string;
	/** Its signature in C++. */
	source: string;
	help: string;
	/** The type of the result, and then the type of each parameter. */
	types: string[];
}

interface TypeEntry
{
	name: string;
	alias: string;
	interface: string;
	system: boolean;
	/** Null if the schema is broken. */
	grammar: XmlTree | null;
	/** Native types only. */
	methods?: MethodEntry[];
	/** Native types only. */
	needs?: string[];
	/** Packed types only. The first `fields` of the names are fields, and the rest are settings. */
	packed?: { names: string[], fields: number };
	/** Script types only. */
	Class?: any;
	/** Script types only. */
	file?: string;
	/** Script types only. */
	handlers?: string[];
}

/** What Analyser.cpp passes in. */
declare const host: {
	/** The global object of the world in which the mods were loaded. */
	live: any;
	interfaces: { name: string, id: number }[];
	messages: { name: string, help?: string, type?: string, converts?: boolean, fields?: string[] }[];
	types: TypeEntry[];
	/** The simulation's scripts, in load order. `own` is false for those of a mod that is only a dependency. */
	scripts: { path: string, global: boolean, own: boolean }[];
	templates: string[];
	Read(path: string): string;
	/** The files in a folder, without those of mods that are only dependencies. */
	List(folder: string, suffix: string, recursive: boolean): string[];
	IsOwn(path: string): boolean;
	/** The path that a specifier names in a script. */
	Resolve(importer: string, specifier: string): string;
	Suggest(word: string, candidates: string[]): string;
	/** Why there is no such template or file; empty if there is one. */
	ExplainTemplate(name: string): string;
	ExplainFile(path: string): string;
};
