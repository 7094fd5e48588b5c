/** What bindings/ManagerHost.cpp passes in. */
declare const host: {
	engine: object;
	/** The entity whose code is running. */
	current: Int32Array;
	/** Whether an error in a handler is logged, and the match goes on. */
	keepsGoing: boolean;
	/** Whether `enter` and `leave` are called around each handler. */
	observed: boolean;
	/** A number that stands for a method of a type. */
	addSite(type: number, method: string): number;
	enter(entity: number, site: number): void;
	leave(): void;
	/** `NewConstantDefiner`, for `entity` and one more name. */
	makeDefiner(second: string): (object: object, entity: number, second: unknown) => void;
	/** `NewReshaper`. */
	makeReshaper(from: object, to: object): ((object: object) => boolean) | undefined;
	fail(exception: unknown, thrower: unknown): void;
	refuse(what: string, value: unknown): never;
	guard(entity: number, type: number, component: object, method: string, ...rest: unknown[]): void;
	/** Gives a component to the journal of read-only mode. */
	touch(component: object): void;
	refuseMessage(type: number): void;
	/** Runs a local entity's code in read-only mode. */
	runLocal(action: () => void): void;
	send(type: number, entity: number | undefined, message: unknown): void;
	/** The index of a type, or -1. */
	findNative(entity: number, iid: number): number;
	listNative(iid: number): number[];
	batchRows: number;
	isSealed(): boolean;
	openBulk(reads: string[], writes: string[]): BulkHandle;
};

/** A mod may define this. */
declare const ProcessCommand: ((player: number, command: unknown) => void) | undefined;
