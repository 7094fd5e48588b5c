// What a mod's tests have, beside the simulation's globals. docs/guides/testing.md describes it.

/// <reference path="simulation.d.ts" />

/** The file runs anew for each case. */
declare function TestCase(name: string, run: () => void | Promise<void>): void;

declare function TS_FAIL(text: unknown): void;
declare function TS_ASSERT(value: unknown): void;
declare function TS_ASSERT_EQUALS(a: unknown, b: unknown): void;
declare function TS_ASSERT_DIFFER(a: unknown, b: unknown): void;
/** Asserts that both values have the same source text. */
declare function TS_ASSERT_UNEVAL_EQUALS(a: unknown, b: unknown): void;
declare function TS_ASSERT_EQUALS_APPROX(a: number, b: number, epsilon: number): void;
declare function TS_ASSERT_GREATER_EQUAL(a: number, b: number): void;
declare function TS_ASSERT_LESS_EQUAL(a: number, b: number): void;
declare function TS_ASSERT_NUMBER(value: unknown): void;
declare function TS_ASSERT_EXCEPTION(action: () => unknown): void;

/** Makes a component and runs its `Init`. */
declare function ConstructComponent<Type extends string>(entity: number, type: Type, template?: unknown): ComponentOf<Type>;
declare function AddMock<T>(entity: number, iid: number, mock: T): T;
declare function DeleteMock(entity: number, iid: number): void;
declare function ResetState(): void;
/** The messages sent since the last call. With mocks, none is delivered. */
declare function TakeMessages(): { entity?: number, type: number, message: any }[];
/** Returns the component as it is after a save and a load. */
declare function SerializationCycle<T>(component: T): T;

interface EngineApi
{
	/** Runs a file of `simulation/components/`. */
	LoadComponentScript(path: string): void;
	/** Runs a file of `simulation/helpers/`. */
	LoadHelperScript(path: string): void;
	SerializationRoundTrip<T>(value: T): T;
}

/** As a file's first statement, has it run inside a real match, before the first tick. */
declare function StartWorld(options?: {
	map?: string, carried?: unknown, seed?: number, settings?: Record<string, unknown>, ai?: Record<string, string>, verify?: boolean, mostTicks?: number
}): {
	Spawn(template: string, options?: { owner?: number, x?: number, z?: number, angle?: number }): number;
	/** Queues an order for the next tick. */
	Command(player: number, command: unknown): void;
	Step(ticks?: number): void;
	/** Gives how many ticks that took, and throws after `most`. */
	StepUntil(condition: () => unknown, most?: number): number;
	TakeEvents(): { type: string, data: any }[];
	GetHash(): string;
	HasEnded(): boolean;
};
