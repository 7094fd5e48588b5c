/** A node of the tree that Reflect.parse gives. `Source` adds `parent`, and to a name its `binding`. */
type Tree = any;

/** See SyntaxTrees.h. */
declare const FIRST_COLUMN: number;

declare namespace Reflect
{
	function parse(text: string, options: { loc: boolean }): Tree;
}

interface XmlTree
{
	name: string;
	text: string;
	attributes: Record<string, string>;
	children: XmlTree[];
}

interface MethodEntry
{
	name: string;
	/** Its signature in C++. */
	source: string;
	help: string;
	/** That of the result, and then of each parameter. */
	types: string[];
}

interface TypeEntry
{
	name: string;
	alias: string;
	interface: string;
	system: boolean;
	/** Null for one that is no XML. */
	grammar: XmlTree | null;
	/** Of a native type, as is the next. */
	methods?: MethodEntry[];
	needs?: string[];
	/** Of a packed type: so many fields, and then the settings. */
	packed?: { names: string[], fields: number };
	/** Of a script type, as are the rest. */
	Class?: any;
	file?: string;
	handlers?: string[];
}

/** What Analyser.cpp passes in. */
declare const host: {
	/** The global object of the world in which the mods were loaded. */
	live: any;
	interfaces: { name: string, id: number }[];
	messages: { name: string, help?: string, type?: string, converts?: boolean, fields?: string[] }[];
	types: TypeEntry[];
	/** The simulation's, in load order. `own` is false for those of a mod that is only a dependency. */
	scripts: { path: string, global: boolean, own: boolean }[];
	templates: string[];
	Read(path: string): string;
	/** The own files in a folder. */
	List(folder: string, suffix: string, recursive: boolean): string[];
	Suggest(word: string, candidates: string[]): string;
	/** Why there is no such template or file; empty if there is one. */
	ExplainTemplate(name: string): string;
	ExplainFile(path: string): string;
};
