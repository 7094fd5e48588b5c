/** What DebugAdapter.cpp passes in. A file is a path inside the mods; a path is one on disk. */
declare const host: {
	send(json: string): void;
	/** The next message. It ends the session if the client has gone. */
	take(wait: boolean): string | undefined;
	keepInterrupting(wanted: boolean): void;
	end(): never;
	/** Returns why the launch failed, if it did. */
	launch(options: object): string | undefined;

	resolve(path: string): string;
	hasMods(): boolean;
	findOwner(file: string): string | undefined;
	locate(file: string): string | undefined;
	read(file: string): string | undefined;
	/** Compiles the text in a realm that ends at once. */
	preview(file: string, text: string): void;

	listScripts(): string[];
	/** The name, path and digest of each source in a script's map. `realm` is a number that `addRealm` was given, or 0. */
	listOriginals(realm: number, file: string): [string, string, string][];
	readOriginal(realm: number, file: string, index: number): string | undefined;
	/** Takes a place that counts from 1. Gives the source's index, line and column, which count from 0, or an empty list. */
	findOriginal(realm: number, file: string, line: number, column: number): number[];

	/** The global object of the world's realm. */
	world(): object | undefined;
	tick(): number;
	listEntities(): number[];
	describeEntity(entity: number): string;
	listComponents(entity: number): string[];
	findScriptComponent(entity: number, type: string): object | undefined;
	listNativeFields(entity: number, type: string): [string, string][];
};

/** See ScriptWatcher.h. */
declare function contain<T>(action: () => T): T;
declare function fileOfUrl(url: string): string;
declare const FIRST_COLUMN: number;

declare namespace Reflect {
	function parse(text: string, options: { line: number, target: string }): unknown;
}

/** The part of SpiderMonkey's Debugger API that is used here. */
declare class Debugger {
	addDebuggee(global: object): Debugger.Object;
	removeDebuggee(global: Debugger.Object): void;
	makeGlobalObjectReference(global: object): Debugger.Object;
	getNewestFrame(): Debugger.Frame | null;
	collectCoverageInfo: boolean;
	onNewScript?: (script: Debugger.Script) => void;
	onEnterFrame?: (frame: Debugger.Frame) => void;
	onDebuggerStatement?: (frame: Debugger.Frame) => void;
	onExceptionUnwind?: (frame: Debugger.Frame, value: unknown) => void;
}

declare namespace Debugger {
	type Completion = { return?: unknown; throw?: unknown } | null;

	interface Position {
		offset: number;
		lineNumber: number;
		/** From 0. */
		columnNumber: number;
		isStepStart: boolean;
	}

	interface Source {
		text: string;
		startLine: number;
		introductionType?: string;
	}

	interface Script {
		isModule: boolean;
		url: string;
		displayName?: string;
		startLine: number;
		startColumn: number;
		source: Source;
		global: Debugger.Object;
		getChildScripts(): Script[];
		getPossibleBreakpoints(): Position[];
		getOffsetMetadata(offset: number): Omit<Position, "offset">;
		/** Null if it has never run. */
		getOffsetsCoverage(): { offset: number; count: number }[] | null;
		isInCatchScope(offset: number): boolean;
		setBreakpoint(offset: number, handler: object): void;
		clearBreakpoint(handler: object): void;
		getBreakpoints(offset: number): any[];
	}

	interface Environment {
		type: string;
		scopeKind: string | null;
		calleeScript: Script | null;
		parent: Environment | null;
		names(): string[];
		getVariable(name: string): unknown;
		setVariable(name: string, value: unknown): void;
	}

	interface Frame {
		script: Script;
		offset: number;
		older: Frame | null;
		this: unknown;
		environment: Environment | null;
		onStep?: () => void;
		onPop?: () => void;
		evalWithBindings(code: string, bindings: object): Completion;
	}

	class Object {
		class: string;
		callable: boolean;
		isProxy: boolean;
		isError: boolean;
		name?: string;
		displayName?: string;
		proto: Debugger.Object | null;
		getOwnPropertyNames(): string[];
		getOwnPropertyDescriptor(key: PropertyKey): PropertyDescriptor | undefined;
		setProperty(key: string, value: unknown): Completion;
		makeDebuggeeValue(value: unknown): unknown;
		unsafeDereference(): any;
		asEnvironment(): Environment;
		executeInGlobalWithBindings(code: string, bindings: object): Completion;
	}
}
