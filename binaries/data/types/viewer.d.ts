// What interface scripts and computer players have. docs/guides/interface.md describes it.

/// <reference path="basics.d.ts" />

/** A copy of one component, with what its entity has in common with all others. */
interface Seen
{
	entity: number;
	name: string;
	owner: number;
	position: { x: number, z: number, angle: number } | null;
	state: any;
	template: any;
}

interface WorldEvent
{
	type: string;
	data: any;
}

/** Heights are at the corners of tiles, in metres. Rows go by rising z. */
interface Ground
{
	tiles: number;
	tileSize: number;
	water: number;
	heights: Float32Array;
	kinds: Uint16Array;
	kindNames: string[];
}

/** A row for each entity. `template`, `animation` and `variant` are places in `names`. */
interface Survey
{
	count: number;
	entity: Int32Array;
	template: Int32Array;
	owner: Int32Array;
	visibility: Int32Array;
	animation: Int32Array;
	variant: Int32Array;
	x: Float32Array;
	y: Float32Array;
	z: Float32Array;
	angle: Float32Array;
	speed: Float32Array;
	animationAge: Float32Array;
	names: string[];
}

/** `x` and `z` name packed fields, as "Type.field". `box` is x0, z0, x1, z1, in their units. */
interface PackedArea
{
	x: string;
	z: string;
	box: number[];
}

declare const World: {
	/** A dot for each entity, drawn on another thread: `null` while there is no new picture. Colours are 0xAABBGGRR. */
	PlotPacked(request: PackedArea & { colour: string, colours: number[], width: number, height: number, dot?: number, wait?: boolean }):
		{ pixels: Uint8Array, width: number, height: number, box: number[] } | null;
	/** The ids of those in the box, and an array for each field in `reads`. */
	SurveyPacked<Name extends string = never>(request: PackedArea & { reads?: Record<Name, string> }):
		Record<Name | "entity", Int32Array | Uint32Array | Float32Array>;
	GetTickMs(): number;
	GetGround(): Ground | null;
	/** 0 is unexplored, 1 explored and 2 visible. */
	GetSight(player: number): Uint8Array;
	/** 1 where blocked. */
	GetPassability(className: string, player?: number): Uint8Array;
	ListPassabilityClasses(): string[];
	GetRoutes(): Float32Array;
	GetRanges(): Float32Array;
	GetTerritory(): Uint8Array;
	/** What is in the box and not hidden from the player; -1 sees all. Far quicker than `Select`. */
	Survey(player: number, x0?: number, z0?: number, x1?: number, z1?: number): Survey;
	/** Calls the system component for IID_GuiInterface, with JSON both ways. It must change no state. */
	Ask(method: string, ...rest: unknown[]): any;
	GetTick(): number;
	/** `InitAttributes.settings`. */
	GetSettings(): Record<string, any>;
	GetTemplate(name: string): any;
	/** A copy of each component with that interface, by rising entity. */
	Select(interfaceName: string): Seen[];
	Get(entity: number, interfaceName: string): Seen | null;
};

// These are for computer players only.
declare function IncludeModule(name: string): void;
declare function RegisterComputer(Class: new (player: number) => { Think(events: WorldEvent[]): unknown[] | undefined }): void;
